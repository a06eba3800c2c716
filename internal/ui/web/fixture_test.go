package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// The fixtures are never made anew: they stand for what is on people's disks.
func TestAnOnlineGameOfVersion5GoesOn(t *testing.T) {
	place := storetest.SQLite(t)
	content, err := os.ReadFile("../../storage/store/testdata/version5.db")
	if err == nil {
		err = os.WriteFile(filepath.Join(place.Folder, store.FileName), content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	site := newSite(t, onStore(storetest.Open(t, place)))
	room := site.visitor().with("Authorization", "Bearer secondsecondsecondsecondsecond").in("pgry2kaodppdojfm")
	room.play("d4")
	if rec := room.look().Record; len(rec.Moves) != 2 || rec.Moves[0] != "e5" || rec.Players[1].Name != "Bo" {
		t.Errorf("the game is %+v", rec)
	}
}

func TestARunningClockOfVersion6GoesOn(t *testing.T) {
	db := storetest.Open(t, storetest.SQLite(t))
	if _, err := db.Restore(t.Context(), "../../storage/store/testdata/version6.db"); err != nil {
		t.Fatal(err)
	}
	site := newSite(t, onStore(db), func(config *Config) { config.Time.(*clock.Fake).Advance(2 * 365 * 24 * time.Hour) })
	room := site.visitor().with("Authorization", "Bearer "+strings.Repeat("b", minToken)).in("vl7dbl5xuyk3dkjv")
	room.play("d4")
	expect(t, "the time of the move", room.look().Record.Times[1], "2099")
}
