package gomocup

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
)

// The bits of INFO show_detail: Yixin-Board draws marks on its board, and Rapfi's version of it also win rates.
const marksDetail, winRateDetail = 1, 2

// maxShownMoves keeps a message within Yixin-Board's buffers.
const maxShownMoves = 30

// search finds the move to play, and shows its work to a manager that has asked for that.
func (s *server) search(ctx context.Context, position game.Position, limits engine.Limits) (game.Move, error) {
	var report func(engine.Analysis)
	if s.settings.detail > 0 {
		report = s.show
	}
	allowed := s.blocks.allowed(position, s.board.points())
	switch {
	case limits.Lines > 0 && s.settings.distinct:
		limits.Moves = engine.OnlyDistinct(position, allowed)
	case len(s.blocks) > 0:
		limits.Moves = engine.Only(allowed...)
	}
	if limits.Lines == 0 {
		return s.host.ChooseAndReport(ctx, position, limits, report)
	}
	analysis, err := s.host.Analyze(ctx, position, limits, report)
	if err != nil {
		return "", err
	}
	s.show(analysis)
	for index, line := range analysis.Lines {
		s.tell("MESSAGE (%d) %s | %s", index+1, scoreText(line.Score), s.names(line.PV))
	}
	return analysis.Best(), nil
}

// bestLines lists so many of the best moves at full strength, and plays the first.
func (s *server) bestLines(ctx context.Context, count int) (string, error) {
	return s.timed(ctx, func(ctx context.Context, limits engine.Limits) (string, error) {
		limits.Lines = count
		return s.play(ctx, limits)
	})
}

// tell writes a line ahead of the answer. If that fails, so will the answer.
func (s *server) tell(format string, args ...any) { _, _ = fmt.Fprintf(s.output, format+"\n", args...) }

// show tells of one finished depth.
func (s *server) show(analysis engine.Analysis) {
	best := analysis.Lines[0]
	if s.settings.detail&marksDetail != 0 {
		s.tell("MESSAGE REALTIME REFRESH")
		for _, line := range analysis.Lines {
			s.tell("MESSAGE REALTIME POS %v\nMESSAGE REALTIME DONE %[1]v", pointOf(line.Move))
			if line.Score.Result() == engine.Loss {
				s.tell("MESSAGE REALTIME LOSE %v", pointOf(line.Move))
			}
		}
		s.tell("MESSAGE REALTIME BEST %v\nMESSAGE REALTIME VAL %d\nMESSAGE REALTIME PV %s", pointOf(best.Move), valueOf(best.Score), s.names(best.PV))
	}
	if s.settings.detail&winRateDetail != 0 {
		for index, line := range analysis.Lines {
			s.tell("INFO PV %d\nINFO NUMPV %d\nINFO DEPTH %d", index, len(analysis.Lines), analysis.Depth)
			s.tell("INFO EVAL %s\nINFO WINRATE %.3f\nINFO BESTLINE %s\nINFO PV DONE", scoreText(line.Score), line.Score.WinShare, joined(line.PV, point.String))
		}
	}
	s.tell("MESSAGE DEPTH %d | EVALUATION %s | NODE %d | TIME %dMS | %s",
		analysis.Depth, scoreText(best.Score), analysis.Nodes, analysis.Time.Milliseconds(), s.names(best.PV))
}

// valueOf is in Yixin's scale, in which a win is near 10000.
func valueOf(score engine.Score) int { return int(math.Round(10 * score.Value)) }

// scoreText writes a proved result as +M or -M and its plies.
func scoreText(score engine.Score) string {
	switch score.Result() {
	case engine.Win:
		return "+M" + strconv.Itoa(score.Plies)
	case engine.Loss:
		return "-M" + strconv.Itoa(score.Plies)
	default:
		return strconv.Itoa(valueOf(score))
	}
}

// names writes moves as the manager's user knows them. Yixin-Board numbers its rows from the bottom.
func (s *server) names(moves []game.Move) string {
	if !s.settings.yixin {
		return joined(moves, point.String)
	}
	return joined(moves, func(at point) string { return string(notation.GridMove(at.y, s.board.size.Columns-1-at.x)) })
}

func joined(moves []game.Move, name func(point) string) string {
	names := make([]string, min(len(moves), maxShownMoves))
	for index := range names {
		names[index] = name(pointOf(moves[index]))
	}
	return strings.Join(names, " ")
}
