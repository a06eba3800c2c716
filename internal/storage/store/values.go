package store

import "github.com/parlor-games/parlor/internal/formats/archive"

// These are declared below the store, so that code which must build without a database can use them.
//
//nolint:revive // package archive documents each
type (
	Game         = archive.Game
	Origin       = archive.Origin
	Filter       = archive.Filter
	Standing     = archive.Standing
	Continuation = archive.Continuation
)

// The origins of a game, and the solver who uses this machine.
const (
	FromPlay       = archive.FromPlay
	FromImport     = archive.FromImport
	FromSeries     = archive.FromSeries
	FromOnline     = archive.FromOnline
	FromTournament = archive.FromTournament
	OwnSolver      = archive.OwnSolver
)
