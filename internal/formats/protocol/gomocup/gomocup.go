package gomocup

import (
	"fmt"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// Protocol is both ends of Gomocup.
var Protocol = protocol.Protocol{Name: name, Check: protocol.Only(name, "bots.only-five"), Drive: drive, Serve: serve}

const (
	name = "gomocup"
	// noClock is the time_left of a game without a clock.
	noClock = 1<<31 - 1
)

// The bits of INFO rule.
const (
	exactBit = 1
	renjuBit = 4
	caroBit  = 8
	// yixinRenju is, to everyone else, the bit of a game that goes on after a five.
	yixinRenju = 2
)

var ruleCodes = map[mnk.Rule]int{mnk.Standard: exactBit, mnk.Renju: renjuBit, mnk.Caro: caroBit | exactBit, mnk.Caro6: caroBit}

// ruleCode is the INFO rule of rules that have passed the check.
func ruleCode(rules game.Rules) int { return ruleCodes[draft.RuleOf(rules)] }

func ruleOfCode(code int64) mnk.Rule {
	switch {
	case code == yixinRenju || code&renjuBit != 0:
		return mnk.Renju
	case code&caroBit != 0 && code&exactBit != 0:
		return mnk.Caro
	case code&caroBit != 0:
		return mnk.Caro6
	case code&exactBit != 0:
		return mnk.Standard
	}
	return mnk.Freestyle
}

// point is a column and a row, from 0.
type point struct{ x, y int }

func pointOf(move game.Move) point {
	x, y, _ := notation.GridPoint(move)
	return point{x, y}
}

func (p point) String() string { return fmt.Sprintf("%d,%d", p.x, p.y) }

func (p point) on(board game.Board) bool {
	return p.x >= 0 && p.y >= 0 && p.x < board.Columns && p.y < board.Rows
}

func (p point) offBoard(board game.Board) error {
	return &game.MoveError{Fault: game.OffBoard, Move: p.String(), Want: []string{"0,0", point{board.Columns - 1, board.Rows - 1}.String()}}
}

// move is the point's written form, if it is on the board.
func (p point) move(board game.Board) (game.Move, error) {
	if !p.on(board) {
		return "", p.offBoard(board)
	}
	return notation.GridMove(p.x, p.y), nil
}

// stone belongs to the engine, or to its opponent. The protocol names no colours.
type stone struct {
	point
	own bool
}

func (s stone) String() string {
	if s.own {
		return s.point.String() + ",1"
	}
	return s.point.String() + ",2"
}

// split parts a line into its first word, in upper case, and the rest.
func split(line string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.ReplaceAll(line, "\t", " "), " ")
	return strings.ToUpper(word), strings.TrimSpace(rest)
}
