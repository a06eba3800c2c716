package archive

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// ExplorerSpec leaves out the options that only choose the start, since a
// position is the same however it was drawn.
func ExplorerSpec(rules game.Rules) string {
	spec, _ := notation.ParseSpec(rules.Spec()) // rules write their spec well
	delete(spec.Options, "layout")
	delete(spec.Options, "neutrals")
	return spec.String()
}

// IsByBots reports whether a game is known to have had no person in any seat.
func IsByBots(stored Game) bool {
	return stored.Origin == FromTournament || !slices.ContainsFunc(stored.Record.Players, func(player record.Player) bool {
		return player.Spec == "" || strings.HasPrefix(player.Spec, "human")
	})
}

// Counts are the games that played a move, with each seat's wins. Those without a result are in Games alone.
type Counts struct {
	Games, Draws int64
	Wins         [3]int64
}

// Plus counts in so many games with this [Ending]. A negative number takes them out.
func (c Counts) Plus(ending int, games int64) Counts {
	c.Games += games
	if ending >= 1 && ending <= len(c.Wins) {
		c.Wins[ending-1] += games
	} else if ending != NotOver {
		c.Draws += games
	}
	return c
}

// Continuations turns moves in canonical form into those of a position's own board, commonest first.
func Continuations(position game.Position, played map[game.Move]Counts) []Continuation {
	form, legal := games.Canonical(position), map[game.Move][]game.Move{}
	for _, move := range position.Legal() {
		legal[form.Move(move)] = append(legal[form.Move(move)], move)
	}
	continuations := []Continuation{}
	for _, move := range slices.Sorted(maps.Keys(played)) {
		if moves, counts := legal[move], played[move]; len(moves) > 0 && counts.Games > 0 {
			wins := counts.Wins[position.Turn()-1]
			continuations = append(continuations, Continuation{
				Move: moves[0], Same: moves[1:], Games: counts.Games,
				Wins: wins, Draws: counts.Draws, Losses: counts.Wins[0] + counts.Wins[1] + counts.Wins[2] - wins,
			})
		}
	}
	slices.SortStableFunc(continuations, func(a, b Continuation) int { return cmp.Compare(b.Games, a.Games) })
	return continuations
}

// Results are those of one side.
type Results struct {
	Wins   int64 `json:"wins"`
	Draws  int64 `json:"draws"`
	Losses int64 `json:"losses"`
}

// For gives a move's results for the side that [Filter.SideAt] names.
func (c Continuation) For(position game.Position, side game.Seat) Results {
	if side == position.Turn() {
		return Results{c.Wins, c.Draws, c.Losses}
	}
	return Results{c.Losses, c.Draws, c.Wins}
}

// SideAt is the side whose results people want to read: the filter's, or else the one to move.
// Among three, one side's results do not tell another's, so it is always the one to move.
func (f Filter) SideAt(position game.Position) game.Seat {
	if side := sides[strings.ToLower(f.Side)]; side != game.NoSeat && side <= 2 && position.Rules().Seats() == 2 {
		return side
	}
	return position.Turn()
}

// CountsBots reports whether the explorer counts games between bots, which would bury people's unless they are asked for.
func (f Filter) CountsBots() bool { return f.Origin != "" || f.Player != "" || f.Event != "" }

// Explore is the explorer of a library without indexes, which replays every game.
func Explore(ctx context.Context, position game.Position, withBots bool, library iter.Seq2[Game, error]) ([]Continuation, error) {
	target, played := NewTarget(position), map[game.Move]Counts{}
	for stored, err := range library {
		if err := cmp.Or(err, deadline.Err(ctx)); err != nil {
			return nil, err
		}
		rec := stored.Record
		if !rec.Over && stored.Origin != FromImport || IsByBots(stored) && !withBots {
			continue
		}
		if ply, reached := target.In(rec); reached != nil && ply < len(rec.Moves) {
			move := games.Canonical(reached).Move(rec.Moves[ply])
			played[move] = played[move].Plus(Ending(rec), 1)
		}
	}
	return Continuations(position, played), nil
}
