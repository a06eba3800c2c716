// Package spectest gives tests the rules and positions of a game by its spec. Bad input fails the test.
package spectest

import (
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/games"
)

// Load gives the rules.
func Load(t testing.TB, spec string) game.Rules {
	t.Helper()
	rules, err := games.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Parse reads a position.
func Parse(t testing.TB, spec, text string) game.Position {
	t.Helper()
	position, err := Load(t, spec).ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// After plays a list of moves from the start.
func After(t testing.TB, spec, moves string) game.Position {
	t.Helper()
	return Play(t, Load(t, spec).Start(nil), moves)
}

// Play plays a list of moves from a position.
func Play(t testing.TB, position game.Position, moves string) game.Position {
	t.Helper()
	position, _, err := notation.PlayList(position, moves)
	if err != nil {
		t.Fatal(err)
	}
	return position
}
