package player_test

import (
	"context"
	"fmt"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/player"
)

// Two players play a game to its end.
func Example() {
	rules, err := catalog.Load("tictactoe")
	if err != nil {
		panic(err)
	}
	players := []player.Player{player.Dumb(), player.Minimax{Depth: 4}}
	position := rules.Start(nil)
	for !position.Outcome().Over {
		move, err := players[position.Turn()-1].Move(context.Background(), player.Turn{Position: position})
		if err != nil {
			panic(err)
		}
		if position, err = position.Play(move); err != nil {
			panic(err)
		}
	}
	fmt.Println("seat", position.Outcome().Winner, "wins")
	// Output: seat 2 wins
}
