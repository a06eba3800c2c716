package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// Othello is the game of a file that names none.
func Othello() game.Rules { return reversiNamed("othello") }

func reversiNamed(name string) game.Rules {
	rules, _ := reversi.Load(name) // both callers give one of its two names
	return rules
}

// ReversiAt is the start of a file that gives the discs but does not tell
// Reversi from Othello: the hint does, or else the four discs of Reversi's start.
func ReversiAt(cells []game.Piece, turn game.Seat, hint game.Rules) (game.Position, error) {
	rules := reversiNamed("reversi")
	switch {
	case hint != nil && games.Of(hint).ID == games.Of(rules).ID:
		rules = hint
	case !slices.Equal(cells, rules.Start(nil).Cells()):
		rules = Othello()
	}
	return rules.ParsePosition(notation.Position(rules.Board(), cells, turn))
}

// NeedsName reports whether [ReversiAt] would take this start for the other game.
func NeedsName(start game.Position) bool {
	inferred, err := ReversiAt(start.Cells(), start.Turn(), nil)
	return err != nil || inferred.Rules().Spec() != start.Rules().Spec()
}

// InARow is what a file says of a game of five in a row. Zero values stand for silence.
type InARow struct {
	Columns, Rows int
	Rule          mnk.Rule
}

// Rules fills the file's silences from the hint, and then with a board of 15
// and the freestyle rule, which is an assumption to tell.
func (r InARow) Rules(hint game.Rules) (rules game.Rules, assumptions []words.Message, err error) {
	if hinted := RuleOf(hint); hinted != "" {
		whole := InARow{hint.Board().Columns, hint.Board().Rows, hinted}
		r = InARow{cmp.Or(r.Columns, whole.Columns), cmp.Or(r.Rows, whole.Rows), cmp.Or(r.Rule, whole.Rule)}
		if r == whole {
			return hint, nil, nil
		}
	}
	if r.Rule == "" {
		r.Rule, assumptions = mnk.Freestyle, []words.Message{words.New("files.warning.freestyle")}
	}
	const defaultSide = 15
	rules, err = mnk.Load(fmt.Sprintf("gomoku:size=%dx%d,rule=%s", cmp.Or(r.Columns, defaultSide), cmp.Or(r.Rows, defaultSide), r.Rule))
	return rules, assumptions, err
}

// Begin starts a replay on the empty board of those [InARow.Rules].
func (r InARow) Begin(hint game.Rules) (*Draft, error) {
	rules, assumptions, err := r.Rules(hint)
	if err != nil {
		return nil, err
	}
	replay := Begin(rules.Start(nil))
	replay.Assume(assumptions...)
	return replay, nil
}

// RuleOf is the rule that files state for a game. It is empty where they state none, and for nil rules.
func RuleOf(rules game.Rules) mnk.Rule { return mnk.Rule(games.InFiles(rules).Rule) }

// RuleIn finds the rule that a league's or a rule set's name mentions, if any.
func RuleIn(name string) mnk.Rule {
	name = strings.ToLower(name)
	for _, rule := range []mnk.Rule{mnk.Renju, mnk.Caro6, mnk.Caro, mnk.Standard, mnk.Freestyle} {
		if strings.Contains(name, string(rule)) {
			return rule
		}
	}
	return ""
}

// RuleName is a rule as leagues and rule sets spell it.
func RuleName(rule mnk.Rule) string { return strings.ToUpper(string(rule[:1])) + string(rule[1:]) }

// StartFor gives a writer the start of a game, and refuses a game that its format has no room for.
func StartFor(format string, written record.Record) (game.Position, error) {
	start, err := written.StartPosition()
	if err == nil && !games.Fits(start.Rules(), format) {
		err = words.Refusal("files.cannot-hold", "Format", strings.ToUpper(format), "Game", start.Rules().Spec())
	}
	return start, err
}

// IsPlainRow reports whether a game's size and rule are enough to find it again.
func IsPlainRow(rules game.Rules) bool {
	inferred, _, err := InARow{rules.Board().Columns, rules.Board().Rows, RuleOf(rules)}.Rules(nil)
	return err == nil && inferred.Spec() == rules.Spec()
}

// Convincing is the number of legal moves after which a file that names no
// game is surely Othello, whatever goes wrong later.
const Convincing = 4

// NotOthello is a game that was tried as Othello for want of a name, and failed at once.
func NotOthello(reason error) Game {
	return Failed(words.Refusal("files.not-othello", "Reason", reason))
}
