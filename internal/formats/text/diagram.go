package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
)

var (
	// frameLine is the columns' letters, or a line of the grid.
	frameLine = lazily(`(?i)^[\s|,;]*a[\s|,;]*b[\s|,;]*c[\s|,;]*d[\s|,;]*e[\s|,;]*f[\s|,;]*g[\s|,;]*h\b|^[-+─┼┌┐└┘├┤┬┴ ]{17,}$`)
	turnWords = lazily(`(?i)(?:^|[\s,;])(` + colour + `)(?:(?:'s)?[\s,;]+(?:to[\s,;]+(?:move|play)|turn)|番)|(?:to move|to play|turn)\s*:\s*(` + colour + `)(?:\W|$)`)
)

// row is a row of a printed board of Reversi.
type row struct {
	// number is 0 for a row that has none.
	number int
	cells  string
	// dots counts the cells that are printed as a dot.
	dots int
}

// parseRow gives the text to the right of a row too.
func parseRow(text string) (read row, rest string, ok bool) {
	if text[0] >= '1' && text[0] <= '8' {
		read.number, text = int(text[0]-'0'), text[1:]
	}
	// In a grid a blank is an empty cell.
	if boxes := strings.SplitN(text, "|", side+2); len(boxes) == side+2 && strings.TrimSpace(boxes[0]) == "" {
		for index := 1; index <= side; index++ {
			boxes[index] = cmp.Or(strings.TrimSpace(boxes[index]), "-")
		}
		text = strings.Join(boxes, " ")
	}
	read.cells, rest = cutCells(text, side, false)
	read.dots = strings.Count(text[:len(text)-len(rest)], ".")
	wider, _ := cutCells(rest, 1, false)
	isAlone := strings.Trim(rest, betweenCells) == ""
	// Text may stand beside a numbered row, unless it reads as a ninth cell.
	hasCaption := func() bool { return read.number > 0 && (wider == "" || turnIn(rest) != game.NoSeat) }
	return read, rest, len(read.cells) == side && (isAlone || hasCaption())
}

// turnIn finds words such as "* to move" or "White's turn".
func turnIn(text string) game.Seat {
	// Most lines are moves run together, which need no search.
	if !strings.ContainsAny(text, " \t,;:番") {
		return game.NoSeat
	}
	match := turnWords().FindStringSubmatch(text)
	if match == nil {
		return game.NoSeat
	}
	return colours[strings.ToLower(match[1]+match[2])]
}

// diagram gathers a printed board. The side to move may stand above it, beside it or below.
type diagram struct {
	rows []row
	turn game.Seat
}

// isBegun is false for a title's underline, which looks like an empty row.
func (d *diagram) isBegun() bool {
	return slices.ContainsFunc(d.rows, func(each row) bool { return each.number > 0 || strings.Trim(each.cells, "-") != "" })
}

func (d *diagram) position() (game.Position, error) {
	var cells []string
	dots := 0
	for index, each := range d.rows {
		if each.number != 0 && each.number != index+1 && each.number != side-index {
			return nil, words.Refusal("files.text.row", "Number", each.number)
		}
		cells, dots = append(cells, each.cells), dots+each.dots
	}
	if len(cells) != side {
		return nil, words.Refusal("files.text.rows", "Count", len(cells))
	}
	if d.rows[0].number == side {
		slices.Reverse(cells)
	}
	black, err := draft.Othello().ParsePosition(strings.Join(cells, "/") + " X")
	if err != nil {
		return nil, err
	}
	white, err := notation.WithTurn(black, 2)
	if err != nil || d.turn == 1 || d.turn == game.NoSeat && black.Outcome().Over {
		return black, err
	}
	// Edax puts a dot on each legal cell, which tells the side if the other has more or fewer.
	isTurn := func(this, other game.Position) bool {
		if notation.MustPass(other) {
			return true
		}
		return !notation.MustPass(this) && len(this.Legal()) == dots && len(other.Legal()) != dots
	}
	switch {
	case d.turn == 2, isTurn(white, black):
		return white, nil
	case isTurn(black, white):
		return black, nil
	}
	return nil, words.Refusal("files.text.turn")
}
