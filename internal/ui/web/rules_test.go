package web

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// callers is a set of those who may call a route.
type callers uint

const (
	// aStranger brings no token, and aVisitor one of their own.
	aStranger callers = 1 << iota
	aVisitor
	// theOwner is the member whose room, game or bot the path names.
	theOwner
	anotherMember
	aBot
	aSuspendedMember
	// theHost is signed in as no member.
	theHost

	people      = theOwner | anotherMember
	members     = people | aBot
	insiders    = members | theHost
	unsuspended = aStranger | aVisitor | insiders
	everyone    = unsuspended | aSuspendedMember
)

var callerNames = []string{"a stranger", "a visitor", "the owner", "another member", "a bot", "a suspended member", "the host"}

// rule says who gets past the checks of a route. All others get 403 or 404.
type rule struct {
	who callers
	// route may have a query. Each of its {words} names one of [things].
	route string
	// body is needed where the route checks who asks only once it has read that.
	body string
}

// rules must name each route. A route has several where it matters what its path names.
var rules = []rule{
	{everyone, "GET /site", ""},
	{everyone, "GET /words?areas=lobby", ""},
	{theHost, "GET /tournaments", ""},
	{theHost, "GET /tournaments/{tournament}", ""},
	{theHost, "POST /share", ""},
	{theHost, "DELETE /share", ""},

	{unsuspended, "POST /rooms", `{"game":"tictactoe","players":[{},{}]}`},
	{unsuspended, "GET /rooms", ""},
	{theOwner, "GET /rooms/{own-room}", ""},
	{theOwner | theHost, "GET /rooms/{casual-room}", ""},
	{unsuspended, "GET /rooms/{invitation}", ""},
	{unsuspended, "GET /rooms/{public-room}", ""},
	{theOwner, "GET /rooms/{own-room}/socket", ""},
	{theOwner | theHost, "GET /rooms/{casual-room}/socket", ""},
	{unsuspended, "GET /rooms/{public-room}/socket", ""},
	{theOwner, "DELETE /rooms/{public-room}", ""},
	{theOwner, "POST /rooms/{public-room}/actions", `{"action":"redo"}`},
	{unsuspended, "POST /rooms/{new-invitation}/actions", `{"action":"sit"}`},
	{theOwner, "POST /rooms/{own-room}/hint", ""},
	{theOwner, "POST /rooms/{own-room}/coach", `{"move":"c3"}`},
	{theOwner, "GET /rooms/{own-room}/level", ""},

	{unsuspended, "POST /board", ""},
	{unsuspended, "POST /analysis", ""},
	{unsuspended, "POST /tree/values", ""},
	{unsuspended, "POST /tree/deepen", ""},
	{theHost, "POST /explorer", `{"game":"tictactoe"}`},
	{unsuspended, "POST /review", ""},
	{unsuspended, "GET /puzzles?zone=none", ""},
	{unsuspended, "GET /puzzles/{game}?zone=none", ""},
	{unsuspended, "GET /lessons", ""},
	{unsuspended, "GET /goals?game=tictactoe", ""},
	{unsuspended, "POST /puzzle", ""},
	{unsuspended, "POST /puzzle/answer", ""},
	{unsuspended, "POST /puzzle/hint", ""},
	{unsuspended, "POST /puzzle/solution", ""},
	{unsuspended, "POST /puzzle/tree", ""},
	{unsuspended, "POST /read", ""},
	{unsuspended, "POST /convert", ""},

	{unsuspended, "GET /library?limit=100", ""},
	{unsuspended, "POST /library", ""},
	{unsuspended, "POST /library/preview", ""},
	{unsuspended, "DELETE /imports/{game}", ""},
	{unsuspended, "DELETE /library?total=0", ""},
	{theOwner | theHost, "GET /library/{casual-game}", ""},
	{theOwner | theHost, "GET /library/{imported-game}", ""},
	{insiders, "GET /library/{public-game}", ""},
	{theOwner | theHost, "DELETE /library/{new-public-game}", ""},
	{theOwner | theHost, "POST /library/{public-game}/room", ""},
	{theOwner | theHost, "POST /library/{imported-game}/review", ""},
	{unsuspended, "GET /training", ""},
	{theOwner | theHost, "GET /library/{imported-game}/side", ""},
	{theOwner, "POST /library/{reviewed-game}/side", `{"seat":1}`},
	{unsuspended, "GET /standings", ""},
	{unsuspended, "GET /repertoire?player=nobody", ""},
	{unsuspended, "GET /export?format=jsonl", ""},
	{theOwner | theHost, "GET /export?format=jsonl&ids={casual-game}", ""},
	{unsuspended, "GET /export/summary?format=jsonl", ""},
	{theOwner | theHost, "GET /export/summary?format=jsonl&ids={casual-game}", ""},

	{unsuspended, "GET /studies", ""},
	{unsuspended, "POST /studies", ""},
	{theOwner, "GET /studies/{study}", ""},
	{unsuspended, "GET /studies/{shared-study}", ""},
	{theOwner, "GET /studies/{study}/export?format=sgf", ""},
	{unsuspended, "GET /studies/{shared-study}/export?format=sgf", ""},
	{theOwner, "GET /studies/{study}/drill", ""},
	{theOwner, "POST /studies/{study}/drill", `{"seat":1}`},
	{theOwner, "POST /studies/{study}/drill/answer", `{"seat":1}`},
	{unsuspended, "POST /studies/{shared-study}/drill/answer", `{"seat":1}`},
	{theOwner, "POST /studies/{shared-study}", `{"name":"Mine"}`},
	{theOwner, "POST /studies/{study}/edits", `{"edits":[]}`},
	{theOwner, "POST /studies/{shared-study}/edits", `{"edits":[{"op":"add","path":["d3"]}]}`},
	{theOwner, "POST /studies/{shared-study}/restore", ""},
	{theOwner, "DELETE /studies/{shared-study}", ""},
	{unsuspended, "POST /transpositions", ""},

	{everyone, "GET /me", ""},
	{unsuspended, "POST /members", ""},
	{everyone, "POST /sign-in", ""},
	{everyone, "POST /reset", ""},
	{people | aSuspendedMember, "DELETE /sign-in", ""},
	{people | aSuspendedMember, "POST /me/password", ""},
	{people | aSuspendedMember, "GET /me/export?format=jsonl", ""},
	{people | aSuspendedMember, "POST /me/deletion", ""},
	{insiders, "GET /members", ""},
	{insiders, "GET /members/{owner}", ""},
	{theHost, "GET /members/{suspended}", ""},
	{insiders, "GET /members/{owner}/games", ""},
	{theHost, "GET /members/{suspended}/games", ""},
	{insiders, "GET /members/{owner}/ratings", ""},
	{theHost, "GET /members/{suspended}/ratings", ""},
	{insiders, "GET /ratings/{game}", ""},
	{unsuspended, "GET /rooms/{public-room}/ratings", ""},
	{theOwner | theHost, "GET /rooms/{casual-room}/ratings", ""},
	{theHost, "POST /events/online", ""},
	{insiders, "GET /events/{online-event}/live", ""},
	{members, "POST /events/{online-event}/entry", ""},
	{members, "DELETE /events/{online-event}/entry", ""},
	{theOwner, "POST /events/{online-event}/bots/{bot}", ""},
	{theOwner, "DELETE /events/{online-event}/bots/{bot}", ""},
	{theHost, "DELETE /events/{online-event}/entries/{owner}", ""},
	{theHost, "POST /events/{online-event}/start", ""},
	{theHost, "POST /events/{online-event}/end", ""},

	{unsuspended, "GET /inbox", ""},
	{insiders, "GET /lobby", ""},
	{members, "POST /offers", `{"game":"othello"}`},
	{people, "POST /offers/{new-offer}/accept", ""},
	{theOwner, "POST /offers/{challenge}/accept", ""},
	{theOwner, "DELETE /offers/{own-offer}", ""},
	{theOwner, "DELETE /offers/{new-challenge}", ""},
	{insiders, "GET /events", ""},
	{theHost, "POST /events", ""},
	{insiders, "GET /events/{event}", ""},
	{insiders, "GET /events/{event}/csv", ""},
	{theHost, "POST /events/{event}/changes", `{"action":"pair"}`},
	{theHost, "DELETE /events/{new-event}", ""},
	{people, "GET /bots", ""},
	{people, "POST /bots", ""},
	{theOwner, "POST /bots/{bot}/token", ""},
	{theOwner, "DELETE /bots/{bot}/token", ""},
	{theOwner, "DELETE /bots/{bot}", ""},
	{theHost, "POST /members/{owner}/reset", ""},
	{theHost, "POST /members/{suspended}/suspension", ""},
	{theHost, "DELETE /members/{owner}/suspension", ""},
	{theHost, "DELETE /members/{new-member}", ""},
	{theHost, "POST /sign-up-code", ""},
	{theHost, "DELETE /sign-up-code", ""},
}

// secret is the name of a player in each of the owner's private games.
const secret = "Nobody Knows"

// things make what a path names. One whose word begins with "new-" is made for each call, and any other once.
var things = map[string]func(owner *testVisitor) string{
	"game":       func(*testVisitor) string { return "tictactoe" },
	"owner":      func(*testVisitor) string { return "Ana" },
	"suspended":  func(*testVisitor) string { return "Sam" },
	"member":     func(owner *testVisitor) string { return nameOfNew(func(name string) { owner.member(name) }) },
	"bot":        func(owner *testVisitor) string { return nameOfNew(func(name string) { owner.bot(owner, name) }) },
	"invitation": func(owner *testVisitor) string { return owner.create(setupOf("tictactoe", "human", "invited")).id },
	"online-event": func(owner *testVisitor) string {
		terms := club.NewOnlineEvent{Name: nameOfNew(func(string) {}), System: event.Arena, Schedule: event.Schedule{Bots: true}}
		return strings.TrimPrefix(announce(terms, "", owner.testSite).path, "/events/")
	},
	"offer":     func(owner *testVisitor) string { return offerOfNew(owner, "") },
	"challenge": func(owner *testVisitor) string { return offerOfNew(owner, "Ana") },
	"own-offer": func(owner *testVisitor) string { return owner.offer(club.OfferRequest{GameTerms: blitz}).ID },
	"own-room": func(owner *testVisitor) string {
		room := owner.create(setupOf("tictactoe", "human:name="+secret, "human"))
		alternate("a1 b1 a2 b2 c1 c2", room)
		room.do(session.Undo)
		return room.id
	},
	"event": func(owner *testVisitor) string {
		terms := club.NewEvent{Name: nameOfNew(func(string) {}), Game: "othello", System: "swiss", Players: "Ana\nBo"}
		return fmt.Sprint(ask[struct{ ID int64 }](owner.host(), "POST /events", terms).ID)
	},
	"tournament": func(owner *testVisitor) string {
		cup := record.Tournament{Name: secret, Games: 2, Terms: []byte(`{"game":"tictactoe","players":["dumb","random"]}`)}
		cup, err := owner.config.Store.SaveTournament(owner.Context(), record.Tournament{}, cup, nil)
		if err != nil {
			owner.Fatal(err)
		}
		return fmt.Sprint(cup.ID)
	},
	"study": func(owner *testVisitor) string { return owner.study("(;GM[2]PB[" + secret + "]PW[Bo];B[fe])").ID },
	"shared-study": func(owner *testVisitor) string {
		id := owner.study("f5 d6").ID
		owner.must("POST /studies/"+id, `{"shared":true}`)
		return id
	},
	"casual-room": func(owner *testVisitor) string { return finished(owner, secret, false).id },
	"public-room": func(owner *testVisitor) string { return finished(owner, "Bo", true).id },
	"casual-game": func(owner *testVisitor) string { return fmt.Sprint(*finished(owner, secret, false).look().LibraryID) },
	"public-game": func(owner *testVisitor) string { return fmt.Sprint(*finished(owner, "Bo", true).look().LibraryID) },
	"reviewed-game": func(owner *testVisitor) string {
		room := owner.create(setupOf("five:size=4,k=3", "human", "human"))
		room.play("b2", "b1", "c2", "c1", "a2")
		id := fmt.Sprint(*room.look().LibraryID)
		owner.must("POST /library/"+id+"/review", nil)
		return id
	},
	"imported-game": func(owner *testVisitor) string {
		owner.must("POST /library", "(;GM[2]PB["+secret+"]PW[Bo];B[fe])")
		return fmt.Sprint(*ask[struct{ Games []struct{ ID *int64 } }](owner, "GET /library?origin=imported", nil).Games[0].ID)
	},
}

func nameOfNew(add func(name string)) string {
	name := "n" + strconv.FormatInt(time.Now().UnixNano(), 36)
	add(name)
	return name
}

// offerOfNew is the offer of a new member, to a name or to everyone.
func offerOfNew(owner *testVisitor, to string) (id string) {
	nameOfNew(func(name string) { id = owner.member(name).offer(club.OfferRequest{GameTerms: blitz, To: to}).ID })
	return id
}

// finished is the owner's place in an online game against a guest, who has resigned.
func finished(owner *testVisitor, guest string, public bool) testRoom {
	setup := setupOf("tictactoe", "human", "invited")
	setup.Public = public
	room := owner.create(setup)
	other := owner.stranger().in(room.id)
	other.act(session.Action{Verb: session.Sit, Name: guest})
	other.act(session.Action{Verb: session.Resign, Round: 1})
	return room
}

var pathWord = regexp.MustCompile(`\{[\w-]+\}`)

func (r rule) isFor(operation *club.Operation) bool {
	route, _, _ := strings.Cut(r.route, "?")
	return pathWord.ReplaceAllString(route, "{}") == pathWord.ReplaceAllString(operation.Method+" "+operation.Path, "{}")
}

func TestWhoMayCallEveryRoute(t *testing.T) {
	operations := club.API()
	for _, operation := range operations {
		if !slices.ContainsFunc(rules, func(r rule) bool { return r.isFor(operation) }) {
			t.Errorf("no rule says who may call %s %s", operation.Method, operation.Path)
		}
	}
	site := newSite(t, shared, func(config *Config) { config.Limits.Burst = 1 << 20 })
	owner, visitor, host, bot := site.member("Ana"), site.stranger(), site.host(), site.bot(site.member("Dee"), "Robo")
	site.member("Cy")
	storetest.Member(t, site.config.Store, "Sam")
	host.must("POST /members/Sam/suspension", nil)
	xWinsAt(table(visitor, site.stranger(), false))
	made := map[string]string{}
	thing := func(word string) string {
		kind, isNew := strings.CutPrefix(strings.Trim(word, "{}"), "new-")
		if isNew {
			return things[kind](owner)
		} else if made[kind] == "" {
			made[kind] = things[kind](owner)
		}
		return made[kind]
	}
	// Any list might give these away.
	thing("casual-game")
	thing("imported-game")
	thing("own-room")
	thing("study")

	all := []*testVisitor{{testSite: site, header: http.Header{}}, visitor, nil, nil, bot, nil, host}
	for _, r := range rules {
		at := slices.IndexFunc(operations, r.isFor)
		if at < 0 {
			t.Fatalf("there is no route %s", r.route)
		}
		if all[2] == nil {
			all[2], all[3], all[5] = site.device("Ana"), site.device("Cy"), site.device("Sam")
		}
		// Those who are to be refused go first, while the thing is still there.
		for _, allowed := range []bool{false, true} {
			for index, caller := range all {
				if who := callers(1) << index; allowed == (r.who&who != 0) {
					status, answer := caller.try(operations[at], pathWord.ReplaceAllStringFunc(r.route, thing), r.body)
					if refused := status == http.StatusForbidden || status == http.StatusNotFound; refused == allowed || status >= http.StatusTooManyRequests {
						t.Errorf("%s, by %s: got %d %.200s", r.route, callerNames[index], status, answer)
					}
					if who&(theOwner|theHost) == 0 && strings.Contains(answer, secret) {
						t.Errorf("%s shows a private game to %s", r.route, callerNames[index])
					}
				}
			}
		}
		if r.route == "DELETE /sign-in" {
			all[2] = nil
		} else if operations[at].Method == http.MethodDelete {
			maps.DeleteFunc(made, func(kind, _ string) bool { return strings.Contains(r.route, "{"+kind+"}") })
		}
	}
}

// device is one more sign-in of a member.
func (s *testSite) device(name string) *testVisitor {
	s.Helper()
	member, err := s.config.Store.MemberNamed(s.Context(), name)
	var token string
	if err == nil {
		err = s.config.Store.Write(s.Context(), func(tx *store.Tx) (err error) {
			token, err = tx.AddToken(member.ID, store.ForSignIn, s.time.Now().Add(24*time.Hour))
			return err
		})
	}
	if err != nil {
		s.Fatal(err)
	}
	return s.bearing(token)
}

// try calls an operation of any kind. Of a stream it reads the first line, and a socket's handshake it leaves unfinished.
func (v *testVisitor) try(operation *club.Operation, route, body string) (status int, answer string) {
	v.Helper()
	if operation.Socket {
		v = v.with("Upgrade", "websocket")
	}
	ctx, cancel := context.WithCancel(v.Context())
	defer cancel()
	response := v.open(ctx, route, body)
	defer response.Body.Close()
	if operation.Stream {
		answer, _ = bufio.NewReader(response.Body).ReadString('\n')
		return response.StatusCode, answer
	}
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}
