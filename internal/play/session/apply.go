package session

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/referee"
)

// PacesBetweenGames leaves time to see how computers ended a game of a series.
const PacesBetweenGames = 4

// Event is what a step has to show.
type Event struct {
	// The game's event has no kind if only the table has changed.
	referee.Event
	// News tells of the table, such as of an offer that was declined.
	News []words.Message
}

// Story tells all that happened, short of the new status.
func (e Event) Story() []words.Message { return append(e.Event.Story(), e.News...) }

// Effects tell a driver what to do after a step, in this order.
type Effects struct {
	// Save must succeed, or the step has not happened.
	Save Save
	// Show tells that there is something new to see.
	Show bool
	// Ask, unless 0, is the turn for which the actor is to be asked. Any other turn is called off.
	Ask int
	// Wake, unless zero, is when to apply a [Tick].
	Wake time.Time
}

// Save says what has changed of all that is stored.
type Save struct{ Table, Game, Clock bool }

// turn is how far the actor's turn has come.
type turn struct {
	// number counts the turns, so that a late answer is known as one.
	number int
	began  time.Time
	// live tells that the table is attended, full and not paused.
	live bool
	// thinking tells that a computer is at work, and stepping that a paused game makes one move.
	thinking, stepping bool
}

// step is a state in the middle of a change.
type step struct {
	State
	now  time.Time
	save Save
	// stored is the state that the store has.
	stored State
}

// Apply is the one step of a session. An input that is refused changes nothing,
// but time has still passed, so the other results hold beside an error too.
func Apply(state State, input Input, now time.Time) (State, Event, Effects, error) {
	s := &step{State: state, now: now, stored: state}
	_, isStored := input.(Stored)
	// These two correct the clock, by which a flag might otherwise fall.
	if _, isOutage := input.(Outage); !isStored && !isOutage {
		s.passTime()
	}
	timed, saves := s.State, s.save
	err := input.apply(s)
	if err != nil && isStored {
		return state, Event{}, Effects{}, err
	} else if err != nil {
		s.State, s.save = timed, saves
	}
	s.passTime()

	if kind := changeBetween(s.stored, s.State).Kind; kind != "" && kind != referee.Began {
		s.save.Game, s.Called = true, now
		s.overtake(s.stored, kind)
	}
	event := Event{Event: changeBetween(state, s.State)}
	if event.Kind != "" {
		s.keepForRedo(state.Game, event.Kind)
	}
	if s.Closed != nil && (state.Closed == nil || *state.Closed != *s.Closed) {
		event.News = append(event.News, s.ClosedStory())
	}

	if s.Ended && !state.Ended {
		event.News = append(event.News, words.New("series.ended"))
	}
	s.runTurn(event.Kind != "")
	effects := s.schedule()
	effects.Save, event.State = s.save, s.Game
	effects.Show = isStored || s.save != Save{} || s.away != state.away || s.Game.Timed() && !s.Game.Since.Equal(state.Game.Since)
	return s.State, event, effects, err
}

func changeBetween(before, after State) referee.Event {
	if before.Round != after.Round || before.Phase() == Waiting && after.Phase() != Waiting {
		return referee.Beginning(after.Game)
	}
	return referee.Change(before.Game, after.Game)
}

// passTime lets flags fall and offers lapse.
func (s *step) passTime() {
	s.away = 0
	for player, since := range s.Missing {
		if s.awaitsReturn(since) && !s.now.Before(since.Add(AwayAfter)) {
			s.away |= 1 << player
		}
	}
	s.lapse()
	s.forfeitLate()
	if s.Game.Running() && s.Game.Flagged(s.now) {
		s.Game = s.Game.Conceded(s.Game.Actor(), record.ByTime, s.now)
	}
}

// awaitsReturn reports whether a player who has been missing since then is expected back soon. With days a move, nobody is.
func (s State) awaitsReturn(since time.Time) bool {
	return !since.IsZero() && !s.Game.Record.Clock.PerMove
}

// keepForRedo remembers what an undo has left, until another move is made.
func (s *step) keepForRedo(before referee.State, kind referee.Kind) {
	switch last := len(s.redo) - 1; {
	case kind == referee.Undone:
		before.Since = time.Time{}
		s.redo = append(slices.Clip(s.redo), before)
	case kind == referee.Moved && last >= 0 && referee.Change(s.redo[last], s.Game).Kind == "":
		s.redo = s.redo[:last]
	default:
		s.redo = nil
	}
}

// runTurn starts or stops the actor's turn and clock, as the table now stands.
func (s *step) runTurn(changed bool) {
	s.stepping = s.stepping && s.Paused && !changed
	live := s.Attended && s.Phase() != Waiting && (!s.Paused || s.stepping)
	if changed || live != s.live {
		s.turn = turn{number: s.number + 1, began: s.now, live: live, stepping: s.stepping}
	}
	// A computer's clock waits until it has a thread.
	computer := s.ComputerActs()
	runs := live && !s.Game.Over() && (!computer || s.thinking) && !s.ClockWaits()
	switch {
	case runs && !s.Game.Running():
		s.Game.Since, s.save.Clock = s.now, s.Game.Timed() && !computer
	case !runs && s.Game.Running():
		// A clock that only another server has run is that server's to stop.
		s.Game, s.save.Clock = s.Game.Stopped(s.now), s.Game.Timed() && s.stored.Attended
	}
}

// schedule says whom to ask, and when something next happens by itself.
func (s *step) schedule() (effects Effects) {
	wakeBy := func(moment time.Time) {
		if !moment.IsZero() && (effects.Wake.IsZero() || moment.Before(effects.Wake)) {
			effects.Wake = moment
		}
	}
	switch ready := s.began.Add(s.Pace); {
	case !s.live || s.Game.Over():
		wakeBy(s.nextGameDue())
	case s.ComputerActs() && !s.thinking && !s.stepping && s.now.Before(ready):
		wakeBy(ready)
	default:
		effects.Ask = s.number
		wakeBy(s.Game.Deadline())
		wakeBy(s.BeginBy())
	}
	for player, since := range s.Missing {
		if s.awaitsReturn(since) && !s.Away(player) {
			wakeBy(since.Add(AwayAfter))
		}
	}
	return effects
}

// nextGameDue is when a series goes on by itself, and zero unless it waits to.
func (s State) nextGameDue() time.Time {
	if s.live && s.InInterval() {
		return s.began.Add(Interval)
	}
	if s.live && s.GoOn && s.Game.Over() && !s.Finished() && len(s.People()) == 0 {
		return s.began.Add(PacesBetweenGames * s.Pace)
	}
	return time.Time{}
}
