package env

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/spectest"
	"github.com/parlor-games/parlor/player"
)

func TestMasksHoldTheLegalMovesOfEveryGame(t *testing.T) {
	for _, spec := range append(games.Names(), "cube:players=3") {
		b, random := newBatch(Options{Rules: spectest.Load(t, spec), Games: 1}), rand.New(rand.NewPCG(1, 1))
		if b.seed(1) != nil || b.reset(t.Context(), nil) != nil {
			t.Fatal(spec)
		}
		for range 500 {
			var marked []game.Move
			for action, set := range b.frame.masks {
				if set == 1 {
					marked = append(marked, b.frame.moves[action])
				}
			}
			if position := b.games[0].position; !position.Outcome().Over && !slices.Equal(marked, position.Legal()) {
				t.Fatalf("%s: %v are marked in %s", spec, marked, position)
			}
			action := slices.Index(b.frame.moves, marked[random.IntN(len(marked))])
			if err := b.step(t.Context(), []uint16{uint16(action)}); err != nil || b.frame.states[0] == lostByIllegalAction {
				t.Fatalf("%s: action %d failed: %v", spec, action, err)
			}
		}
	}
}

func TestAnOpponentWhoResignsLoses(t *testing.T) {
	start := spectest.Load(t, "tictactoe").Start(nil)
	resigns := player.Func(func(context.Context, player.Turn) (game.Move, error) { return "", player.ErrResign })
	played := episode{start: start, position: start, learner: 1, opponent: resigns, mask: make([]byte, 9)}
	if err := played.play(t.Context(), "b2"); err != nil || played.reward(1) != 1 || played.reward(2) != -1 {
		t.Errorf("the rewards are %d and %d: %v", played.reward(1), played.reward(2), err)
	}
}

// Whatever is asked, the answers are whole messages.
func FuzzServe(f *testing.F) {
	f.Add([]byte("R\x0a\x00\x00\x00{\"seed\":1}S\x04\x00\x00\x00\x04\x00\x08\x00P\x00\x00\x00\x00"))
	f.Add([]byte("R\x1c\x00\x00\x00{\"position\":\"XX-/OO-/--- X\"}S\x04\x00\x00\x00\x02\x00\x09\x00S\xff\xff\xff\xff"))
	options := Options{Rules: spectest.Load(f, "tictactoe"), Games: 2}
	f.Fuzz(func(t *testing.T, requests []byte) {
		var answers bytes.Buffer
		_ = Serve(t.Context(), options, 1, words.English(), bytes.NewReader(requests), &answers)
		for answers.Len() > 0 {
			if kind, _, err := receive(&answers); err != nil || !bytes.Contains([]byte("HRSPE"), []byte{kind}) {
				t.Fatalf("an answer of kind %q: %v", kind, err)
			}
		}
	})
}

func BenchmarkStep(b *testing.B) {
	for _, spec := range []string{"othello", "gomoku"} {
		b.Run(spec, func(b *testing.B) {
			const size = 1024
			steps, random := newBatch(Options{Rules: spectest.Load(b, spec), Games: size}), rand.New(rand.NewPCG(1, 1))
			if steps.seed(1) != nil || steps.reset(b.Context(), nil) != nil {
				b.Fatal(spec)
			}
			actions, count := make([]uint16, size), len(steps.frame.moves)
			for b.Loop() {
				for index := range actions {
					action := random.IntN(count)
					for steps.frame.masks[index*count+action] == 0 {
						action = (action + 1) % count
					}
					actions[index] = uint16(action)
				}
				if err := steps.step(b.Context(), actions); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
