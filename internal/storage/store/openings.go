package store

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// ExplorerPlies is the number of plies after which a position is still counted.
const ExplorerPlies = 20

// opening is a move from a position, both in canonical form.
type opening struct {
	position int64
	move     game.Move
}

// counts is the games that went through an opening. Those without a result are in games alone.
type counts struct {
	games, draws int64
	wins         [3]int64
}

// tally is a change to the explorer's counts.
type tally map[opening]counts

// add counts a game's openings in, or with a sign of -1 out.
func (t tally) add(openings []opening, rec record.Record, sign int64) {
	for _, key := range openings {
		sum := t[key]
		sum.games += sign
		if winner := int(rec.Winner); winner >= 1 && winner <= len(sum.wins) {
			sum.wins[winner-1] += sign
		} else if rec.Over {
			sum.draws += sign
		}
		t[key] = sum
	}
}

// openingsOf lists what a game counts for: nothing, while it is still being played.
func openingsOf(stored Game) ([]opening, error) {
	rec := stored.Record
	if !rec.Over && stored.Origin != FromImport {
		return nil, nil
	}
	rec.Moves = rec.Moves[:min(len(rec.Moves), ExplorerPlies+1)]
	positions, err := rec.Replay()
	if err != nil {
		return nil, err
	}
	spec := explorerSpec(positions[0].Rules())
	openings := make([]opening, len(rec.Moves))
	for ply, move := range rec.Moves {
		form := games.Canonical(positions[ply])
		openings[ply] = opening{positionKey(spec, form), form.Move(move)}
	}
	return openings, nil
}

// explorerSpec leaves out the options that only choose the start, since a
// position is the same however it was drawn.
func explorerSpec(rules game.Rules) string {
	spec, _ := notation.ParseSpec(rules.Spec()) // rules write their spec well
	delete(spec.Options, "layout")
	delete(spec.Options, "neutrals")
	return spec.String()
}

func positionKey(spec string, form symmetry.Form) int64 {
	text := append(append(make([]byte, 0, 256), spec...), 0, byte(form.Turn))
	for _, piece := range form.Cells {
		text = append(text, byte(piece))
	}
	return hash(text)
}

type openingRow struct {
	opening
	counts
}

// rows are in the table's order, which is the fastest to write and keeps two
// transactions from waiting for each other's rows.
func (t tally) rows() []openingRow {
	maps.DeleteFunc(t, func(_ opening, sum counts) bool { return sum == counts{} })
	rows := make([]openingRow, 0, len(t))
	for key, sum := range t {
		rows = append(rows, openingRow{key, sum})
	}
	slices.SortFunc(rows, func(a, b openingRow) int {
		if a.position != b.position {
			return cmp.Compare(a.position, b.position)
		}
		return cmp.Compare(a.move, b.move)
	})
	return rows
}

func (tx *Tx) addCounts(rows []openingRow) error {
	const columns = 7
	values := make([]any, 0, len(rows)*columns)
	for _, row := range rows {
		values = append(values, row.position, string(row.move), row.games, row.draws, row.wins[0], row.wins[1], row.wins[2])
	}
	if err := tx.insertRows(`INSERT INTO openings (position, move, games, draws, wins1, wins2, wins3) VALUES ROWS
		ON CONFLICT (position, move) DO UPDATE SET games = openings.games + excluded.games, draws = openings.draws + excluded.draws,
		wins1 = openings.wins1 + excluded.wins1, wins2 = openings.wins2 + excluded.wins2, wins3 = openings.wins3 + excluded.wins3`,
		columns, values); err != nil {
		return err
	}
	for _, row := range rows {
		if row.games < 0 {
			if _, err := tx.exec(`DELETE FROM openings WHERE position = $1 AND move = $2 AND games = 0`, row.position, string(row.move)); err != nil {
				return err
			}
		}
	}
	return nil
}
