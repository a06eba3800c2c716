package event

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
)

// An online event's times, unless it names others.
const (
	defaultLength                   = 30 * time.Minute
	defaultGrace, defaultArenaGrace = time.Minute, 30 * time.Second
	defaultPause, defaultArenaPause = 20 * time.Second, 10 * time.Second
)

const (
	minGrace            = 5 * time.Second
	maxWait             = clock.MaxDays * clock.Day
	maxLength, maxAhead = clock.Day, 366 * clock.Day
	// playersTimeout is how long a round waits for a second player before the event is given up.
	playersTimeout = time.Hour
)

// Schedule is what only an online event has.
type Schedule struct {
	// Clock is each player's time, such as "5m+3s".
	Clock string `json:"clock,omitempty"`
	Rated bool   `json:"rated,omitempty"`
	// Bots lets members' bots enter.
	Bots bool `json:"bots,omitempty"`
	// Start is when the first boards open.
	Start time.Time `json:"start,omitzero"`
	// LengthMillis is for how long an arena pairs.
	LengthMillis int64 `json:"length_ms,omitempty"`
	// GraceMillis is the time in which a player must begin, or forfeit.
	GraceMillis int64 `json:"grace_ms,omitempty"`
	// PauseMillis is the time between two rounds, or between a player's games in an arena.
	PauseMillis int64 `json:"pause_ms,omitempty"`
}

// Stage is how far an online event has come.
type Stage string

// The stages. A closing event pairs nobody, and waits for its last games.
const (
	SigningUp Stage = ""
	Running   Stage = "running"
	Closing   Stage = "closing"
	Over      Stage = "over"
)

func millis(count int64) time.Duration { return time.Duration(count) * time.Millisecond }

// NewOnline is [New] for an event that a server runs. Times that are left out get their defaults.
func NewOnline(name string, terms Terms, now time.Time) (Event, error) {
	terms.Online, terms.Stage = true, SigningUp
	e, err := New(name, terms)
	if err != nil {
		return Event{}, err
	}
	if err := cmp.Or(e.settleSchedule(now), e.checkSetup()); err != nil {
		return Event{}, err
	}
	e.Created = now
	return e, nil
}

func (t *Terms) settleSchedule(now time.Time) error {
	control, err := clock.Parse(t.Clock)
	switch {
	case err != nil:
		return err
	case control.IsZero():
		return words.Refusal("online.invalid.no-clock")
	case control.PerMove && t.System == Arena:
		return words.Refusal("online.invalid.arena-days")
	case t.LengthMillis != 0 && t.System != Arena:
		return words.Refusal("online.invalid.length")
	// A form names the start by the minute, and takes a while to send.
	case t.Start.Before(now.Add(-2 * time.Minute)), t.Start.After(now.Add(maxAhead)):
		return words.Refusal("online.invalid.start")
	}
	if t.Clock, t.Start = control.String(), t.Start.UTC(); t.Start.Before(now) {
		t.Start = now.UTC()
	}
	grace, pause := defaultGrace, defaultPause
	if control.PerMove {
		grace = control.Total
	} else if t.System == Arena {
		grace, pause = defaultArenaGrace, defaultArenaPause
		err = settle(&t.LengthMillis, "length", defaultLength, time.Second, maxLength)
	}
	return cmp.Or(err, settle(&t.GraceMillis, "grace", grace, minGrace, maxWait), settle(&t.PauseMillis, "pause", pause, time.Millisecond, maxWait))
}

// settle gives a span its default, and checks its range.
func settle(span *int64, name string, fallback, shortest, longest time.Duration) error {
	if *span = cmp.Or(*span, fallback.Milliseconds()); *span < shortest.Milliseconds() || *span > longest.Milliseconds() {
		return words.Refusal("online.invalid.span", "Name", words.New("online.span."+name), "Least", clock.Short(shortest), "Most", clock.Short(longest))
	}
	return nil
}

// End is when an arena stops pairing.
func (s Schedule) End() time.Time { return s.Start.Add(millis(s.LengthMillis)) }

// Due is from when a server must look after the event. It is zero if none ever must.
func (t Terms) Due() time.Time {
	if t.Stage == Over {
		return time.Time{}
	}
	return t.Start
}

// NextRound is when the next round may be paired, once no board is in play.
func (e *Event) NextRound() time.Time {
	next := e.Start
	for _, board := range e.Boards {
		if rested := e.restedAfter(board); rested.After(next) {
			next = rested
		}
	}
	return next
}

func (s Schedule) restedAfter(board Board) time.Time {
	return time.UnixMicro(board.Decided).Add(millis(s.PauseMillis)).UTC()
}

// Enter is [Event.Add] for a member who signs up. To do so again changes nothing.
func (e *Event) Enter(player Player, isBot bool) error {
	switch number := e.FindMember(player.Member); {
	case number != 0 && !e.Players[number-1].Withdrawn:
		return nil
	case !e.pairsAgain():
		return words.Refusal("online.conflict.closed")
	case isBot && !e.Bots:
		return words.Refusal("online.forbidden.bot")
	}
	return e.Add(player)
}

// Leave is [Event.Withdraw] for a member. It changes nothing for one who does not play, or once nobody is paired any more.
func (e *Event) Leave(member string) {
	if e.MayLeave(member) {
		_ = e.Withdraw(e.FindMember(member)) // It has no other reason to refuse.
	}
}

// MayEnter reports whether [Event.Enter] would have a member paired who is not yet.
func (e *Event) MayEnter(member string, isBot bool) bool {
	trial := e.Clone()
	return trial.Enter(Player{Name: "?", Member: member}, isBot) == nil && trial.Active() > e.Active()
}

// MayLeave reports whether [Event.Leave] would withdraw a member.
func (e *Event) MayLeave(member string) bool {
	number := e.FindMember(member)
	return number != 0 && !e.Players[number-1].Withdrawn && e.pairsAgain()
}

// pairsAgain reports whether there may be more boards. A later withdrawal would only change the tie-breaks.
func (e *Event) pairsAgain() bool { return e.ListingAt(len(e.Players), e.Round(), false).PairsAgain() }

// PairsAgain reports whether an online event may have more boards.
func (l Listing) PairsAgain() bool {
	hasRoundsLeft := l.System == Arena || l.Round == 0 || l.Round < l.LastRound
	return l.Online && (l.Stage == SigningUp || l.Stage == Running && hasRoundsLeft)
}

// StartNow brings the start forward.
func (e *Event) StartNow(now time.Time) error {
	switch {
	case e.Stage != SigningUp:
		return nil
	case e.Active() < 2:
		return words.Refusal("event.conflict.too-few")
	case now.Before(e.Start):
		e.Start = now.UTC()
	}
	return nil
}

// Close has nobody paired any more. The games in play still count.
func (e *Event) Close() {
	if e.Stage = Over; e.InPlay() {
		e.Stage = Closing
	}
}

// Seed numbers the players from the strongest down, unless a board has fixed their numbers.
func (e *Event) Seed(rating func(member string) float64) {
	if len(e.Boards) == 0 {
		slices.SortStableFunc(e.Players, func(a, b Player) int { return cmp.Compare(rating(b.Member), rating(a.Member)) })
	}
}

// Advance enters the results of these rooms, and does all that is then due. New boards have no room yet.
func (e *Event) Advance(results map[string]Result, now time.Time) {
	if e.Stage == Over || now.Before(e.Start) {
		return
	}
	e.Stage = cmp.Or(e.Stage, Running)
	e.enterResults(results, now)
	switch {
	case !e.pairsAgain() && (e.Stage == Closing || !e.InPlay()), e.System == Arena && !now.Before(e.End()):
		e.Close()
	case e.System == Arena:
		e.pairArena(now)
	case e.InPlay():
	case e.System == Swiss && e.Round() >= MaxSwissRounds(len(e.Players)):
		e.Close()
	case now.Before(e.NextRound()):
	case e.Active() < 2 && now.Before(e.NextRound().Add(playersTimeout)):
	case e.Pair() != nil:
		e.Close()
	}
}

// enterResults also withdraws whoever was absent, so that nobody else has to wait for them.
func (e *Event) enterResults(results map[string]Result, now time.Time) {
	for index := range e.Boards {
		board := &e.Boards[index]
		if result := results[board.Room]; board.Result.Outcome == Pending && result.Outcome != Pending {
			board.Result, board.Decided = result, now.UnixMicro()
			for seat, player := range board.Players {
				if result.Outcome.IsAbsent(seat + 1) {
					e.Leave(e.Players[player-1].Member)
				}
			}
		}
	}
}

// IsAbsent reports whether the player in a seat has forfeited.
func (o Outcome) IsAbsent(seat int) bool {
	return o == BothAbsent || o == [...]Outcome{FirstAbsent, SecondAbsent}[seat-1]
}
