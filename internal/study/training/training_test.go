package training

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/review"
)

// In this game of tic-tac-toe, O's first move turns a draw into a loss, and no other move loses anything.
const blunder = "b2 b1 a1 c3 a3 c1 a2"

var (
	ana, bo  = record.Player{Name: "Ana Ruiz", Spec: "human"}, record.Player{Name: "Bo", Spec: "human"}
	unnamed  = record.Player{Name: "Player 1", Spec: "human"}
	computer = record.Player{Name: "Smart", Spec: "smart:level=3"}
)

func must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if text := string(must(json.Marshal(got))); text != want {
		t.Errorf("%s: got %s, want %s", what, text, want)
	}
}

// library is a [Store] in memory. A game's id is its place, from 1.
type library struct {
	games []archive.Game
	notes map[int64][]byte
}

func newJournal(name string) (Journal, *library) {
	l := &library{notes: map[int64][]byte{}}
	return Journal{l, session.Visitor{Name: name}}, l
}

func (l *library) Reviews(context.Context, session.Visitor) (all []Entry, err error) {
	for id, text := range l.notes {
		entry := Entry{Game: l.games[id-1]}
		err = errors.Join(err, json.Unmarshal(text, &entry.Note))
		all = append(all, entry)
	}
	return all, err
}

func (l *library) ChangeReview(_ context.Context, _ session.Visitor, id int64, change func(*Note) error) error {
	text, err := Edit(l.notes[id], change)
	if err == nil {
		l.notes[id] = text
	}
	return err
}

func (l *library) DeleteReview(_ context.Context, _ session.Visitor, id int64) error {
	delete(l.notes, id)
	return nil
}

func (l *library) RecentGames(context.Context, session.Visitor, int) ([]archive.Game, error) {
	recent := slices.Clone(l.games)
	slices.Reverse(recent)
	return recent, nil
}

func (l *library) add(origin archive.Origin, moves string, players ...record.Player) archive.Game {
	rec := record.New(must(catalog.Load("tictactoe")).Start(nil), players)
	_, rec.Moves, _ = notation.PlayList(must(rec.StartPosition()), moves)
	l.games = append(l.games, archive.Game{ID: int64(len(l.games) + 1), Origin: origin, Record: rec})
	return l.games[len(l.games)-1]
}

func reviewOf(t *testing.T, rec record.Record) review.Review {
	searcher := engines.New(must(catalog.Load(rec.Game)), engine.Config{Memory: 1 << 16})
	return must(review.Of(t.Context(), searcher, rec, time.Hour, func(int, int) {}))
}

func keep(t *testing.T, journal Journal, games ...archive.Game) Entries {
	t.Helper()
	for _, stored := range games {
		if err := journal.Keep(t.Context(), stored.ID, reviewOf(t, stored.Record)); err != nil {
			t.Fatal(err)
		}
	}
	return must(journal.Read(t.Context()))
}

func sides(all Entries) (seats []int) {
	for _, entry := range all {
		seats = append(seats, int(entry.Side))
	}
	return seats
}

func TestOnlyOnesOwnSideCountsAndOnlyOnce(t *testing.T) {
	journal, games := newJournal("")
	lost, won := games.add(archive.FromPlay, blunder, computer, ana), games.add(archive.FromPlay, blunder, ana, computer)
	own := keep(t, journal, lost, lost, won, games.add(archive.FromPlay, blunder, computer, computer)).Own("tictactoe")
	expect(t, "sides", sides(own), `[2,1]`)
	// O's one move of the opening loses 50 points, and X's two lose none. O's later moves are made when already lost.
	expect(t, "opening", own.Loss(0), `{"points":[{"value":50},{"value":16.67}]}`)
	expect(t, "middle game", own.Loss(1), `{"points":[{"value":0}]}`)
	expect(t, "habits", own.Habits(), `[{"Kind":"allows","Count":1,"Games":1,"Trend":{"points":[{"value":1},{"value":0.5}]}}]`)
}

func TestASideIsKnownByANameThatIsOnesOwn(t *testing.T) {
	journal, games := newJournal("")
	games.add(archive.FromImport, blunder, record.Player{Name: "Cy"}, record.Player{Name: "RUIZ, Ána"})
	games.add(archive.FromImport, blunder, bo, computer)
	games.add(archive.FromPlay, blunder, unnamed, computer)
	games.add(archive.FromPlay, blunder, unnamed, record.Player{Name: "Player 2", Spec: "human"})
	games.add(archive.FromOnline, blunder, ana, bo)
	expect(t, "at first", sides(keep(t, journal, games.games...)), `[0,0,1,0,0]`)

	expect(t, "claiming", journal.Claim(t.Context(), 5, 1), `null`)
	expect(t, "as Ana", sides(keep(t, journal)), `[2,0,1,0,1]`)
	expect(t, "disowning", journal.Claim(t.Context(), 5, game.NoSeat), `null`)
	expect(t, "after another review", sides(keep(t, journal, games.games[4])), `[0,0,1,0,0]`)
	journal.Visitor.Name = "Bo"
	expect(t, "as a member", sides(keep(t, journal)), `[0,1,1,0,0]`)

	expect(t, "a third seat", fmt.Sprint(journal.Claim(t.Context(), 5, 3)), `"the seat must be from 1 to 2, or 0 for none"`)
	expect(t, "no review", errors.Is(journal.Claim(t.Context(), 6, 1), ErrNotOwn), `true`)
}

func TestAMistakeThatIsMadeAgainIsToBeSolvedAgain(t *testing.T) {
	journal, games := newJournal("")
	first, rules := games.add(archive.FromPlay, blunder, computer, ana), must(catalog.Load("tictactoe"))
	mistakes := must(keep(t, journal, first).Mistakes(rules))
	expect(t, "puzzles", len(mistakes.Puzzles), `1`)
	expect(t, "answers", mistakes.Puzzles[0].Answers, `["a1","c1","a3","c3"]`)
	expect(t, "solving", journal.Solve(t.Context(), mistakes.Sources["1-2"]), `null`)
	expect(t, "after another review", must(keep(t, journal, first).Mistakes(rules)).Solved, `{"1-2":true}`)

	mistakes = must(keep(t, journal, games.add(archive.FromPlay, "b2 a2", computer, ana)).Mistakes(rules))
	expect(t, "made again", []any{slices.Collect(maps.Keys(mistakes.Sources)), mistakes.Solved}, `[["2-2"],{}]`)
}

func TestWhatAwaitsAReview(t *testing.T) {
	journal, games := newJournal("")
	done, grown := games.add(archive.FromPlay, blunder, computer, ana), games.add(archive.FromPlay, "b2 b1", computer, ana)
	keep(t, journal, done, grown)
	games.games[1].Record.Moves = done.Record.Moves
	left := games.add(archive.FromPlay, blunder, computer, ana)
	must(journal.Add(t.Context(), left.ID, reviewOf(t, left.Record)))
	games.add(archive.FromImport, blunder, ana, bo)
	games.add(archive.FromImport, blunder, bo, computer)
	games.add(archive.FromPlay, blunder, computer, computer)
	games.add(archive.FromPlay, "b2", ana, computer)

	all := keep(t, journal)
	var waiting []int64
	for _, stored := range must(journal.Unreviewed(t.Context(), all, 10)) {
		waiting = append(waiting, stored.ID)
	}
	expect(t, "waiting, and counting", []any{waiting, len(all.Own("tictactoe"))}, `[[4,3,2],2]`)
}

func TestAHurriedReviewReplacesNoThoroughOne(t *testing.T) {
	journal, games := newJournal("")
	stored := games.add(archive.FromPlay, blunder, computer, ana)
	before := keep(t, journal, stored)[0].Note
	hurried := must(review.Of(t.Context(), engines.New(must(catalog.Load("tictactoe")), engine.Config{Memory: 1 << 16}), stored.Record, 0, func(int, int) {}))
	must(journal.Add(t.Context(), stored.ID, hurried))
	expect(t, "the note", keep(t, journal)[0].Note, string(must(json.Marshal(before))))
}

func TestOthersGamesGoFirstAtTheLimit(t *testing.T) {
	journal, games := newJournal("")
	keep(t, journal, games.add(archive.FromPlay, blunder, computer, ana))
	for len(games.games) < MaxReviews {
		games.notes[games.add(archive.FromPlay, blunder, computer, ana).ID] = games.notes[1]
	}
	for range 3 {
		keep(t, journal, games.add(archive.FromImport, blunder, bo, computer))
	}
	all := keep(t, journal)
	expect(t, "kept", []any{len(all), len(all.Own("tictactoe")), all[0].Game.ID, all[len(all)-1].Game.ID}, `[500,499,2,503]`)
}

func TestATrendAveragesTenGames(t *testing.T) {
	var own Entries
	for number := range 130 {
		own = append(own, Entry{Side: 1, Note: Note{Seats: []Play{{Phases: [Phases]Tally{{Sum: float64(2 * number), Count: 2}}}}}})
	}
	trend := own.Loss(0)
	expect(t, "trend", []any{len(trend.Points), trend.Points[0].Value, trend.Points[99].Value, trend.Before}, `[100,25.5,124.5,114.5]`)
}

func TestAnEndingThatIsSetUpCountsAsAnEndingInDiscs(t *testing.T) {
	position := must(catalog.Load("othello")).Start(nil)
	for engine.Empties(position) > 8 {
		position = must(position.Play(position.Legal()[0]))
	}
	rec := record.New(position, []record.Player{ana, bo})
	for !position.Outcome().Over {
		rec.Moves = append(rec.Moves, position.Legal()[0])
		position = must(position.Play(position.Legal()[0]))
	}
	reviewed := reviewOf(t, rec)
	plays := playsOf(reviewed)
	expect(t, "earlier phases", []any{plays[0].Phases[:2], plays[1].Phases[:2]}, "["+strings.Repeat(`,[{"sum":0,"count":0},{"sum":0,"count":0}]`, 2)[1:]+"]")
	// What the two sides lost accounts for the way from the value at the start to the result.
	swing := reviewed.Values[len(rec.Moves)].Score.Value - reviewed.Values[0].Score.Value
	expect(t, "discs", plays[1].Phases[2].Sum-plays[0].Phases[2].Sum, fmt.Sprint(swing))
}
