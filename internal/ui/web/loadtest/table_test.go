//go:build linux

package loadtest_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// plies is the length of every game. Black wins with the last.
const plies = 21

// table is one game and its two players.
type table struct {
	name, room string
	moves      []game.Move
	players    [2]*visitor
	// heard gets the moment at which each move has reached the opponent.
	heard  chan time.Time
	delays []time.Duration
}

func newTable(number int) *table {
	return &table{name: fmt.Sprint("Table ", number), moves: movesOf(number), heard: make(chan time.Time, plies)}
}

// movesOf scatters stones over the even points, where they make no line, and ends with five in an odd row.
func movesOf(number int) []game.Move {
	random := rand.New(rand.NewPCG(uint64(number), 0))
	moves := make([]game.Move, plies)
	for ply, point := range random.Perm(64)[:plies] {
		moves[ply] = notation.GridMove(point%8*2, point/8*2)
	}
	row := random.IntN(7)*2 + 1
	for column := range 5 {
		moves[plies-1-2*column] = notation.GridMove(column, row)
	}
	return moves
}

// sitDown returns once both players have their seat and their socket. They stay until the context ends.
func (t *table) sitDown(ctx context.Context, present *sync.WaitGroup) error {
	answer, err := t.players[0].post(ctx, "/rooms", fmt.Sprintf(`{"game":"gomoku","clock":"30m","players":[{"name":%q},{"invited":true}]}`, t.name))
	if err != nil {
		return err
	}
	var room struct{ ID string }
	if err := json.Unmarshal(answer, &room); err != nil {
		return err
	}
	t.room = "/rooms/" + room.ID
	if _, err := t.players[1].post(ctx, t.room+"/actions", `{"action":"sit"}`); err != nil {
		return err
	}
	for _, player := range t.players {
		context.AfterFunc(ctx, player.hangUp)
	}
	t.connect(ctx, present)
	return nil
}

// connect opens a socket for each player, until the context ends.
func (t *table) connect(ctx context.Context, present *sync.WaitGroup) {
	for seat, player := range t.players {
		socket, server := player.dial(ctx, t.room, player.server)
		awaited := 1 - seat
		present.Go(func() {
			player.watch(ctx, t.room, socket, server, func(frame []byte) {
				if awaited < plies && bytes.Contains(frame, []byte(`"last":{"move":"`+t.moves[awaited]+`"`)) {
					t.heard <- time.Now()
					awaited += 2
				}
			})
		})
	}
}

// play makes each move at its time, once the one before has arrived. A move that
// was acknowledged and then lost would have the next one refused.
func (t *table) play(ctx context.Context, first time.Time, interval time.Duration, made *countdown) error {
	next := first
	for ply, move := range t.moves {
		time.Sleep(time.Until(next))
		sent := time.Now()
		if _, err := t.players[ply%2].post(ctx, t.room+"/actions", fmt.Sprintf(`{"action":"move","round":1,"ply":%d,"move":%q}`, ply, move)); err != nil {
			return fmt.Errorf("move %d of %s: %w", ply, t.name, err)
		}
		made.tick()
		select {
		case arrived := <-t.heard:
			t.delays = append(t.delays, arrived.Sub(sent))
		case <-time.After(timeout):
			return fmt.Errorf("move %d of %s has not reached the opponent", ply, t.name)
		}
		// Moves that an outage has held up are not made up for.
		for !next.After(time.Now()) {
			next = next.Add(interval)
		}
	}
	return nil
}

// countdown closes reached at the last of so many ticks.
type countdown struct {
	left    atomic.Int64
	reached chan struct{}
}

func newCountdown(ticks int) *countdown {
	made := &countdown{reached: make(chan struct{})}
	made.left.Store(int64(ticks))
	return made
}

func (c *countdown) tick() {
	if c.left.Add(-1) == 0 {
		close(c.reached)
	}
}
