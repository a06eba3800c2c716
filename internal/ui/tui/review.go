package tui

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// reviewScreen steps through a game. Its moves can be looked at while the engine is still at work.
type reviewScreen struct {
	baseScreen
	// review has no values until it is done.
	review   review.Review
	progress float64
	ply      int
	// seat is the one whose chances are drawn, and whose mistakes are practised.
	seat    game.Seat
	proving bool
}

// ReviewWithin is [Review] with a time for each game.
func ReviewWithin(records []record.Record, budget time.Duration) Start {
	return func(s *shell) error {
		s.reviewBudget = budget
		return Review(records)(s)
	}
}

// Review opens the review of one game, or a list to choose from among several.
func Review(records []record.Record) Start {
	return func(s *shell) error {
		if len(records) != 1 {
			return openFile(s, records)
		}
		positions, err := records[0].Replay()
		if err != nil {
			return err
		}
		searcher := engines.New(positions[0].Rules(), engine.Config{})
		r := &reviewScreen{baseScreen: s.newBase(), review: review.Review{Record: records[0], Positions: positions}, ply: len(positions) - 1, seat: 1}
		budget := cmp.Or(s.reviewBudget, review.DefaultBudget)
		s.running.Go(func() {
			done, err := review.Of(r.ctx, searcher, records[0], budget, func(done, total int) { r.then(func() { r.progress = float64(done) / float64(total) }) })
			r.finish(err, func() { r.review = done })
			if err == nil && s.Reviewed != nil {
				if err := s.Reviewed(r.ctx, done); err != nil {
					r.then(func() { r.notice = r.say("puzzle.not-saved", "Reason", err) })
				}
			}
		})
		s.push(r)
		return nil
	}
}

func (r *reviewScreen) done() bool { return len(r.review.Values) > 0 }

func (r *reviewScreen) rules() game.Rules { return r.review.Positions[0].Rules() }

func (r *reviewScreen) title() string {
	title := r.say("console.title", "Game", view.GameName(r.rules()), "Players", view.PlayerNames(r.review.Record))
	return r.withOpening(r.say("tui.review.title")+" · "+title, r.review.Positions[:r.ply+1])
}

func (r *reviewScreen) about() []words.Message {
	if !r.done() {
		return nil
	}
	return r.review.Conclusion()
}

func (r *reviewScreen) leave() {
	r.cancel()
	if conclusion := r.about(); len(conclusion) > 0 && len(r.screens) == 1 {
		r.inOrder(func() { r.farewell = conclusion })
	}
}

func (r *reviewScreen) moves() moveList {
	return moveList{moves: r.review.Record.Moves, start: r.review.Positions[0], ply: r.ply, goTo: func(ply int) { r.ply = ply }, flag: r.flag}
}

func (r *reviewScreen) verdict(index int) review.Verdict {
	if !r.done() || index < 0 {
		return review.Sound
	}
	return r.review.Moves[index].Verdict
}

func (r *reviewScreen) flag(index int) paint.Passage {
	return map[review.Verdict]paint.Passage{
		review.Inaccuracy: {Text: "?!", Ink: r.theme.Accent}, review.Mistake: {Text: "?", Ink: r.theme.Bad}, review.Blunder: strong("??", r.theme.Bad),
	}[r.verdict(index)]
}

func (r *reviewScreen) nextMistake(step int) {
	for range r.review.Positions {
		if r.ply = around(r.ply+step, len(r.review.Positions)); r.verdict(r.ply-1) != review.Sound {
			return
		}
	}
}

func (r *reviewScreen) practise() {
	reviewed, seat := r.review, r.seat
	r.proving = true
	r.running.Go(func() {
		puzzles, err := reviewed.Puzzles(r.ctx, seat)
		r.then(func() { r.proving = false })
		r.finish(err, func() {
			if len(puzzles) == 0 {
				r.notice = r.say("review.no-puzzles")
			} else {
				r.open(Puzzles(puzzle.Set{Puzzles: puzzles, First: puzzles[0].ID, Preface: reviewed.Preface}))
			}
		})
	})
}

func (r *reviewScreen) actions() []action {
	faulty := r.done() && len(r.review.Mistakes()) > 0
	return slices.Concat(r.moves().keys("←→", "left h up k [ ,", "right l down j ] . space"), []action{
		either("n p", "p shift+tab", "n tab", "tui.key.mistake", r.nextMistake).when(faulty),
		on("s", "tui.key.seat", func() { r.seat = r.seat.Next(r.rules().Seats()) }).when(r.done()),
		on("t", "tui.key.practise", r.practise).when(faulty && !r.proving),
		on("a", "tree.key.analyse", func() { r.open(analyse(r.review.Record, r.ply)) }),
	}, r.orientKeys(), []action{r.backKey()})
}

func (r *reviewScreen) draw(body paint.Area) {
	board, panel := split(body, 7)
	scene := r.scene(view.After(r.review.Positions, r.review.Record.Moves[:r.ply]))
	if scene.Legal = nil; r.verdict(r.ply-1) != review.Sound {
		scene.Hints = []int{view.StepOf(r.review.Positions[r.ply-1], r.review.Moves[r.ply-1].Best.Move).Cell}
	}
	board.Board(scene)
	if body.Width() >= narrow {
		var chart paint.Area
		chart, panel = panel.CutTop(min(panel.Height()/3, 12))
		r.drawGraph(chart)
	}
	r.drawMoves(r.drawTold(panel, min(panel.Height()/2, 9), r.told()...), r.moves())
}

func (r *reviewScreen) drawGraph(area paint.Area) {
	inside := area.Box(r.say("tui.review.graph", "Seat", view.SeatName(r.rules(), r.seat)))
	if !r.done() {
		inside = inside.Centre(inside.Width(), 2)
		inside.Bar(r.progress)
		inside.Middle(1, r.say("review.working"), r.theme.Muted)
		return
	}
	points := make([]paint.Point, len(r.review.Values))
	for ply, value := range r.review.Values {
		flag := r.flag(ply - 1)
		flag.Text = flag.Text[:min(len(flag.Text), 1)]
		points[ply] = paint.Point{Share: value.Shares[r.seat-1], Proved: value.Proves(r.seat), Flag: flag}
	}
	inside.Graph(points, r.ply, r.moves().goTo)
}

func (r *reviewScreen) told() (told []paint.Passage) {
	reviewed, last := r.review, r.ply == len(r.review.Record.Moves)
	switch {
	case r.proving:
		return []paint.Passage{r.muted(r.say("puzzle.proving"))}
	case r.verdict(r.ply-1) != review.Sound:
		move := reviewed.Moves[r.ply-1]
		told = append(told, strong(r.tell(reviewed.Heading(move)), r.flag(move.Ply).Ink), plain(r.tell(reviewed.Explain(move)...)))
	case last:
		return append(told, strong(r.tell(view.Status(reviewed.Record, reviewed.Positions[r.ply])), r.theme.Good), plain(r.tell(r.about()...)))
	case r.ply == 0:
		told = append(told, plain(r.say("tui.review.start")))
	default:
		told = append(told, plain(r.tell(view.PlayedAt(reviewed.Record, reviewed.Positions[r.ply-1], r.ply-1))))
		if r.done() && reviewed.Moves[r.ply-1].Skipped != review.Passed {
			told = append(told, plain(r.tell(reviewed.Explain(reviewed.Moves[r.ply-1])...)))
		}
	}
	if r.done() {
		told = append(told, r.muted(r.tell(reviewed.ValueName(reviewed.Values[r.ply]))))
	}
	return told
}
