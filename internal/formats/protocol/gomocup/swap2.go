package gomocup

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// This file holds both ends of SWAP2BOARD. It lists no stones, three or five,
// and is answered with three stones, SWAP for Black, White's next move, or two more stones.

const swapAnswer = "SWAP"

var stagesByStones = map[int]opening.Stage{0: swap2.Setting, swap2.FirstChoice.Until: swap2.FirstChoice, swap2.SecondChoice.Until: swap2.SecondChoice}

// swap2 answers for the listed stones, of which the engine owns White's so far.
func (s *server) swap2(ctx context.Context, limits engine.Limits) (string, error) {
	stage, known := stagesByStones[len(s.board.stones)]
	if !known {
		return "", words.Refusal("bots.serve.swap2-stones")
	}
	position, err := s.board.position(ruleOfCode(s.settings.rule))
	if err != nil {
		return "", err
	}
	turn, began := opening.Turn{Rule: swap2.Rule, Stage: stage}, time.Now()
	turn.Position = position
	limits = s.host.Bound(limits)
	// White's move is part of the answer, so a choice leaves it a share of the time.
	deciding := limits
	if stage.IsChoice() {
		deciding.Time -= limits.Time / 3
	}
	decision, err := s.host.Decide(ctx, turn, deciding)
	switch {
	case err != nil:
		return "", err
	case decision.Choice == swap2.Black:
		s.board.swapOwners()
		return swapAnswer, nil
	case decision.Choice == swap2.White:
		if limits.Time > 0 {
			limits.Time = max(limits.Time-time.Since(began), 1)
		}
		return s.play(ctx, limits)
	}
	return s.offer(decision.Stones)
}

// offer sets stones, after which the opponent takes a side.
func (s *server) offer(stones []game.Move) (string, error) {
	points := make([]string, len(stones))
	for index, move := range stones {
		if err := s.board.placeNext(pointOf(move)); err != nil {
			return "", err
		}
		points[index] = pointOf(move).String()
	}
	s.board.unsettled = true
	return strings.Join(points, " "), nil
}

// Decide implements [protocol.Opener].
func (d *driver) Decide(turn opening.Turn, limits engine.Limits) (opening.Decision, error) {
	if d.known != nil {
		if err := d.Restart(); err != nil {
			return opening.Decision{}, err
		}
	}
	lines := append(d.times(limits), "SWAP2BOARD")
	for _, placed := range stonesOf(turn.Turn) {
		if d.isRapfi() {
			// It reads this list as it does BOARD's, and refuses a stone without an owner.
			lines = append(lines, placed.String())
		} else {
			lines = append(lines, placed.point.String())
		}
	}
	d.link.Send(append(lines, "DONE")...)
	line, err := d.awaitAnswer()
	if err != nil {
		return opening.Decision{}, err
	}
	// No later position follows from this one by a single move, so the whole board will be sent.
	d.known = turn.Start
	return d.readDecision(line, turn.Stage)
}

func (d *driver) readDecision(line string, stage opening.Stage) (decision opening.Decision, err error) {
	read := notation.Numbers(line)
	switch word, _ := split(line); {
	case !stage.IsChoice() && len(read) == 2*stage.Until:
	case !stage.IsChoice():
		return decision, &protocol.UnreadableError{Line: line, Want: "7,7 8,7 9,9"}
	case word == swapAnswer:
		return opening.Decision{Choice: swap2.Black}, nil
	case len(read) == 2:
		decision.Choice = swap2.White
	case len(read) == 4 && stage.Name == swap2.FirstChoice.Name:
		decision.Choice = swap2.Add
	default:
		return decision, &protocol.UnreadableError{Line: line, Want: swapAnswer}
	}
	for pair := range slices.Chunk(read, 2) {
		move, err := point{pair[0], pair[1]}.move(d.rules.Board())
		if err != nil {
			return decision, err
		}
		decision.Stones = append(decision.Stones, move)
	}
	return decision, nil
}
