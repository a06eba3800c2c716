package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// solveScreen is one puzzle.
type solveScreen struct {
	baseScreen
	from    *puzzleList
	checker *puzzle.Checker
	attempt puzzle.Attempt
	picker  picker
	// line is the attempt, or a refutation or the solution that goes on from it, and ply how much of it is shown.
	line   puzzle.Line
	ply    int
	replay alarm

	told  []paint.Passage
	hints int
	// checking tells that the checker is busy, refuted that a wrong answer is shown, and ended that nothing is left to find.
	checking, refuted, ended bool
}

// solve is the [Start] of the chosen puzzle.
func (l *puzzleList) solve(s *shell) error {
	chosen := l.chosen()
	checker, err := chosen.Checker()
	if err != nil {
		return err
	}
	p := &solveScreen{baseScreen: s.newBase(), from: l, checker: checker}
	p.picker = newPicker(s, view.Of(chosen.Position), p.answer)
	p.pose(chosen.Begin())
	s.push(p)
	return nil
}

func (p *solveScreen) pose(attempt puzzle.Attempt) {
	p.attempt, p.line, p.told, p.hints, p.refuted, p.ended = attempt, attempt.Line, nil, 0, false, false
	p.picker.hints = nil
	p.goTo(len(p.line.Moves))
}

func (p *solveScreen) goTo(ply int) {
	p.replay.clear()
	p.ply = ply
	p.picker.show(p.line.Positions[ply], p.line.BoardAt(ply))
	p.picker.open = ply == len(p.line.Moves) && !p.refuted && !p.ended
	p.picker.steerable = p.picker.open
}

// playOut adds a line to the one that is shown, and plays it a move at a time.
func (p *solveScreen) playOut(from, more puzzle.Line) {
	p.line = puzzle.Line{Moves: slices.Concat(from.Moves, more.Moves), Positions: slices.Concat(from.Positions, more.Positions[1:])}
	p.goTo(len(from.Moves))
	p.playOn()
}

func (p *solveScreen) playOn() {
	if p.ply < len(p.line.Moves) {
		p.goTo(p.ply + 1)
		p.replay.set(p.baseScreen, min(p.Pace, DefaultPace), p.playOn)
	}
}

// ask gives the checker one job at a time, and then runs what the job gives.
func (p *solveScreen) ask(job func(puzzle.Attempt) (func(), error)) {
	if p.checking {
		return
	}
	p.checking = true
	attempt := p.attempt
	p.running.Go(func() {
		use, err := job(attempt)
		p.then(func() { p.checking = false })
		p.finish(err, use)
	})
}

func (p *solveScreen) answer(text string) {
	move, err := view.ReadMove(p.attempt.Position(), text)
	if p.refuse(err) {
		return
	}
	p.ask(func(attempt puzzle.Attempt) (func(), error) {
		verdict, err := p.checker.Answer(p.ctx, attempt, move)
		return func() { p.hear(verdict) }, err
	})
}

func (p *solveScreen) hear(verdict puzzle.Verdict) {
	before := p.attempt.Line
	p.attempt, p.refuted, p.ended = verdict.Next, !verdict.Right, verdict.Solved
	p.told = []paint.Passage{strong(p.tell(p.attempt.Puzzle.Wrong()), p.theme.Bad), plain(p.tell(verdict.Sentence))}
	if verdict.Right {
		p.hints, p.told = 0, []paint.Passage{strong(p.tell(verdict.Sentence), p.theme.Good)}
	}
	if verdict.Right && p.attempt.Puzzle.Lesson != nil {
		p.told = []paint.Passage{strong(p.say("studio.lessons.right"), p.theme.Good), plain(p.tell(verdict.Sentence))}
	}
	if verdict.Solved {
		p.from.keep(p.attempt.Puzzle.ID)
	}
	p.playOut(before, verdict.Line)
}

func (p *solveScreen) hint() {
	step := min(p.hints+1, puzzle.HintSteps)
	p.ask(func(attempt puzzle.Attempt) (func(), error) {
		hint, err := p.checker.Hint(p.ctx, attempt, step)
		return func() {
			p.goTo(len(p.line.Moves))
			p.hints, p.picker.hints = step, hint.Cells
			p.told = []paint.Passage{plain(p.say("puzzle.console.hint", "Step", step, "Steps", puzzle.HintSteps, "Hint", hint.Sentence))}
			p.picker.aim(hint.Move)
		}, err
	})
}

func (p *solveScreen) showSolution() {
	p.ask(func(attempt puzzle.Attempt) (func(), error) {
		line, err := p.checker.Solution(p.ctx, attempt)
		return func() {
			p.refuted, p.ended, p.told = false, true, []paint.Passage{plain(p.tell(attempt.Puzzle.Reveal(line)))}
			p.playOut(attempt.Line, line)
		}, err
	})
}

func (p *solveScreen) next() {
	if _, found := p.from.collection.Next(p.from.solved, p.attempt.Puzzle.ID); !found && p.from.collection.IsCourse() {
		p.back()
		return
	}
	p.from.chooseNext(p.attempt.Puzzle.ID)
	p.instead(p.from.solve)
}

func (p *solveScreen) title() string {
	if posed := p.attempt.Puzzle; posed.Lesson != nil {
		return p.tell(posed.Title())
	}
	return p.from.title()
}

func (p *solveScreen) typed(pressed tea.KeyPressMsg) bool { return p.picker.typed(pressed) }

func (p *solveScreen) about() []words.Message { return p.picker.about() }

func (p *solveScreen) moves() moveList {
	return moveList{moves: p.line.Moves, start: p.line.Positions[0], ply: p.ply, goTo: p.goTo}
}

func (p *solveScreen) actions() []action {
	others, next := len(p.from.collection.Puzzles) > 1, "tui.key.next-puzzle"
	if p.from.collection.IsCourse() {
		next = "lesson.next"
	}
	return slices.Concat(p.picker.actions(), []action{
		on("enter space u", "tui.key.again", func() { p.pose(p.attempt) }).when(p.refuted && !p.checking),
		on("enter n", next, p.next).when(p.ended && others),
		on("t", "tui.key.hint", p.hint).when(p.picker.open),
		on("s", "tui.key.solution", p.showSolution).when(!p.ended),
		on("r u", "tui.key.restart", func() { p.pose(p.attempt.Puzzle.Begin()) }).when(len(p.line.Moves) > 0 && !p.checking),
		on("p", next, p.next).when(!p.ended && others),
	}, p.picker.browseKeys(p.moves()), p.orientKeys(), []action{p.backKey()})
}

func (p *solveScreen) draw(body paint.Area) {
	lines := 6
	if p.attempt.Puzzle.Lesson != nil {
		lines = 8
	}
	board, panel := split(body, lines)
	p.picker.draw(board)
	posed, told := p.attempt.Puzzle, p.told
	if p.checking {
		told = []paint.Passage{p.muted(p.say("tui.puzzle.checking"))}
	}
	task := []paint.Passage{strong(p.tell(posed.Task()), p.theme.Accent)}
	if !p.ended {
		task[0].Text = p.tell(p.attempt.Task())
	}
	if posed.Lesson != nil {
		// A lesson's sentences are longer, so its verdict takes the place of its task.
		if len(told) == 0 {
			task = []paint.Passage{plain(p.tell(posed.Lesson.About)), task[0]}
		} else if p.refuted || p.ended {
			task = nil
		}
		task, told = append(task, told...), nil
	}
	if body.Width() < narrow {
		if p.picker.pushing() {
			p.picker.drawPushes(panel)
		} else {
			p.drawTold(panel, 0, append(task, told...)...)
		}
		return
	}
	if posed.Lesson == nil {
		task = append(task, p.muted(p.tell(posed.Title())))
	}
	if preface := p.from.set.Preface; preface != nil {
		task = append(task, p.muted(p.tell(preface(posed.ID))))
	}
	panel = p.picker.drawPushes(p.drawTold(panel, 3, task...))
	if len(told) > 0 {
		panel = p.drawTold(panel, 2, told...)
	}
	p.drawMoves(panel, p.moves())
}
