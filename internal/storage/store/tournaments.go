package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// tournamentPage bounds the games that are in memory at once.
const tournamentPage = 500

const tournamentColumns = `id, revision, name, games, terms`

func tournamentFields(into *record.Tournament) []any {
	return []any{&into.ID, &into.Revision, &into.Name, &into.Games, (*[]byte)(&into.Terms)}
}

// Tournament gives the one of this name, or the zero value.
func (s *Store) Tournament(ctx context.Context, name string) (record.Tournament, error) {
	return s.tournamentBy(ctx, "name", name)
}

// TournamentByID gives the one of this id, or the zero value.
func (s *Store) TournamentByID(ctx context.Context, id int64) (record.Tournament, error) {
	return s.tournamentBy(ctx, "id", id)
}

func (s *Store) tournamentBy(ctx context.Context, column string, value any) (stored record.Tournament, err error) {
	err = s.read(ctx).each(func(row scanner) error { return row.Scan(tournamentFields(&stored)...) },
		`SELECT `+tournamentColumns+` FROM tournaments WHERE `+column+` = $1`, value)
	return stored, err
}

// Tournaments lists them all, the one that was begun last first.
func (s *Store) Tournaments(ctx context.Context) ([]record.ListedTournament, error) {
	return collect(s.read(ctx), func(row scanner) (listed record.ListedTournament, err error) {
		var saved sql.NullInt64
		if err = row.Scan(append(tournamentFields(&listed.Tournament), &listed.Played, &saved)...); saved.Valid {
			listed.Date = time.UnixMicro(saved.Int64).UTC().Truncate(time.Second)
		}
		return listed, err
	}, `SELECT `+tournamentColumns+`, (SELECT count(*) FROM tournament_games WHERE tournament_id = tournaments.id),
		(SELECT saved_at FROM games WHERE games.id = (SELECT max(game_id) FROM tournament_games WHERE tournament_id = tournaments.id))
		FROM tournaments ORDER BY id DESC`)
}

// SaveTournament adds a tournament if was is the zero value, and otherwise changes it. The results whose numbers
// are stale go, with their games. It fails with [record.ErrTournamentChanged] unless was is what is stored.
func (s *Store) SaveTournament(ctx context.Context, was, next record.Tournament, stale func(number int) bool) (record.Tournament, error) {
	err := s.backend.write(ctx, largeChange, func(tx *Tx) (err error) {
		statement, args := `INSERT INTO tournaments (name, games, terms, revision) VALUES ($1, $2, $3, $4) ON CONFLICT (name) DO NOTHING`,
			[]any{next.Name, next.Games, string(next.Terms), next.Revision}
		if was.ID != 0 {
			statement = `UPDATE tournaments SET name = $1, games = $2, terms = $3, revision = $4 WHERE id = $5 AND revision = $6 AND games = $7`
			args = append(args, was.ID, was.Revision, was.Games)
		}
		if next.ID, err = scanValue[int64](tx.queryRow(statement+` RETURNING id`, args...)); errors.Is(err, sql.ErrNoRows) {
			return record.ErrTournamentChanged
		} else if err != nil || stale == nil {
			return err
		}
		return tx.deleteTournamentGames(next.ID, stale)
	})
	return next, err
}

func (tx *Tx) deleteTournamentGames(tournament int64, stale func(number int) bool) error {
	type result struct {
		number int
		game   int64
	}
	results, err := collect(tx.session, func(row scanner) (one result, err error) {
		err = row.Scan(&one.number, &one.game)
		return one, err
	}, `SELECT number, COALESCE(game_id, 0) FROM tournament_games WHERE tournament_id = $1`, tournament)
	for _, one := range results {
		if err != nil || !stale(one.number) {
			continue
		}
		if _, err = tx.exec(`DELETE FROM tournament_games WHERE tournament_id = $1 AND number = $2`, tournament, one.number); err == nil && one.game != 0 {
			err = tx.DeleteGame(one.game)
		}
	}
	return err
}

// DeleteTournament removes a tournament, and its games from the library, and tells how many those were.
// If it is interrupted, the tournament is still there with all its results.
func (s *Store) DeleteTournament(ctx context.Context, id int64) (games int, err error) {
	// This stops those who are playing it.
	if err := s.exec(ctx, `UPDATE tournaments SET revision = revision + 1 WHERE id = $1`, id); err != nil {
		return 0, err
	}
	ids, err := collect(s.read(ctx), scanValue[int64], `SELECT game_id FROM tournament_games WHERE tournament_id = $1 AND game_id IS NOT NULL`, id)
	if err != nil {
		return 0, err
	}
	if games, err = s.deleteEach(ctx, ids, func(tx *Tx, stored Game) (bool, error) { return true, tx.DeleteGame(stored.ID) }); err != nil {
		return games, err
	}
	return games, s.exec(ctx, `DELETE FROM tournaments WHERE id = $1`, id)
}

// CheckTournament fails with [record.ErrTournamentChanged] if the key is out of date.
func (s *Store) CheckTournament(ctx context.Context, key record.TournamentKey) error {
	return s.read(ctx).checkTournament(key, "")
}

func (s session) checkTournament(key record.TournamentKey, ending string) error {
	_, err := scanValue[int64](s.queryRow(`SELECT id FROM tournaments WHERE id = $1 AND revision = $2`+ending, key.ID, key.Revision))
	if errors.Is(err, sql.ErrNoRows) {
		return record.ErrTournamentChanged
	}
	return err
}

// SaveTournamentGame stores a result together with its game, if any, in the library,
// unless that number has a result already. It gives the one that stands.
func (s *Store) SaveTournamentGame(ctx context.Context, key record.TournamentKey, played record.TournamentGame) (stands record.TournamentGame, err error) {
	tournament := key.ID
	err = s.Write(ctx, func(tx *Tx) error {
		// The lock keeps a game of a player who is being dropped or replayed from slipping in.
		if err := tx.checkTournament(key, tx.forUpdate()); err != nil {
			return err
		}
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

// TournamentGames gives those of the numbered games that are finished, if the key is up to date.
func (s *Store) TournamentGames(ctx context.Context, key record.TournamentKey, numbers []int) ([]record.TournamentGame, error) {
	if len(numbers) == 0 {
		return nil, s.CheckTournament(ctx, key)
	}
	places, args := make([]string, len(numbers)), []any{key.ID}
	for index, number := range numbers {
		places[index], args = "$"+strconv.Itoa(index+2), append(args, number)
	}
	found, err := collect(s.read(ctx), scanTournamentGame, selectTournamentGames+`number IN (`+strings.Join(places, ",")+`) ORDER BY number`, args...)
	if err = cmp.Or(err, s.CheckTournament(ctx, key)); err != nil {
		return nil, err
	}
	return found, nil
}
