package review

import (
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

var glyphs = map[Verdict]int{Inaccuracy: record.Dubious, Mistake: record.Bad, Blunder: record.VeryBad}

// Annotated is the game with the review written into its tree, beside the notes that it had. Each
// mistake gets its mark and its reason, and the better line and the refutation become variations.
func (r Review) Annotated(language *words.Language) record.Record {
	rec, root := r.Record, r.Record.Tree()
	var conclusion []string
	for _, sentence := range r.Conclusion() {
		conclusion = append(conclusion, language.Tell(sentence))
	}
	root.Add(record.Variation{Notes: []record.Note{{Comment: strings.Join(conclusion, "\n")}}})
	for _, move := range r.Mistakes() {
		before := root.At(rec.Moves[:move.Ply])
		note := record.Note{Ply: 1, Comment: language.TellAll(append([]words.Message{r.Heading(move)}, r.Explain(move)...)...)}
		// A move has one judgement, and an annotator's comes first.
		if !slices.ContainsFunc(before.After(move.Played.Move).Noted().Glyphs, func(glyph int) bool { return glyph <= record.Dubious }) {
			note.Glyphs = []int{glyphs[move.Verdict]}
		}
		before.Add(record.Variation{Moves: []game.Move{move.Played.Move}, Notes: []record.Note{note}})
		before.Add(record.Variation{Moves: Shown(move.Played)})
		before.Add(record.Variation{Moves: Shown(move.Best), Notes: []record.Note{{Ply: 1, Comment: language.Say("studies.better")}}})
	}
	rec.SetTree(root)
	return rec
}
