package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
)

// CubeMoveCount is the number of moves that the cube has.
const CubeMoveCount = 54

// Lane is the three cells along which a cube move pushes, from the cell where
// the new marble enters.
type Lane [3]int

// CubeMove is one of the cube's moves.
type CubeMove struct {
	Move game.Move
	Lane Lane
}

const cubeCentre = 13

// directions stand in the order of the legal moves. Step is the distance in
// cells to the lane's next one; entry is the coordinate at which it begins.
var directions = [...]struct {
	word              string
	axis, entry, step int
}{
	{"UP", 2, 2, -9}, {"DOWN", 2, 0, 9},
	{"LEFT", 0, 2, -1}, {"RIGHT", 0, 0, 1},
	{"FRONT", 1, 2, -3}, {"BACK", 1, 0, 3},
}

// CubeMoves lists every move of the cube, by cell and then by direction.
var CubeMoves = func() (moves [CubeMoveCount]CubeMove) {
	count := 0
	for cell := range 27 {
		point := [3]byte{byte('0' + cell%3), byte('0' + cell/3%3), byte('0' + cell/9)}
		for _, direction := range directions {
			if int(point[direction.axis]-'0') == direction.entry {
				move := game.Move(string(point[:]) + direction.word[:1])
				moves[count] = CubeMove{move, Lane{cell, cell + direction.step, cell + 2*direction.step}}
				count++
			}
		}
	}
	return moves
}()

// CubeLane is the lane of a cube move in written form.
func CubeLane(move game.Move) (Lane, error) {
	if index := slices.IndexFunc(CubeMoves[:], func(known CubeMove) bool { return known.Move == move }); index >= 0 {
		return CubeMoves[index].Lane, nil
	}
	if move == game.Pass {
		return Lane{}, &game.MoveError{Fault: game.CannotPass, Move: string(move)}
	}
	if _, err := ParseCubeMove(string(move)); err != nil {
		return Lane{}, err
	}
	return Lane{}, unreadableCubeMove(string(move))
}

var cubeMoveText = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d)[\s,]*(\d)[\s,]*(\d)[\s,]*([a-zA-Z]*)$`)
})

// ParseCubeMove reads "010R", "0 1 0 r" and "0 1 0 Right" in any letter case,
// and a pass. It refuses a move that no position of the cube allows.
func ParseCubeMove(text string) (game.Move, error) {
	text = strings.TrimSpace(text)
	if IsPass(text) {
		return game.Pass, nil
	}
	parts := cubeMoveText().FindStringSubmatch(text)
	if parts == nil {
		return "", unreadableCubeMove(text)
	}
	point := strings.Join(parts[1:4], "")
	letter, known := directionLetter(parts[4])
	if !known {
		return "", unreadableCubeMove(text)
	}
	written := point + letter
	if strings.Trim(point, "012") != "" {
		return "", &game.MoveError{Fault: game.OffBoard, Move: written, Want: []string{"0 0 0", "2 2 2"}}
	}
	cell := int(point[0]-'0') + 3*int(point[1]-'0') + 9*int(point[2]-'0')
	switch own := cubeMovesAt(cell); {
	case cell == cubeCentre:
		return "", &game.MoveError{Fault: "inner-cell", Move: written}
	case letter == "":
		return "", &game.MoveError{Fault: "no-direction", Move: written, Want: own}
	case !slices.Contains(own, written):
		return "", &game.MoveError{Fault: "points-out", Move: written, Want: own}
	}
	return game.Move(written), nil
}

// directionLetter is the letter of a direction's word, and empty for no word.
func directionLetter(word string) (letter string, known bool) {
	word = strings.ToUpper(word)
	for _, direction := range directions {
		if word == direction.word || word == direction.word[:1] {
			return word[:1], true
		}
	}
	return "", word == ""
}

func cubeMovesAt(cell int) []string {
	var moves []string
	for _, known := range CubeMoves {
		if known.Lane[0] == cell {
			moves = append(moves, string(known.Move))
		}
	}
	return moves
}

func unreadableCubeMove(text string) error {
	return &game.MoveError{Fault: game.UnreadableMove, Move: text, Want: []string{"010R", "0 1 0 Right"}}
}
