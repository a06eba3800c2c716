package gtp

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/games"
)

func (s *server) position() game.Position { return s.history[len(s.history)-1] }

func (s *server) clear() {
	s.history = []game.Position{s.rules.Start(nil)}
	s.clocks.reset()
}

func (s *server) setGame(args []string) error {
	if !strings.EqualFold(args[0], gameName) {
		return errGame
	}
	// A handicap that the command line gave is still Othello, and stays.
	if !strings.EqualFold(games.Of(s.rules).Name, gameName) {
		s.rules = draft.Othello()
	}
	s.clear()
	return nil
}

func (s *server) boardSize(args []string) error {
	if args[0] != "8" {
		return errSize
	}
	s.clear()
	return nil
}

func (s *server) setUp(args []string) error {
	position, err := s.rules.ParsePosition(strings.Join(args, " "))
	if err != nil {
		return errSyntax
	}
	s.history = []game.Position{position}
	return nil
}

func seatOf(colour string) (game.Seat, error) {
	switch colour {
	case "b", "black":
		return black, nil
	case "w", "white":
		return white, nil
	}
	return game.NoSeat, errSyntax
}

// turnOf is the position with this colour to move. Controllers leave passes
// out, or send them out of turn, so that is allowed wherever either side has no move.
func (s *server) turnOf(colour string) (game.Position, error) {
	seat, err := seatOf(colour)
	if err != nil || s.position().Turn() == seat {
		return s.position(), err
	}
	turned, err := notation.WithTurn(s.position(), seat)
	if err == nil && canMove(s.position()) && canMove(turned) {
		err = errIllegal
	}
	return turned, err
}

func canMove(position game.Position) bool {
	return !position.Outcome().Over && !notation.MustPass(position)
}

func (s *server) play(args []string) error {
	position, err := s.turnOf(args[0])
	if err != nil {
		return err
	}
	move, err := s.rules.ParseMove(args[1])
	if err != nil {
		return errIllegal
	}
	return s.advance(position, move)
}

// advance takes a pass even after the end of the game, where some scripts send one.
func (s *server) advance(position game.Position, move game.Move) (err error) {
	if move != game.Pass || !position.Outcome().Over {
		if position, err = position.Play(move); err != nil {
			return errIllegal
		}
	}
	s.history = append(s.history, position)
	return nil
}

func (s *server) undo([]string) error {
	if len(s.history) == 1 {
		return errUndo
	}
	s.history = s.history[:len(s.history)-1]
	return nil
}

func (s *server) choose(ctx context.Context, colour string) (game.Position, game.Move, error) {
	position, err := s.turnOf(colour)
	if err != nil || !canMove(position) {
		return position, game.Pass, err
	}
	move, err := s.host.Choose(ctx, position, s.clocks.limits(position.Turn()).Within(s.limits))
	return position, move, err
}

func (s *server) suggest(ctx context.Context, args []string) (string, error) {
	_, move, err := s.choose(ctx, args[0])
	return vertexOf(move), err
}

func (s *server) generate(ctx context.Context, args []string) (string, error) {
	began := time.Now()
	position, move, err := s.choose(ctx, args[0])
	if err != nil {
		return "", err
	}
	s.clocks.spend(position.Turn(), time.Since(began))
	return vertexOf(move), s.advance(position, move)
}

func (s *server) finalScore(context.Context, []string) (string, error) {
	if !s.position().Outcome().Over {
		return "", errScore
	}
	return s.finalResult(), nil
}

func (s *server) finalResult() string {
	outcome := s.position().Outcome()
	switch {
	case !outcome.Over:
		return "unknown"
	case outcome.Winner == game.NoSeat:
		return "0"
	}
	return fmt.Sprintf("%c+%.0f", "BW"[outcome.Winner-1], math.Abs(engine.FinalScore(s.position()).Value))
}

func (s *server) legalMoves() string {
	var vertices []string
	for _, move := range s.position().Legal() {
		vertices = append(vertices, vertexOf(move))
	}
	return strings.Join(vertices, " ")
}

func (s *server) rows() []string {
	cells, _, _ := strings.Cut(s.position().String(), " ")
	return strings.Split(strings.ReplaceAll(cells, "-", "."), "/")
}

// rulesBoard begins with row 8, which GoGui draws at the top.
func (s *server) rulesBoard() string {
	rows := s.rows()
	slices.Reverse(rows)
	return strings.Join(rows, "\n")
}

func (s *server) showBoard() string {
	lines := []string{colourOf(s.position().Turn()), "  A B C D E F G H"}
	for index, row := range s.rows() {
		lines = append(lines, fmt.Sprint(index+1, " ", strings.Join(strings.Split(row, ""), " ")))
	}
	return strings.Join(lines, "\n")
}
