package web

import (
	"crypto/rand"
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	tokenCookie  = "parlor_token"
	hostCookie   = "parlor_host"
	memberCookie = "parlor_member"
	// cookieLifetime is the longest that browsers allow.
	cookieLifetime = 400 * 24 * time.Hour
	// minToken is the length of [rand.Text], which holds 128 random bits.
	minToken, maxToken = 26, 128

	hostPath = "/host/"
)

var errTooFast = words.Refusal("api.too-many.requests")

// HostLink is the address that makes a browser the host's.
func HostLink(origin, key string) string { return origin + hostPath + url.PathEscape(key) }

func setSafetyHeaders(header http.Header) {
	header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
}

// checkAddress refuses a request that was meant for another name, which is how
// a foreign site would rebind its own to this server, or that a foreign page made.
func (s *Server) checkAddress(request *http.Request) error {
	if !s.answersTo(hostName(request.Host), s.isShared(request)) {
		return words.Refusal("api.forbidden.host", "Host", request.Host)
	}
	if origin := request.Header.Get("Origin"); origin != "" && !s.isOwnOrigin(origin, request) {
		return words.Refusal("api.forbidden.origin")
	}
	// Links from elsewhere may lead to the page, but not into the API.
	site := request.Header.Get("Sec-Fetch-Site")
	if strings.HasPrefix(request.URL.Path, "/api/") && (site == "cross-site" || site == "same-site") {
		return words.Refusal("api.forbidden.origin")
	}
	return nil
}

func hostName(host string) string { return strings.ToLower((&url.URL{Host: host}).Hostname()) }

func isLoopback(name string) bool {
	address, _ := netip.ParseAddr(name)
	return name == "localhost" || address.IsLoopback()
}

func (s *Server) answersTo(name string, shared bool) bool {
	_, err := netip.ParseAddr(name)
	switch {
	case isLoopback(name):
		return true
	case !shared:
		return false
	case err == nil || (s.URL != nil && name == hostName(s.URL.Host)):
		return true
	}
	machine, _ := os.Hostname()
	return name != "" && strings.TrimSuffix(name, ".local") == strings.TrimSuffix(strings.ToLower(machine), ".local")
}

// PlainHost writes a host as a browser does in an origin: in lower case, and without the scheme's default port.
func PlainHost(scheme, host string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(host), ":"), map[string]string{"http": ":80", "https": ":443"}[scheme])
}

func (s *Server) isOwnOrigin(origin string, request *http.Request) bool {
	scheme, host, _ := strings.Cut(origin, "://")
	return (scheme == "http" && PlainHost(scheme, host) == PlainHost(scheme, request.Host)) || s.isURL(scheme, host)
}

func (s *Server) isURL(scheme, host string) bool {
	return s.URL != nil && scheme == s.URL.Scheme && PlainHost(scheme, host) == PlainHost(scheme, s.URL.Host)
}

// admit finds out who makes a call, and counts it against their rate.
func (s *Server) admit(c *call) error {
	token, err := s.tokenOf(c)
	if err != nil {
		return err
	}
	id := store.HashToken(token)
	c.caller = club.Caller{Visitor: session.Visitor{ID: id, Host: s.isHostKey(token) || s.hasHostCookie(c.request)}, Scripted: s.isHostKey(token)}
	_, isProgram := bearerOf(c.request)
	signedIn := isProgram && strings.HasPrefix(token, store.TokenPrefix) && !c.caller.Scripted
	if signedIn {
		c.caller.SignIn = id
	} else if cookie, err := c.request.Cookie(memberCookie); err == nil && !isProgram {
		id = store.HashToken(cookie.Value)
		c.caller.SignIn = id
	}
	allowed := c.caller.Host || s.rates.allow(id, c.Address())
	if !allowed && s.rates.knows(id) {
		return errTooFast
	}
	// A browser whose sign-in has ended is a visitor again, but a program must be told.
	if ended := s.club.Identify(c.ctx, &c.caller); ended && signedIn {
		return words.Refusal("club.forbidden.token")
	}
	if allowed || s.isReturning(c) && s.rates.welcome(id) {
		return nil
	}
	return errTooFast
}

// isReturning tells members and those who have a game from new visitors.
// When a server dies, a whole school arrives at the next from one address.
func (s *Server) isReturning(c *call) bool {
	if c.caller.IsMember() {
		return true
	}
	seated, _ := s.Store.HasRoom(c.ctx, c.caller.ID)
	return seated
}

func bearerOf(request *http.Request) (token string, found bool) {
	return strings.CutPrefix(request.Header.Get("Authorization"), "Bearer ")
}

// tokenOf is the visitor's secret, which may be the host's key. One who brings none is given one.
func (s *Server) tokenOf(c *call) (string, error) {
	if token, found := bearerOf(c.request); found {
		if !isToken(token) && !s.isHostKey(token) {
			return "", words.Refusal("api.invalid.token", "Least", minToken, "Most", maxToken)
		}
		return token, nil
	}
	if cookie, err := c.request.Cookie(tokenCookie); err == nil && isToken(cookie.Value) {
		return cookie.Value, nil
	}
	token := rand.Text()
	s.setCookie(c.writer, c.request, tokenCookie, token, cookieLifetime)
	return token, nil
}

func isToken(text string) bool { return len(text) >= minToken && len(text) <= maxToken }

func (c *call) KeepToken(token string, lasting bool) bool {
	if _, isProgram := bearerOf(c.request); isProgram {
		return false
	}
	var lifetime time.Duration
	if token == "" {
		lifetime = -time.Second
	} else if lasting {
		lifetime = cookieLifetime
	}
	c.server.setCookie(c.writer, c.request, memberCookie, token, lifetime)
	return true
}

func (c *call) Address() string { return c.server.addressOf(c.request) }

// setCookie deletes a cookie whose lifetime is negative. One without a lifetime lasts until the browser is closed.
func (s *Server) setCookie(writer http.ResponseWriter, request *http.Request, name, value string, lifetime time.Duration) {
	http.SetCookie(writer, &http.Cookie{
		Name: name, Value: value, Path: service.APIRoot, MaxAge: int(lifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteStrictMode,
		Secure: s.isURL("https", request.Host),
	})
}

func (s *Server) hasHostCookie(request *http.Request) bool {
	cookie, err := request.Cookie(hostCookie)
	return err == nil && s.isHostKey(cookie.Value)
}

func (s *Server) isHostKey(key string) bool {
	return s.HostKey != "" && subtle.ConstantTimeCompare([]byte(key), []byte(s.HostKey)) == 1
}

// admitHost moves the key of a [HostLink] from the address bar into a cookie.
func (s *Server) admitHost(writer http.ResponseWriter, request *http.Request) {
	writer.Header().Set("Cache-Control", "no-store")
	if !s.isHostKey(request.PathValue("key")) {
		http.Error(writer, service.Refuse(words.Refusal("api.forbidden.key"), languageOf(request)).Error.Message, http.StatusForbidden)
		return
	}
	s.setCookie(writer, request, hostCookie, s.HostKey, cookieLifetime)
	http.Redirect(writer, request, "/", http.StatusSeeOther)
}

// addressOf is where a request comes from. Only a proxy on this machine or one
// that is named is believed about that, and a home's whole IPv6 network counts as one address.
func (s *Server) addressOf(request *http.Request) string {
	name, _, _ := net.SplitHostPort(request.RemoteAddr)
	address, _ := netip.ParseAddr(name)
	// Each proxy adds its own caller at the end; what stands before the last stranger is that stranger's word.
	for _, hop := range slices.Backward(strings.Split(strings.Join(request.Header.Values("X-Forwarded-For"), ","), ",")) {
		if hop == "" || !s.isProxy(address.Unmap()) {
			break
		}
		address, _ = netip.ParseAddr(strings.TrimSpace(hop))
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

func (s *Server) isProxy(address netip.Addr) bool {
	return address.IsLoopback() || slices.ContainsFunc(s.Proxies, func(network netip.Prefix) bool { return network.Contains(address) })
}
