// A starter bot for every game. Try it:
//
//	go build -o mybot .
//	parlor play othello human engine:cmd=./mybot
package main

import (
	"context"
	"log"
	"math/rand/v2"
	"os"

	"github.com/parlor-games/parlor/bot"
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/player"
)

// choose wins at once if it can, and otherwise moves at random.
func choose(_ context.Context, turn player.Turn) (game.Move, error) {
	legal := turn.Position.Legal()
	for _, move := range legal {
		next, err := turn.Position.Play(move)
		if err == nil && next.Outcome().Winner == turn.Position.Turn() {
			return move, nil
		}
	}
	return legal[rand.IntN(len(legal))], nil
}

func main() {
	if err := bot.Serve(context.Background(), "Go starter", player.Func(choose), os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
