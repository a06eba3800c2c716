package puzzle

import (
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Kind is a goal without its number of moves.
type Kind string

// The kinds of goal.
const (
	// WinIn is to force a win within so many of one's own moves.
	WinIn Kind = "win-in"
	// Survive is to leave the opponent no forced win within so many of theirs.
	Survive Kind = "survive"
	// WinByFours is to win with moves that each threaten five, however many.
	WinByFours Kind = "win-by-fours"
	// Best is to keep the win or the draw of a Reversi ending.
	Best Kind = "best"
)

// Goal is what a puzzle asks for.
type Goal struct {
	Kind Kind
	// Moves is the N of [WinIn] and [Survive], and otherwise 0.
	Moves int
}

// ParseGoal reads a goal's written form, in any letter case.
func ParseGoal(text string) (Goal, error) {
	folded := strings.ToLower(strings.TrimSpace(text))
	if kind := Kind(folded); kind == WinByFours || kind == Best {
		return Goal{Kind: kind}, nil
	}
	for _, kind := range []Kind{WinIn, Survive} {
		number, found := strings.CutPrefix(folded, string(kind)+"-")
		if moves, err := strconv.ParseUint(number, 10, 16); found && err == nil && moves > 0 {
			return Goal{kind, int(moves)}, nil
		}
	}
	return Goal{}, words.Refusal("puzzle.refused.goal", "Goal", text)
}

// String is the written form, such as "win-in-2".
func (g Goal) String() string {
	if g.Moves == 0 {
		return string(g.Kind)
	}
	return string(g.Kind) + "-" + strconv.Itoa(g.Moves)
}

// Name is a label for lists: "Win in 2".
func (g Goal) Name() words.Message { return words.New("puzzle.goal."+string(g.Kind), "Count", g.Moves) }

func (g Goal) counted() bool { return g.Kind == WinIn || g.Kind == Survive }

// after is what is left of the goal once so many moves have been made towards it.
func (g Goal) after(moves int) Goal {
	if g.counted() {
		g.Moves -= moves
	}
	return g
}

// MaxEmpties is the longest Reversi ending that can be a puzzle.
const MaxEmpties = 22

// smallBoard is the most cells of a game in a row that is proved to its end at once.
const smallBoard = 16

// MaxMoves is the greatest N of a goal in this game. On a larger board in a
// row, longer proofs could keep a person waiting for hours.
func MaxMoves(rules game.Rules) int {
	const onLargeBoard = 3
	size := rules.Board().Size()
	if _, inRow := rules.(*mnk.Rules); inRow && size > smallBoard {
		return onLargeBoard
	}
	return (size + 1) / 2
}

// Kinds lists the kinds of goal that fit a game. There are none for three seats.
func Kinds(rules game.Rules) []Kind {
	inRow, isInRow := rules.(*mnk.Rules)
	switch {
	case rules.Seats() != 2:
		return nil
	case view.StyleOf(rules) == view.Discs:
		return []Kind{Best}
	case isInRow && inRow.K() == 5:
		return []Kind{WinIn, Survive, WinByFours}
	}
	return []Kind{WinIn, Survive}
}

// fit refuses a goal that the game does not have.
func (g Goal) fit(rules game.Rules) error {
	var fitting words.Choice
	for _, kind := range Kinds(rules) {
		switch most := MaxMoves(rules); {
		case kind != g.Kind && (Goal{Kind: kind}).counted():
			fitting = append(fitting, string(kind)+"-N")
		case kind != g.Kind:
			fitting = append(fitting, string(kind))
		case g.counted() && (g.Moves < 1 || g.Moves > most):
			return words.Refusal("puzzle.refused.length", "Game", view.GameName(rules), "Goal", g.String(), "Most", most)
		default:
			return nil
		}
	}
	return words.Refusal("puzzle.refused.unfit", "Game", view.GameName(rules), "Goal", g.String(), "Want", fitting)
}
