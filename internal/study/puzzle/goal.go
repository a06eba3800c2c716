package puzzle

import (
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Goal is what a puzzle asks for.
type Goal struct {
	Kind engine.GoalKind
	// Moves is the N of [engine.WinIn] and [engine.Survive], and otherwise 0.
	Moves int
}

// ParseGoal reads a goal's written form, in any letter case.
func ParseGoal(text string) (Goal, error) {
	folded := strings.ToLower(strings.TrimSpace(text))
	if kind := engine.GoalKind(folded); kind == engine.WinByFours || kind == engine.KeepResult {
		return Goal{Kind: kind}, nil
	}
	for _, kind := range []engine.GoalKind{engine.WinIn, engine.Survive} {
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

func (g Goal) counted() bool { return g.Kind == engine.WinIn || g.Kind == engine.Survive }

// after is what is left of the goal once so many moves have been made towards it.
func (g Goal) after(moves int) Goal {
	if g.counted() {
		g.Moves -= moves
	}
	return g
}

// MaxEmpties is the longest Reversi ending that can be a puzzle.
const MaxEmpties = 22

// MaxMoves is the greatest N of a goal in this game.
func MaxMoves(rules game.Rules) int { return declared(rules).MaxMoves }

// Kinds lists the kinds of goal that fit a game, if it has puzzles.
func Kinds(rules game.Rules) []engine.GoalKind { return declared(rules).Kinds }

func declared(rules game.Rules) engine.Puzzles { return engines.Of(rules).Puzzles(rules) }

// Fit refuses a goal that the game does not have.
func (g Goal) Fit(rules game.Rules) error {
	var fitting words.Choice
	for _, kind := range Kinds(rules) {
		switch maxMoves := MaxMoves(rules); {
		case kind != g.Kind && (Goal{Kind: kind}).counted():
			fitting = append(fitting, string(kind)+"-N")
		case kind != g.Kind:
			fitting = append(fitting, string(kind))
		case g.counted() && (g.Moves < 1 || g.Moves > maxMoves):
			return words.Refusal("puzzle.refused.length", "Game", view.GameName(rules), "Goal", g.String(), "Most", maxMoves)
		default:
			return nil
		}
	}
	return words.Refusal("puzzle.refused.unfit", "Game", view.GameName(rules), "Goal", g.String(), "Want", fitting)
}
