package reversi_test

import (
	"fmt"
	"log"

	"github.com/parlor-games/parlor/game/reversi"
)

func Example() {
	rules, err := reversi.Load("othello")
	if err != nil {
		log.Fatal(err)
	}
	position, err := rules.Start(nil).Play("f5")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("discs", position.Outcome().Counts, "replies", position.Legal())
	// Output: discs [4 1] replies [f4 d6 f6]
}
