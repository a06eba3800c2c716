package store

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
)

// Sitting is who of the club sits at a game.
type Sitting struct {
	// Members holds the ID of the member in each seat, or an empty one.
	Members []string
	// Public tells that the whole club may see the game.
	Public bool
}

func (tx *Tx) saveSitting(stored Game, sitting Sitting) error {
	var values []any
	for index, member := range sitting.Members {
		if seat := game.Seat(index + 1); member != "" {
			values = append(values, member, stored.ID, int(seat), string(archive.ResultFor(stored.Record, seat)), flag(sitting.Public))
		}
	}
	return tx.insertRows(`INSERT INTO member_games (member, game_id, seat, result, public) VALUES ROWS
		ON CONFLICT (member, game_id) DO UPDATE SET seat = excluded.seat, result = excluded.result`, 5, values)
}

const isPublic = `EXISTS (SELECT 1 FROM member_games WHERE game_id = $1 AND public = 1)`

// IsPublic reports whether the whole club may see a game.
func (s *Store) IsPublic(ctx context.Context, id int64) (bool, error) {
	return scanValue[bool](s.read(ctx).queryRow(`SELECT `+isPublic, id))
}

// seenBy is the condition that the viewer $2 may see a game. An empty viewer sees all.
const seenBy = `($2 = '' OR EXISTS (SELECT 1 FROM member_games WHERE game_id = games.id AND public = 1)
	OR EXISTS (SELECT 1 FROM game_visitors WHERE visitor = $2 AND game_id = games.id))`

// MemberGames lists, latest first, the games that a member has played and a viewer may see, and counts them all.
func (s *Store) MemberGames(ctx context.Context, member, viewer string, offset, limit int) ([]Game, int, error) {
	const played = ` FROM games WHERE origin <> '` + string(FromImport) + `' AND ` + seenBy + `
		AND id IN (SELECT game_id FROM member_games WHERE member = $1 UNION SELECT game_id FROM game_visitors WHERE visitor = $1)`
	games, err := collect(s.read(ctx), scanGame, `SELECT `+gameColumns+played+` ORDER BY played_at DESC, id DESC LIMIT $3 OFFSET $4`, member, viewer, limit, offset)
	total, uncounted := scanValue[int](s.read(ctx).queryRow(`SELECT count(*)`+played, member, viewer))
	return games, total, cmp.Or(err, uncounted)
}

// Tally is a member's results in one game.
type Tally struct {
	// Game is a name, and stands for the game with any options.
	Game   string `json:"game"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`
}

// MemberResults counts the finished games in which a member had one seat, and which a viewer may see.
func (s *Store) MemberResults(ctx context.Context, member, viewer string) ([]Tally, error) {
	byGame := map[string]Tally{}
	err := s.read(ctx).each(func(row scanner) error {
		var one Tally
		err := row.Scan(&one.Game, &one.Wins, &one.Draws, &one.Losses)
		name, _, _ := strings.Cut(one.Game, ":")
		sum := byGame[name]
		byGame[name] = Tally{name, sum.Wins + one.Wins, sum.Draws + one.Draws, sum.Losses + one.Losses}
		return err
	}, `SELECT games.game, count(*) FILTER (WHERE own.result = 'win'), count(*) FILTER (WHERE own.result = 'draw'), count(*) FILTER (WHERE own.result = 'loss')
		FROM member_games AS own JOIN games ON games.id = own.game_id
		WHERE own.member = $1 AND own.result <> 'unfinished' AND `+seenBy+` GROUP BY games.game`, member, viewer)
	return slices.SortedFunc(maps.Values(byGame), func(a, b Tally) int { return strings.Compare(a.Game, b.Game) }), err
}

// MoveVisitor gives all that is stored under one visitor's ID to a new one. The plans of rooms are for [Tx.EditRooms].
func (tx *Tx) MoveVisitor(from, to string) error {
	return tx.execEach([]string{
		`UPDATE rooms SET turn = $2 WHERE turn = $1 AND id IN (SELECT room_id FROM room_visitors WHERE visitor = $1)`,
		`UPDATE room_visitors SET visitor = $2 WHERE visitor = $1`,
		`UPDATE game_visitors SET visitor = $2 WHERE visitor = $1`,
		`UPDATE analyses SET owner = $2 WHERE owner = $1`,
		`UPDATE imports SET visitor = $2 WHERE visitor = $1`,
		`UPDATE studies SET owner = $2, revision = revision + 1 WHERE owner = $1`,
		`UPDATE drill_cards SET owner = $2 WHERE owner = $1`,
		`UPDATE reviews SET visitor = $2 WHERE visitor = $1`,
		`UPDATE solved_puzzles SET solver = $2 WHERE solver = $1`,
	}, from, to)
}

// EditRooms has edit change the plan and the players' names of each room of a visitor, and lists
// the rooms. Edit tells who then sits at the present game, and deletes the room by leaving it no plan.
func (tx *Tx) EditRooms(visitor string, edit func(*Room) (Sitting, error)) ([]string, error) {
	const own = `SELECT room_id AS id FROM room_visitors WHERE visitor = $1`
	// This comes first, so that no move is stored between reading a room and writing it.
	ids, err := collect(tx.session, scanValue[string], `UPDATE rooms SET revision = revision + 1 WHERE id IN (`+own+`) RETURNING id`, visitor)
	if err == nil {
		err = tx.announce(own, visitor)
	}
	for _, id := range ids {
		if err == nil {
			err = tx.editRoom(id, edit)
		}
	}
	return ids, err
}

func (tx *Tx) editRoom(id string, edit func(*Room) (Sitting, error)) error {
	room, err := tx.room(id, "")
	if err != nil {
		return err
	}
	sitting, err := edit(&room)
	switch {
	case err != nil:
		return err
	case room.Plan == nil:
		return tx.DeleteRoom(id)
	case room.Game.ID == 0:
		text, _ := json.Marshal(room.Game.Record) // It has just been read from JSON.
		_, err = tx.exec(`UPDATE rooms SET plan = $2, record = $3 WHERE id = $1`, id, string(room.Plan), string(text))
		return err
	}
	if _, err = tx.exec(`UPDATE rooms SET plan = $2 WHERE id = $1`, id, string(room.Plan)); err != nil {
		return err
	}
	if _, err = tx.SaveGame(room.Game); err != nil {
		return err
	}
	return tx.saveSitting(room.Game, sitting)
}

// LeaveGames deletes the games that are a member's alone. In the others, their seat gets another name.
func (tx *Tx) LeaveGames(member, name string) error {
	ids, err := collect(tx.session, scanValue[int64], `SELECT game_id FROM game_visitors WHERE visitor = $1 ORDER BY game_id`, member)
	for _, id := range ids {
		if err == nil {
			err = tx.DisownGame(id, member)
		}
	}
	if err != nil {
		return err
	}
	type place struct {
		id   int64
		seat int
	}
	places, err := collect(tx.session, func(row scanner) (at place, err error) {
		err = row.Scan(&at.id, &at.seat)
		return at, err
	}, `SELECT game_id, seat FROM member_games WHERE member = $1 ORDER BY game_id`, member)
	if err != nil {
		return err
	}
	for _, at := range places {
		stored, err := tx.Game(at.id)
		if err != nil {
			return err
		}
		stored.Record.Players[at.seat-1].Name = name
		if _, err := tx.SaveGame(stored); err != nil {
			return err
		}
	}
	return nil
}
