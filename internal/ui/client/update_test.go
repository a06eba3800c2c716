package client

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

func roomAfter(moves string) service.Room {
	rec := record.Record{Game: "tictactoe", Start: "---/---/--- X", Players: make([]record.Player, 2)}
	for move := range strings.FieldsSeq(moves) {
		rec.Moves = append(rec.Moves, game.Move(move))
	}
	return service.Room{
		Round: 1, Phase: session.Playing, Record: rec,
		Board: view.Board{Turn: game.Seat(len(rec.Moves)%2 + 1)}, Seats: []service.Seat{{Seat: 1}, {Seat: 2}},
	}
}

func TestUpdateTellsWhatWasMissed(t *testing.T) {
	before, _ := updateOf(roomAfter("b2 a1"), nil)
	resigned, rematch := roomAfter("b2 a1"), roomAfter("")
	resigned.Record.Concede(1, record.ByResignation)
	rematch.Round = 2
	for _, test := range []struct {
		room service.Room
		kind referee.Kind
		from int
	}{
		{roomAfter("b2 a1"), "", 2},
		{roomAfter("b2 a1 c3 c1"), referee.Moved, 2},
		{roomAfter("b2 c1"), referee.Moved, 1},
		{roomAfter("b2"), referee.Undone, 1},
		{resigned, referee.Ended, 2},
		{rematch, referee.Began, 0},
	} {
		if got, err := updateOf(test.room, &before); err != nil || got.Kind != test.kind || got.From != test.from {
			t.Errorf("%v: got %q from %d, %v; want %q from %d", test.room.Record.Moves, got.Kind, got.From, err, test.kind, test.from)
		}
	}
}

func TestUpdateHasServersClock(t *testing.T) {
	room := roomAfter("b2")
	room.Record.Clock, room.Record.Times = clock.Control{Total: time.Minute}, []int64{5000}
	room.Seats[1].LeftMillis = new(int64(42_000))
	update, err := updateOf(room, nil)
	if err != nil || update.State.Left(1, time.Now()) != 55*time.Second || update.State.Turn(time.Now()).Left != 42*time.Second {
		t.Errorf("got %v and %v, %v", update.State.Left(1, time.Now()), update.State.Left(2, time.Now()), err)
	}
}

func TestParseLink(t *testing.T) {
	const room = "/game/ff3bq2mjdz5kx7wa"
	for text, want := range map[string]string{
		" https://club.example" + room + "/?lang=es#top": "https://club.example" + room,
		"http://ana:secret@[::1]:7337" + room:            "http://[::1]:7337" + room,
		"club.example" + room:                            "",
		"file://" + room:                                 "",
		"http://club.example/game/../api":                "",
	} {
		if link, err := ParseLink(text); (err == nil) != (want != "") || (err == nil && link.String() != want) {
			t.Errorf("%q: got %v, %v", text, link, err)
		}
	}
}

// FuzzUpdate checks that whatever a server sends is refused, or can be shown.
func FuzzUpdate(f *testing.F) {
	seed, _ := json.Marshal(roomAfter("b2 a1"))
	f.Add(seed)
	f.Add([]byte(strings.Replace(string(seed), `"over":false,"winner":null}`, `"over":true,"winner":7}`, 1)))
	f.Add([]byte(`{"round":1,"seats":[{"seat":1},{"seat":2}],"board":{"turn":2},"record":{"game":"five:k=4,size=4","start":"----/----/----/---- X",` +
		`"players":[{},{}],"moves":["a1","b1","c1"],"swap2":{"choices":[{"choice":"add"}]}}}`))
	f.Fuzz(func(_ *testing.T, content []byte) {
		var room service.Room
		if json.Unmarshal(content, &room) != nil {
			return
		}
		before, _ := updateOf(roomAfter("b2"), nil)
		if update, err := updateOf(room, &before); err == nil {
			words.English().TellAll(append(update.Story(), update.State.Status())...)
			update.State.Board()
		}
	})
}
