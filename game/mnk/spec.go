package mnk

import (
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// shortest is the least side of a board, and the least k.
const shortest = 3

// preset is what a game's name stands for.
type preset struct {
	side, k int
	rule    Rule
}

var presets = map[string]preset{
	"tictactoe": {3, 3, Freestyle},
	"five":      {9, five, Freestyle},
	"gomoku":    {15, five, Freestyle},
	"renju":     {15, five, Renju},
}

// Load makes the rules that a spec names: "tictactoe", "five" or "gomoku",
// with the options size (N or COLSxROWS), k and rule; or "renju", with size
// alone. The result is a [*Rules], and the error a [*game.SpecError].
func Load(spec string) (game.Rules, error) {
	parsed, err := notation.ParseSpec(spec)
	if err != nil {
		return nil, err
	}
	defaults, known := presets[parsed.Name]
	if !known {
		return nil, &game.SpecError{Fault: game.UnknownName, Name: parsed.Name, Want: []string{"tictactoe", "five", "gomoku", "renju"}}
	}
	rules, err := readOptions(parsed, defaults)
	if err != nil {
		return nil, err
	}
	rules.spec = rules.writtenAs(parsed.Name)
	return rules, nil
}

func readOptions(spec notation.Spec, defaults preset) (*Rules, error) {
	options, minSide := []string{"size", "k", "rule"}, shortest
	if defaults.rule == Renju {
		options, minSide = options[:1], five
	}
	if err := spec.Allow(options...); err != nil {
		return nil, err
	}
	board, err := readSize(spec, defaults.side, minSide)
	if err != nil {
		return nil, err
	}
	longer := max(board.Columns, board.Rows)
	k, err := spec.Int("k", defaults.k, shortest, longer)
	if err != nil {
		return nil, err
	}
	name, err := spec.Choice("rule", string(defaults.rule), string(Freestyle), string(Standard), string(Caro), string(Caro6), string(Renju))
	if err != nil {
		return nil, err
	}
	rule := Rule(name)
	switch needsFive := rule == Caro || rule == Caro6 || rule == Renju; {
	case needsFive && longer < five:
		return nil, spec.Refuse(game.Conflict, "rule", "k=5,size=5")
	case needsFive && k != five:
		return nil, spec.Refuse(game.Conflict, "rule", "k=5")
	case k > longer:
		// Only the default of five can be too long here.
		return nil, spec.Refuse(game.Conflict, "size", []string{"k=3", "k=4"}[:longer-2]...)
	}
	return &Rules{board: board, k: k, rule: rule}, nil
}

// readSize reads "N" or "COLSxROWS", whose longer side is at least minLonger.
func readSize(spec notation.Spec, side, minLonger int) (game.Board, error) {
	board := game.Board{Columns: side, Rows: side, Layers: 1, Letters: "XO"}
	text, given := spec.Options["size"]
	if !given {
		return board, nil
	}
	columns, rows, oblong := strings.Cut(strings.ToLower(text), "x")
	if !oblong {
		rows = columns
	}
	// What is no number reads as 0, and is out of range with the rest.
	board.Columns, _ = strconv.Atoi(columns)
	board.Rows, _ = strconv.Atoi(rows)
	longer := max(board.Columns, board.Rows)
	if min(board.Columns, board.Rows) < shortest || longer < minLonger || longer > notation.MaxSide {
		return board, spec.Refuse(game.OutOfRange, "size", strconv.Itoa(minLonger), strconv.Itoa(notation.MaxSide))
	}
	return board, nil
}

func (r *Rules) writtenAs(name string) string {
	if name == "gomoku" && r.rule == Renju {
		name = "renju"
	}
	defaults := presets[name]
	options := map[string]string{}
	switch columns, rows := r.board.Columns, r.board.Rows; {
	case columns != rows:
		options["size"] = strconv.Itoa(columns) + "x" + strconv.Itoa(rows)
	case columns != defaults.side:
		options["size"] = strconv.Itoa(columns)
	}
	if r.k != defaults.k {
		options["k"] = strconv.Itoa(r.k)
	}
	if r.rule != defaults.rule {
		options["rule"] = string(r.rule)
	}
	return notation.Spec{Name: name, Options: options}.String()
}
