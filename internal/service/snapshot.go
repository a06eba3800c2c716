package service

import (
	"slices"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Snapshot is a room at one moment. It is for one goroutine at a time.
type Snapshot struct {
	ID    string
	State session.State
	// GameID is the present game's in the library, or 0.
	GameID int64
	// Story tells of the change that has led here.
	Story []words.Message
	// Connected lists the players who are watching, and Spectators counts the others who are.
	Connected  []int
	Spectators int
	Time       clock.Source

	// told holds the sentences in the last viewer's language, which the next is likely to share.
	told narration
}

// narration is a snapshot's sentences in one language.
type narration struct {
	language *words.Language
	story    []string
	status   string
	opening  string
	names    []string
}

// Count makes a visitor present.
func (s *Snapshot) Count(visitor session.Visitor) {
	players := s.State.PlayersOf(visitor)
	if s.Connected = append(s.Connected, players...); len(players) == 0 && s.State.Online {
		s.Spectators++
	}
}

// Hinted is the turn, if the visitor may have a hint for it.
func (s *Snapshot) Hinted(visitor session.Visitor) (opening.Turn, error) {
	if s.State.Guarded() {
		return opening.Turn{}, ErrNoHelp
	}
	return s.State.Game.Turn(s.Time.Now()), s.State.Allow(s.State.PlayersOf(visitor), session.Hint)
}

// For is the room as one visitor sees it. It holds nothing that identifies anyone.
func (s *Snapshot) For(visitor session.Visitor, language *words.Language) Room {
	room := s.withoutBoard(visitor, language)
	room.Board = s.State.Game.Board()
	return room
}

func (s *Snapshot) narrate(language *words.Language) narration {
	if s.told.language != language {
		s.told = narration{language, make([]string, len(s.Story)), language.Tell(s.State.Status()), view.LastNamed(s.State.Game.Positions).In(language), nil}
		for _, player := range s.State.Game.Record.Players {
			s.told.names = append(s.told.names, language.Tell(view.Name(player)))
		}
		for index, message := range s.Story {
			s.told.story[index] = language.Tell(message)
		}
	}
	return s.told
}

func (s *Snapshot) withoutBoard(visitor session.Visitor, language *words.Language) Room {
	state, played, mine := s.State, s.State.Game, s.State.PlayersOf(visitor)
	stage, heading, told := played.Stage(), headingOf(played, language), s.narrate(language)
	room := Room{
		ID: s.ID, Online: state.Online, Private: state.IsPrivate(), Public: state.Online && state.Setup.Public, Rated: state.Rated,
		NoUndo: !state.HasUndo(), Round: state.Round, Phase: state.Phase(), Running: played.Running(), ClockWaits: state.ClockWaits(),
		Title: heading.title, Rules: heading.rules, Opening: heading.opening,
		Result: statedResult(played.Record, played.Positions[len(played.Positions)-1]),
		Record: played.Record, Turns: session.Line{Positions: played.Positions, Moves: played.Record.Moves}.Turns(),
		Actor: played.Actor(), Stage: stage.Name, Stones: stage.Until, Offers: stage.Offers, Choices: stage.Choices(), Options: optionsOf(played, language),
		Seats: s.seats(visitor, mine, heading.colours, told.names), Spectators: s.Spectators, Can: state.Can(mine),
		Story: told.story, Status: told.status, OpeningName: told.opening,
	}
	if !stage.Settled() {
		room.Task = language.Tell(view.Task(played.Record, played.Position()))
	}
	isOwn := visitor.Host || len(mine) > 0 || state.OwnedBy(visitor)
	isAmongMembers := room.Public && session.IsMember(visitor.ID) && slices.ContainsFunc(state.Holders, session.IsMember)
	if s.GameID != 0 && (isOwn || isAmongMembers) {
		room.LibraryID = &s.GameID
	}
	if state.Offer != nil {
		room.Offer = &Offer{Action: state.Offer.Verb, Seats: state.SeatsOf(state.Offer.Players), Text: language.TellAll(state.OfferStory()...)}
	}
	if state.Closed != nil {
		room.ClosedOffer = language.Tell(state.ClosedStory())
	}
	if paired := state.Pairing; paired != nil {
		room.Event = &RoomEvent{ID: paired.Event, Name: paired.Name, Arena: paired.Arena, Absent: state.SeatsOf(state.Absent)}
		if due := state.BeginBy(); !due.IsZero() {
			room.Event.BeginMillis = new(max(due.Sub(s.Time.Now()), 0).Milliseconds())
		}
	}
	if state.Setup.Series > 0 {
		room.Series = seriesOf(state.Series().In(language), language)
	}
	return room
}

func (s *Snapshot) seats(visitor session.Visitor, mine []int, colours, names []string) []Seat {
	played, now := s.State.Game, s.Time.Now()
	seats := make([]Seat, len(played.Record.Players))
	for index, named := range played.Record.Players {
		seat := game.Seat(index + 1)
		at := s.State.PlayerIn(seat)
		player := s.State.Setup.Players[at]
		seats[index] = Seat{
			Seat: seat, Name: names[index], Spec: named.Spec, Colour: colours[index], Computer: player.IsComputer(), Open: player.Invited,
			Mine: slices.Contains(mine, at), Connected: player.IsComputer() || slices.Contains(s.Connected, at), Away: s.State.Away(at),
			MayFree: s.State.MayFree(visitor.ID, at),
		}
		if s.State.IsMember(at) {
			seats[index].Member, seats[index].Bot = player.Name, session.IsBot(s.State.Holders[at])
		}
		if played.Timed() {
			seats[index].LeftMillis = new(played.Left(seat, now).Milliseconds())
		}
	}
	return seats
}

func optionsOf(played referee.State, language *words.Language) []ChoiceOption {
	options := []ChoiceOption{}
	for _, option := range played.Stage().Options {
		shown := ChoiceOption{Choice: option.Choice, Pieces: []int{}, Label: language.Tell(view.ChoiceName(played.Stage(), option.Choice))}
		if option.Takes != game.NoSeat {
			shown.Pieces = []int{int(option.Takes)}
		}
		for stone, side := 0, played.Position().Turn(); stone < option.Sets; stone, side = stone+1, side.Next(2) {
			shown.Pieces = append(shown.Pieces, int(side))
		}
		options = append(options, shown)
	}
	return options
}

func seriesOf(sofar series.Series, language *words.Language) *Series {
	score, seats := sofar.Score(), sofar.Seats(len(sofar.Records)-1)
	shown := &Series{
		Games: sofar.Games, Played: sofar.Finished(), Names: sofar.Names[:], Seats: seats[:],
		Wins: score.Wins[:], Draws: score.Draws, Tiebreak: score.Tiebreak[:], Results: []game.Seat{},
		Over: sofar.Over(), Winner: score.Winner, Text: language.TellAll(sofar.Standing()...),
		Ended: sofar.Ended, TiebreakRule: language.Tell(series.TiebreakRule(sofar.Game)),
	}
	for index, rec := range sofar.Records[:sofar.Finished()] {
		winner := rec.Winner
		if winner != game.NoSeat {
			winner = sofar.Seats(index)[winner-1]
		}
		shown.Results = append(shown.Results, winner)
	}
	return shown
}

// heading is what is said of a kind of game.
type heading struct {
	title, rules, opening string
	colours               []string
}

type headingKey struct {
	game     string
	rule     opening.Rule
	language *words.Language
}

// headings caches the translated headings, which are the same for every move. The games and their options bound it.
var headings sync.Map

func headingOf(played referee.State, language *words.Language) *heading {
	key := headingKey{played.Record.Game, played.Record.Opening().Rule, language}
	if known, found := headings.Load(key); found {
		return known.(*heading)
	}
	rules := played.Rules()
	made := &heading{title: language.Tell(view.GameName(rules)), rules: language.TellAll(view.RulesOf(rules, played.Record)...)}
	if key.rule != nil {
		made.opening = language.Tell(opening.Title(key.rule))
	}
	made.colours = colours(rules, rules.Seats(), language)
	headings.Store(key, made)
	return made
}
