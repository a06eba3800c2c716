package web

import (
	"testing"

	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

const testPassword = "three green marbles"

// bearing is whoever has a token.
func (s *testSite) bearing(token string) *testVisitor {
	v := s.stranger().with("Authorization", "Bearer "+token)
	v.token = token
	return v
}

// member is a new member who is signed in. They have no password, which is slow to hash.
func (s *testSite) member(name string) *testVisitor {
	_, token := storetest.Member(s.TB, s.config.Store, name)
	return s.bearing(token)
}

// bot is a new bot of a member.
func (s *testSite) bot(owner *testVisitor, name string) *testVisitor {
	return s.bearing(ask[club.SignedIn](owner, "POST /bots", club.BotRequest{Name: name}).Token)
}

// signUp is the member that a visitor becomes.
func (v *testVisitor) signUp(name string) *testVisitor {
	v.Helper()
	return v.bearing(ask[club.SignedIn](v, "POST /members", club.Credentials{Name: name, Password: testPassword}).Token)
}

// signIn is a member on another device.
func (s *testSite) signIn(name, password string) *testVisitor {
	s.Helper()
	return s.bearing(ask[club.SignedIn](s.stranger(), "POST /sign-in", club.Credentials{Name: name, Password: password}).Token)
}

// at is the same visitor at another server.
func (v *testVisitor) at(site *testSite) *testVisitor {
	return &testVisitor{testSite: site, token: v.token, header: v.header}
}

// eachClub runs a test on a lone server with SQLite, and on two servers that share PostgreSQL.
func eachClub(t *testing.T, test func(t *testing.T, east, west *testSite), changes ...func(*Config)) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		t.Parallel()
		changes := append([]func(*Config){shared, onStore(db)}, changes...)
		east := newSite(t, changes...)
		west := east
		if db.IsShared() {
			west = newSite(t, append(changes, func(config *Config) { config.Time = east.time.Fake })...)
			west.time = east.time
		}
		test(t, east, west)
	})
}
