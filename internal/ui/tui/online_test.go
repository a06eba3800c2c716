package tui

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/storetest"
	"github.com/parlor-games/parlor/internal/ui/client"
	"github.com/parlor-games/parlor/internal/ui/web"
)

// invitation starts a server, and gives the link of a room for two invited players.
func invitation(t *testing.T, setup string, fake *clock.Fake) client.Link {
	t.Helper()
	server := web.New(web.Config{Store: storetest.Open(t, storetest.SQLite(t)), Limits: web.DefaultLimits(), Time: fake})
	listening := httptest.NewServer(server)
	t.Cleanup(func() {
		server.Close()
		listening.Close()
	})
	body := strings.NewReader(`{"players":[{"invited":true},{"invited":true}],` + setup + `}`)
	response, err := http.Post(listening.URL+service.APIRoot+"/rooms", "application/json", body)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var room service.Room
	if err := json.NewDecoder(response.Body).Decode(&room); err != nil || room.ID == "" {
		t.Fatal(response.Status, err)
	}
	return must(client.ParseLink(listening.URL + "/game/" + room.ID))
}

func joinAs(t *testing.T, link client.Link, name string) *rig {
	t.Helper()
	remote, found, err := client.Keyring{Folder: t.TempDir(), Link: link, Player: name}.Client(t.Context(), words.English())
	if err != nil {
		t.Fatal(err)
	}
	return newRig(t, Join(remote, found, client.Guest{Name: name, Show: func(client.Update) {}}, true))
}

func TestTwoScreensPlayOnAServer(t *testing.T) {
	link := invitation(t, `"game":"five","swap2":true`, &clock.Fake{})
	ana := joinAs(t, link, "Ana").sees("Waiting for 1 more player.")
	bo := joinAs(t, link, "Bo").sees("stone 1")
	bo.keys("a1 enter").sees("not that player's turn")
	ana.sees("stone 1").keys("a1 enter").sees("stone 2").keys("b1 enter").sees("stone 3").keys("c1 enter")
	bo.sees("Choose a side").keys("b").sees("Ana (White) to move.")
	ana.sees("Ana (White) to move.").keys("d1 enter").sees("Bo (Black) to move.").keys("u").sees("z withdraw")
	bo.sees("y accept").keys("y")
	ana.sees("1 move is taken back.").keys("x y")
	bo.sees("resigns").keys("n")
	ana.sees("y accept").keys("y").sees("Swap2: Bo to set stone 1")
	joinAs(t, link, "Cy").sees("watching")
}

func TestAGameIsCalledOffAndClaimedByKeys(t *testing.T) {
	for key, ending := range map[string]string{endKey: "Bo (O) is away.", drawKey: "The game is a draw"} {
		var fake clock.Fake
		link := invitation(t, `"game":"tictactoe"`, &fake)
		ana := joinAs(t, link, "Ana").sees("Waiting for 1 more player.")
		bo := joinAs(t, link, "Bo").sees("call off").keys(endKey).sees("called off").keys("n")
		ana.sees("y accept").keys("y").sees("Ana (X) to move.").keys("b2 enter")
		bo.sees("Bo (O) to move.").keys("a1 enter").sees("Ana (X) to move.").keys("q")
		ana.sees("Bo offline").sees("Ana (X) to move.").keys("c1 enter").sees("Bo (O) to move.")
		// The server would take one leap for an outage.
		for range session.AwayAfter / time.Second {
			fake.Advance(time.Second)
		}
		ana.sees("has been away").keys(key).sees(ending)
	}
}

func TestASeatIsLeftAndASeriesEndedByKeys(t *testing.T) {
	link := invitation(t, `"game":"tictactoe","series":4,"clock":"1m"`, &clock.Fake{})
	joinAs(t, link, "Cy").sees("give up the seat").keys(endKey).sees("Waiting for 2 more players.")
	ana := joinAs(t, link, "Ana").sees("Waiting for 1 more player.")
	bo := joinAs(t, link, "Bo").sees("The clocks start").keys("x y")
	ana.sees("end the series").keys(endKey + " y")
	bo.sees("ended early")
}
