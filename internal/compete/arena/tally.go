package arena

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/rating"
)

// Standing is one player's share of a report.
type Standing struct {
	Wins, Draws, Losses int
	// Forfeits are among the losses.
	Forfeits int
	// Points gives 1 for a win, and shares a game without a winner among those who did not lose it.
	Points float64
	CPU    float64
	rating.Rating
	// Against holds the player's score against each player.
	Against []Score
}

// Games is how many the player has finished.
func (s Standing) Games() int { return s.Wins + s.Draws + s.Losses }

// Score is how one player fared against another: 1 point for doing better in a game, ½ for doing alike.
type Score struct {
	Points float64 `json:"points"`
	Games  int     `json:"games"`
}

// Habit is the forfeits of one kind by one player.
type Habit struct {
	Player, Count int
	First         Played
}

// Report is how a tournament stands.
type Report struct {
	Games int
	// Standings follow the order of the players.
	Standings []Standing
	Habits    []Habit
	// Pairs and Verdict are the first player's, in a tournament of two.
	Pairs   rating.Pentanomial
	Verdict rating.Verdict
}

// Lead is the first player's strength against the second's, in a tournament of two.
func (r Report) Lead() rating.Rating {
	first := r.Standings[0].Rating
	return rating.Rating{Known: first.Known, Elo: 2 * first.Elo, Error: 2 * first.Error}
}

// Ranking orders the players from the strongest down.
func (r Report) Ranking() []int {
	order := make([]int, len(r.Standings))
	for index := range order {
		order[index] = index
	}
	// Rounding errors must not part those who are level.
	const grain = 1e6
	slices.SortStableFunc(order, func(first, second int) int {
		a, b := r.Standings[first], r.Standings[second]
		return cmp.Or(cmp.Compare(min(b.Games(), 1), min(a.Games(), 1)), cmp.Compare(int64(b.Elo*grain), int64(a.Elo*grain)), cmp.Compare(b.Points, a.Points))
	})
	return order
}

// Report is how the games that have been counted stand.
func (t *Tournament) Report() Report {
	tally := t.tally
	report := Report{tally.games, slices.Clone(tally.standings), slices.Clone(tally.habits), tally.pairs, tally.verdict}
	for index, fitted := range rating.Fit(len(t.Players), tally.samples()) {
		report.Standings[index].Rating = fitted
	}
	slices.SortStableFunc(report.Habits, func(a, b Habit) int { return a.Player - b.Player })
	return report
}

// tally sums results up, in memory that does not grow with their number.
type tally struct {
	schedule  schedule
	test      rating.SPRT
	games     int
	standings []Standing
	habits    []Habit
	pairs     rating.Pentanomial
	verdict   rating.Verdict
	// open holds the outcomes that lack a seating, and closed counts the others.
	open   map[slot]outcome
	closed map[outcome]int
}

// outcome is what one pairing made of one opening.
type outcome struct {
	pairing, games int
	// halves holds the half-points that the first of each duel took.
	halves [len(duels)]int
}

// duels are the ways to pick two members of a pairing. A pairing of two has only the first.
var duels = [...][2]int{{0, 1}, {0, 2}, {1, 2}}

func duelsOf(pairing []int) [][2]int { return duels[:len(pairing)*(len(pairing)-1)/2] }

func newTally(plan schedule, setup Setup) *tally {
	standings := make([]Standing, len(setup.Players))
	for index := range standings {
		standings[index].Against = make([]Score, len(standings))
	}
	return &tally{schedule: plan, test: setup.SPRT, standings: standings, verdict: rating.Undecided, open: map[slot]outcome{}, closed: map[outcome]int{}}
}

func (t *tally) add(played Played) {
	t.games++
	for index, player := range played.Players {
		t.standings[player].add(played.Result, game.Seat(index+1), len(played.Players))
	}
	t.addDuels(played)
	if played.Forfeit != nil {
		t.addForfeit(played)
	}
}

func (s *Standing) add(result Result, seat game.Seat, seats int) {
	if int(seat) <= len(result.CPU) {
		s.CPU += result.CPU[seat-1]
	}
	switch {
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

func (t *tally) addDuels(played Played) {
	at := t.schedule.slotOf(played.Number)
	at.turn = 0
	pairing, sum := t.schedule.pairings[at.pairing], t.open[at]
	standingOf := func(player int) int { return played.standing(game.Seat(slices.Index(played.Players, player) + 1)) }
	for index, duel := range duelsOf(pairing) {
		first, second := pairing[duel[0]], pairing[duel[1]]
		halves := 1 + cmp.Compare(standingOf(first), standingOf(second))
		sum.halves[index] += halves
		t.standings[first].Against[second].add(halves)
		t.standings[second].Against[first].add(2 - halves)
	}
	sum.pairing, sum.games = at.pairing, sum.games+1
	if t.open[at] = sum; sum.games < len(t.schedule.seatings) {
		return
	}
	delete(t.open, at)
	t.closed[sum]++
	if len(t.standings) == 2 {
		t.pairs[sum.halves[0]]++
	}
	if !t.test.IsZero() {
		t.verdict = t.test.Judge(t.pairs)
	}
}

func (s *Score) add(halves int) {
	s.Games++
	s.Points += float64(halves) / 2
}

func (t *tally) addForfeit(played Played) {
	player := played.Players[played.Loser-1]
	t.standings[player].Forfeits++
	index := slices.IndexFunc(t.habits, func(habit Habit) bool {
		return habit.Player == player && habit.First.Forfeit.Kind == played.Forfeit.Kind
	})
	if index < 0 {
		index, t.habits = len(t.habits), append(t.habits, Habit{Player: player, First: played})
	}
	t.habits[index].Count++
}

func (t *tally) samples() (samples []rating.Sample) {
	add := func(sum outcome, count int) {
		pairing, sample := t.schedule.pairings[sum.pairing], rating.Sample{Count: count}
		for index, duel := range duelsOf(pairing) {
			sample.Bouts = append(sample.Bouts, rating.Bout{
				First: pairing[duel[0]], Second: pairing[duel[1]], Games: float64(sum.games), Points: float64(sum.halves[index]) / 2,
			})
		}
		samples = append(samples, sample)
	}
	for sum, count := range t.closed {
		add(sum, count)
	}
	for _, sum := range t.open {
		add(sum, 1)
	}
	return samples
}
