package store

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// tournamentPage bounds the games that are in memory at once.
const tournamentPage = 500

// BeginTournament adds a tournament, or gives the one that has its name already.
func (s *Store) BeginTournament(ctx context.Context, next record.Tournament) (stored record.Tournament, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		if _, err := tx.exec(`INSERT INTO tournaments (name, games, terms) VALUES ($1, $2, $3) ON CONFLICT (name) DO NOTHING`,
			next.Name, next.Games, string(next.Terms)); err != nil {
			return err
		}
		return tx.queryRow(`SELECT id, name, games, terms FROM tournaments WHERE name = $1`, next.Name).
			Scan(&stored.ID, &stored.Name, &stored.Games, (*[]byte)(&stored.Terms))
	})
	return stored, err
}

// ExtendTournament raises the number of games for each pairing.
func (s *Store) ExtendTournament(ctx context.Context, id int64, games int) error {
	return s.exec(ctx, `UPDATE tournaments SET games = $1 WHERE id = $2 AND games < $1`, games, id)
}

// SaveTournamentGame stores a result together with its game, if any, in the library,
// unless that number has a result already. It gives the one that stands.
func (s *Store) SaveTournamentGame(ctx context.Context, tournament int64, played record.TournamentGame) (stands record.TournamentGame, err error) {
	err = s.Write(ctx, func(tx *Tx) error {
		added, err := tx.exec(`INSERT INTO tournament_games (tournament_id, number, result) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			tournament, played.Number, string(played.Result))
		if err != nil {
			return err
		}
		if added == 0 {
			stands, err = scanTournamentGame(tx.queryRow(selectTournamentGames+`number = $2`, tournament, played.Number))
			return err
		}
		if stands = played; played.Record.Game == "" {
			return nil
		}
		saved, err := tx.SaveGame(Game{Origin: FromTournament, Record: played.Record})
		if err != nil {
			return err
		}
		stands.ID = saved.ID
		_, err = tx.exec(`UPDATE tournament_games SET game_id = $1 WHERE tournament_id = $2 AND number = $3`, saved.ID, tournament, played.Number)
		return err
	})
	return stands, err
}

const selectTournamentGames = `SELECT number, tournament_games.result, COALESCE(game_id, 0), COALESCE(record, '{}')
	FROM tournament_games LEFT JOIN games ON games.id = game_id WHERE tournament_id = $1 AND `

func scanTournamentGame(row scanner) (played record.TournamentGame, err error) {
	var text []byte
	if err := row.Scan(&played.Number, (*[]byte)(&played.Result), &played.ID, &text); err != nil {
		return played, err
	}
	return played, json.Unmarshal(text, &played.Record)
}

// EachTournamentGame visits a tournament's finished games in the order of their numbers.
func (s *Store) EachTournamentGame(ctx context.Context, tournament int64, visit func(record.TournamentGame) error) error {
	for after := 0; ; {
		page, err := collect(s.read(ctx), scanTournamentGame, selectTournamentGames+`number > $2 ORDER BY number LIMIT $3`, tournament, after, tournamentPage)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, played := range page {
			if err := visit(played); err != nil {
				return err
			}
			after = played.Number
		}
	}
}

// TournamentGames gives those of the numbered games that are finished.
func (s *Store) TournamentGames(ctx context.Context, tournament int64, numbers []int) ([]record.TournamentGame, error) {
	if len(numbers) == 0 {
		return nil, nil
	}
	places, args := make([]string, len(numbers)), []any{tournament}
	for index, number := range numbers {
		places[index], args = "$"+strconv.Itoa(index+2), append(args, number)
	}
	return collect(s.read(ctx), scanTournamentGame, selectTournamentGames+`number IN (`+strings.Join(places, ",")+`) ORDER BY number`, args...)
}
