package lobby

import (
	"math/rand/v2"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/service"
)

// longestSeries bounds a plan, which holds the records of its series.
const longestSeries = 100

func (p *plan) newSeries(rules game.Rules, games int) (*series.Series, error) {
	switch {
	case p.fromPosition():
		return nil, words.Refusal("lobby.invalid.series-position")
	case games > longestSeries:
		return nil, words.Refusal("lobby.invalid.series-length", "Most", longestSeries)
	}
	terms, err := series.New(rules, [2]record.Player{}, games, p.Clock)
	if err == nil {
		terms, err = terms.WithSwap2(p.Swap2)
	}
	return &terms, err
}

// seriesWith is the series with the present game in it.
func (p *plan) seriesWith(rec record.Record) series.Series {
	return p.Series.With(len(p.Series.Records), rec)
}

// dealSeries lays out the series' next game.
func (p *plan) dealSeries(entries []roster.Entry, now time.Time) (err error) {
	order, terms := [2]int{p.Opener, 1 - p.Opener}, *p.Series
	for index, at := range order {
		terms.Players[index] = entries[at].Record(words.For(p.Language), at+1)
	}
	p.Series, p.Seating = &terms, series.Seated(order, len(terms.Records))
	p.Opening, err = terms.Next(rand.New(rand.NewPCG(p.seed(), 0)), now)
	return err
}

func (s *Snapshot) seriesView(language *words.Language) *service.Series {
	if s.plan.Series == nil {
		return nil
	}
	sofar := s.plan.seriesWith(s.state.Record)
	score, seats := sofar.Score(), sofar.Seats(len(sofar.Records)-1)
	shown := &service.Series{
		Games: sofar.Games, Played: sofar.Finished(), Names: []string{sofar.Players[0].Name, sofar.Players[1].Name},
		Seats: seats[:],
		Wins:  score.Wins[:], Draws: score.Draws, Tiebreak: score.Tiebreak[:], Results: []game.Seat{},
		Over: sofar.Over(), Winner: score.Winner, Text: language.TellAll(sofar.Standing()...),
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
