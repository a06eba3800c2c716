package web

import (
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// seatInFixture is a player's way into a stored room. It speaks only the documented JSON.
type seatInFixture struct {
	visitor *testVisitor
	path    string
}

func (s seatInFixture) act(name string, fields object) {
	s.visitor.Helper()
	action := object{"action": name, "round": s.field("round"), "ply": len(s.field("record.moves").([]any))}
	for key, value := range fields {
		action[key] = value
	}
	s.visitor.must("POST "+s.path+"/actions", action)
}

func (s seatInFixture) field(path string) (value any) {
	s.visitor.Helper()
	value = ask[object](s.visitor, "GET "+s.path, nil)
	for key := range strings.SplitSeq(path, ".") {
		parent, _ := value.(object)
		value = parent[key]
	}
	return value
}

func (s seatInFixture) expect(paths, want string) {
	s.visitor.Helper()
	var values []any
	for path := range strings.FieldsSeq(paths) {
		values = append(values, s.field(path))
	}
	expect(s.visitor, paths, values, want)
}

// The fixture is never made anew: it stands for what is on people's disks.
func TestRoomsOfVersion6GoOn(t *testing.T) {
	db := storetest.Open(t, storetest.SQLite(t))
	if _, err := db.Restore(t.Context(), "../../storage/store/testdata/version6-midway.db"); err != nil {
		t.Fatal(err)
	}
	site := newSite(t, onStore(db), func(config *Config) { config.Time.(*clock.Fake).Advance(2 * 365 * 24 * time.Hour) })
	seats := func(room string) (gil, hana seatInFixture) {
		seat := func(letter string) seatInFixture {
			return seatInFixture{site.visitor().with("Authorization", "Bearer "+strings.Repeat(letter, 26)), "/rooms/" + room}
		}
		return seat("a"), seat("b")
	}

	// In the middle of Swap2.
	gil, hana := seats("fz5vnr4te36fffap")
	hana.expect("stage actor record.moves", `["adding",2,["e5","e4","a1","f6"]]`)
	hana.act("move", object{"move": "i9"})
	gil.act("decide", object{"choice": "white"})
	gil.act("move", object{"move": "d4"})
	hana.expect("status", `["Hana (Black) to move."]`)

	// In the second game of a series.
	gil, hana = seats("v3c5cdthulbfkb64")
	gil.expect("round series.names series.wins record.moves", `[2,["Gil","Hana"],[1,0],["a1"]]`)
	gil.act("move", object{"move": "b2"})
	hana.act("resign", nil)
	gil.expect("series.wins series.over series.winner", `[[2,0],true,1]`)

	// Both at once, after a first game in which the seats were exchanged.
	gil, hana = seats("atremmwcekxjfngx")
	gil.expect("round stage series.seats series.wins", `[2,"first-choice",[2,1],[0,1]]`)
	gil.act("decide", object{"choice": "black"})
	hana.act("resign", nil)
	gil.expect("series.wins series.over", `[[1,1],true]`)

	// Hana has asked for a takeback.
	gil, hana = seats("hkj6l5j6z7sm2ub2")
	gil.expect("offer.action offer.seats record.moves", `["undo",[2],["f5","d6"]]`)
	gil.act("undo", nil)
	hana.expect("offer record.moves", `[null,["f5"]]`)

	// Hana has offered a rematch.
	gil, hana = seats("kqud2jvavrq6khf5")
	gil.expect("offer.action offer.seats record.winner", `["rematch",[2],1]`)
	gil.act("rematch", nil)
	hana.act("move", object{"move": "a1"})
	gil.expect("round status", `[2,"Gil (O) to move."]`)
}
