package store

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// This file is part of a migration, so it spells out the JSON of both schemas and must not follow later changes.

type object = map[string]any

// planV6 is a room's plan as schema 6 has it.
type planV6 struct {
	Place   map[string]json.RawMessage
	Clock   string
	Swap2   bool
	Members []memberV6
	Online  bool
	Owner   string
	ByHost  bool `json:"by_host"`

	Language      string
	Round, Opener int
	Seating       []int
	Series        *seriesV6
	Opening       json.RawMessage
	Paused        bool
	Pace          time.Duration
	Offer         *struct {
		Action, Stage string
		Seats         []game.Seat
		Ply           int
	}
}

type memberV6 struct {
	Spec, Name, Holder string
	Computer           bool
}

type seriesV6 struct {
	Game, Clock string
	Games       int
	Swap2       bool
	Players     []memberV6
	Records     []json.RawMessage
}

// moveToSessions rewrites each room's plan as a session's table, and makes a room of each series. One that
// cannot be read could not be played either, and must not keep the library shut: it goes, and its games stay.
func moveToSessions(tx *Tx) error {
	type row struct{ id, plan, game string }
	rooms, err := collect(tx.session, func(from scanner) (r row, err error) {
		err = from.Scan(&r.id, &r.plan, &r.game)
		return r, err
	},
		`SELECT rooms.id, plan, COALESCE(games.record, '') FROM rooms LEFT JOIN games ON games.id = game_id`)
	if err != nil {
		return err
	}
	for _, room := range rooms {
		var plan planV6
		if json.Unmarshal([]byte(room.plan), &plan) != nil {
			err = tx.DeleteRoom(room.id)
		} else {
			err = plan.rewrite(tx, room.id, cmp.Or(room.game, string(plan.Opening)))
		}
		if err != nil {
			return err
		}
	}
	ids, err := collect(tx.session, scanValue[int64], `SELECT id FROM series WHERE id IN (SELECT series_id FROM series_games)`)
	for _, id := range ids {
		if err == nil {
			err = moveSeries(tx, id)
		}
	}
	if err == nil {
		_, err = tx.exec(`DROP TABLE series_games`)
	}
	if err == nil {
		_, err = tx.exec(`DROP TABLE series`)
	}
	return err
}

func moveSeries(tx *Tx, id int64) error {
	var terms seriesV6
	text, err := scanValue[[]byte](tx.queryRow(`SELECT terms FROM series WHERE id = $1`, id))
	records, unread := collect(tx.session, scanValue[string], `SELECT record FROM series_games WHERE series_id = $1 ORDER BY number`, id)
	if err = cmp.Or(err, unread); err != nil || json.Unmarshal(text, &terms) != nil {
		return err
	}
	last, room := len(records)-1, archive.NewRoomID()
	for _, earlier := range records[:last] {
		terms.Records = append(terms.Records, json.RawMessage(earlier))
	}
	for _, statement := range []string{
		`INSERT INTO rooms (id, game_id, finished, ply, saved_at, plan) SELECT $1, game_id, finished, 0, saved_at, ''
			FROM series JOIN series_games ON series_id = id WHERE id = $2 ORDER BY number DESC LIMIT 1`,
		`INSERT INTO room_visitors (visitor, room_id) SELECT 'host', $1 FROM series WHERE id = $2`,
		`INSERT INTO room_games (room_id, game_id) SELECT $1, game_id FROM series_games WHERE series_id = $2 AND game_id IS NOT NULL`,
	} {
		if _, err := tx.exec(statement, room, id); err != nil {
			return err
		}
	}
	return planV6{
		Place: map[string]json.RawMessage{"game": json.RawMessage(strconv.Quote(terms.Game)), "seed": strconv.AppendUint(nil, rand.Uint64(), 10)},
		Clock: terms.Clock, Swap2: terms.Swap2, Members: terms.Players, ByHost: true, Language: "en",
		Round: last + 1, Seating: []int{last % 2, 1 - last%2}, Series: &terms,
	}.rewrite(tx, room, records[last])
}

// rewrite stores the plan of a room as a table, beside its present game.
func (p planV6) rewrite(tx *Tx, room, present string) error {
	var rec record.Record
	if json.Unmarshal([]byte(present), &rec) != nil || len(p.Members) < 2 {
		return tx.DeleteRoom(room)
	}
	setup := object{"clock": p.Clock, "opener": p.Opener + 1, "pace_ms": p.Pace.Milliseconds()}
	table := object{
		"setup": setup, "language": p.Language, "owner": object{"id": p.Owner, "host": p.ByHost}, "online": p.Online,
		"round": p.Round, "opener": p.Opener, "seating": p.Seating, "paused": p.Paused, "offer": p.offer(rec),
	}
	for key, value := range p.Place {
		setup[key] = value
	}
	if p.Swap2 {
		setup["opening_rule"] = "swap2"
	}
	ownSeries := 0
	if p.Series != nil {
		if setup["series"], table["earlier"] = p.Series.Games, p.Series.Records; p.ByHost && !p.Online {
			ownSeries = 1
		}
	}
	var players []object
	var holders []string
	for _, member := range p.Members {
		spec, err := notation.ParseSpec(member.Spec)
		if err != nil {
			return tx.DeleteRoom(room)
		}
		// The number that told two equal names apart may have made them too long. It is added again.
		const maxName = 39
		name := []rune(cmp.Or(member.Name, spec.Options["name"]))
		delete(spec.Options, "name")
		players = append(players, object{
			"spec": spec.String(), "name": string(name[:min(len(name), maxName)]), "invited": p.Online && !member.Computer && member.Holder == "",
		})
		holders = append(holders, member.Holder)
	}
	setup["players"], table["holders"] = players, holders
	text, err := json.Marshal(table)
	if err != nil {
		return tx.DeleteRoom(room)
	}
	_, err = tx.exec(`UPDATE rooms SET plan = $2, series = $3, record = CASE WHEN game_id IS NULL THEN $4 END WHERE id = $1`, room, string(text), ownSeries, present)
	return err
}

// offer is the plan's, by players and not by seats, unless the game has moved on since.
func (p planV6) offer(rec record.Record) object {
	if p.Offer == nil || p.Offer.Ply != len(rec.Moves) || p.Offer.Stage != rec.Stage().Name || (p.Offer.Action == "undo") == rec.Over {
		return nil
	}
	var players []int
	askers := 0
	for _, seat := range p.Offer.Seats {
		player := p.Seating[rec.Opening().Reseat(seat)-1]
		if players = append(players, player); p.Members[player].Holder == p.Members[players[0]].Holder {
			askers++
		}
	}
	return object{"action": p.Offer.Action, "players": players, "askers": askers}
}
