package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// listed is a game of a list or a table, whose first moves may have to tell what it is.
type listed struct {
	replay *draft.Draft
	// isGuessed tells that nothing names the game, and isUsual that nothing gives its start.
	isGuessed, isUsual bool
	// played are the steps so far. Numbered ones wait, since they may stand in columns.
	played, waiting []step
	facts           facts
	stated          draft.Result
	skipped         string
}

// newListed begins a game at its usual start. Without a hint it is tried as Othello.
func newListed(hint game.Rules) (*listed, error) {
	start, err := draft.Start(orOthello(hint), "")
	if err != nil {
		return nil, err
	}
	return &listed{replay: draft.Begin(start), isGuessed: hint == nil, isUsual: true, facts: facts{}}, nil
}

func listedAt(start game.Position) *listed {
	return &listed{replay: draft.Begin(start), facts: facts{}}
}

func orOthello(hint game.Rules) game.Rules {
	if hint == nil {
		return draft.Othello()
	}
	return hint
}

func (g *listed) isEmpty() bool { return len(g.played)+len(g.waiting) == 0 }

func (g *listed) add(parsed line) {
	if parsed.number > 0 && len(g.waiting) < maxMoves {
		g.waiting = append(g.waiting, parsed.steps...)
	} else {
		g.playWaiting()
		g.play(parsed.steps)
	}
	if parsed.result.Over {
		g.stated = parsed.result
	}
}

// playWaiting plays the numbered steps in the order of their numbers, which count moves or pairs.
func (g *listed) playWaiting() {
	steps := g.waiting
	g.waiting = nil
	slices.SortStableFunc(steps, func(a, b step) int { return a.number - b.number })
	for first, next := 0, 1; next < len(steps); next++ {
		if last := steps[first].number; steps[next].number > last+next-first {
			g.play(steps[:next])
			g.replay.Fail(words.Refusal("files.text.gap", "Last", last, "Next", steps[next].number))
			return
		} else if steps[next].number != last {
			first = next
		}
	}
	g.play(steps)
}

func (g *listed) play(steps []step) {
	if len(steps) == 0 || len(g.played) > maxMoves {
		return
	}
	if g.isUsual && len(g.played) == 0 {
		g.replay = draft.Begin(draft.OpenedBy(g.replay.Position(), steps[0].text))
	}
	g.played = append(g.played, steps...)
	for _, each := range steps {
		g.take(each)
	}
	if g.isGuessed && g.replay.Err() != nil && len(g.replay.Moves) < draft.Convincing && isInARow(g.played) {
		g.becomeInARow()
	}
}

func (g *listed) take(next step) {
	switch reason := concessions[strings.ToLower(next.text)]; {
	case g.stated.Loser != game.NoSeat:
		g.replay.Fail(&game.MoveError{Fault: game.GameOver, Move: next.text})
	case reason != "":
		g.concede(cmp.Or(next.seat, g.replay.Position().Turn()), reason)
	case next.seat != game.NoSeat:
		g.replay.PlayText(next.seat, next.text)
	default:
		g.replay.PlayListed(next.text)
	}
}

func (g *listed) concede(loser game.Seat, reason record.Reason) {
	g.stated = draft.Result{Over: true, Loser: loser, Reason: reason}
	if len(g.replay.Players) == 2 {
		g.stated.Winner = loser.Next(2)
	}
}

// isInARow tells five in a row from Othello with a slip in it: the game fits 15x15,
// and begins in its centre or leaves the board of 8x8 more than once.
func isInARow(steps []step) bool {
	const sideInARow = 15
	outside := 0
	for _, each := range steps {
		if column, row, isPoint := notation.GridPoint(game.Move(strings.ToLower(each.text))); isPoint && max(column, row) >= sideInARow {
			return false
		} else if isPoint && max(column, row) >= side {
			outside++
		}
	}
	return outside > 1 || strings.EqualFold(steps[0].text, "h8")
}

// becomeInARow plays the game again as five in a row.
func (g *listed) becomeInARow() {
	rules, assumptions, _ := draft.InARow{}.Rules(nil) // the default board and rule always load
	g.replay, g.isGuessed, g.isUsual, g.stated.Loser = draft.Begin(rules.Start(nil)), false, false, game.NoSeat
	g.replay.Assume(assumptions...)
	for _, each := range g.played {
		g.take(each)
	}
}

func (g *listed) isFinished() bool {
	g.playWaiting()
	return g.replay.Position().Outcome().Over
}

func (g *listed) finish() draft.Game {
	if g.playWaiting(); g.skipped != "" {
		g.replay.Skip(g.skipped)
	}
	if told := g.facts.apply(g.replay); !g.stated.Over {
		g.stated = told
	}
	read := g.replay.Finish(g.stated)
	if read.Err != nil && g.isGuessed && len(g.replay.Moves) < draft.Convincing {
		return draft.NotOthello(read.Err)
	}
	return read
}

// series follows the games of a file, which has no mark for the end of a game, to tell whether the last is cut short.
type series struct {
	// finished counts the games that were played out, and enough is how many make that the rule.
	finished, enough int
	hasUnfinished    bool
}

// finish ends a game. One that stops with the file, in the middle of a line, is cut
// if it stops within a move, or if enough went before and all were played out.
func (s *series) finish(current *listed, endsMidLine bool) draft.Game {
	isFinished, count := current.isFinished(), len(current.played)
	isWithinMove := count > 0 && len(current.played[count-1].text) == 1 && (s.finished > 0 || s.hasUnfinished)
	othersFinished := s.finished >= s.enough && !s.hasUnfinished
	stopsEarly := !current.stated.Over && current.replay.Err() == nil
	switch {
	case isFinished:
		s.finished++
	case endsMidLine && (isWithinMove || othersFinished && stopsEarly):
		return draft.Failed(words.Refusal("files.cut"))
	default:
		s.hasUnfinished = true
	}
	return current.finish()
}
