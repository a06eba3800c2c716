package web

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/service"
)

// proxied is a browser that reaches a site through a TLS proxy, and keeps its cookies.
type proxied struct {
	*testing.T
	*http.Client
	origin string
}

func (p proxied) open(method, path, body string) *http.Response {
	p.Helper()
	request, _ := http.NewRequestWithContext(p.Context(), method, p.origin+path, strings.NewReader(body))
	request.Header.Set("Origin", p.origin)
	response, err := p.Do(request)
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		p.Fatalf("%s %s: got %+v, %v", method, path, response, err)
	}
	return response
}

func (p proxied) call(method, path, body string, answer any) []*http.Cookie {
	p.Helper()
	response := p.open(method, service.APIRoot+path, body)
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil && response.StatusCode != http.StatusNoContent {
		p.Fatal(err)
	}
	return response.Cookies()
}

func TestBehindTLSProxy(t *testing.T) {
	var backend *url.URL
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(backend)
		request.SetXForwarded()
		request.Out.Host = request.In.Host
	}})
	public := &url.URL{Scheme: "https", Host: proxy.Listener.Addr().String()}
	site := newSite(t, shared, func(config *Config) { config.URL, config.Limits.SearchTime = public, time.Hour })
	backend, _ = url.Parse(site.url)
	proxy.StartTLS()
	t.Cleanup(proxy.Close)
	browser := func() proxied {
		jar, _ := cookiejar.New(nil)
		return proxied{t, &http.Client{Transport: proxy.Client().Transport, Jar: jar}, proxy.URL}
	}
	host, guest := browser(), browser()

	page := host.open(http.MethodGet, HostLink("", testHostKey), "")
	defer page.Body.Close()
	content, _ := io.ReadAll(page.Body)
	expect(t, "where the host's link leads", []any{page.Request.URL.String() == proxy.URL+"/", strings.Contains(string(content), "<script")}, `[true,true]`)
	var offered service.Site
	token := host.call(http.MethodGet, "/site", "", &offered)[0]
	expect(t, "the site", []bool{offered.Host, offered.Shared, offered.Origin == proxy.URL, token.Secure, token.HttpOnly}, `[true,true,true,true,true]`)

	var room service.Room
	host.call(http.MethodPost, "/rooms", `{"game":"five","players":[{},{"invited":true}]}`, &room)
	guest.call(http.MethodPost, "/rooms/"+room.ID+"/actions", `{"action":"sit"}`, nil)
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, proxy.URL+service.APIRoot+"/rooms/"+room.ID+"/socket", //nolint:bodyclose // Dial closes it
		&websocket.DialOptions{HTTPClient: guest.Client, HTTPHeader: http.Header{"Origin": {proxy.URL}}})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	host.call(http.MethodPost, "/rooms/"+room.ID+"/actions", `{"action":"move","round":1,"ply":0,"move":"e5"}`, nil)
	expect(t, "the guest's seat, by the socket", testSocket{t, socket}.until(atPly(1)).Seats[1].Mine, "true")

	stream := guest.open(http.MethodPost, service.APIRoot+"/analysis", `{"game":"gomoku","moves":["h8","a1","o15","a15"]}`)
	line, _ := bufio.NewReader(stream.Body).ReadString('\n')
	expect(t, "a line of an analysis that goes on", strings.Contains(line, `"done":false`), "true")
	_ = stream.Body.Close()
	site.eventually("the analysis has left with its viewer", func() bool { return site.server.Load().searches.Busy() == 0 })
}
