package gomocup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games/renju"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// This file holds Yixin-Board's steps of Swap2 and Soosyrv-8. Each is answered
// by messages, after which the GUI asks for any move of the game itself.

// maxStepTime bounds a step, since at most of its levels the GUI allows over half an hour.
const maxStepTime = 5 * time.Second

// step is a command's place in its rule.
type step struct {
	rule opening.Rule
	// stones is the number on the board, and choices lead there. Who has which colour makes no difference.
	stones  int
	choices []opening.Choice
	// swap names the choice of a side in its answer.
	swap string
}

// declared stands for the number of fifth moves.
const declared opening.Choice = "number"

var steps = map[string]step{
	"YXSWAP2STEP1":   {rule: swap2.Rule},
	"YXSWAP2STEP2":   {swap2.Rule, 3, nil, "SWAP1"},
	"YXSWAP2STEP3":   {swap2.Rule, 5, []opening.Choice{swap2.Add}, "SWAP2"},
	"YXSOOSORVSTEP1": {rule: renju.Soosyrv8},
	"YXSOOSORVSTEP2": {renju.Soosyrv8, 3, nil, "SWAP1"},
	"YXSOOSORVSTEP3": {renju.Soosyrv8, 3, []opening.Choice{renju.White}, ""},
	"YXSOOSORVSTEP4": {renju.Soosyrv8, 4, []opening.Choice{renju.White, declared}, "SWAP2"},
	"YXSOOSORVSTEP5": {renju.Soosyrv8, 4, []opening.Choice{renju.White, declared, renju.Black}, ""},
	"YXSOOSORVSTEP6": {renju.Soosyrv8, 4, []opening.Choice{renju.White, declared, renju.Black}, ""},
}

// openingStep answers a step. The points after its stones, if any, are the fifth moves on offer.
func (s *server) openingStep(ctx context.Context, command string, listed []point, number int) (string, error) {
	asked := steps[command]
	var offered []point
	switch {
	case asked.stones == 0:
		listed = nil
	case command == "YXSOOSORVSTEP6" && len(listed) > asked.stones:
		listed, offered, number = listed[:asked.stones], listed[asked.stones:], len(listed)-asked.stones
	}
	misfit := words.Refusal("bots.serve.step", "Command", command)
	if len(listed) != asked.stones {
		return "", misfit
	}
	s.board.clear()
	for _, at := range listed {
		if err := s.board.placeNext(at); err != nil {
			return "", err
		}
	}
	state := opening.State{Rule: asked.rule}
	for _, choice := range asked.choices {
		if choice == declared {
			choice = opening.Choice(strconv.Itoa(number))
		}
		if state.Stage(asked.stones).Allow(choice) != nil {
			return "", misfit
		}
		state = state.With(opening.Chosen{Choice: choice})
	}
	for _, at := range offered {
		move, err := at.move(s.board.size)
		if err != nil || s.board.find(at) >= 0 {
			return "", cmp.Or(err, misfit)
		}
		state = state.With(opening.Chosen{Choice: opening.Choice(move)})
	}
	return s.timed(ctx, func(ctx context.Context, limits engine.Limits) (string, error) {
		messages, err := s.decideStep(ctx, asked, state, s.host.Bound(limits).Within(engine.Limits{Time: maxStepTime}))
		prefix := map[opening.Rule]string{swap2.Rule: "MESSAGE SWAP2 ", renju.Soosyrv8: "MESSAGE SOOSORV "}[asked.rule]
		return prefix + strings.Join(messages, "\n"+prefix), err
	})
}

// decideStep sets the stones that it decides on, and gives the messages without their prefix.
func (s *server) decideStep(ctx context.Context, asked step, state opening.State, limits engine.Limits) (messages []string, err error) {
	stage := state.Stage(asked.stones)
	// The fourth stone and the number share a message, and so its time.
	declares := state.Stage(asked.stones + 1).Declares()
	if declares {
		limits.Time /= 2
	}
	decision, err := s.decideAt(ctx, state, limits)
	if err != nil {
		return nil, err
	}
	s.board.unsettled = true
	if option, _ := stage.Option(decision.Choice); option.Takes != game.NoSeat {
		// Yes is to give up the colour that is to move.
		swaps := option.Takes != game.Seat(asked.stones%2+1)
		return []string{asked.swap + map[bool]string{true: " YES", false: " NO"}[swaps]}, nil
	}
	for index, move := range decision.Stones {
		at, name := pointOf(move), fmt.Sprint("MOVE", min(asked.stones+index+1, 5))
		if stage.Picks {
			name += "C"
		}
		messages = append(messages, fmt.Sprint(name, " ", at.x, " ", at.y))
		// A single offer is as good as played.
		if stage.Offers <= 1 {
			err = cmp.Or(err, s.board.placeNext(at))
		}
	}
	switch {
	case stage.Offers > 0:
		messages = slices.Concat([]string{"MOVE5 REFRESH"}, messages, []string{"MOVE5 DONE"})
	case declares && err == nil:
		decision, err = s.decideAt(ctx, state, limits)
		messages[0] += " " + string(decision.Choice)
	}
	return messages, err
}

// decideAt has the engine decide for the stones on the board.
func (s *server) decideAt(ctx context.Context, state opening.State, limits engine.Limits) (opening.Decision, error) {
	turn := opening.Turn{Rule: state.Rule, Choices: state.Choices, Stage: state.Stage(len(s.board.stones))}
	for _, at := range s.board.points() {
		turn.Moves = append(turn.Moves, notation.GridMove(at.x, at.y))
	}
	position, err := s.board.position(ruleOfCode(s.settings.rule))
	if err == nil {
		turn.Position, err = notation.WithTurn(position, game.Seat(len(turn.Moves)%2+1))
	}
	if err != nil {
		return opening.Decision{}, err
	}
	return s.host.Decide(ctx, turn, limits)
}
