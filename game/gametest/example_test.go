package gametest_test

import (
	"fmt"
	"log"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/game/gametest"
)

// threeSeats claims a seat that has no piece.
type threeSeats struct{ game.Rules }

func (threeSeats) Seats() int { return 3 }

func ExampleCheck() {
	rules, err := catalog.Load("tictactoe")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(gametest.Check(rules))
	fmt.Println(gametest.Check(threeSeats{rules}))
	// Output:
	// <nil>
	// 3 seats cannot play on {Columns:3 Rows:3 Layers:1 Letters:XO}
}
