package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/games"
)

// Explore lists the moves played from a position or a symmetric copy of it,
// commonest first, as they are on this position's own board. It knows the
// positions that games reach within [ExplorerPlies].
func (s *Store) Explore(ctx context.Context, position game.Position) ([]Continuation, error) {
	form := games.Canonical(position)
	rows, err := collect(s.read(ctx), func(row scanner) (one openingRow, err error) {
		err = row.Scan(&one.move, &one.games, &one.draws, &one.wins[0], &one.wins[1], &one.wins[2])
		return one, err
	}, `SELECT move, games, draws, wins1, wins2, wins3 FROM openings WHERE position = $1 ORDER BY move`,
		positionKey(explorerSpec(position.Rules()), form))
	if err != nil {
		return nil, err
	}
	legal := map[game.Move][]game.Move{}
	for _, move := range position.Legal() {
		legal[form.Move(move)] = append(legal[form.Move(move)], move)
	}
	continuations := []Continuation{}
	for _, row := range rows {
		if moves := legal[row.move]; len(moves) > 0 {
			wins := row.wins[position.Turn()-1]
			continuations = append(continuations, Continuation{
				Move: moves[0], Same: moves[1:], Games: row.games,
				Wins: wins, Draws: row.draws, Losses: row.wins[0] + row.wins[1] + row.wins[2] - wins,
			})
		}
	}
	slices.SortStableFunc(continuations, func(a, b Continuation) int { return cmp.Compare(b.Games, a.Games) })
	return continuations, nil
}
