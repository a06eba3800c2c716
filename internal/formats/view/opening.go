package view

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// NameNow is [PlayerName], without the colour while the opening has yet to settle it.
func NameNow(rules game.Rules, rec record.Record, seat game.Seat) words.Message {
	if rec.Stage().Settled() {
		return PlayerName(rules, rec.Players, seat)
	}
	return bareName(rec, seat)
}

func bareName(rec record.Record, seat game.Seat) words.Message {
	if rec.Name(seat) != "" {
		return Name(rec.Players[seat-1])
	}
	return words.New("roster.title.human", "Number", int(rec.Opening().Reseat(seat)))
}

// PlayedAt is [Played] for the move of a record that follows so many, which may be a stone of the opening.
func PlayedAt(rec record.Record, before game.Position, ply int) words.Message {
	if ply >= rec.Opening().Stones() {
		return Played(rec.Players, before, rec.Moves[ply])
	}
	setter := bareName(rec, rec.Opening().Mover(ply, before.Turn()))
	return words.New("opening.sets."+stoneColour(before), "Player", setter, "Move", MoveName(rec.Moves[ply]))
}

// SetAtOnce tells in one sentence of stones of the opening that one player set, between two plies.
func SetAtOnce(rec record.Record, positions []game.Position, from, to int) words.Message {
	var stones []words.Message
	for ply := from; ply < to; ply++ {
		stones = append(stones, words.New("opening.explained", "Word", MoveName(rec.Moves[ply]), "Meaning", words.New("game."+stoneColour(positions[ply]))))
	}
	return words.New("opening.sets.several", "Player", bareName(rec, rec.Opening().Mover(from, positions[from].Turn())), "Stones", stones)
}

func stoneColour(position game.Position) string {
	if position.Turn() == 1 {
		return "black"
	}
	return "white"
}

// Chose tells of the choice with this index in a record's opening.
func Chose(rec record.Record, index int) words.Message {
	chooser := rec.Opening().Chooser(index)
	return words.New("opening.chose."+string(rec.Opening().Choices[index].Choice),
		"Player", bareName(rec, chooser), "Other", bareName(rec, chooser.Next(2)))
}

// ChoiceName is a choice as it is offered.
func ChoiceName(choice opening.Choice) words.Message {
	return words.New("opening.choice." + string(choice))
}

// awaited tells what a game that is not over waits for.
func awaited(rec record.Record, position game.Position) words.Message {
	player := NameNow(position.Rules(), rec, rec.Actor(position.Turn()))
	switch stage := rec.Stage(); {
	case stage.Settled():
		return words.New("game.turn", "Player", player)
	case stage.IsChoice():
		return words.New(rec.Opening().Rule.Name()+".due."+stage.Name, "Player", player)
	}
	return words.New("opening.due."+stoneColour(position), "Player", player, "Rule", opening.Title(rec.Opening().Rule), "Number", len(rec.Moves)+1, "Stones", rec.Opening().Stones())
}

// RulesOf is [Rules], with the opening that a record's game begins with.
func RulesOf(rules game.Rules, rec record.Record) []words.Message {
	if rec.Opening().Rule == nil {
		return Rules(rules)
	}
	return append(Rules(rules), words.New(rec.Opening().Rule.Name()+".rules"))
}
