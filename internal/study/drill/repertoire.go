package drill

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/study/study"
)

// doubtful are the glyphs "?", "??" and "?!". The person's own moves with one are in the study as warnings.
var doubtful = []int{2, 4, 6}

// repertoire is a study's positions by their keys, so that lines which transpose or mirror each other are one.
type repertoire map[int64]*place

// place is a position of a repertoire.
type place struct {
	key int64
	// asks tells that the person has a move to know here.
	asks  bool
	steps []step
}

// step is a move of the study, as the first line that has it writes it.
type step struct {
	move    game.Move
	to      *place
	comment string
}

func keyOf(position game.Position) int64 {
	return archive.Hash([]byte(games.Canonical(position).String()))
}

func repertoireOf(tree *study.Tree, seat game.Seat) repertoire {
	all := repertoire{}
	all.add(tree.Root, tree.Start, seat)
	return all
}

func (r repertoire) add(node *record.Node, position game.Position, seat game.Seat) *place {
	key := keyOf(position)
	if r[key] == nil {
		r[key] = &place{key: key}
	}
	here, isOwn := r[key], position.Turn() == seat
	for child := range node.Children {
		note := child.Noted()
		next, err := position.Play(child.Move)
		if err != nil || isOwn && slices.ContainsFunc(note.Glyphs, func(glyph int) bool { return slices.Contains(doubtful, glyph) }) {
			continue
		}
		if to := r.add(child, next, seat); here.stepTo(to.key) == nil {
			here.steps = append(here.steps, step{child.Move, to, note.Comment})
		}
		here.asks = isOwn && child.Move != game.Pass
	}
	return here
}

func (p *place) stepTo(key int64) *step {
	if at := slices.IndexFunc(p.steps, func(known step) bool { return known.to.key == key }); at >= 0 {
		return &p.steps[at]
	}
	return nil
}

// from is the step's move in a position that may be a turned or mirrored copy of the study's.
// The next position is nil if there is no such move, which takes two positions with one hash.
func (s step) from(position game.Position) (game.Move, game.Position) {
	for _, move := range slices.Concat([]game.Move{s.move}, position.Legal()) {
		if next, err := position.Play(move); err == nil && keyOf(next) == s.to.key {
			return move, next
		}
	}
	return "", nil
}
