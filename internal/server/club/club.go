// Package club is the part of the API that needs a server: members, and all
// that they do together. It also says who may call each operation of package service.
//
// The comments on its types are the API's description. After changing either, run "npm run generate" in web/.
package club

import (
	"context"
	"log/slog"
	"sync"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/server/director"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Limits bound what joining and signing in may cost.
type Limits struct {
	// Hashes is the passwords that are hashed at once, and Waiting those that may queue for that.
	Hashes, Waiting int
	// Guesses is the wrong passwords for one name from one address, in a quarter of an hour.
	// NameGuesses is those from anywhere, and AddressGuesses those for any name or for the sign-up code.
	Guesses, NameGuesses, AddressGuesses int
	// SignUps is those from one address in that time.
	SignUps int
	// Bots is one member's.
	Bots int
}

// Config is what a club is made of. It needs every field.
type Config struct {
	Store   *store.Store
	Lobby   *lobby.Lobby
	Service *service.Service
	Limits  Limits
	Time    clock.Source
	Log     *slog.Logger
}

// Club carries out the [API] on one server. It is safe for concurrent use.
type Club struct {
	Config
	hasher   *hasher
	holds    holds
	gallery  gallery
	director *director.Director

	// lifetime ends when the club closes, and background counts its goroutines.
	lifetime   context.Context
	end        context.CancelFunc
	background sync.WaitGroup
}

// New makes a club, which must be closed before its lobby.
func New(config Config) *Club {
	k := &Club{Config: config, hasher: newHasher(config.Limits.Hashes, config.Limits.Waiting)}
	k.director = director.New(director.Config{Store: k.Store, Time: k.Time, Log: k.Log})
	k.lifetime, k.end = context.WithCancel(context.Background())
	return k
}

// Close ends the club's own work.
func (k *Club) Close() {
	k.end()
	k.director.Close()
	k.background.Wait()
}
