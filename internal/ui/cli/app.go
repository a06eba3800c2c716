package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/ui/console"
)

// app is what every command's Run method is handed.
type app struct {
	Process
	globals
	ctx       context.Context
	language  *words.Language
	generator *rand.Rand
	seeded    bool
	dialogue  *console.Console

	storeMutex sync.Mutex
	store      *store.Store
}

// say prints a sentence of the result.
func (a *app) say(id string, args ...any) { a.tell(words.New(id, args...)) }

// tell prints a message of the result.
func (a *app) tell(message words.Message) { fmt.Fprintln(a.Out, a.language.Tell(message)) }

// note prints a sentence that is no part of the result, on standard error.
func (a *app) note(id string, args ...any) { a.notice(words.New(id, args...)) }

// notice prints a message that is no part of the result, on standard error.
func (a *app) notice(message words.Message) { fmt.Fprintln(a.Err, a.language.Tell(message)) }

// printJSON prints one object on one line.
func (a *app) printJSON(value any) error { return writeJSON(a.Out, value) }

func printEachJSON[T any](a *app, values []T) error {
	for _, value := range values {
		if err := a.printJSON(value); err != nil {
			return err
		}
	}
	return nil
}

func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// random is the run's one generator, which --seed repeats.
func (a *app) random() *rand.Rand {
	if a.generator == nil {
		seed := rand.Uint64()
		if a.Seed != nil {
			seed = uint64(*a.Seed)
		}
		a.generator = rand.New(rand.NewPCG(seed, 0))
	}
	return a.generator
}

// newSeed is for a session. The first has that of --seed, and so the layout that other commands show for it.
func (a *app) newSeed() uint64 {
	if a.Seed != nil && !a.seeded {
		a.seeded = true
		return uint64(*a.Seed)
	}
	return a.random().Uint64()
}

// isTerminal reports whether a stream is a terminal that understands escape sequences.
func (a *app) isTerminal(stream any) bool {
	return terminalWidth(stream) >= 0 && a.Getenv("TERM") != "dumb"
}

// colours reports whether text for this stream may be coloured.
func (a *app) colours(stream any) bool { return a.isTerminal(stream) && a.Getenv("NO_COLOR") == "" }
