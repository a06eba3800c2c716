package web

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/parlor-games/parlor/internal/store"
	"github.com/parlor-games/parlor/internal/store/storetest"
)

// The fixture is never made anew: it stands for what is on people's disks.
func TestAnOnlineGameOfVersion5GoesOn(t *testing.T) {
	place := storetest.SQLite(t)
	content, err := os.ReadFile("../../store/testdata/version5.db")
	if err == nil {
		err = os.WriteFile(filepath.Join(place.Folder, store.FileName), content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	site := newSite(t, onStore(storetest.Open(t, place)))
	room := site.visitor().with("Authorization", "Bearer secondsecondsecondsecondsecond").in("pgry2kaodppdojfm")
	room.play("d4")
	if account := room.look().Record; len(account.Moves) != 2 || account.Moves[0] != "e5" || account.Players[1].Name != "Bo" {
		t.Errorf("the game is %+v", account)
	}
}
