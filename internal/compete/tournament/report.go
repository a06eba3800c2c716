package tournament

import (
	"cmp"
	"math"
	"slices"

	"github.com/parlor-games/parlor/internal/compete/rating"
)

// Report is how a tournament stands.
type Report struct {
	Counts
	// Standings follow the order of the players.
	Standings []Standing
	Habits    []Habit
	// Pairs and Verdict are the first player's, in a tournament of two.
	Pairs   rating.Pentanomial
	Verdict rating.Verdict
	// Exhausted tells that the test has stopped undecided, because its games brought nothing new.
	Exhausted bool
}

// Counts are the games that have a result, and how many of those are of each kind.
type Counts struct {
	Games    int `json:"games"`
	Repeated int `json:"repeated"`
	Unplayed int `json:"unplayed"`
	Earlier  int `json:"earlier"`
}

// Standing is one player's share of a report.
type Standing struct {
	// Place counts from 1, and players who are level share one.
	Place               int
	Wins, Draws, Losses int
	// Forfeits are among the losses. Unplayed games are in no other count.
	Forfeits, Unplayed int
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

// Habit is one player's faults of one kind. Those of earlier runs are kept
// apart, since the program may have been mended since, and so are those in unplayed games.
type Habit struct {
	Player, Count int
	First         Played
	Fault         *Forfeit
}

// Report is how the games that have been counted stand.
func (t *Tournament) Report() Report {
	report := t.tally.Report
	report.Standings, report.Habits = slices.Clone(report.Standings), slices.Clone(report.Habits)
	for index, fitted := range rating.Fit(len(t.Players), t.tally.samples()) {
		report.Standings[index].Rating = fitted
	}
	slices.SortStableFunc(report.Habits, func(a, b Habit) int {
		return cmp.Or(a.Player-b.Player, t.CompareOrder(a.First.Number, b.First.Number))
	})
	report.setPlaces(t.Gauntlet && len(t.Players) > t.Rules.Seats())
	return report
}

// setPlaces ranks by points. In a gauntlet the first player has more games than
// the others, so all are ranked by their share against that player.
func (r Report) setPlaces(gauntlet bool) {
	// Thirds of a point do not add up exactly.
	const grain = 1e6
	merits := make([]float64, len(r.Standings))
	for index, standing := range r.Standings {
		merit := standing.Points
		switch first := standing.Against[0]; {
		case gauntlet && index == 0:
			merit = 0.5
		case gauntlet:
			merit = first.Points / float64(max(first.Games, 1))
		}
		merits[index] = math.Round(merit * grain)
	}
	for index, own := range merits {
		r.Standings[index].Place = 1
		for _, other := range merits {
			if other > own {
				r.Standings[index].Place++
			}
		}
	}
}

// Ranking orders the players by place.
func (r Report) Ranking() []int {
	order := make([]int, len(r.Standings))
	for index := range order {
		order[index] = index
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.Standings[a].Place, r.Standings[b].Place) })
	return order
}

// Lead is the first player's strength against the second's, in a tournament of two.
func (r Report) Lead() rating.Rating {
	first := r.Standings[0].Rating
	return rating.Rating{Known: first.Known, Elo: 2 * first.Elo, Error: 2 * first.Error}
}
