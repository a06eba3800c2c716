package store

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlor-games/parlor/game"
)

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

// tally is some of the explorer's counts, or a change to them.
type tally map[opening]counts

// add counts in so many games with this result column. A negative number takes them out.
func (t tally) add(openings []opening, result int, games int64) {
	for _, key := range openings {
		sum := t[key]
		sum.games += games
		if result >= 1 && result <= len(sum.wins) {
			sum.wins[result-1] += games
		} else if result != unfinished {
			sum.draws += games
		}
		t[key] = sum
	}
}

func (s session) readyCounts(position int64) (tally, error) {
	found := tally{}
	return found, s.each(func(row scanner) error {
		var one openingRow
		err := row.Scan(&one.position, &one.move, &one.games, &one.draws, &one.wins[0], &one.wins[1], &one.wins[2])
		found[one.opening] = one.counts
		return err
	}, `SELECT position, move, games, draws, wins1, wins2, wins3 FROM openings WHERE position = $1`, position)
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
