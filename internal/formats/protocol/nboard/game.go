package nboard

import (
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/wire"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/ggf"
)

// atOnce is the time of a move on a clock that has run out, which the GUI lets pass.
const atOnce = 100 * time.Millisecond

// shownGame is the game on the GUI's board.
type shownGame struct {
	positions []game.Position
	clocks    [2]clock.Control
	// used is the time that each seat has taken, less its increments.
	used [2]time.Duration
}

func (g *shownGame) position() game.Position { return g.positions[len(g.positions)-1] }

func (g *shownGame) read(text string) error {
	written, err := ggf.Parse(text)
	if err != nil {
		return err
	}
	positions, err := written.Replay()
	if err != nil {
		return err
	}
	*g = shownGame{positions: positions, clocks: ggf.Clocks(text)}
	for ply, took := range written.Times[:min(len(written.Times), len(written.Moves))] {
		g.charge(positions[ply].Turn(), took)
	}
	return nil
}

func (g *shownGame) charge(seat game.Seat, milliseconds int64) {
	g.used[seat-1] += wire.Milliseconds(milliseconds).Duration() - g.clocks[seat-1].Increment
}

// play reads "F5/eval/time". A pass may be left out before it, and may follow the end.
func (g *shownGame) play(text string) error {
	parts := append(strings.Split(text, "/"), "", "")
	position := g.position()
	move, err := position.Rules().ParseMove(parts[0])
	if err != nil || move == game.Pass && position.Outcome().Over {
		return err
	}
	_, moves, err := notation.Advance(position, nil, move)
	if err != nil {
		return err
	}
	played, _ := notation.Replay(position, moves)
	g.positions = append(g.positions, played[1:]...)
	g.charge(g.position().Turn().Next(2), draft.Milliseconds(parts[2]))
	return nil
}

// clock gives the time and the increment of the side to move, which are 0 without a clock.
func (g *shownGame) clock() (left, increment time.Duration) {
	side := g.position().Turn() - 1
	if g.clocks[side].IsZero() {
		return 0, 0
	}
	return max(g.clocks[side].Total-g.used[side], atOnce), g.clocks[side].Increment
}
