package session

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Verb is something to do at a table.
type Verb string

// The verbs. All but Hint make an [Action].
const (
	Sit     Verb = "sit"
	Leave   Verb = "leave"
	Move    Verb = "move"
	Decide  Verb = "decide"
	Hint    Verb = "hint"
	Undo    Verb = "undo"
	Redo    Verb = "redo"
	Resign  Verb = "resign"
	Draw    Verb = "draw"
	Abort   Verb = "abort"
	Claim   Verb = "claim"
	Rematch Verb = "rematch"
	Next    Verb = "next"
	End     Verb = "end"
	Decline Verb = "decline"
	Pause   Verb = "pause"
	Resume  Verb = "resume"
	Step    Verb = "step"
)

// Verbs lists them all.
var Verbs = []Verb{Sit, Leave, Move, Decide, Hint, Undo, Redo, Resign, Draw, Abort, Claim, Rematch, Next, End, Decline, Pause, Resume, Step}

// What may be claimed of a player who is away.
const (
	ClaimWin  = "win"
	ClaimDraw = "draw"
)

// Action is what someone at the table does.
type Action struct {
	Verb Verb `json:"action"`
	// Round is the game that the action is meant for.
	Round int `json:"round"`
	// Ply is the number of moves after which it is meant.
	Ply int `json:"ply"`
	// Move may be in any notation.
	Move string `json:"move,omitempty"`
	// Choice is one of the opening's, or what is claimed: "win" or "draw".
	Choice opening.Choice `json:"choice,omitempty"`
	// Stones are those that a decision sets.
	Stones []string `json:"stones,omitempty"`
	// Seat is the one to take, to free or to resign for, where there is a choice.
	Seat game.Seat `json:"seat,omitempty"`
	// Name is that of whoever takes a seat.
	Name string `json:"name,omitempty"`

	// By lists the players that the sender moves for, and Holder is the sender's ID.
	By     []int  `json:"-"`
	Holder string `json:"-"`
}

// Action is a verb for this moment of the game, from someone who moves for these players.
func (s State) Action(verb Verb, by ...int) Action {
	return Action{Verb: verb, Round: s.Round, Ply: s.Game.Ply(), By: by}
}

// Decision reads a move, or a decision of the opening.
func (a Action) Decision(rules game.Rules) (opening.Decision, error) {
	if a.Verb == Move {
		return opening.Stone(view.ParseTyped(rules, a.Move))
	}
	decision := opening.Decision{Choice: a.Choice}
	for _, text := range a.Stones {
		stone, err := view.ParseTyped(rules, text)
		if err != nil {
			return decision, err
		}
		decision.Stones = append(decision.Stones, stone)
	}
	return decision, nil
}

// Deciding is the action for the same moment that makes this move or decision.
func (a Action) Deciding(decision opening.Decision) Action {
	if decision.Choice == "" && len(decision.Stones) == 1 {
		a.Verb, a.Move = Move, string(decision.Stones[0])
		return a
	}
	a.Verb, a.Choice = Decide, decision.Choice
	for _, stone := range decision.Stones {
		a.Stones = append(a.Stones, string(stone))
	}
	return a
}

func (a Action) apply(s *step) error {
	if !slices.Contains(Verbs, a.Verb) || a.Verb == Hint {
		return words.Refusal("session.invalid.action", "Text", string(a.Verb))
	}
	if s.Repeats(a) {
		return nil
	}
	if err := s.AllowAction(a); err != nil {
		return err
	}
	switch a.Verb {
	case Sit:
		return s.sit(a)
	case Leave:
		return s.leave(a)
	case Move, Decide:
		return s.decide(a)
	case Redo:
		s.Game = s.redo[len(s.redo)-1]
	case Resign:
		return s.resign(a)
	case Abort:
		s.Game = s.Game.Stopped(s.now)
		s.Aborted, s.Game.Aborted, s.save.Table = true, true, true
		s.Ended = s.Binding() && s.Setup.Series > 0
	case Claim:
		return s.claim(a)
	case End:
		s.Ended, s.Offer, s.Closed, s.save.Table = true, nil, nil, true
	case Decline:
		s.decline(a.By)
	case Pause, Resume:
		s.Paused, s.save.Table = a.Verb == Pause, true
	case Step:
		s.stepping = true
	default:
		return s.agree(a)
	}
	return nil
}

func (s *step) decide(action Action) error {
	decision, err := action.Decision(s.Game.Rules())
	if err == nil {
		s.Game, err = s.Game.Decide(decision, s.now)
	}
	return err
}

// resign is for the seat on turn, if the sender holds that and names no other.
func (s *step) resign(action Action) error {
	mine := s.SeatsOf(action.By)
	seat := cmp.Or(action.Seat, slices.Min(mine))
	if action.Seat == game.NoSeat && slices.Contains(mine, s.Game.Actor()) {
		seat = s.Game.Actor()
	}
	if !slices.Contains(mine, seat) {
		return errNotYours
	}
	s.Game = s.Game.Conceded(seat, record.ByResignation, s.now)
	return nil
}

// claim ends the game against a player who is away. A draw would also bind those who are not, so there must be none.
func (s *step) claim(action Action) error {
	away := s.awayBesides(action.By)
	switch {
	case action.Choice == ClaimWin:
		s.Game = s.Game.Conceded(s.SeatOf(away[0]), record.ByAbsence, s.now)
	case action.Choice != ClaimDraw:
		return words.Refusal("session.invalid.claim", "Want", words.Choice{ClaimWin, ClaimDraw})
	case len(away)+len(action.By) < len(s.Seating):
		return words.Refusal("session.conflict.not-all-away")
	default:
		s.Game = s.Game.Drawn(record.ByAbsence, s.now)
	}
	return nil
}

func (s State) awayBesides(mine []int) []int {
	return s.players(func(index int, _ Participant) bool { return s.Away(index) && !slices.Contains(mine, index) })
}
