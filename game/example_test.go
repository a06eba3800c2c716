package game_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
)

// A move gives a new position, and leaves the old one as it was.
func Example() {
	rules, err := catalog.Load("tictactoe")
	if err != nil {
		log.Fatal(err)
	}
	before, err := rules.ParsePosition("XX-/OO-/--- X")
	if err != nil {
		log.Fatal(err)
	}
	after, err := before.Play("c1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(before, before.Legal())
	fmt.Println(after, "is won by seat", after.Outcome().Winner, "on the cells", after.Outcome().Line)
	// Output:
	// XX-/OO-/--- X [c1 c2 a3 b3 c3]
	// XXX/OO-/--- O is won by seat 1 on the cells [0 1 2]
}

func ExampleMoveError() {
	rules, err := catalog.Load("othello")
	if err != nil {
		log.Fatal(err)
	}
	_, err = rules.Start(nil).Play("d4")
	if refusal, ok := errors.AsType[*game.MoveError](err); ok && refusal.Fault == game.Taken {
		fmt.Println(refusal.Move, "is taken")
	}
	// Output: d4 is taken
}
