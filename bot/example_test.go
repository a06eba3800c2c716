package bot_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/parlor-games/parlor/bot"
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/player"
)

// A real bot reads os.Stdin. This one reads what Parlor would send.
func ExampleServe() {
	requests := strings.NewReader(`
{"type":"hello","protocol":1,"game":"tictactoe"}
{"type":"turn","game":"tictactoe","seat":1,"position":"XX-/OO-/--- X","legal":["c1","c2","a3","b3","c3"]}`)

	if err := bot.Serve(context.Background(), "Deep Three", player.Minimax{Depth: 3}, requests, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"name":"Deep Three"}
	// {"move":"c1"}
}

// The context ends when the move's time is up.
func ExampleServe_time() {
	patient := player.Func(func(ctx context.Context, turn player.Turn) (game.Move, error) {
		best := turn.Position.Legal()[0]
		<-ctx.Done() // A search would improve on best until now.
		fmt.Println("time is up, with", turn.Left, "on the clock")
		return best, nil
	})
	request := strings.NewReader(`{"type":"turn","game":"tictactoe","position":"X--/---/--- O","time_ms":5,"left_ms":60000}`)

	if err := bot.Serve(context.Background(), "Patient", patient, request, os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// time is up, with 1m0s on the clock
	// {"move":"b1"}
}

// learner moves as the dumb player does, and hears how its games end.
type learner struct{ player.Player }

func (learner) End(ending bot.Ending) { fmt.Println(ending.Result, "after", ending.Moves) }

func ExampleEnder() {
	requests := `{"type":"hello","protocol":1,"game":"tictactoe"}
{"type":"end","game":"tictactoe","seat":1,"position":"---/-X-/--- O","start":"---/---/--- X","moves":["b2"],"result":"win","reason":"resignation"}`
	_ = bot.Serve(context.Background(), "Learner", learner{player.Dumb()}, strings.NewReader(requests), os.Stdout)
	// Output:
	// {"name":"Learner","wants_end":true}
	// win after [b2]
	// {}
}
