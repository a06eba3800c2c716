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
	if rec.Opening().Setting(ply).Picks {
		return words.New("opening.picks", "Player", setter, "Move", MoveName(rec.Moves[ply]), "Moves", rec.Offered)
	}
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

// Chose tells of the choice with this index in a record's opening. Moves that were offered
// in a row share a sentence, so it also gives the index of the next choice to tell of.
func Chose(rec record.Record, index int) (sentence words.Message, next int) {
	opened := rec.Opening()
	stage, choice := opened.Choosing(index), opened.Choices[index].Choice
	player, other := bareName(rec, stage.Actor), bareName(rec, stage.Actor.Next(2))
	switch option, _ := stage.Option(choice); {
	case stage.Offers > 0:
		offered := opened.Offered()[len(opened.Before(index).Offered()):]
		return words.New("opening.offers", "Player", player, "Moves", offered), index + len(offered)
	case stage.Declares():
		return words.New("opening.declares", "Player", player, "Count", option.Offers), index + 1
	}
	return words.New("opening.chose."+string(choice), "Player", player, "Other", other), index + 1
}

// ChoiceName is a choice as it is offered.
func ChoiceName(stage opening.Stage, choice opening.Choice) words.Message {
	if stage.Declares() {
		return words.New("opening.choice.number", "Number", string(choice))
	}
	return words.New("opening.choice." + string(choice))
}

// awaited tells what a game that is not over waits for.
func awaited(rec record.Record, position game.Position) words.Message {
	player := NameNow(position.Rules(), rec, rec.Actor(position.Turn()))
	if rec.Stage().Settled() {
		return words.New("game.turn", "Player", player)
	}
	name, args := due(rec, position)
	return words.New("opening.due."+name, append(args, "Player", player, "Rule", opening.Title(rec.Opening().Rule))...)
}

// Task tells the actor of an opening that is not settled what to do.
func Task(rec record.Record, position game.Position) words.Message {
	name, args := due(rec, position)
	if stage := rec.Stage(); stage.IsChoice() && !stage.Declares() {
		name = "side"
	}
	return words.New("opening.task."+name, args...)
}

// due is the last part of the ids of the sentences about a stage, and their arguments.
func due(rec record.Record, position game.Position) (name string, args []any) {
	stage, number := rec.Stage(), len(rec.Moves)+1
	switch {
	case stage.Offers > 0:
		return "offer", []any{"Number", len(stage.Offered) + 1, "Offers", stage.Offers}
	case stage.Picks:
		return "pick", nil
	case stage.IsChoice():
		return stage.Name, nil
	case stage.Central && number == 1:
		return "centre", []any{"Centre", opening.Centre(position.Rules())}
	case stage.Central:
		return "central-" + stoneColour(position), []any{"Number", number, "Side", 2*number - 1}
	case number > 1 && rec.Opening().Setting(number-2).Central:
		return "anywhere", []any{"Number", number}
	}
	return stoneColour(position), []any{"Number", number, "Stones", stage.Until}
}

// Confine leaves a board the legal moves that a stage of the opening allows, and marks those on offer.
func (b *Board) Confine(stage opening.Stage, position game.Position) {
	b.Legal = b.Legal[:0]
	for _, move := range stage.Legal(position) {
		b.Legal = append(b.Legal, StepOf(position, move))
	}
	for _, move := range stage.Offered {
		b.Offered = append(b.Offered, StepOf(position, move).Cell)
	}
	b.Confined = stage.Central
}

// RulesOf is [Rules], with the opening that a record's game begins with.
func RulesOf(rules game.Rules, rec record.Record) []words.Message {
	if rec.Opening().Rule == nil {
		return Rules(rules)
	}
	return append(Rules(rules), words.New(rec.Opening().Rule.Name()+".rules"))
}
