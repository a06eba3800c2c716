package lobby

import (
	"context"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// liveSpan is how long after its last move a game guards its position against everyone.
	liveSpan = time.Hour
	// openingPlies is how deep an opening is common property. On a busy server
	// some game always stands at each, and no stranger could study them.
	openingPlies = 4
	// freeMoves is how far a game against a computer goes from the usual start without being guarded.
	freeMoves = 8
	// trivialCells is the size of a board on which games cannot help meeting.
	trivialCells = 9
)

// Guard keeps engines from helping in running games. The full screen asks it too.
type Guard struct {
	Store *store.Store
	Time  clock.Source
}

// AllowHelp is [Guard.AllowHelp].
func (l *Lobby) AllowHelp(ctx context.Context, visitor session.Visitor, positions []game.Position) error {
	return Guard{l.Store, l.Time}.AllowHelp(ctx, visitor, positions)
}

// Guarded is [Guard.Guarded].
func (l *Lobby) Guarded(ctx context.Context, visitor session.Visitor) (func(game.Position) bool, error) {
	return Guard{l.Store, l.Time}.Guarded(ctx, visitor)
}

// AllowHelp refuses to let an engine look at the last of these positions if a
// running online or series game stands there, or at a symmetric copy. That
// game's own players may not study what follows from it either, so for them
// the earlier positions count too.
func (g Guard) AllowHelp(ctx context.Context, visitor session.Visitor, positions []game.Position) error {
	asked, recently := positions[len(positions)-1:], g.Time.Now().Add(-liveSpan)
	names := []string{visitor.ID}
	if visitor.Host {
		names = append(names, store.TheHost)
	}
	guarded, err := g.Store.IsGuarded(ctx, asked[0], recently, guardedFrom(visitor))
	if err == nil && !guarded {
		guarded, err = g.Store.IsGuardedFor(ctx, visitor.ID, asked, time.Time{})
	}
	for _, name := range names {
		if err == nil && !guarded {
			guarded, err = g.Store.IsGuardedFor(ctx, name, positions, recently)
		}
	}
	if guarded {
		return service.ErrNoHelp
	}
	return err
}

// Guarded gives a quick test of whether [Guard.AllowHelp] would refuse a position by itself.
func (g Guard) Guarded(ctx context.Context, visitor session.Visitor) (func(game.Position) bool, error) {
	return g.Store.Guarded(ctx, visitor.ID, g.Time.Now().Add(-liveSpan), guardedFrom(visitor))
}

// guardedFrom is the ply from which other people's games are guarded against a visitor.
func guardedFrom(visitor session.Visitor) int {
	if visitor.Host {
		return 1
	}
	return openingPlies
}

// allowReply refuses a move that would have a computer show its answer in a
// position of the visitor's own online game or series. Other people's games do
// not count, as a game in progress may meet theirs by chance.
func (l *Lobby) allowReply(ctx context.Context, visitor session.Visitor, state session.State, action session.Action) error {
	if state.Online || !state.HasComputers() {
		return nil
	}
	// The session tells what is wrong with a move, and a casual game outlives its store.
	next, _, _, _ := session.Apply(state, action, l.Time.Now())
	if next.Game.Over() || next.Game.Ply() == state.Game.Ply() || !next.ComputerActs() || len(guardable(next.Game)) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, library.StoreTimeout)
	defer cancel()
	if guarded, _ := l.Store.IsGuardedFor(ctx, visitor.ID, []game.Position{next.Game.Position()}, l.Time.Now().Add(-liveSpan)); guarded {
		return service.ErrNoHelp
	}
	return nil
}

// guardable gives the positions of a game against a computer, without the first ones, which any such game may reach.
func guardable(played referee.State) []game.Position {
	start, standard := played.Positions[0].Cells(), played.Rules().Start(nil).Cells()
	// Neutral pieces are set by chance, so only the seats' own count.
	isOwn := func(piece game.Piece) bool { return piece != game.Empty && int(piece) <= played.Rules().Seats() }
	switch {
	case len(start) <= trivialCells:
		return nil
	case slices.EqualFunc(start, standard, func(a, b game.Piece) bool { return a == b || !isOwn(a) && !isOwn(b) }):
		return played.Positions[min(freeMoves+1, len(played.Positions)):]
	}
	return played.Positions
}

// Hinted is the turn of a room in which the visitor may have a hint.
func (l *Lobby) Hinted(_ context.Context, id string, visitor session.Visitor) (opening.Turn, error) {
	seen, err := l.peek(id, visitor)
	if err != nil {
		return opening.Turn{}, err
	}
	return seen.Hinted(visitor)
}
