package lobby

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
)

const (
	// liveSpan is how long after its last move a game guards its position against everyone.
	liveSpan = time.Hour
	// openingPlies is how deep an opening is common property. On a busy server
	// some game always stands at each, and no stranger could study them.
	openingPlies = 4
)

// ErrNoHelp refuses an engine's opinion of a running online or series game.
var ErrNoHelp = words.Refusal("lobby.forbidden.help")

// AllowHelp refuses to let an engine look at the last of these positions if a
// running online or series game stands there, or at a symmetric copy. That
// game's own players may not study what follows from it either, so for them
// the earlier positions count too.
func (l *Lobby) AllowHelp(ctx context.Context, visitor service.Visitor, positions []game.Position) error {
	asked, recently := positions[len(positions)-1:], l.Time.Now().Add(-liveSpan)
	plies, atConsole := openingPlies, asked
	if visitor.Host {
		// Whoever plays a series at the console is the host.
		plies, atConsole = 1, positions
	}
	guarded, err := l.Store.IsGuarded(ctx, asked[0], recently, plies)
	if err == nil && !guarded {
		guarded, err = l.Store.IsGuardedFor(ctx, visitor.ID, positions, recently)
	}
	if err == nil && !guarded {
		guarded, err = l.Store.IsGuardedFor(ctx, visitor.ID, asked, time.Time{})
	}
	if err == nil && !guarded {
		guarded, err = l.Store.IsSeriesAt(ctx, atConsole, recently, plies)
	}
	if guarded {
		return ErrNoHelp
	}
	return err
}

// allowComputers refuses a room whose computers would show their move in a guarded position.
func (l *Lobby) allowComputers(ctx context.Context, visitor service.Visitor, made *plan, positions []game.Position) error {
	if len(made.people()) == len(made.Members) {
		return nil
	}
	return l.AllowHelp(ctx, visitor, positions)
}

// allowReply refuses a move that would have a computer show its answer in a
// position of the visitor's own online game or series. Other people's games do
// not count, as a game in progress may meet theirs by chance.
func (r *room) allowReply(ctx context.Context, visitor service.Visitor, seen *Snapshot, moves []game.Move) error {
	if len(moves) == 0 || r.plan.Online || len(r.plan.people()) == len(r.plan.Members) {
		return nil
	}
	// The referee tells what is wrong with a move, and a casual game outlives its store.
	if next, err := seen.state.Position().Play(moves[0]); err == nil && !next.Outcome().Over && seen.plan.member(next.Turn()).Computer {
		ctx, cancel := context.WithTimeout(ctx, storeTimeout)
		defer cancel()
		guarded, _ := r.lobby.Store.IsGuardedFor(ctx, visitor.ID, []game.Position{next}, r.lobby.Time.Now().Add(-liveSpan))
		return unless(!guarded, ErrNoHelp)
	}
	return nil
}

// Hinted is the turn of a room in which the visitor may have a hint.
func (l *Lobby) Hinted(ctx context.Context, id string, visitor service.Visitor) (opening.Turn, error) {
	seen, err := l.peek(ctx, id, visitor)
	if err != nil {
		return opening.Turn{}, err
	}
	if seen.plan.guarded() {
		return opening.Turn{}, ErrNoHelp
	}
	return seen.state.Question(), seen.allow(visitor, service.Hint)
}
