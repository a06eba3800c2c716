package drill

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/study"
)

// Options say who drills which side.
type Options struct {
	Store Store
	Owner string
	Seat  game.Seat
	// All asks every position, due or not.
	All    bool
	Now    func() time.Time
	Random *rand.Rand
}

// Drill is one side of a study, with a person's cards. A line of it is only
// its moves, so a server keeps nothing between two answers.
type Drill struct {
	Options
	study  study.Study
	places repertoire
	cards  map[int64]Card
}

// Open loads the person's cards for a side of a study.
func Open(ctx context.Context, from study.Study, options Options) (*Drill, error) {
	if seats := from.Start.Rules().Seats(); options.Seat < 1 || int(options.Seat) > seats {
		return nil, words.Refusal("drill.invalid.seat", "Most", seats)
	}
	d := &Drill{options, from, repertoireOf(from.Tree, options.Seat), map[int64]Card{}}
	cards, err := d.Store.Cards(ctx, d.Owner, from.ID)
	for _, card := range cards {
		if card.Seat == d.Seat {
			d.cards[card.Key] = card
		}
	}
	return d, err
}

// Start is the position from which the moves of a line count.
func (d *Drill) Start() game.Position { return d.study.Start }

// DrillStanding counts the positions in which a side has a move to know.
type DrillStanding struct { //nolint:revive // the API names a type without its package
	// Due are those whose time has come, and those that were last answered wrongly.
	Due int `json:"due"`
	// New have never been asked.
	New     int `json:"new"`
	Learned int `json:"learned"`
	// Next is when the first of the learned ones is due.
	Next time.Time `json:"next,omitzero"`
}

// Standing is how the side stands now.
func (d *Drill) Standing() (standing DrillStanding) {
	now := d.Now()
	for key, here := range d.places {
		switch card, known := d.cards[key]; {
		case !here.asks:
		case !known:
			standing.New++
		case card.IsDue(now):
			standing.Due++
		default:
			if standing.Learned++; standing.Next.IsZero() || card.Due.Before(standing.Next) {
				standing.Next = card.Due
			}
		}
	}
	return standing
}

// Line is moves from the study's start.
type Line struct {
	Moves []game.Move
	// Over tells that nothing is left to ask in this line. Else the person is to move.
	Over bool
}

// Begin is the way to a position that should be asked next. It is over at once if there is none.
func (d *Drill) Begin(ctx context.Context) (Line, error) {
	guide := d.newGuide()
	return guide.follow([]game.Move{}, d.Start(), guide.isWorthStarting), d.tidy(ctx)
}

// tidy deletes the cards of positions that have left the study, once they are due. Until then an edit can bring them back.
func (d *Drill) tidy(ctx context.Context) error {
	var gone []int64
	for key, card := range d.cards {
		if here := d.places[key]; (here == nil || !here.asks) && card.IsDue(d.Now()) {
			gone = append(gone, key)
			delete(d.cards, key)
		}
	}
	if len(gone) == 0 {
		return nil
	}
	return d.Store.DeleteCards(ctx, d.Owner, d.study.ID, gone)
}

// Verdict is what comes of an answer.
type Verdict struct {
	Right bool
	// Line goes on with a right answer and the replies. After a wrong one it is as it was.
	Line
	// Comment is the study's on a right answer. One on a reply could give the next answer away.
	Comment string
	// Expected are the study's moves, after a wrong answer.
	Expected []game.Move
}

// Correction names the moves that were expected.
func (v Verdict) Correction() words.Message {
	names := make([]words.Message, len(v.Expected))
	for index, move := range v.Expected {
		names[index] = view.MoveName(move)
	}
	if len(names) > 1 {
		return words.New("drill.expected-several", "Moves", names)
	}
	return words.New("drill.expected", "Moves", names)
}

// Answer judges a move at the end of a line, and stores the position's card. An empty move gives up, and an
// illegal one is refused. A retry follows a wrong answer: the person has seen the move, so it leaves the card alone.
func (d *Drill) Answer(ctx context.Context, moves []game.Move, move game.Move, isRetry bool) (Verdict, error) {
	positions, err := notation.Replay(d.Start(), moves)
	if err != nil {
		return Verdict{}, err
	}
	position := positions[len(moves)]
	here := d.places[keyOf(position)]
	if here == nil || !here.asks {
		return Verdict{}, words.Refusal("drill.conflict.position")
	}
	var taken *step
	var next game.Position
	if move != "" {
		if next, err = position.Play(move); err != nil {
			return Verdict{}, err
		}
		taken = here.stepTo(keyOf(next))
	}
	if !isRetry {
		if err := d.note(ctx, here.key, taken != nil); err != nil {
			return Verdict{}, err
		}
	}
	if taken != nil {
		line := d.newGuide().follow(append(slices.Clip(moves), move), next, func(*place) bool { return true })
		return Verdict{Right: true, Line: line, Comment: taken.comment}, nil
	}
	verdict := Verdict{Line: Line{Moves: append([]game.Move{}, moves...)}}
	for _, expected := range here.steps {
		move, _ := expected.from(position)
		verdict.Expected = append(verdict.Expected, move)
	}
	return verdict, nil
}

func (d *Drill) note(ctx context.Context, key int64, right bool) error {
	card := d.cards[key]
	card.Key, card.Seat = key, d.Seat
	card = card.answered(right, d.Now().UTC().Truncate(time.Second))
	err := d.Store.SaveCards(ctx, d.Owner, d.study.ID, card)
	if err == nil {
		d.cards[key] = card
	}
	return err
}
