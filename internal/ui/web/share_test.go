package web

import (
	"net"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// onNetwork gives a server a made-up address, and has it listen on loopback in that one's place.
func onNetwork(config *Config) {
	config.NetworkAddress = func() string { return "192.0.2.7" }
	config.ListenOn = func(string) (net.Listener, error) { return net.Listen("tcp", "127.0.0.1:0") }
}

func (v *testVisitor) reach() service.Reach { return ask[service.Site](v, "GET /site", nil).Reach }

func TestInvitationHoldsTheNetworkAddress(t *testing.T) {
	site := newSite(t, shared, onNetwork)
	expect(t, "at 127.0.0.1", site.host().reach().Origin, strings.Replace(site.url, "127.0.0.1", "192.0.2.7", 1))
	expect(t, "by another address", site.visitor().with("Host", "198.51.100.1:7337").reach().Origin, "http://198.51.100.1:7337")
	offline := newSite(t, shared)
	expect(t, "without a network", offline.host().reach().Origin, offline.url)
}

func TestSharingIsOfferedOnlyWhereItCanWork(t *testing.T) {
	private := newSite(t, onNetwork)
	expect(t, "to the host", private.host().reach().CanShare, "true")
	expect(t, "to another account", private.stranger().reach().CanShare, "false")
	expect(t, "without a network", newSite(t).host().reach().CanShare, "false")
	expect(t, "where it is always on", newSite(t, shared, onNetwork).host().reach().CanShare, "false")
	expect(t, "to turn it off", ask[service.Site](private.host(), "POST /share", nil).CanShare, "true")
}

func TestHostIsToldThatARestartEndedSharing(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, onStore(db), onNetwork, func(config *Config) { config.SharingFile = filepath.Join(t.TempDir(), "sharing") })
		host := site.host()
		afterRestart := func(what, want string) {
			t.Helper()
			site.restart()
			expect(t, what, host.reach().SharingEnded, want)
		}
		room := host.create(setupOf("five", "human", "invited"))
		host.must("POST /share", nil)
		afterRestart("without a guest", "false")
		guest := site.stranger().in(room.id)
		guest.act(session.Action{Verb: session.Sit})
		afterRestart("with a guest", "true")
		expect(t, "to the guest", guest.reach().SharingEnded, "false")
		expect(t, "once shared again", ask[service.Site](host, "POST /share", nil).SharingEnded, "false")
		host.must("DELETE /share", nil)
		afterRestart("once the host has stopped sharing", "false")

		host.must("POST /share", nil)
		guest.do(session.Resign)
		afterRestart("once the game is over", "false")
		guest.create(setupOf("five", "human", "smart"))
		afterRestart("with a guest's own game", "true")
	})
}
