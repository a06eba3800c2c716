package cli

import (
	"cmp"
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/ui/client"
	"github.com/parlor-games/parlor/internal/ui/web"
)

const (
	defaultExpiry, minExpiry = 30 * 24 * time.Hour, time.Minute

	textLog, jsonLog = "text", "json"
)

// hostingFlags are the settings of a server that others use.
type hostingFlags struct {
	URL            string         `name:"url" setting:"PARLOR_URL" placeholder:"URL" help:"serve.flag.url"`
	Proxy          []string       `setting:"PARLOR_PROXY" placeholder:"ADDR" help:"serve.flag.proxy"`
	MaxConnections *int           `setting:"PARLOR_MAX_CONNECTIONS" placeholder:"N" help:"serve.flag.max-connections"`
	Expire         *time.Duration `setting:"PARLOR_EXPIRE" placeholder:"TIME" help:"serve.flag.expire"`
	Drain          time.Duration  `setting:"PARLOR_DRAIN" placeholder:"TIME" help:"serve.flag.drain"`
	LogFormat      string         `setting:"PARLOR_LOG_FORMAT" placeholder:"FORMAT" help:"serve.flag.log-format"`
	LogLevel       string         `setting:"PARLOR_LOG_LEVEL" placeholder:"LEVEL" help:"serve.flag.log-level"`
}

func (f hostingFlags) config(a *app) (config web.Config, err error) {
	config = web.Config{Limits: web.DefaultLimits(), Drain: f.Drain}
	if f.MaxConnections != nil {
		config.Limits.Connections = *f.MaxConnections
	}
	switch {
	case config.Limits.Connections < 1:
		return config, words.Refusal("serve.too-small", "Name", "--max-connections", "Least", 1)
	case f.Drain < 0:
		return config, words.Refusal("serve.too-small", "Name", "--drain", "Least", 0)
	case f.Expire != nil && *f.Expire != 0 && *f.Expire < minExpiry:
		return config, words.Refusal("serve.too-small", "Name", "--expire", "Least", "1m")
	}
	if config.HostKey, err = a.hostKey(); err != nil {
		return config, err
	}
	if config.Proxies, err = f.proxies(); err != nil || f.URL == "" {
		return config, err
	}
	origin, isServer := client.ParseServer(f.URL)
	if !isServer {
		return config, words.Refusal("serve.bad-url", "Text", f.URL)
	}
	scheme, host, _ := strings.Cut(origin, "://")
	config.URL = &url.URL{Scheme: scheme, Host: web.PlainHost(scheme, host)}
	return config, nil
}

func (f hostingFlags) proxies() (networks []netip.Prefix, err error) {
	for _, text := range f.Proxy {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			network = netip.PrefixFrom(address, address.BitLen())
		} else if err != nil {
			return nil, words.Refusal("serve.bad-proxy", "Text", text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// expiry leaves the games on someone's own computer open for as long as they like.
func (f hostingFlags) expiry(shared bool) time.Duration {
	switch {
	case f.Expire != nil:
		return *f.Expire
	case shared:
		return defaultExpiry
	}
	return 0
}

func (f hostingFlags) logger(out io.Writer, shared bool) (*slog.Logger, error) {
	level := slog.LevelWarn
	if shared {
		level = slog.LevelInfo
	}
	if f.LogLevel != "" && level.UnmarshalText([]byte(f.LogLevel)) != nil {
		return nil, words.Refusal("serve.bad-choice", "Name", "--log-level", "Text", f.LogLevel, "Want", words.Choice{"debug", "info", "warn", "error"})
	}
	switch options := (&slog.HandlerOptions{Level: level}); cmp.Or(f.LogFormat, textLog) {
	case textLog:
		return slog.New(slog.NewTextHandler(out, options)), nil
	case jsonLog:
		return slog.New(slog.NewJSONHandler(out, options)), nil
	}
	return nil, words.Refusal("serve.bad-choice", "Name", "--log-format", "Text", f.LogFormat, "Want", words.Choice{textLog, jsonLog})
}
