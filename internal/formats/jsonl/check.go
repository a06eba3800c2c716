package jsonl

import (
	"math"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// check replays a record that anyone may have written or edited.
func check(stated record.Record, date string) draft.Game {
	if stated.Game == "" {
		return draft.Failed(words.Refusal("files.jsonl.no-game"))
	}
	rules, err := catalog.Load(stated.Game)
	if err != nil {
		return draft.Failed(err)
	}
	start, err := draft.Start(rules, stated.Start)
	if err != nil {
		return draft.Failed(err)
	}
	if field := firstBadField(stated, rules); field != "" {
		return draft.Failed(badField(field))
	}
	if err := stated.CheckOpening(start); err != nil {
		return draft.Failed(err)
	}
	replay := draft.Begin(start)
	copy(replay.Players, stated.Players)
	replay.Event, replay.Clock, replay.Thinking = stated.Event, stated.Clock, stated.Thinking
	replay.FillOpening(stated)
	replay.Given, replay.Round, replay.Site, replay.Offered = stated.Given, stated.Round, stated.Site, stated.Offered
	replay.Study = record.Squeeze(stated.Study)
	if exact, err := time.Parse(time.RFC3339, date); err == nil && isWritable(exact) {
		replay.Date, replay.Precision = exact, stated.Precision
	} else if replay.SetDate(date); date != "" && replay.Date.IsZero() {
		return draft.Failed(badField("date"))
	}
	follow(replay, stated.MainLine(), stated.Times)
	return replay.Finish(draft.Result{Over: stated.Over, Winner: stated.Winner, Loser: stated.Loser, Reason: stated.Reason, Score: stated.Score})
}

// follow puts on notes and variations as the replay goes, since that adds the passes that were left out.
func follow(replay *draft.Draft, line record.Variation, times []int64) {
	notes, variations := line.Notes, line.Variations
	for ply := 0; ply <= len(line.Moves); ply++ {
		isLast := ply == len(line.Moves)
		for ; len(notes) > 0 && (notes[0].Ply <= ply || isLast); notes = notes[1:] {
			annotate(replay, notes[0])
		}
		before := replay.Here()
		if !isLast {
			replay.PlayText(game.NoSeat, string(line.Moves[ply]))
		}
		if ply < len(times) {
			replay.Took(times[ply])
		}
		after := replay.Here()
		for ; len(variations) > 0 && variations[0].Ply == ply; variations = variations[1:] {
			replay.Vary(before)
			follow(replay, variations[0], nil)
			replay.Resume(after)
		}
	}
}

func annotate(replay *draft.Draft, note record.Note) {
	replay.Comment(note.Comment)
	for _, number := range note.Glyphs {
		replay.Glyph(number)
	}
	for _, label := range note.Labels {
		replay.Label(label.Cell, label.Text)
	}
}

func hasBadNotes(line record.Variation) bool {
	return slices.ContainsFunc(line.Notes, isBadNote) || !slices.IsSortedFunc(line.Notes, func(a, b record.Note) int { return a.Ply - b.Ply })
}

func hasBadVariations(line record.Variation) bool {
	ply := 0
	for _, variation := range line.Variations {
		if variation.Ply < ply || variation.Ply > len(line.Moves) || hasBadNotes(variation) || hasBadVariations(variation) {
			return true
		}
		ply = variation.Ply
	}
	return false
}

func isBadNote(note record.Note) bool {
	return note.Ply < 0 || slices.ContainsFunc(note.Glyphs, func(number int) bool { return number < 1 || number > math.MaxUint8 })
}

// firstBadField names a field whose value no game of these rules can have.
func firstBadField(stated record.Record, rules game.Rules) string {
	isSeat := func(seat game.Seat) bool { return seat >= game.NoSeat && int(seat) <= rules.Seats() }
	isCount := func(count int) bool { return count >= 0 && count <= rules.Board().Size() }
	reasons := slices.Concat([]record.Reason{"", record.ByRules}, record.Concessions, record.Settlements)
	switch {
	case stated.Format < 0:
		return "format"
	case len(stated.Players) != 0 && len(stated.Players) != rules.Seats():
		return "players"
	case stated.Given < 0 || stated.Given > len(stated.Moves):
		return "given"
	case !isSeat(stated.Winner):
		return "winner"
	case !isSeat(stated.Loser), stated.Loser != game.NoSeat && stated.Loser == stated.Winner:
		return "loser"
	case !slices.Contains(reasons, stated.Reason):
		return "reason"
	case stated.Score != nil && len(stated.Score) != rules.Seats(), slices.ContainsFunc(stated.Score, func(count int) bool { return !isCount(count) }):
		return "score"
	case !slices.Contains([]record.Precision{"", record.ToYear, record.ToMonth, record.ToDay}, stated.Precision):
		return "date_precision"
	case len(stated.Times) > len(stated.Moves), slices.ContainsFunc(stated.Times, func(took int64) bool { return !draft.IsTime(took) }):
		return "times"
	case !draft.IsTime(stated.Thinking):
		return "thinking"
	case slices.ContainsFunc(stated.Opening().Choices, func(chosen opening.Chosen) bool { return !draft.IsTime(chosen.Time) }):
		return "choices"
	case hasBadNotes(stated.MainLine()):
		return "notes"
	case hasBadVariations(stated.MainLine()):
		return "variations"
	}
	return ""
}

func checkProgress(stated *record.Progress) draft.Game {
	for _, card := range stated.Cards {
		if card.Seat < 1 || card.Run < 0 || card.Run > math.MaxInt16 || !isWritable(card.Due.UTC()) {
			return draft.Failed(badField("progress.cards"))
		}
	}
	return draft.Game{Progress: stated}
}

// isWritable is false for the few dates that can be parsed but not written again, such as one 24 hours off UTC.
func isWritable(date time.Time) bool {
	_, err := date.MarshalText()
	return err == nil
}

func badField(name string) error { return words.Refusal("files.jsonl.field", "Field", name) }
