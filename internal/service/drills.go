package service

import (
	"context"
	"math/rand/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/drill"
	"github.com/parlor-games/parlor/internal/study/study"
)

// DrillRequest chooses the side of a study that the visitor plays.
type DrillRequest struct {
	Seat game.Seat `json:"seat"`
	// All asks every position, due or not.
	All bool `json:"all,omitempty"`
}

// DrillAnswer tries a move at the end of a line. The server keeps only how well each position is known.
type DrillAnswer struct {
	DrillRequest
	Moves []game.Move `json:"moves"`
	// Move is in any notation. Without one the visitor gives up, which counts as a wrong answer. An illegal one is refused.
	Move string `json:"move,omitempty"`
	// Retry follows a wrong answer, and changes nothing that is stored.
	Retry bool `json:"retry,omitempty"`
}

// Drill is a study, with how the visitor stands on each side of it.
type Drill struct {
	Name  string `json:"name"`
	Game  string `json:"game"`
	Start string `json:"start"`
	// Sides are in seat order.
	Sides []drill.DrillStanding `json:"sides"`
}

// DrillLine is how far a drill has come.
type DrillLine struct {
	// Moves count from the study's start. After a right answer they go on with it and the replies.
	Moves []game.Move `json:"moves"`
	// Over tells that nothing is left to ask in this line. Else the visitor is to move.
	Over bool `json:"over"`
	// Expected are the study's moves after a wrong answer, and Correction names them.
	Expected   []game.Move `json:"expected,omitempty"`
	Correction string      `json:"correction,omitempty"`
	// Comment is the study's on a right answer.
	Comment  string              `json:"comment,omitempty"`
	Standing drill.DrillStanding `json:"standing"`
}

// ListedDrill is a side of a study that the visitor has drilled.
type ListedDrill struct {
	drill.DrilledSide
	// Side is the seat's colour.
	Side string `json:"side"`
}

func (c *call) listDrills() ([]ListedDrill, error) {
	sides, err := c.Library.Drills(c.ctx, c.owner(), c.Time.Now())
	listed := make([]ListedDrill, len(sides))
	for index, side := range sides {
		rules, err := catalog.Load(side.Game)
		if err != nil {
			return nil, err
		}
		listed[index] = ListedDrill{side, c.language.Tell(view.SeatName(rules, side.Seat))}
	}
	return listed, err
}

// onDrill does work on the study in the path, which has the means to open its sides.
func (c *call) onDrill(work func(found study.Study, open func(DrillRequest) (*drill.Drill, error)) error) error {
	return c.Threads.Run(c.ctx, c.visitor.ID, Short, func(ctx context.Context) error {
		found, err := c.studies().Open(ctx, c.PathValue("id"))
		if err != nil {
			return err
		}
		return work(found, func(request DrillRequest) (*drill.Drill, error) {
			random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
			return drill.Open(ctx, found, drill.Options{Store: c.Library, Owner: c.owner(), Seat: request.Seat, All: request.All, Now: c.Time.Now, Random: random})
		})
	})
}

func (c *call) showDrill(Nothing) (answer Drill, err error) {
	err = c.onDrill(func(found study.Study, open func(DrillRequest) (*drill.Drill, error)) error {
		answer = Drill{Name: found.Name, Game: found.Game, Start: found.Start.String()}
		for index := range found.Start.Rules().Seats() {
			side, err := open(DrillRequest{Seat: game.Seat(index + 1)})
			if err != nil {
				return err
			}
			answer.Sides = append(answer.Sides, side.Standing())
		}
		return nil
	})
	return answer, err
}

// goOnDrilling answers with what a step makes of one side's drill.
func (c *call) goOnDrilling(request DrillRequest, step func(*drill.Drill) (drill.Verdict, error)) (answer DrillLine, err error) {
	err = c.onDrill(func(_ study.Study, open func(DrillRequest) (*drill.Drill, error)) error {
		side, err := open(request)
		if err != nil {
			return err
		}
		verdict, err := step(side)
		answer = DrillLine{Moves: verdict.Moves, Over: verdict.Over, Expected: verdict.Expected, Comment: verdict.Comment, Standing: side.Standing()}
		if len(verdict.Expected) > 0 {
			answer.Correction = c.language.Tell(verdict.Correction())
		}
		return err
	})
	return answer, err
}

func (c *call) beginDrill(request DrillRequest) (DrillLine, error) {
	return c.goOnDrilling(request, func(side *drill.Drill) (drill.Verdict, error) {
		line, err := side.Begin(c.ctx)
		return drill.Verdict{Line: line}, err
	})
}

func (c *call) answerDrill(request DrillAnswer) (DrillLine, error) {
	return c.goOnDrilling(request.DrillRequest, func(side *drill.Drill) (_ drill.Verdict, err error) {
		var move game.Move
		if request.Move != "" {
			if move, err = view.ParseTyped(side.Start().Rules(), request.Move); err != nil {
				return drill.Verdict{}, err
			}
		}
		return side.Answer(c.ctx, request.Moves, move, request.Retry)
	})
}
