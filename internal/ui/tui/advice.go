package tui

import (
	"context"
	"fmt"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// adviser gives hints and the evaluation of the position on the board.
type adviser struct {
	game *gameView
	// position is the one that searches are about. When another is shown, they are called off.
	position string
	acts     int
	ctx      context.Context
	callOff  context.CancelFunc

	advice  string
	valuing bool
	// value stays until the next is known, so that the bar does not flicker.
	value review.Impression
	fresh bool

	// mutex lets the engine serve one search at a time.
	mutex  sync.Mutex
	engine engine.Engine
}

// follow turns to the position on the board.
func (a *adviser) follow() {
	if shown := a.game.picker.board.Position; shown != a.position || a.game.state.Acts() != a.acts {
		if a.callOff != nil {
			a.callOff()
		}
		a.ctx, a.callOff = context.WithCancel(a.game.ctx)
		a.position, a.acts, a.advice, a.fresh = shown, a.game.state.Acts(), "", false
		a.game.picker.hints = nil
		a.evaluate()
	}
}

// search runs a job with the engine, and then what the job gives, unless the board has changed.
func (a *adviser) search(job func(context.Context, game.Position) (func(), error)) {
	ctx, position := a.ctx, a.game.picker.position
	a.game.running.Go(func() {
		a.mutex.Lock()
		defer a.mutex.Unlock()
		var err error
		var use func()
		if a.engine == nil {
			a.engine = engines.New(position.Rules(), engine.Config{})
		}
		if ctx.Err() == nil {
			use, err = job(ctx, position)
		}
		a.game.post(func() {
			if ctx.Err() == nil && !a.game.refuse(err) {
				use()
			}
		})
	})
}

func (a *adviser) hint() {
	if a.follow(); a.advice != "" {
		return
	}
	a.advice = a.game.say("tui.game.valuing")
	turn := a.game.state.Turn(a.game.Time.Now())
	a.search(func(ctx context.Context, position game.Position) (func(), error) {
		advice, err := review.Advise(ctx, a.engine, turn)
		return func() {
			a.advice, a.game.picker.hints = a.game.tell(advice.Reason), []int{advice.Cell(position)}
			a.game.picker.aim(advice.Move)
		}, err
	})
}

func (a *adviser) toggle() {
	a.follow()
	a.valuing = !a.valuing
	a.markStable()
	a.evaluate()
}

func (a *adviser) evaluate() {
	if !a.valuing || a.fresh {
		return
	}
	a.search(func(ctx context.Context, position game.Position) (func(), error) {
		value, err := review.Glance(ctx, a.engine, position)
		return func() {
			a.value, a.fresh = value, true
			a.markStable()
		}, err
	})
}

func (a *adviser) markStable() {
	if a.game.picker.stable = nil; a.valuing && a.fresh {
		a.game.picker.stable = a.value.Stable
	}
}

func (a *adviser) told() []paint.Passage {
	if a.advice == "" || a.game.state.Over() {
		return nil
	}
	return []paint.Passage{plain(a.advice)}
}

// drawValue draws the evaluation bar, if it is wanted, at the top of a panel, and gives the rest.
func (a *adviser) drawValue(panel paint.Area) paint.Area {
	if !a.valuing {
		return panel
	}
	title := a.game.say("tui.game.valuing")
	if a.fresh {
		title = a.game.tell(a.value.Name(a.game.rules()))
	}
	// In Reversi the lines below the bar are kept even while they are empty, so that the panel stays still.
	notes := 0
	if engines.Of(a.game.rules()).Margins {
		notes = 2
	}
	box, rest := panel.CutTop(3 + notes)
	bar, below := box.Box(title).CutTop(1)
	bar.Shares(a.game.picker.board, a.value.Shares)
	for index, note := range a.notes() {
		below.Text(0, index, a.game.tell(note), a.game.theme.Muted)
	}
	return rest
}

// notes tell how many discs are stable, and how sure a search that pruned by probability is.
func (a *adviser) notes() (notes []words.Message) {
	if count := len(a.value.Stable); a.fresh && count > 0 {
		notes = append(notes, words.New("studio.engine.stable", "Count", count))
	}
	if certainty := a.value.Certainty; a.fresh && 0 < certainty && certainty < 1 {
		notes = append(notes, words.New("studio.engine.certainty", "Share", fmt.Sprintf("%.0f%%", 100*certainty)))
	}
	return notes
}
