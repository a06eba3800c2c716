// Package cube holds the rules of the cube: tic-tac-toe on 3x3x3 cells, where
// a marble enters from outside and pushes the marbles in its way along.
//
// Cell x+3y+9z is the one at x (left to right), y (front to back) and z (top
// to bottom). With two seats, red and white play among neutral black marbles;
// with three, black is a player and the cube starts empty.
//
// A move is a cell and a direction, as in "010R". Its own faults are
// "lane-full", "inner-cell", "no-direction" and "points-out"; the last two
// come with the moves that the cell does take.
package cube

import (
	"math/rand/v2"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
)

const (
	name      = "cube"
	cellCount = 27

	defaultNeutrals = 9
	mostNeutrals    = 12
	// neutral is the black marble of a game for two.
	neutral game.Piece = 3

	randomLayout = "random"
	hardLayout   = "hard"
)

var board = game.Board{Columns: 3, Rows: 3, Layers: 3, Letters: "RWB"}

type rules struct {
	seats, neutrals int
	layout          string
}

// Load reads a spec such as "cube" or "cube:players=3". The options are
// players (2 or 3), neutrals (0 to 12) and layout (random or hard). Its error
// is a [*game.SpecError].
func Load(spec string) (game.Rules, error) {
	parsed, err := notation.ParseSpec(spec)
	if err != nil {
		return nil, err
	}
	if parsed.Name != name {
		return nil, &game.SpecError{Fault: game.UnknownName, Name: parsed.Name, Want: []string{name}}
	}
	loaded, err := readOptions(parsed)
	if err != nil {
		return nil, err
	}
	switch {
	case loaded.seats == 3 && loaded.neutrals > 0:
		return nil, parsed.Refuse(game.Conflict, "neutrals", "players=2")
	case loaded.layout == hardLayout && loaded.neutrals != defaultNeutrals:
		return nil, parsed.Refuse(game.Conflict, "layout", "neutrals=9,players=2")
	}
	return loaded, nil
}

func readOptions(spec notation.Spec) (r rules, err error) {
	if err = spec.Allow("layout", "neutrals", "players"); err != nil {
		return r, err
	}
	if r.seats, err = spec.Int("players", 2, 2, 3); err != nil {
		return r, err
	}
	if r.neutrals, err = spec.Int("neutrals", r.usualNeutrals(), 0, mostNeutrals); err != nil {
		return r, err
	}
	r.layout, err = spec.Choice("layout", randomLayout, randomLayout, hardLayout)
	return r, err
}

func (r rules) usualNeutrals() int {
	if r.seats == 3 {
		return 0
	}
	return defaultNeutrals
}

func (r rules) Spec() string {
	spec := notation.Spec{Name: name, Options: map[string]string{}}
	if r.seats != 2 {
		spec.Options["players"] = strconv.Itoa(r.seats)
	}
	if r.neutrals != r.usualNeutrals() {
		spec.Options["neutrals"] = strconv.Itoa(r.neutrals)
	}
	if r.layout != randomLayout {
		spec.Options["layout"] = r.layout
	}
	return spec.String()
}

func (r rules) Seats() int { return r.seats }

func (rules) Board() game.Board { return board }

func (r rules) Start(random *rand.Rand) game.Position {
	if random == nil {
		random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	start := position{rules: r, turn: 1}
	for _, cell := range r.drawLayout(random) {
		start.cells[cell] = neutral
	}
	return start
}

//go:generate go run ../../internal/engines/cube/hardlayouts hard.go

// drawLayout picks the cells of the neutrals.
func (r rules) drawLayout(random *rand.Rand) (cells []int) {
	switch {
	case r.neutrals == 0:
		return nil
	case r.layout == randomLayout:
		return random.Perm(cellCount)[:r.neutrals]
	}
	turns := symmetry.All(board)
	layout, turn := hardLayouts[random.IntN(len(hardLayouts))], turns[random.IntN(len(turns))]
	for cell := range cellCount {
		if layout>>cell&1 == 1 {
			cells = append(cells, turn.Cell(cell))
		}
	}
	return cells
}

func (r rules) ParsePosition(text string) (game.Position, error) {
	cells, turn, err := notation.ParsePosition(board, r.seats, text)
	if err != nil {
		return nil, err
	}
	return newPosition(r, [cellCount]game.Piece(cells), turn), nil
}

func (rules) ParseMove(text string) (game.Move, error) { return notation.ParseCubeMove(text) }
