package view

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// NameNow is [PlayerName], without the colour while Swap2 has yet to settle it.
func NameNow(rules game.Rules, account record.Record, seat game.Seat) words.Message {
	if account.Stage() == swap2.Settled {
		return PlayerName(rules, account.Players, seat)
	}
	return bareName(account, seat)
}

func bareName(account record.Record, seat game.Seat) words.Message {
	if name := account.Name(seat); name != "" {
		return words.Text(name)
	}
	return words.New("roster.title.human", "Number", int(account.Swap2.Reseat(seat)))
}

// PlayedAt is [Played] for the move of a record that follows so many, which may be a stone of Swap2.
func PlayedAt(account record.Record, before game.Position, ply int) words.Message {
	if ply >= account.Swap2.Stones() {
		return Played(account.Players, before, account.Moves[ply])
	}
	setter := bareName(account, account.Swap2.Mover(ply, before.Turn()))
	return words.New("swap2.sets."+stoneColour(before), "Player", setter, "Move", MoveName(account.Moves[ply]))
}

// SetAtOnce tells in one sentence of stones of Swap2 that one player set, between two plies.
func SetAtOnce(account record.Record, positions []game.Position, from, to int) words.Message {
	var stones []words.Message
	for ply := from; ply < to; ply++ {
		stones = append(stones, words.New("swap2.explained", "Word", MoveName(account.Moves[ply]), "Meaning", words.New("game."+stoneColour(positions[ply]))))
	}
	return words.New("swap2.sets.several", "Player", bareName(account, account.Swap2.Mover(from, positions[from].Turn())), "Stones", stones)
}

func stoneColour(position game.Position) string {
	if position.Turn() == 1 {
		return string(swap2.Black)
	}
	return string(swap2.White)
}

// Chose tells of the choice with this index in a record's Swap2.
func Chose(account record.Record, index int) words.Message {
	chooser := account.Swap2.Chooser(index)
	return words.New("swap2.chose."+string(account.Swap2.Choices[index].Choice),
		"Player", bareName(account, chooser), "Other", bareName(account, chooser.Next(2)))
}

// ChoiceName is a choice as it is offered.
func ChoiceName(choice swap2.Choice) words.Message {
	return words.New("swap2.choice." + string(choice))
}

// awaited tells what a game that is not over waits for.
func awaited(account record.Record, position game.Position) words.Message {
	player := NameNow(position.Rules(), account, account.Actor(position.Turn()))
	switch stage := account.Stage(); {
	case stage == swap2.Settled:
		return words.New("game.turn", "Player", player)
	case stage.IsChoice():
		return words.New("swap2.due."+string(stage), "Player", player)
	}
	return words.New("swap2.due."+stoneColour(position), "Player", player, "Number", len(account.Moves)+1, "Stones", account.Swap2.Stones())
}

// RulesOf is [Rules], with the opening that a record's game begins with.
func RulesOf(rules game.Rules, account record.Record) []words.Message {
	if account.Swap2 == nil {
		return Rules(rules)
	}
	return append(Rules(rules), words.New("swap2.rules"))
}
