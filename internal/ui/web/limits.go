package web

import (
	"runtime"
	"time"

	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/server/lobby"
)

// Limits bound what a server gives. The host is free of those that are set for each visitor.
type Limits struct {
	lobby.Limits
	Club club.Limits
	// BodyBytes bounds JSON, and FileBytes and HostFileBytes an uploaded file.
	BodyBytes, FileBytes, HostFileBytes int64
	// Rate is a visitor's requests a second, after a burst. Tokens cost nothing
	// to make, so Arrivals is the new visitors a second from one address.
	Rate, Arrivals float64
	Burst          int
	// Connections bounds those that are open, sockets included.
	Connections int
	// Sockets bounds the server's, and VisitorSockets each visitor's.
	Sockets, VisitorSockets int
	// Searches is the engine jobs that run at once, on a thread each, and
	// Waiting those that may queue for them.
	Searches, Waiting int
	// SearchTime bounds one job, and SearchMemory the tables of its engine.
	SearchTime   time.Duration
	SearchMemory int64
}

// DefaultLimits suit a school or a club.
func DefaultLimits() Limits {
	// A pool keeps one of its threads for short work.
	threads := min(max(runtime.NumCPU()/2, 2), 8) + 1
	return Limits{
		Limits: lobby.Limits{
			Rooms: 5000, VisitorRooms: 50, VisitorGames: 1000, Spectators: 200,
			Computers: threads, MoveTime: 10 * time.Second, MoveMemory: 8 << 20,
		},
		Club:      club.Limits{Hashes: 2, Waiting: 256, Guesses: 10, NameGuesses: 100, AddressGuesses: 200, SignUps: 200, Bots: 5},
		BodyBytes: 64 << 10, FileBytes: 1 << 20, HostFileBytes: 256 << 20,
		Rate: 20, Arrivals: 2, Burst: 200,
		Connections: 20_000, Sockets: 10_000, VisitorSockets: 20,
		Searches: threads, Waiting: 64,
		SearchTime: 30 * time.Second, SearchMemory: 32 << 20,
	}
}
