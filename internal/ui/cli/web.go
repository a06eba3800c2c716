package cli

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/ui/web"
)

const (
	defaultPort    = 7337
	sharingFile    = "sharing"
	monitorTimeout = 10 * time.Second
)

// webCommand has a setting tag on each flag that a variable of the environment can stand for.
type webCommand struct {
	Listen  string `setting:"PARLOR_LISTEN" placeholder:"ADDR" help:"serve.flag.listen"`
	NoOpen  bool   `setting:"PARLOR_NO_OPEN" help:"serve.flag.no-open"`
	Metrics string `setting:"PARLOR_METRICS" placeholder:"ADDR" help:"serve.flag.metrics"`
	hostingFlags
}

func (c webCommand) Run(a *app) error {
	config, err := c.config(a)
	if err != nil {
		return err
	}
	lease, err := a.storePlace().Lease(a.ctx)
	if err != nil {
		return err
	}
	defer lease.Release()
	listener, err := c.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	var monitor net.Listener
	if c.Metrics != "" {
		if monitor, err = listenOn("--metrics", c.Metrics); err != nil {
			return err
		}
		defer monitor.Close()
	}
	address := listener.Addr().(*net.TCPAddr)
	origin := originOf(config, address)
	lease.SetAddress(origin)
	config.Shared = config.URL != nil || !address.IP.IsLoopback()
	// Sharing keeps to the server's own port if it can, so that invitations outlast a restart.
	config.ListenOn = func(host string) (net.Listener, error) { return listenOrAnyPort(host, address.Port) }
	config.NetworkAddress, config.SharingFile = networkAddress, filepath.Join(a.dataFolder(), sharingFile)
	config.Limits.Expiry = c.expiry(config.Shared)
	if config.Log, err = c.logger(a.Err, config.Shared); err != nil {
		return err
	}
	if config.Store, err = a.openStore(); err != nil {
		return err
	}
	if err := config.Store.CheckNews(a.ctx); err != nil {
		return err
	}
	if err := c.announce(a, origin, config.HostKey); err != nil {
		return err
	}
	return serveSite(a.ctx, config, listener, monitor)
}

// serveSite runs a server until the context ends. The monitor's listener may be nil.
func serveSite(ctx context.Context, config web.Config, listener, monitor net.Listener) error {
	server, addresses := web.New(config), []any{"listen", listener.Addr().String()}
	if monitor != nil {
		monitoring := &http.Server{Handler: server.Monitor(), ReadTimeout: monitorTimeout, WriteTimeout: monitorTimeout}
		defer monitoring.Close()
		go func() { _ = monitoring.Serve(monitor) }()
		addresses = append(addresses, "metrics", monitor.Addr().String())
	}
	config.Log.Info("started", addresses...)
	defer config.Log.Info("stopped")
	return server.Serve(ctx, listener)
}

func (c webCommand) listen() (net.Listener, error) {
	if c.Listen == "" {
		return listenOrAnyPort("127.0.0.1", defaultPort)
	}
	return listenOn("--listen", c.Listen)
}

func listenOn(flag, address string) (net.Listener, error) {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return nil, words.Refusal("serve.bad-address", "Name", flag, "Text", address)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, words.Failure("serve.cannot-listen", "Address", address, "Reason", err)
	}
	return listener, nil
}

// originOf is where people find a server.
func originOf(config web.Config, address *net.TCPAddr) string {
	if config.URL != nil {
		return config.URL.String()
	}
	if address.IP.IsUnspecified() {
		return "http://" + net.JoinHostPort(cmp.Or(networkAddress(), "127.0.0.1"), strconv.Itoa(address.Port))
	}
	return "http://" + address.String()
}

// announce prints the server's URL and the host's link, and opens that in the browser.
func (c webCommand) announce(a *app, origin, key string) (err error) {
	if a.JSON {
		err = a.printJSON(map[string]string{"url": origin})
	} else {
		_, err = fmt.Fprintln(a.Out, origin)
	}
	link := web.HostLink(origin, key)
	// A log in JSON holds nothing else, and a key that the operator knows stays out of any.
	if c.LogFormat != jsonLog {
		if a.Getenv(hostKeySetting) == "" {
			a.note("serve.host-link", "Link", link)
		}
		a.note("serve.running")
	}
	if !c.NoOpen && a.openBrowser(link) != nil {
		a.note("serve.no-browser")
	}
	return err
}

// networkAddress is the one by which others reach this machine, or "" if it has none.
func networkAddress() string {
	own, _ := net.InterfaceAddrs()
	for _, each := range own {
		if network, ok := each.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP.String()
		}
	}
	return ""
}

func listenOrAnyPort(host string, port int) (net.Listener, error) {
	if listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", net.JoinHostPort(host, "0"))
}
