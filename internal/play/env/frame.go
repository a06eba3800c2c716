package env

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/games"
)

// The states of a game in a frame.
const (
	playing = iota
	finished
	lostByIllegalAction
)

// frame is the answer to a reset or a step: five arrays, one after another, each with a row for every game.
type frame struct {
	bytes                                       []byte
	observations, masks, rewards, seats, states []byte

	// moves are numbered by their place here.
	moves                      []game.Move
	players, planes, cellCount int
}

func newFrame(rules game.Rules, count int) *frame {
	board := rules.Board()
	f := &frame{moves: games.Of(rules).Moves(board), players: rules.Seats(), planes: len(board.Letters) + 1, cellCount: board.Size()}
	f.bytes = make([]byte, count*(f.planes*f.cellCount+len(f.moves)+f.players+2))
	rest := f.bytes
	cut := func(width int) (array []byte) {
		array, rest = rest[:count*width], rest[count*width:]
		return array
	}
	f.observations, f.masks, f.rewards = cut(f.planes*f.cellCount), cut(len(f.moves)), cut(f.players)
	f.seats, f.states = cut(1), cut(1)
	return f
}

func row(array []byte, index, width int) []byte { return array[index*width:][:width] }

func (f *frame) write(index int, played *episode) {
	viewer := played.viewer()
	f.observe(row(f.observations, index, f.planes*f.cellCount), played.position.Cells(), viewer)
	if played.over {
		// Any action begins the next game, and an empty mask would make a policy divide by zero.
		fill(played.mask, true)
	}
	for seat := range f.players {
		f.rewards[index*f.players+seat] = byte(played.reward(game.Seat(seat + 1)))
	}
	f.seats[index] = byte(viewer)
	switch {
	case !played.over:
		f.states[index] = playing
	case played.loser == viewer:
		f.states[index] = lostByIllegalAction
	default:
		f.states[index] = finished
	}
}

// observe fills a plane for each seat in turn order from the viewer's, one for each neutral piece,
// and one that says whether the viewer has seat 1.
func (f *frame) observe(planes []byte, cells []game.Piece, viewer game.Seat) {
	for number := range f.planes - 1 {
		piece := game.Piece(number + 1)
		if number < f.players {
			piece = game.Piece((int(viewer)-1+number)%f.players + 1)
		}
		plane := row(planes, number, len(cells))
		for cell, standing := range cells {
			plane[cell] = bit(standing == piece)
		}
	}
	fill(row(planes, f.planes-1, len(cells)), viewer == 1)
}

func fill(array []byte, set bool) {
	value := bit(set)
	for index := range array {
		array[index] = value
	}
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}
