package view

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// GameTitle falls back to the spec for a game that only a newer Parlor knows.
func GameTitle(rec record.Record) words.Message {
	rules, err := catalog.Load(rec.Game)
	if err != nil {
		return words.Text(rec.Game)
	}
	return GameName(rules)
}

func seatTitle(rec record.Record, seat game.Seat) words.Message {
	rules, err := catalog.Load(rec.Game)
	if err != nil || int(seat) > rules.Seats() {
		return words.Text(strconv.Itoa(int(seat)))
	}
	return SeatName(rules, seat)
}

// PlayerNames are in seat order, and short enough for a table.
func PlayerNames(rec record.Record) words.Message {
	const longest = 24
	var names words.Message
	for index, player := range rec.Players {
		name := words.Text(ansi.Truncate(words.Plain(player.Name), longest, "…"))
		if player.Name == "" {
			name = seatTitle(rec, game.Seat(index+1))
		}
		if index > 0 {
			name = words.New("library.versus", "First", names, "Next", name)
		}
		names = name
	}
	return names
}

// ResultTitle tells a game's result in a few words.
func ResultTitle(rec record.Record) words.Message {
	var result words.Message
	switch {
	case !rec.Over:
		return words.New("library.result.unfinished")
	case rec.Winner != game.NoSeat:
		result = words.New("library.result.win", "Seat", seatTitle(rec, rec.Winner))
	case rec.Loser != game.NoSeat:
		result = words.New("library.result.loss", "Seat", seatTitle(rec, rec.Loser))
	default:
		result = words.New("library.result.draw")
	}
	if len(rec.Score) == 2 {
		first, second := rec.Score[0], rec.Score[1]
		if rec.Winner == 2 {
			first, second = second, first
		}
		return words.New("library.result.score", "Result", result, "First", first, "Second", second)
	}
	return result
}

// WhoseResults heads the explorer's moves, whose results are given for one side.
func WhoseResults(position game.Position, side game.Seat) words.Message {
	rules := position.Rules()
	if side == position.Turn() {
		return words.New("library.explore.for-mover", "Seat", SeatName(rules, side))
	}
	return words.New("library.explore.for-other", "Seat", SeatName(rules, side), "Mover", SeatName(rules, position.Turn()))
}
