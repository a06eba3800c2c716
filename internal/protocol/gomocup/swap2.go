package gomocup

import (
	"context"
	"math"
	"strings"

	"github.com/parlor-games/parlor/internal/engine"
	"github.com/parlor-games/parlor/internal/words"
)

// offers is the number of openings among which the engine looks for an even one.
const offers = 8

// swap2 answers SWAP2BOARD: it sets three stones, or chooses a side after three or five.
func (s *server) swap2(ctx context.Context) (string, error) {
	switch len(s.board.stones) {
	case 0:
		return s.timed(ctx, s.offerOpening)
	case 3, 5:
		return s.timed(ctx, s.chooseSide)
	}
	return "", words.Refusal("bots.serve.swap2-stones")
}

// bestForWhite searches the board, on which the engine owns white's stones.
func (s *server) bestForWhite(ctx context.Context, limits engine.Limits) (engine.Line, error) {
	position, err := s.board.position(rulesOfCode(s.settings.rule)[0])
	if err != nil {
		return engine.Line{}, err
	}
	analysis, err := s.host.Analyze(ctx, position, limits, nil)
	if err != nil {
		return engine.Line{}, err
	}
	return analysis.Lines[0], nil
}

func (s *server) chooseSide(ctx context.Context, limits engine.Limits) (string, error) {
	best, err := s.bestForWhite(ctx, limits)
	if err != nil {
		return "", err
	}
	if best.Score.Chance < 0.5 {
		s.board.swapOwners()
		return "SWAP", nil
	}
	return pointOf(best.Move).String(), s.board.place(stone{pointOf(best.Move), true})
}

// offerOpening leaves the opponent the least to choose between.
func (s *server) offerOpening(ctx context.Context, limits engine.Limits) (string, error) {
	limits = s.host.Bound(limits)
	limits.Time, limits.Left = limits.Time/offers, limits.Left/offers
	var evenest []stone
	least := math.Inf(1)
	for range offers {
		s.scatter()
		best, err := s.bestForWhite(ctx, limits)
		if err != nil {
			return "", err
		}
		if lead := math.Abs(best.Score.Chance - 0.5); lead < least {
			evenest, least = s.board.stones, lead
		}
	}
	s.board.stones, s.board.unsettled = evenest, true
	var points []string
	for _, placed := range evenest {
		points = append(points, placed.point.String())
	}
	return strings.Join(points, " "), nil
}

// scatter sets black, white and black near a corner, where the edges cramp the first player.
func (s *server) scatter() {
	const reach = 6
	s.board.clear()
	for len(s.board.stones) < 3 {
		at := point{s.host.Chance.IntN(reach), s.host.Chance.IntN(reach)}
		_ = s.board.place(stone{at, len(s.board.stones) == 1}) // A point that is refused is drawn again.
	}
}
