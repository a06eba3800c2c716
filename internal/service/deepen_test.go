package service

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
)

// busyServer ends all work that may be ended at once, and has no games.
type busyServer struct {
	Rooms
	turns    []Length
	analyses map[int64]string
}

func (s *busyServer) Run(ctx context.Context, _ string, length Length, work func(context.Context) error) error {
	ctx, yield := context.WithCancel(ctx)
	defer yield()
	if s.turns = append(s.turns, length); length == Yielding {
		yield()
	}
	return work(ctx)
}

func (*busyServer) AllowHelp(context.Context, session.Visitor, []game.Position) error { return nil }

func (*busyServer) Guarded(context.Context, session.Visitor) (func(game.Position) bool, error) {
	return func(game.Position) bool { return false }, nil
}

func (s *busyServer) Analyses(context.Context, string, []int64) (map[int64]string, error) {
	return s.analyses, nil
}

func (s *busyServer) UpdateAnalysis(_ context.Context, _ string, key int64, update func(string) string) error {
	s.analyses[key] = update(s.analyses[key])
	return nil
}

func TestDeepeningGivesWayButIsNotStarved(t *testing.T) {
	server := &busyServer{analyses: map[int64]string{}}
	api := &Service{Rooms: server, Analyses: server, Threads: server, Limits: Limits{SearchTime: time.Hour}}
	answer, err := (&call{Service: api, ctx: t.Context(), language: words.English()}).deepenTree(TreeRequest{Place: session.Place{Game: "othello"}})
	if err != nil || answer.Progress.Round != 2 || !slices.Equal(server.turns, []Length{Yielding, Long}) {
		t.Errorf("%+v after the turns %v: %v", answer.Progress, server.turns, err)
	}
}
