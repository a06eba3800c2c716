package service

import (
	"context"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/ladder"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/review"
)

// CoachRequest is a move that the visitor is about to make in a room.
type CoachRequest struct {
	// Move may be in any notation.
	Move string `json:"move"`
}

// Coaching is the coach's answer.
type Coaching struct {
	// Warning is null unless the move is proved to lose where another does not.
	Warning *Warning `json:"warning"`
}

// Warning shows how a move loses.
type Warning struct {
	Text string `json:"text"`
	// Line begins with the move.
	Line []WarningStep `json:"line"`
}

// WarningStep is one move of a losing line.
type WarningStep struct {
	Text string `json:"text"`
	// Board is as the move leaves it.
	Board view.Board `json:"board"`
}

func (c *call) coach(request CoachRequest) (answer Coaching, err error) {
	turn, err := c.Rooms.Hinted(c.ctx, c.roomID(), c.visitor)
	if err != nil || !turn.Stage.Settled() {
		return answer, err
	}
	// A warning tells of the position after the move too.
	line, err := session.Line{Positions: []game.Position{turn.Position}}.With(request.Move)
	if err == nil {
		err = c.Rooms.AllowHelp(c.ctx, c.visitor, line.Positions)
	}
	if err != nil {
		return answer, err
	}
	err = c.search(line.Positions[:1], Short, &c.spares, func(ctx context.Context, searcher engine.Engine) error {
		warning, err := review.Coach(ctx, searcher, turn.Position, line.Moves[0])
		if warning != nil {
			answer.Warning = &Warning{Text: c.language.TellAll(warning.Reasons...)}
			for ply := range warning.Line {
				answer.Warning.Line = append(answer.Warning.Line, WarningStep{c.language.Tell(warning.Step(ply + 1)), warning.Board(ply + 1)})
			}
		}
		return err
	})
	return answer, err
}

// NextLevel is what may follow a room's game.
type NextLevel struct {
	// Offer is null unless the game ended a run of wins or losses against one level.
	Offer *LevelOffer `json:"offer"`
}

// LevelOffer is a game against another level.
type LevelOffer struct {
	Level int    `json:"level"`
	Text  string `json:"text"`
	// Action labels the button that accepts.
	Action string `json:"action"`
	// Setup opens that game's room.
	Setup session.Setup `json:"setup"`
}

func (c *call) nextLevel(Nothing) (answer NextLevel, err error) {
	room, err := c.Rooms.Look(c.ctx, c.roomID(), c.visitor)
	if err != nil || !room.State.OwnedBy(c.visitor) {
		return answer, err
	}
	offer, err := ladder.Next(c.ctx, c.Library, c.owner(), room.State)
	if offer != nil {
		answer.Offer = &LevelOffer{int(offer.Level), c.language.Tell(offer.Reason), c.language.Tell(offer.Action()), offer.Setup}
	}
	return answer, err
}
