package tournament

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/rating"
)

// maxStaleGames is how many games in a row may bring nothing new before a test gives up.
const maxStaleGames = 40

// tally sums results up. Its report lacks the ratings and the places.
type tally struct {
	Report
	schedule schedule
	test     rating.SPRT
	evidence evidence
	// open holds the rounds that still lack a seating.
	open map[slot]openRound
	// stale counts the games since the last new one, and failed those since the last that was played.
	stale, failed int
	// cycle is the number of games in one pass through the file of openings.
	cycle int
}

type openRound struct {
	round
	results int
}

func newTally(plan schedule, setup Setup) *tally {
	standings := make([]Standing, len(setup.Players))
	for index := range standings {
		standings[index].Against = make([]Score, len(standings))
	}
	return &tally{
		Report: Report{Standings: standings, Verdict: rating.Undecided}, schedule: plan, test: setup.SPRT,
		evidence: newEvidence(), open: map[slot]openRound{}, cycle: len(setup.Openings) * len(plan.seatings),
	}
}

func (t *tally) add(played Played) {
	t.Games++
	t.stale++
	if played.Earlier {
		t.Earlier++
	}
	for index, player := range played.Players {
		t.Standings[player].add(played.Result, game.Seat(index+1), len(played.Players))
	}
	for player, fault := range played.Faults() {
		t.addFault(player, fault, played)
	}
	at := t.schedule.slotOf(played.Number)
	key := slot{round: at.round, pairing: at.pairing}
	current := t.open[key]
	current.pairing, current.results = at.pairing, current.results+1
	if played.Reason == Unplayed {
		t.Unplayed++
		t.failed++
	} else {
		t.failed = 0
		t.addToRound(&current.round, at, played)
	}
	if t.open[key] = current; current.results == len(t.schedule.seatings) {
		delete(t.open, key)
		t.finishRound(current.round)
	}
}

func (s *Standing) add(result Result, seat game.Seat, seats int) {
	if int(seat) <= len(result.CPU) {
		s.CPU += result.CPU[seat-1]
	}
	if seat == result.Loser && result.Forfeit != nil {
		s.Forfeits++
	}
	switch {
	case result.Reason == Unplayed:
		s.Unplayed++
	case seat == result.Winner:
		s.Wins++
		s.Points++
	case seat == result.Loser || result.Winner != game.NoSeat:
		s.Losses++
	case result.Loser != game.NoSeat:
		s.Draws++
		s.Points += 1 / float64(seats-1)
	default:
		s.Draws++
		s.Points += 1 / float64(seats)
	}
}

func (t *tally) addFault(player int, fault *Forfeit, played Played) {
	index := slices.IndexFunc(t.Habits, func(habit Habit) bool {
		return habit.Player == player && habit.Fault.Kind == fault.Kind &&
			habit.First.Earlier == played.Earlier && (habit.First.Reason == Unplayed) == (played.Reason == Unplayed)
	})
	if index < 0 {
		index, t.Habits = len(t.Habits), append(t.Habits, Habit{Player: player, First: played, Fault: fault})
	}
	habit := &t.Habits[index]
	if habit.Count++; t.schedule.compare(played.Number, habit.First.Number) < 0 {
		habit.First, habit.Fault = played, fault
	}
}

func (t *tally) addToRound(current *round, at slot, played Played) {
	pairing := t.schedule.members(at.pairing)
	standingOf := func(player int) int { return played.standing(game.Seat(slices.Index(played.Players, player) + 1)) }
	for index, duel := range duelsOf(pairing) {
		first, second := pairing[duel[0]], pairing[duel[1]]
		halves := 1 + cmp.Compare(standingOf(first), standingOf(second))
		current.halves[index] += halves
		t.Standings[first].Against[second].add(halves)
		t.Standings[second].Against[first].add(2 - halves)
	}
	current.games, current.opening = current.games+1, played.fingerprint.Opening
	if t.evidence.see(at, played.fingerprint) {
		current.distinct++
		t.stale = 0
	} else {
		t.Repeated++
	}
}

func (s *Score) add(halves int) {
	s.Games++
	s.Points += float64(halves) / 2
}

func (t *tally) finishRound(finished round) {
	if finished.games > 0 {
		t.evidence.add(finished)
	}
	if len(t.Standings) == 2 {
		t.Pairs = t.evidence.pairs(finished.pairing)
	}
	switch {
	case t.test.IsZero():
	case finished.distinct > 0:
		t.Verdict = t.test.Decide(t.Pairs)
	default:
		t.Exhausted = t.stale >= max(t.cycle, maxStaleGames) || t.failed >= maxStaleGames
	}
}

func (t *tally) samples() (samples []rating.Sample) {
	for known, weight := range t.evidence.weights {
		samples = append(samples, known.sample(t.schedule.members(known.pairing), weight))
	}
	for _, current := range t.open {
		if current.distinct > 0 {
			samples = append(samples, current.sample(t.schedule.members(current.pairing), float64(current.distinct)/float64(current.games)))
		}
	}
	return samples
}
