package checkup

import (
	"context"
	"errors"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

const (
	typedTest = "typed-positions"
	// shortClock is the time left in the test of time.
	shortClock = 2 * time.Second
)

func (s *session) tests() []test {
	isProgram := len(s.programs) > 0
	games := randomGames(s.Rules, s.Random)
	varied, passes, forbidden := spread(games, s.Rules.Seats()), afterPasses(games), temptations(s.Rules)
	return []test{
		{name: "start", applies: isProgram, vital: true, run: s.start},
		{name: "legal-moves", applies: true, vital: true, run: s.movesIn(varied)},
		{name: typedTest, applies: true, run: s.movesIn(withoutHistory(varied))},
		{name: "passes", applies: len(passes) > 0, run: s.movesIn(passes)},
		{name: "forbidden-points", applies: len(forbidden) > 0, run: s.movesIn(forbidden)},
		{name: "time", applies: true, run: s.timeIn(varied)},
		{name: "games", applies: true, run: s.wholeGames},
		{name: "exit", applies: isProgram, run: s.exit},
	}
}

func (s *session) start(ctx context.Context) (words.Message, error) {
	began := time.Now()
	err := s.programs[0].Ready(ctx)
	if name := s.programs[0].Name(); name != "" {
		return words.New("check.passed.start-named", "Name", name, "Time", clock.Rounded(time.Since(began))), err
	}
	return words.New("check.passed.start", "Time", clock.Rounded(time.Since(began))), err
}

func (s *session) exit(ctx context.Context) (words.Message, error) {
	if err := s.programs[0].Ready(ctx); err != nil {
		return words.Message{}, err
	}
	return words.New("check.passed.exit"), s.programs[0].Leave()
}

// ask gives the position after the player's move. Programs are judged by their
// own player, and this does the same for the other kinds.
func ask(ctx context.Context, mover player.Player, turn player.Turn) (game.Move, game.Position, error) {
	move, err := mover.Move(ctx, turn)
	if err != nil {
		return "", nil, err
	}
	next, err := turn.Position.Play(move)
	if err != nil {
		return "", nil, &outside.Fault{Kind: outside.Illegal, Reason: err, Evidence: outside.Evidence{Position: turn.Position.String()}}
	}
	return move, next, nil
}

// movesIn lets a bot give up some positions, but not all.
func (s *session) movesIn(turns []player.Turn) func(context.Context) (words.Message, error) {
	return func(ctx context.Context) (words.Message, error) {
		resigned := 0
		for _, turn := range turns {
			if _, _, err := ask(ctx, s.lenient, turn); errors.Is(err, player.ErrResign) {
				resigned++
			} else if err != nil {
				return words.Message{}, err
			}
		}
		if resigned == len(turns) {
			return words.Message{}, words.Failure("check.always-resigns")
		}
		return words.New("check.passed.positions", "Count", len(turns)), nil
	}
}

// timeIn asks by turns with and without a clock that is running low.
func (s *session) timeIn(turns []player.Turn) func(context.Context) (words.Message, error) {
	return func(ctx context.Context) (words.Message, error) {
		if len(s.programs) > 0 {
			defer s.programs[1].Close()
		}
		var slowest time.Duration
		for index, turn := range turns {
			if program, ok := s.strict.(*outside.Player); ok {
				if err := program.Ready(ctx); err != nil {
					return words.Message{}, err
				}
			}
			turn.Left = shortClock * time.Duration(index%2)
			began := time.Now()
			if _, _, err := ask(ctx, s.strict, turn); err != nil && !errors.Is(err, player.ErrResign) {
				return words.Message{}, err
			}
			slowest = max(slowest, time.Since(began))
		}
		return words.New("check.passed.time", "Time", clock.Rounded(slowest)), nil
	}
}

func (s *session) wholeGames(ctx context.Context) (words.Message, error) {
	won := 0
	for seat := game.Seat(1); int(seat) <= s.Rules.Seats(); seat++ {
		winner, err := s.playFrom(ctx, seat)
		if err != nil && !errors.Is(err, player.ErrResign) {
			return words.Message{}, err
		}
		if winner == seat {
			won++
		}
	}
	return words.New("check.passed.games", "Won", won, "Games", s.Rules.Seats()), nil
}

// playFrom plays a game with the bot in one seat, and random moves in the others.
func (s *session) playFrom(ctx context.Context, seat game.Seat) (winner game.Seat, err error) {
	start := s.Rules.Start(s.Random)
	turn := player.Turn{Position: start, Start: start}
	for !turn.Position.Outcome().Over {
		mover := player.Random(s.Random)
		if turn.Position.Turn() == seat && !notation.MustPass(turn.Position) {
			mover = s.lenient
		}
		move, next, err := ask(ctx, mover, turn)
		if err != nil {
			return game.NoSeat, err
		}
		turn.Position, turn.Moves = next, append(turn.Moves, move)
	}
	if len(s.programs) > 0 {
		ended := record.New(start, nil)
		ended.Moves = turn.Moves
		ended.Settle(turn.Position.Outcome())
		err = s.programs[0].End(ctx, ended, seat)
	}
	return turn.Position.Outcome().Winner, err
}
