package console

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/review"
)

const (
	// graphReach is the number of rows above the middle of a graph, and below it.
	graphReach = 4
	graphWidth = 70

	provedMark, estimatedMark = "#", ":"
)

// ShowReview prints the values, each mistake and the conclusion.
func (c *Console) ShowReview(reviewed review.Review) {
	c.title(reviewed.Record, reviewed.Positions[0].Rules())
	c.Tell(view.Status(reviewed.Record, reviewed.Positions[len(reviewed.Moves)]))
	moves := slices.DeleteFunc(slices.Clone(reviewed.Moves), func(move review.Move) bool { return move.Skipped == review.Passed })
	if c.Speak {
		for _, move := range moves {
			said := []words.Message{words.New("review.spoken-value", "Number", move.Number, "Move", view.MoveName(move.Played.Move), "Value", reviewed.ValueName(reviewed.Values[move.Ply+1]))}
			if move.Verdict == review.Sound && move.LossText() != "" {
				said = append(said, reviewed.Explain(move)...)
			}
			c.Tell(said...)
		}
	} else {
		c.drawGraphs(reviewed, moves)
		c.listLosses(moves)
	}
	if len(reviewed.Mistakes()) == 0 {
		c.Say("review.clean")
	}
	for _, move := range reviewed.Mistakes() {
		c.Print("", c.paint(strong, c.Language.Tell(reviewed.Heading(move))))
		c.Tell(reviewed.Explain(move)...)
	}
	c.Print("")
	c.tellEach(reviewed.Conclusion())
}

// listLosses gives every move's loss, in a game that counts discs.
func (c *Console) listLosses(moves []review.Move) {
	const perLine = 5
	var cells []string
	for _, move := range moves {
		if loss := move.LossText(); loss != "" {
			cells = append(cells, fmt.Sprintf("%3d. %s %-5s", move.Number, move.Played.Move, loss))
		}
	}
	if len(cells) > 0 {
		c.Print("")
		c.Say("review.losses")
	}
	for line := range slices.Chunk(cells, perLine) {
		c.Print(strings.TrimRight(strings.Join(line, " "), " "))
	}
}

// drawGraphs draws one graph for two seats, where one seat's gain is the other's loss, and else one for each.
func (c *Console) drawGraphs(reviewed review.Review, all []review.Move) {
	seats := len(reviewed.Values[0].Shares)
	if seats == 2 {
		seats = 1
	}
	for index := range seats {
		seat := game.Seat(index + 1)
		c.Print("")
		c.Tell(words.New("review.graph", "Player", reviewed.PlayerName(seat), "Proved", provedMark, "Estimated", estimatedMark))
		for moves := range slices.Chunk(all, graphWidth) {
			c.Print(c.graph(reviewed, seat, moves)...)
		}
	}
}

// graph is a bar from the middle for each move, over a ruler of move numbers.
func (c *Console) graph(reviewed review.Review, seat game.Seat, moves []review.Move) (lines []string) {
	width := min(max(graphWidth/len(reviewed.Moves), 1), 3)
	for row := graphReach; row >= -graphReach; row-- {
		label := "     "
		if row%graphReach == 0 {
			label = fmt.Sprintf("%4d%%", 50+50*row/graphReach)
		}
		line := c.paint(faint, label+" |")
		for _, move := range moves {
			value := reviewed.Values[move.Ply+1]
			line += strings.Repeat(barAt(row, value.Shares[seat-1], value.Proves(seat)), width)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	ruler := ""
	for index, move := range moves {
		if number := move.Number; (number == 1 || number%5 == 0) && len(ruler) <= index*width {
			ruler = fmt.Sprintf("%-*s%s", index*width, ruler, strconv.Itoa(number))
		}
	}
	return append(lines, c.paint(faint, "       "+ruler))
}

func barAt(row int, share float64, proved bool) string {
	height := int(math.Round((2*share - 1) * graphReach))
	switch {
	case row < min(height, 0) || row > max(height, 0):
		return " "
	case proved:
		return provedMark
	}
	return estimatedMark
}
