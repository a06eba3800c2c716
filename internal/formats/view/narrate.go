package view

import (
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// Played tells of a legal move that is made from a position.
func Played(players []record.Player, before game.Position, move game.Move) words.Message {
	player := PlayerName(before.Rules(), players, before.Turn())
	switch step := StepOf(before, move); {
	case move == game.Pass:
		return words.New("game.passes", "Player", player)
	case len(step.Flips) > 0:
		return words.New("game.flips", "Player", player, "Move", MoveName(move), "Count", len(step.Flips))
	case len(step.Lane) > 1:
		return words.New("game.pushes", "Player", player, "Move", MoveName(move), "Count", len(step.Lane)-1)
	}
	return words.New("game.plays", "Player", player, "Move", MoveName(move))
}

// Status tells whose turn it is or, once the game is over, how it ended.
// Position is the record's last.
func Status(rec record.Record, position game.Position) words.Message {
	rules := position.Rules()
	name := func(seat game.Seat) words.Message { return NameNow(rules, rec, seat) }
	outcome := position.Outcome()
	switch {
	case len(outcome.Line) > 0 && len(rec.Moves) > 0 && outcome.Winner.Next(rules.Seats()) != position.Turn():
		mover := game.Seat((int(position.Turn())+rules.Seats()-2)%rules.Seats() + 1)
		return words.New("game.won.given-line", "Winner", name(outcome.Winner), "Line", Of(position).CellNames(outcome.Line), "Mover", name(mover))
	case outcome.Over:
		return ruling(Of(position), name)
	case !rec.Over:
		return awaited(rec, position)
	case rec.Loser != game.NoSeat && rec.Winner == game.NoSeat:
		return words.New("game.shared."+concession(rec.Reason), "Loser", name(rec.Loser))
	case rec.Loser != game.NoSeat:
		return words.New("game.won."+concession(rec.Reason), "Winner", name(rec.Winner), "Loser", name(rec.Loser))
	case rec.Winner != game.NoSeat:
		return words.New("game.won.stated", "Winner", name(rec.Winner))
	case slices.Contains(record.Settlements, rec.Reason):
		return words.New("game.drawn." + string(rec.Reason))
	}
	return words.New("game.drawn.stated")
}

func concession(reason record.Reason) string {
	if slices.Contains(record.Concessions, reason) {
		return string(reason)
	}
	return string(record.ByForfeit)
}

// ruling tells how the rules ended the game.
func ruling(board Board, name func(game.Seat) words.Message) words.Message {
	switch counted := len(board.Counts) == 2; {
	case counted && board.Winner == game.NoSeat:
		return words.New("game.drawn.counts", "Score", score(board.Counts[0], board.Counts[1]))
	case counted:
		return words.New("game.won.counts", "Winner", name(board.Winner), "Score", score(board.Counts[board.Winner-1], board.Counts[2-board.Winner]))
	case board.Winner != game.NoSeat:
		return words.New("game.won.line", "Winner", name(board.Winner), "Line", board.CellNames(board.Line))
	case board.Empty() == 0:
		return words.New("game.drawn.full")
	}
	return words.New("game.drawn.stuck")
}

func score(first, second int) string { return strconv.Itoa(first) + "-" + strconv.Itoa(second) }

// Describe says in sentences what a drawing of the board shows.
func Describe(board Board) []words.Message {
	var sentences []words.Message
	for piece := 1; piece <= len(board.Letters); piece++ {
		var cells []int
		for cell, standing := range board.Cells {
			if standing == piece {
				cells = append(cells, cell)
			}
		}
		if len(cells) == 0 {
			continue
		}
		id := "game.holds"
		if piece > board.Seats {
			id = "game.neutrals"
		}
		sentences = append(sentences, words.New(id, "Seat", pieceName(games.Named(board.Game).Look, board.Letters, piece), "Count", len(cells), "Cells", board.CellNames(cells)))
	}
	if len(sentences) == 0 {
		sentences = append(sentences, words.New("game.empty"))
	}
	if len(board.Forbidden) > 0 {
		sentences = append(sentences, words.New("game.forbidden", "Cells", board.CellNames(board.Forbidden)))
	}
	if len(board.Offered) > 0 {
		sentences = append(sentences, words.New("opening.offered", "Cells", board.CellNames(board.Offered)))
	}
	return sentences
}

// Rules tells a game's rules in a few sentences.
func Rules(rules game.Rules) (sentences []words.Message) {
	for _, sentence := range games.Of(rules).Explain(rules) {
		sentences = append(sentences, words.Message(sentence))
	}
	return sentences
}
