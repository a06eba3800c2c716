package view

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/swap2"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// NameNow is [PlayerName], without the colour while Swap2 has yet to settle it.
func NameNow(rules game.Rules, rec record.Record, seat game.Seat) words.Message {
	if rec.Stage() == swap2.Settled {
		return PlayerName(rules, rec.Players, seat)
	}
	return bareName(rec, seat)
}

func bareName(rec record.Record, seat game.Seat) words.Message {
	if name := rec.Name(seat); name != "" {
		return words.Text(name)
	}
	return words.New("roster.title.human", "Number", int(rec.Swap2.Reseat(seat)))
}

// PlayedAt is [Played] for the move of a record that follows so many, which may be a stone of Swap2.
func PlayedAt(rec record.Record, before game.Position, ply int) words.Message {
	if ply >= rec.Swap2.Stones() {
		return Played(rec.Players, before, rec.Moves[ply])
	}
	setter := bareName(rec, rec.Swap2.Mover(ply, before.Turn()))
	return words.New("swap2.sets."+stoneColour(before), "Player", setter, "Move", MoveName(rec.Moves[ply]))
}

// SetAtOnce tells in one sentence of stones of Swap2 that one player set, between two plies.
func SetAtOnce(rec record.Record, positions []game.Position, from, to int) words.Message {
	var stones []words.Message
	for ply := from; ply < to; ply++ {
		stones = append(stones, words.New("swap2.explained", "Word", MoveName(rec.Moves[ply]), "Meaning", words.New("game."+stoneColour(positions[ply]))))
	}
	return words.New("swap2.sets.several", "Player", bareName(rec, rec.Swap2.Mover(from, positions[from].Turn())), "Stones", stones)
}

func stoneColour(position game.Position) string {
	if position.Turn() == 1 {
		return string(swap2.Black)
	}
	return string(swap2.White)
}

// Chose tells of the choice with this index in a record's Swap2.
func Chose(rec record.Record, index int) words.Message {
	chooser := rec.Swap2.Chooser(index)
	return words.New("swap2.chose."+string(rec.Swap2.Choices[index].Choice),
		"Player", bareName(rec, chooser), "Other", bareName(rec, chooser.Next(2)))
}

// ChoiceName is a choice as it is offered.
func ChoiceName(choice swap2.Choice) words.Message {
	return words.New("swap2.choice." + string(choice))
}

// awaited tells what a game that is not over waits for.
func awaited(rec record.Record, position game.Position) words.Message {
	player := NameNow(position.Rules(), rec, rec.Actor(position.Turn()))
	switch stage := rec.Stage(); {
	case stage == swap2.Settled:
		return words.New("game.turn", "Player", player)
	case stage.IsChoice():
		return words.New("swap2.due."+string(stage), "Player", player)
	}
	return words.New("swap2.due."+stoneColour(position), "Player", player, "Number", len(rec.Moves)+1, "Stones", rec.Swap2.Stones())
}

// RulesOf is [Rules], with the opening that a record's game begins with.
func RulesOf(rules game.Rules, rec record.Record) []words.Message {
	if rec.Swap2 == nil {
		return Rules(rules)
	}
	return append(Rules(rules), words.New("swap2.rules"))
}
