package store

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
)

// opening is a move from a position, both in canonical form.
type opening struct {
	position int64
	move     game.Move
}

// tally counts the moves from one position, in its canonical form.
type tally map[game.Move]archive.Counts

// sighting counts one game in, or takes one out. An import holds very many, so it is small.
type sighting struct {
	opening
	result, games int8
}

func appendSightings(all []sighting, openings []opening, result int, games int8) []sighting {
	for _, key := range openings {
		all = append(all, sighting{key, int8(result), games})
	}
	return all
}

func (s session) readyCounts(position int64) (tally, error) {
	found := tally{}
	return found, s.each(func(row scanner) error {
		var one openingRow
		err := row.Scan(&one.position, &one.move, &one.Games, &one.Draws, &one.Wins[0], &one.Wins[1], &one.Wins[2])
		found[one.move] = one.Counts
		return err
	}, `SELECT position, move, games, draws, wins1, wins2, wins3 FROM openings WHERE position = $1`, position)
}

type openingRow struct {
	opening
	archive.Counts
}

// saveSightings sums them up in the table's order, which is the fastest to write and
// keeps two transactions from waiting for each other's rows.
func (tx *Tx) saveSightings(all []sighting) error {
	slices.SortFunc(all, func(a, b sighting) int {
		if a.position != b.position {
			return cmp.Compare(a.position, b.position)
		}
		return cmp.Compare(a.move, b.move)
	})
	var rows []openingRow
	for len(all) > 0 {
		row := openingRow{opening: all[0].opening}
		for ; len(all) > 0 && all[0].opening == row.opening; all = all[1:] {
			row.Counts = row.Plus(int(all[0].result), int64(all[0].games))
		}
		if row.Counts != (archive.Counts{}) {
			rows = append(rows, row)
		}
		if len(rows) == 16*rowsPerStatement || len(all) == 0 {
			if err := tx.addCounts(rows); err != nil {
				return err
			}
			rows = rows[:0]
		}
	}
	return nil
}

func (tx *Tx) addCounts(rows []openingRow) error {
	const columns = 7
	values := make([]any, 0, len(rows)*columns)
	for _, row := range rows {
		values = append(values, row.position, string(row.move), row.Games, row.Draws, row.Wins[0], row.Wins[1], row.Wins[2])
	}
	if err := tx.insertRows(`INSERT INTO openings (position, move, games, draws, wins1, wins2, wins3) VALUES ROWS
		ON CONFLICT (position, move) DO UPDATE SET games = openings.games + excluded.games, draws = openings.draws + excluded.draws,
		wins1 = openings.wins1 + excluded.wins1, wins2 = openings.wins2 + excluded.wins2, wins3 = openings.wins3 + excluded.wins3`,
		columns, values); err != nil {
		return err
	}
	for _, row := range rows {
		if row.Games < 0 {
			if _, err := tx.exec(`DELETE FROM openings WHERE position = $1 AND move = $2 AND games = 0`, row.position, string(row.move)); err != nil {
				return err
			}
		}
	}
	return nil
}
