package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os/exec"
	"runtime"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/ui/web"
	"github.com/parlor-games/parlor/internal/words"
)

const (
	usualPort = 7337
	// shortestHostKey keeps a key that the host chose from being guessed.
	shortestHostKey = 16
)

type webCommand struct {
	Listen string `placeholder:"ADDR" help:"serve.flag.listen"`
	URL    string `name:"url" placeholder:"URL" help:"serve.flag.url"`
	NoOpen bool   `help:"serve.flag.no-open"`
}

func (c webCommand) Run(a *app) error {
	config, err := c.config(a)
	if err != nil {
		return err
	}
	listener, err := c.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	if config.Store, err = a.openStore(); err != nil {
		return err
	}
	address := listener.Addr().(*net.TCPAddr)
	config.Shared = config.URL != nil || !address.IP.IsLoopback()
	config.ListenOnNetwork = func() (net.Listener, error) { return listenOnNetwork(address.Port) }
	if err := c.announce(a, config, address); err != nil {
		return err
	}
	// With threads of their own, searches are interrupted by the system as soon
	// as a move arrives, and not by Go's scheduler some 10 ms later.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + config.Limits.EngineThreads()))
	return web.New(config).Serve(a.ctx, listener)
}

func (c webCommand) config(a *app) (config web.Config, err error) {
	config.Limits, config.Log = web.DefaultLimits(), slog.New(slog.NewTextHandler(a.Err, nil))
	config.HostKey = cmp.Or(a.Getenv("PARLOR_HOST_KEY"), rand.Text())
	if len(config.HostKey) < shortestHostKey {
		return config, words.Refusal("serve.short-key", "Least", shortestHostKey)
	}
	if c.URL == "" {
		return config, nil
	}
	given, err := url.Parse(c.URL)
	if err != nil || (given.Scheme != "http" && given.Scheme != "https") || given.Host == "" || strings.Trim(given.Path, "/") != "" {
		return config, words.Refusal("serve.bad-url", "Text", c.URL)
	}
	config.URL = &url.URL{Scheme: given.Scheme, Host: given.Host}
	return config, nil
}

func (c webCommand) listen() (net.Listener, error) {
	if c.Listen == "" {
		return listenOrAnyPort("127.0.0.1", usualPort)
	}
	_, port, err := net.SplitHostPort(c.Listen)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return nil, words.Refusal("serve.bad-address", "Text", c.Listen)
	}
	listener, err := net.Listen("tcp", c.Listen)
	if err != nil {
		return nil, words.Failure("serve.cannot-listen", "Address", c.Listen, "Reason", err)
	}
	return listener, nil
}

// announce prints the server's URL, and opens it in the browser.
func (c webCommand) announce(a *app, config web.Config, address *net.TCPAddr) error {
	if address.IP.IsUnspecified() {
		address = &net.TCPAddr{IP: networkAddress(), Port: address.Port}
	}
	origin := "http://" + address.String()
	if config.URL != nil {
		origin = config.URL.String()
	}
	var err error
	if a.JSON {
		err = a.printJSON(map[string]string{"url": origin})
	} else {
		_, err = fmt.Fprintln(a.Out, origin)
	}
	link := origin
	if config.Shared {
		link = web.HostLink(origin, config.HostKey)
		a.note("serve.shared", "Link", link)
	}
	a.note("serve.running")
	if !c.NoOpen && openBrowser(link, a.Getenv("BROWSER")) != nil {
		a.note("serve.no-browser")
	}
	return err
}

// networkAddress is the one by which others reach this machine, or loopback if it has none.
func networkAddress() net.IP {
	own, _ := net.InterfaceAddrs()
	for _, each := range own {
		if network, ok := each.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP
		}
	}
	return net.IPv4(127, 0, 0, 1)
}

// listenOnNetwork keeps to the server's own port if it can, so that invitations outlast a restart.
func listenOnNetwork(port int) (net.Listener, error) {
	address := networkAddress()
	if address.IsLoopback() {
		return nil, errors.New("no network interface has an address")
	}
	return listenOrAnyPort(address.String(), port)
}

func listenOrAnyPort(host string, port int) (net.Listener, error) {
	if listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", net.JoinHostPort(host, "0"))
}

// openBrowser starts the chosen browser, or else the system's own.
func openBrowser(link, chosen string) error {
	command := exec.Command("xdg-open", link)
	switch {
	case chosen != "":
		command = exec.Command(chosen, link)
	case runtime.GOOS == "darwin":
		command = exec.Command("open", link)
	case runtime.GOOS == "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", link)
	}
	err := command.Start()
	if err == nil {
		go func() { _ = command.Wait() }()
	}
	return err
}
