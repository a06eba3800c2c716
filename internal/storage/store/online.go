package store

import (
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
)

// formerPlayer stands for the name of a member who has been deleted.
const formerPlayer = "—"

// postResult leaves a board's result for its event to collect. Were it entered at once, all games would end one at a time, behind the event's lock.
func (tx *Tx) postResult(room string, result event.Result) error {
	if result.Outcome == event.Pending {
		return nil
	}
	_, err := tx.exec(`INSERT INTO event_results (room_id, outcome, first_discs, second_discs) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		room, string(result.Outcome), result.Discs[0], result.Discs[1])
	return err
}

// DueEvents lists the online events that have started and are not over.
func (s *Store) DueEvents(ctx context.Context, now time.Time) ([]int64, error) {
	return collect(s.read(ctx), scanValue[int64], `SELECT id FROM events WHERE due <= $1 ORDER BY id`, now.UnixMicro())
}

// EnteredEvents lists the online events that are not over, and in which a member plays.
func (s *Store) EnteredEvents(ctx context.Context, member string) ([]int64, error) {
	return collect(s.read(ctx), scanValue[int64], `SELECT id FROM events JOIN event_players ON event_id = id
		WHERE member = $1 AND withdrawn = 0 AND due IS NOT NULL`, member)
}

// PostedResults gives the results that an event has yet to enter, by their rooms. A board whose room was deleted in play is void.
func (s *Store) PostedResults(ctx context.Context, id int64) (map[string]event.Result, error) {
	results := map[string]event.Result{}
	return results, s.read(ctx).each(func(row scanner) error {
		var room string
		var result event.Result
		err := row.Scan(&room, &result.Outcome, &result.Discs[0], &result.Discs[1])
		results[room] = result
		return err
	}, `SELECT room, COALESCE(posted.outcome, $2), COALESCE(posted.first_discs, 0), COALESCE(posted.second_discs, 0)
		FROM event_boards LEFT JOIN event_results AS posted ON room_id = room
		WHERE event_id = $1 AND event_boards.outcome = '' AND (room_id IS NOT NULL OR NOT EXISTS (SELECT 1 FROM rooms WHERE id = room))`, id, string(event.Void))
}

// DropEnteredResults forgets the posted results that no board waits for.
func (tx *Tx) DropEnteredResults() error {
	_, err := tx.exec(`DELETE FROM event_results WHERE NOT EXISTS (SELECT 1 FROM event_boards WHERE room = room_id AND event_boards.outcome = '')`)
	return err
}

// leaveEvents withdraws a member from the events that are still to pair them.
func (tx *Tx) leaveEvents(member string) error {
	return tx.changeEventsOf(member, `due IS NOT NULL`, func(e *event.Event) { e.Leave(member) })
}

// forgetEntries takes a member's name out of every event. Their opponents keep their results.
func (tx *Tx) forgetEntries(member string) error {
	return tx.changeEventsOf(member, `online = 1`, func(e *event.Event) {
		if number := e.FindMember(member); number != 0 {
			e.Players[number-1].Name = formerPlayer
		}
	})
}

func (tx *Tx) changeEventsOf(member, condition string, change func(*event.Event)) error {
	ids, err := collect(tx.session, scanValue[int64], `SELECT id FROM events JOIN event_players ON event_id = id WHERE member = $1 AND `+condition+` ORDER BY id`, member)
	for _, id := range ids {
		if err == nil {
			_, err = tx.ChangeEvent(event.Event{ID: id}, func(e *event.Event) error {
				change(e)
				return nil
			})
		}
	}
	return err
}
