// Package service is the API: its operations, and the types that they take
// and give. It knows no HTTP and no database, so it also builds for js/wasm.
//
// The comments on these types are the API's description. After changing
// either, run "npm run generate" in web/.
package service

import (
	"context"
	"iter"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/analysis"
	"github.com/parlor-games/parlor/internal/study/progress"
	"github.com/parlor-games/parlor/internal/study/training"
)

// Service carries out [Operations]. It needs every exported field, and is safe for concurrent use.
type Service struct {
	Rooms   Rooms
	Library Library
	// Analyses holds what each visitor has had analysed.
	Analyses analysis.Store
	Threads  Threads
	Limits   Limits
	Time     clock.Source

	spares spares
}

// Limits bound what one call may cost.
type Limits struct {
	// BodyBytes bounds JSON, and FileBytes and HostFileBytes an uploaded file.
	BodyBytes, FileBytes, HostFileBytes int64
	// VisitorGames bounds a visitor's games in the library.
	VisitorGames int
	// SearchTime bounds one job of an engine, and SearchMemory its tables.
	SearchTime   time.Duration
	SearchMemory int64
}

// Rooms hosts live games.
type Rooms interface {
	Create(ctx context.Context, visitor session.Visitor, setup session.Setup, language *words.Language) (*Snapshot, error)
	// Resume gives the room in which an unfinished game of the library goes on.
	Resume(ctx context.Context, visitor session.Visitor, id int64, language *words.Language) (*Snapshot, error)
	Look(ctx context.Context, id string, visitor session.Visitor) (*Snapshot, error)
	List(ctx context.Context, visitor session.Visitor) ([]*Snapshot, error)
	Act(ctx context.Context, id string, visitor session.Visitor, action session.Action) error
	Delete(ctx context.Context, id string, visitor session.Visitor) error
	// Hinted is the turn of a room in which the visitor may have a hint.
	Hinted(ctx context.Context, id string, visitor session.Visitor) (opening.Turn, error)
	// AllowHelp refuses an engine's opinion of positions at which a running game forbids it.
	AllowHelp(ctx context.Context, visitor session.Visitor, positions []game.Position) error
	// Guarded gives a quick test of whether AllowHelp would refuse a position by itself.
	Guarded(ctx context.Context, visitor session.Visitor) (func(game.Position) bool, error)

	// Game loads a game of the library, if the visitor may see it.
	Game(ctx context.Context, visitor session.Visitor, id int64) (archive.Game, error)
	// DeleteGame also closes the game's room.
	DeleteGame(ctx context.Context, visitor session.Visitor, id int64) error
	// AllowGames refuses a visitor who has no space for so many more games.
	AllowGames(ctx context.Context, visitor session.Visitor, more int) error
}

// Library holds stored games, and which puzzles each visitor has solved.
type Library interface {
	Games(ctx context.Context, filter archive.Filter, offset, limit int) ([]archive.Game, error)
	CountGames(ctx context.Context, filter archive.Filter) (int, error)
	// EachGame goes on after an error that comes with an id, which is of a game that cannot be read.
	EachGame(ctx context.Context, filter archive.Filter) iter.Seq2[archive.Game, error]
	Standings(ctx context.Context, filter archive.Filter) ([]archive.Standing, error)
	Explore(ctx context.Context, position game.Position, filter archive.Filter) ([]archive.Continuation, error)
	// ImportFile adds one file's games, as a visitor's own unless that is empty.
	// The files that are given one name are undone together; without a name, a file cannot be undone.
	ImportFile(ctx context.Context, visitor, name string, records iter.Seq[record.Record]) (added, known int, err error)
	// UndoImport deletes the games that an import added, and gives those that it filled in their old records.
	UndoImport(ctx context.Context, visitor, name string) (deleted int, err error)
	// DeleteListed deletes the games that pass a filter with their rooms, except those that visitors are playing.
	DeleteListed(ctx context.Context, filter archive.Filter) (deleted int, err error)

	progress.Store
	training.Store
}

// Threads shares out the processor among heavy work.
type Threads interface {
	// Run does a visitor's work once a thread is free, and waits for it.
	Run(ctx context.Context, visitor string, length Length, work func(context.Context) error) error
}

// Length is how long work is expected to keep its thread.
type Length int

const (
	// Short work takes a moment, and someone waits for its answer.
	Short Length = iota
	// Long work takes seconds.
	Long
	// Yielding work is long, but has an answer at any time. Its context may be ended when other work waits.
	Yielding
)
