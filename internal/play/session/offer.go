package session

import (
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
)

// Offer is an action that takes effect once every person has sent it.
type Offer struct {
	Verb Verb `json:"action"`
	// Players have sent it. The first so many are the Askers, who made the offer.
	Players []int `json:"players"`
	Askers  int   `json:"askers"`
}

// ClosedOffer is the end of an offer that did not take effect. It is stored, so that every viewer can be told.
type ClosedOffer struct {
	Verb Verb `json:"action"`
	// How is "declined", "withdrawn" or "lapsed", by this player.
	How    string `json:"how"`
	Player int    `json:"player"`
}

func (s State) hasAgreed(by []int, verb Verb) bool {
	isMissing := func(player int) bool { return !slices.Contains(s.Offer.Players, player) }
	return s.Offer != nil && s.Offer.Verb == verb && len(by) > 0 && !slices.ContainsFunc(by, isMissing)
}

// Awaited lists the people who have yet to answer the offer, if there is one.
func (s State) Awaited() []int {
	return s.players(func(index int, player Participant) bool {
		return s.Offer != nil && !player.IsComputer() && !slices.Contains(s.Offer.Players, index)
	})
}

// agree adds the senders' consent, and carries the offer out once nobody's is missing.
func (s *step) agree(action Action) error {
	offer := Offer{Verb: action.Verb, Players: action.By, Askers: len(action.By)}
	if s.Offer != nil && s.Offer.Verb == action.Verb {
		offer.Players, offer.Askers = slices.Concat(s.Offer.Players, action.By), s.Offer.Askers
	}
	if len(offer.Players) < len(s.People()) {
		s.Offer, s.Closed, s.save.Table = &offer, nil, true
		return nil
	}
	switch offer.Verb {
	case Draw:
		s.Game = s.Game.Drawn(record.ByAgreement, s.now)
	case Undo:
		s.Game, _ = s.Game.Undone(s.SeatsOf(offer.Players[:offer.Askers])...)
		// Computers alone would play the move again at once.
		if len(offer.Players) == 0 {
			s.Paused, s.save.Table = true, true
		}
	default:
		return s.nextGame()
	}
	return nil
}

// decline ends the offer. Only an asker withdraws it: whoever had merely agreed now declines.
func (s *step) decline(by []int) {
	how := "declined"
	if slices.Contains(s.Offer.Players[:s.Offer.Askers], by[0]) {
		how = "withdrawn"
	}
	s.closeOffer(how, by[0])
}

func (s *step) closeOffer(how string, player int) {
	s.Offer, s.Closed, s.save.Table = nil, &ClosedOffer{Verb: s.Offer.Verb, How: how, Player: player}, true
}

// lapse ends the offer of a player who is away, who would otherwise be bound to a game that they never see.
func (s *step) lapse() {
	if s.Offer != nil {
		if index := slices.IndexFunc(s.Offer.Players, s.Away); index >= 0 {
			s.closeOffer("lapsed", s.Offer.Players[index])
		}
	}
}

// overtake ends an offer with a change of the game. A draw may be offered first and the move made after.
func (s *step) overtake(before State, kind referee.Kind) {
	stands := s.Offer != nil && s.Offer.Verb == Draw && kind == referee.Moved && !s.Game.Over() && slices.Contains(s.Offer.Players, before.Actor())
	if !stands && (s.Offer != nil || s.Closed != nil) {
		s.Offer, s.Closed, s.save.Table = nil, nil, true
	}
}

// OfferStory tells what is offered and, among three, whose answer is awaited. There must be an offer.
func (s State) OfferStory() []words.Message {
	asker, moves := s.Game.Name(s.SeatOf(s.Offer.Players[0])), 0
	if s.Offer.Verb == Undo {
		earlier, _ := s.Game.Undone(s.SeatsOf(s.Offer.Players[:s.Offer.Askers])...)
		moves = referee.Change(s.Game, earlier).Undone
	}
	story := []words.Message{words.New("session.offer."+string(s.Offer.Verb), "Player", asker, "Count", max(moves, 1))}
	if len(s.People()) > 2 {
		var names []words.Message
		for _, seat := range s.SeatsOf(s.Awaited()) {
			names = append(names, s.Game.Name(seat))
		}
		story = append(story, words.New("session.awaited", "Players", names))
	}
	return story
}

// ClosedStory tells how the last offer ended without effect. There must be one.
func (s State) ClosedStory() words.Message {
	return words.New("session.closed."+s.Closed.How, "Player", s.Game.Name(s.SeatOf(s.Closed.Player)))
}
