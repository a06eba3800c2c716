package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// apiUser calls a server with a token.
type apiUser struct {
	t             *testing.T
	origin, token string
}

func callAPI[Answer any](user apiUser, route, body string) (answer Answer) {
	user.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, _ := http.NewRequestWithContext(user.t.Context(), method, user.origin+service.APIRoot+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+user.token)
	// The server is restarted, so no connection is kept.
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		user.t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusNoContent && (response.StatusCode > http.StatusCreated || json.NewDecoder(response.Body).Decode(&answer) != nil) {
		user.t.Fatalf("%s %s: %s", route, body, response.Status)
	}
	return answer
}

// awaitAPI asks until the answer passes a test.
func awaitAPI[Answer any](user apiUser, route string, holds func(Answer) bool) Answer {
	user.t.Helper()
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(60 * time.Millisecond) {
		if answer := callAPI[Answer](user, route, ""); holds(answer) {
			return answer
		}
	}
	user.t.Fatalf("gave up waiting on %s", route)
	panic("unreachable")
}

// challenge gives the room in which the bot accepts.
func (u apiUser) challenge(terms string) (room string) {
	u.t.Helper()
	id := callAPI[club.GameOffer](u, "POST /offers", `{"to":"Robo","order":"first",`+terms+`}`).ID
	awaitAPI(u, "GET /inbox", func(inbox club.Inbox) bool {
		for _, offer := range inbox.Offers {
			if offer.ID == id {
				room = offer.Room
			}
		}
		return room != ""
	})
	return room
}

// move plays the first legal move, and waits for the reply.
func (u apiUser) move(id string) service.Room {
	u.t.Helper()
	room := callAPI[service.Room](u, "GET /rooms/"+id, "")
	callAPI[any](u, "POST /rooms/"+id+"/actions", fmt.Sprintf(`{"action":"move","round":%d,"ply":%d,"move":%q}`, room.Round, len(room.Record.Moves), room.Board.Legal[0].Move))
	return awaitAPI(u, "GET /rooms/"+id, func(next service.Room) bool { return next.Actor == room.Actor || next.Phase == session.Over })
}

// clubWithBot serves a club in which Ana has the bot Robo.
func clubWithBot(t *testing.T, home string) (server *running, ana apiUser, token string) {
	_, ana.token = storetest.Member(t, storetest.Open(t, store.Place{Folder: home}), "Ana")
	server, ana.origin = serve(t, home, "127.0.0.1:0")
	ana.t = t
	return server, ana, callAPI[club.SignedIn](ana, "POST /bots", `{"name":"Robo"}`).Token
}

func TestBotStaysOnline(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	server, ana, token := clubWithBot(t, home)
	for text, args := range map[string][]string{
		"give its token":  {ana.origin, "random"},
		"name the player": {ana.origin, "--token", token},
		"not a bot's":     {ana.origin, "random", "--token", ana.token},
		"link needs none": {ana.origin + "/game/ff3bq2mjdz5kx7wa", "random", "--token", token},
	} {
		refused := runBeside(t, home, append([]string{"join"}, args...)...)
		refused.await(text)
		refused.mustExit(2)
	}

	bot := runBeside(t, t.TempDir(), "join", ana.origin+"/", "minimax:depth=4", "--token", token)
	bot.await("Robo is online")
	slow, live := ana.challenge(`"game":"othello","clock":"2d/move"`), ana.challenge(`"game":"tictactoe","clock":"5m","rated":true`)
	ana.move(slow)
	ana.move(live)

	server.stop()
	bot.await("The connection is lost")
	serve(t, home, strings.TrimPrefix(ana.origin, "http://"))
	for over := false; !over; {
		over = ana.move(live).Phase == session.Over
	}
	ana.move(slow)
	bot.await("Robo (O) wins")

	table := runBeside(t, home, "ratings", "tictactoe", "--json")
	table.await(`{"player":"Robo","rating":1662,"deviation":290,"games":1,"bot":true}`, `{"player":"Ana","rating":1338,"deviation":290,"games":1}`)
	runBeside(t, home, "ratings", "tictactoe").await("Place", "1      Robo (bot)  1662?")

	callAPI[any](ana, "POST /rooms/"+live+"/actions", `{"action":"rematch","round":1}`)
	awaitAPI(ana, "GET /rooms/"+live, func(room service.Room) bool { return room.Round == 2 && len(room.Record.Moves) == 1 })
	callAPI[any](ana, "DELETE /bots/Robo/token", "")
	bot.mustExit(2)
}

func TestBotDeclinesWhatItCannotPlay(t *testing.T) {
	t.Parallel()
	_, ana, token := clubWithBot(t, t.TempDir())
	bot := runBeside(t, t.TempDir(), "join", ana.origin, "engine:cmd=./missing", "--token", token)
	callAPI[any](ana, "POST /offers", `{"to":"Robo","game":"othello"}`)
	bot.await("The challenge of Ana is declined")
	awaitAPI(ana, "GET /inbox", func(inbox club.Inbox) bool { return inbox.Offers[0].State == "declined" })

	// It may still find itself seated, as by an event. It then lets its opponent go.
	offer := callAPI[club.GameOffer](apiUser{t, ana.origin, token}, "POST /offers", `{"to":"Ana","game":"othello"}`)
	room := callAPI[club.GameOffer](ana, "POST /offers/"+offer.ID+"/accept", "").Room
	bot.await("the bot has failed")
	awaitAPI(ana, "GET /rooms/"+room, func(room service.Room) bool { return room.Phase == session.Over })
}
