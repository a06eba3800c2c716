package event

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"github.com/parlor-games/parlor/internal/core/words"
)

func must[T any](value T, err error) T {
	do(err)
	return value
}

func do(err error) {
	if err != nil {
		panic(err)
	}
}

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func refused(t *testing.T, err error, id string) {
	t.Helper()
	if refusal, is := errors.AsType[*words.Error](err); !is || refusal.ID != id || !words.IsBadInput(err) {
		t.Errorf("got %v, want %s", err, id)
	}
}

// withPlayers makes an event of the players P1, P2 and so on.
func withPlayers(terms Terms, players int) *Event {
	e := must(New("Club night", terms))
	for range players {
		do(addNext(&e))
	}
	return &e
}

func addNext(e *Event) error {
	name := fmt.Sprint("P", len(e.Players)+1)
	for e.named(name) != 0 {
		name += "'"
	}
	return e.Add(Player{Name: name})
}

// play pairs a round, and enters its results.
func play(e *Event, results ...string) {
	do(e.Pair())
	for index, text := range results {
		do(e.Report(e.Round(), index+1, must(e.ParseResult(text))))
	}
}

func playersOf(boards []Board) (players [][2]int) {
	for _, board := range boards {
		players = append(players, board.Players)
	}
	return players
}
