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
func GameTitle(account record.Record) words.Message {
	rules, err := catalog.Load(account.Game)
	if err != nil {
		return words.Text(account.Game)
	}
	return GameName(rules)
}

func seatTitle(account record.Record, seat game.Seat) words.Message {
	rules, err := catalog.Load(account.Game)
	if err != nil || int(seat) > rules.Seats() {
		return words.Text(strconv.Itoa(int(seat)))
	}
	return SeatName(rules, seat)
}

// PlayerNames are in seat order, and short enough for a table.
func PlayerNames(account record.Record) words.Message {
	const longest = 24
	var names words.Message
	for index, player := range account.Players {
		name := words.Text(ansi.Truncate(words.Plain(player.Name), longest, "…"))
		if player.Name == "" {
			name = seatTitle(account, game.Seat(index+1))
		}
		if index > 0 {
			name = words.New("library.versus", "First", names, "Next", name)
		}
		names = name
	}
	return names
}

// ResultTitle tells a game's result in a few words.
func ResultTitle(account record.Record) words.Message {
	var result words.Message
	switch {
	case !account.Over:
		return words.New("library.result.unfinished")
	case account.Winner != game.NoSeat:
		result = words.New("library.result.win", "Seat", seatTitle(account, account.Winner))
	case account.Loser != game.NoSeat:
		result = words.New("library.result.loss", "Seat", seatTitle(account, account.Loser))
	default:
		result = words.New("library.result.draw")
	}
	if len(account.Score) == 2 {
		first, second := account.Score[0], account.Score[1]
		if account.Winner == 2 {
			first, second = second, first
		}
		return words.New("library.result.score", "Result", result, "First", first, "Second", second)
	}
	return result
}
