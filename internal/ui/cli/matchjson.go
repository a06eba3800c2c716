package cli

import (
	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/tournament"
)

type matchGameJSON struct {
	Number  int      `json:"number"`
	Opening int      `json:"opening"`
	Players []string `json:"players"`
	tournament.Result
	ID      int64 `json:"id,omitempty"`
	Earlier bool  `json:"earlier,omitempty"`
}

type matchJSON struct {
	Standings []standingJSON `json:"standings"`
	Name      string         `json:"name"`
	Seed      int64          `json:"seed"`
	tournament.Counts
	Finished    bool                `json:"finished"`
	Lead        *ratingJSON         `json:"lead,omitempty"`
	Pentanomial *rating.Pentanomial `json:"pentanomial,omitempty"`
	SPRT        *sprtJSON           `json:"sprt,omitempty"`
}

type standingJSON struct {
	Player   string  `json:"player"`
	Wins     int     `json:"wins"`
	Draws    int     `json:"draws"`
	Losses   int     `json:"losses"`
	Forfeits int     `json:"forfeits"`
	CPU      float64 `json:"cpu_seconds"`
	ratingJSON
	Points   float64            `json:"points"`
	Spec     string             `json:"spec"`
	Against  []tournament.Score `json:"against"`
	Unplayed int                `json:"unplayed"`
	Place    int                `json:"place"`
}

// ratingJSON is null for a player who has no rating yet.
type ratingJSON struct {
	Elo   *int `json:"elo"`
	Error *int `json:"error"`
}

type sprtJSON struct {
	rating.SPRT
	Exhausted bool           `json:"exhausted,omitempty"`
	LLR       float64        `json:"llr"`
	Lower     float64        `json:"lower"`
	Upper     float64        `json:"upper"`
	Verdict   rating.Verdict `json:"verdict"`
}

func matchGameOf(match *tournament.Tournament, played tournament.Played) matchGameJSON {
	printed := matchGameJSON{Number: played.Number, Opening: played.Opening, Result: played.Result, ID: played.ID, Earlier: played.Earlier}
	for _, player := range played.Players {
		printed.Players = append(printed.Players, match.Labels[player])
	}
	return printed
}

func matchOf(match *tournament.Tournament, report tournament.Report) matchJSON {
	printed := matchJSON{Name: match.Name, Seed: int64(match.Seed), Counts: report.Counts, Finished: match.Over()}
	for index, standing := range report.Standings {
		printed.Standings = append(printed.Standings, standingJSON{
			match.Labels[index], standing.Wins, standing.Draws, standing.Losses, standing.Forfeits, round(standing.CPU, 6),
			ratingOf(standing.Rating), round(standing.Points, 2), match.Players[index].Spec(), standing.Against, standing.Unplayed, standing.Place,
		})
	}
	if len(report.Standings) == 2 {
		printed.Lead, printed.Pentanomial = new(ratingOf(report.Lead())), &report.Pairs
	}
	if test := match.SPRT; !test.IsZero() {
		lower, upper := test.Bounds()
		printed.SPRT = &sprtJSON{test, report.Exhausted, round(test.LLR(report.Pairs), 3), round(lower, 3), round(upper, 3), report.Verdict}
	}
	return printed
}

func ratingOf(fitted rating.Rating) ratingJSON {
	if !fitted.Known {
		return ratingJSON{}
	}
	return ratingJSON{new(tournament.WholeElo(fitted.Elo)), new(tournament.WholeElo(fitted.Error))}
}
