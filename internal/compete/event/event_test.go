package event

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/core/words"
)

func TestTermsAreChecked(t *testing.T) {
	for id, terms := range map[string]Terms{
		"event.invalid.seats":  {Game: "cube:players=3", System: RoundRobin},
		"event.invalid.system": {Game: "cube", System: Arena},
		"event.invalid.double": {Game: "cube", System: Swiss, Rounds: 3, Double: true},
		"event.invalid.rounds": {Game: "cube", System: Swiss, Rounds: -1},
		"opening.refused.name": {Game: "gomoku", System: RoundRobin, OpeningRule: "swap9"},
	} {
		_, err := New("Cup", terms)
		refused(t, err, id)
	}
	if _, err := New("Cup", Terms{Game: "othello", System: RoundRobin, OpeningRule: "swap2"}); !words.IsBadInput(err) {
		t.Errorf("Othello with Swap2: %v", err)
	}
	e := must(New(" Spring  cup ", Terms{Game: "Gomoku:SIZE=15", System: "RoundRobin", Rounds: 9, OpeningRule: "SWAP2"}))
	equal(t, "the event", e, Event{Name: "Spring cup", Terms: Terms{Game: "gomoku", System: RoundRobin, OpeningRule: "swap2"}})
	equal(t, "games", []int{e.GamesPerPairing(), Terms{Game: "cube:neutrals=3"}.GamesPerPairing()}, []int{1, 2})
}

func TestResultsAreRead(t *testing.T) {
	othello := Terms{Game: "othello"}
	for text, want := range map[string]string{
		"1-0": "1-0", "0:1": "0-1", "DRAW": "draw", "½-½": "draw", "+-": "+-", "–+": "-+", "--": "--", "none": "",
		"34 - 30": "34-30", "３４－３０": "34-30", "0-64": "0-64", "13-0": "13-0",
	} {
		equal(t, text, must(othello.ParseResult(text)).String(), want)
	}
	equal(t, "outcomes", []Outcome{ByDiscs(34, 30).Outcome, ByDiscs(32, 32).Outcome, ByDiscs(0, 64).Outcome}, []Outcome{FirstWins, Draw, SecondWins})
	for text, id := range map[string]string{"": "result-discs", "2-0": "result-discs", "34": "result-discs", "bye": "result-discs", "34--3": "result-discs", "34-31": "discs"} {
		_, err := othello.ParseResult(text)
		refused(t, err, "event.invalid."+id)
	}
	_, err := Terms{Game: "gomoku"}.ParseResult("34-30")
	refused(t, err, "event.invalid.result")
}

func FuzzParseResult(f *testing.F) {
	f.Add("34-30")
	f.Add("½-½")
	f.Fuzz(func(t *testing.T, text string) {
		terms := Terms{Game: "othello"}
		if result, err := terms.ParseResult(text); err == nil && result.Outcome != Pending {
			equal(t, "read again", must(terms.ParseResult(result.String())), result)
		}
	})
}

func TestStandingsAndTheCrossTable(t *testing.T) {
	e := withPlayers(Terms{Game: "othello", System: Swiss, Rounds: 3}, 5)
	e.Boards = []Board{
		{1, 1, [2]int{1, 3}, "", ByDiscs(40, 24), 0}, {1, 2, [2]int{4, 2}, "", ByDiscs(32, 32), 0}, {1, 0, [2]int{5}, "", Result{Outcome: Bye}, 0},
		{2, 1, [2]int{5, 1}, "", Result{Outcome: SecondWins}, 0}, {2, 2, [2]int{2, 3}, "", Result{Outcome: SecondAbsent}, 0}, {2, 0, [2]int{4}, "", Result{Outcome: Bye}, 0},
	}
	do(e.Withdraw(3))
	var csv strings.Builder
	do(e.WriteCSV(&csv))
	// P1: (32 + 6×2) + (33 + 6×1). P2 and P4: (32 + 6×1.5) twice. P5: (32 + 6×1) + (31 + 6×2). P3: (24 + 6×2) + (0 + 6×1.5).
	equal(t, "standings", csv.String(), `place,player,points,brightwell,buchholz,withdrawn
1,P1,2,83,1,false
2,P2,1.5,82,1.5,false
2,P4,1.5,82,1.5,false
4,P5,1,81,2,false
5,P3,0,45,3.5,true
`)
	rows := e.Rows()
	equal(t, "P2's games", rows[1].Games, []Meeting{{1, 3, 2, "½"}, {2, 5, 1, "+"}})
	equal(t, "P3's games", rows[4].Games, []Meeting{{1, 1, 2, "0"}, {2, 2, 2, "-"}})
	do(e.Report(1, 2, ByDiscs(33, 31)))
	equal(t, "the order after a correction", []string{e.Rows()[0].Player, e.Rows()[1].Player}, []string{"P1", "P4"})
}

func TestBuchholzBreaksTies(t *testing.T) {
	e := withPlayers(Terms{Game: "gomoku", System: Arena, Online: true}, 4)
	for _, players := range [][2]int{{1, 4}, {3, 2}, {2, 4}, {1, 2}} {
		e.AddBoard(players[0], players[1]).Result.Outcome = FirstWins
	}
	do(e.Report(1, 4, Result{Outcome: Void}))
	rows := e.Rows()
	equal(t, "the order", []string{rows[0].Player, rows[1].Player, rows[2].Player}, []string{"P2", "P3", "P1"})
	equal(t, "tie-breaks", []Tiebreaks{rows[1].Tiebreaks, rows[2].Tiebreaks}, []Tiebreaks{{Buchholz: 1}, {Buchholz: 0}})
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	e := withPlayers(Terms{Game: "gomoku", System: RoundRobin}, 0)
	for _, name := range []string{`=SUM(1,"2")`, "@Bo", "-1", "Cy;+1", "Anne-Marie"} {
		do(e.Add(Player{Name: name}))
	}
	var file bytes.Buffer
	do(e.WriteCSV(&file))
	var names []string
	for _, row := range must(csv.NewReader(&file).ReadAll())[1:] {
		names = append(names, row[1])
	}
	equal(t, "names", names, []string{`'=SUM(1,"2")`, "'@Bo", "'-1", "Cy;'+1", "Anne-Marie"})
}

func TestAnEveningsMistakes(t *testing.T) {
	e := withPlayers(Terms{Game: "gomoku", System: Swiss, Rounds: 2}, 5)
	refused(t, e.Add(Player{Name: " p1"}), "event.conflict.entered")
	refused(t, e.Add(Player{Name: "\x1b[2J"}), "roster.control-name")
	refused(t, e.Add(Player{Name: "\u200B"}), "event.invalid.no-name")
	refused(t, e.Rename("P1", "P2"), "event.conflict.entered")
	do(e.Rename("P1", "Nu\u0301n\u0303ez"))
	equal(t, "found", must(e.Find("NÚÑEZ")), 1)
	do(e.Withdraw(5))
	equal(t, "players before the start", len(e.Players), 4)

	play(e, "1-0")
	refused(t, e.Pair(), "event.conflict.in-play")
	refused(t, e.Unpair(), "event.conflict.has-results")
	refused(t, e.Report(1, 3, Result{Outcome: Draw}), "event.not-found.board")
	refused(t, e.Report(2, 1, Result{Outcome: Draw}), "event.not-found.round")
	do(e.Report(1, 1, Result{}))
	do(e.Unpair())
	do(addNext(e))

	play(e, "1-0", "draw")
	refused(t, e.Report(1, 3, Result{Outcome: Draw}), "event.not-found.board")
	play(e, "1-0", "--")
	refused(t, e.Report(1, 1, Result{}), "event.conflict.past-round")
	refused(t, e.Pair(), "event.conflict.finished")
	refused(t, addNext(e), "event.conflict.too-late")
	refused(t, e.SetRounds(1), "event.invalid.rounds")
	do(e.SetRounds(3))
	do(e.Pair())
}
