package rating

import (
	"math"
	"time"
)

const (
	// Period is the time without a game after which a deviation grows.
	Period = 7 * 24 * time.Hour
	// tau bounds how fast a volatility changes.
	tau = 0.5
	// provisionalAbove is the deviation beyond which a rating is little more than a guess.
	provisionalAbove = 110
)

// Glicko is a player's Glicko-2 rating.
type Glicko struct{ Rating, Deviation, Volatility float64 }

// Unrated is the rating of someone who has not played.
var Unrated = Glicko{Rating: 1500, Deviation: 350, Volatility: 0.06}

// Result is the points, from 0 to 1, that a player took from an opponent.
type Result struct {
	Opponent Glicko
	Points   float64
}

// Provisional reports whether too little is known of the player to rely on the rating.
func (g Glicko) Provisional() bool { return g.Deviation > provisionalAbove }

// Idle is the rating after a time without games. Nobody becomes less known than a newcomer.
func (g Glicko) Idle(span time.Duration) Glicko {
	if periods := float64(span / Period); periods > 0 {
		g.Deviation = min(math.Hypot(g.Deviation, math.Sqrt(periods)*g.Volatility*eloPerLogit), Unrated.Deviation)
	}
	return g
}

// Update is the rating after one period with these results.
func (g Glicko) Update(results ...Result) Glicko {
	if len(results) == 0 {
		return g.Idle(Period)
	}
	// All that follows is in logits.
	var information, surprise float64
	for _, result := range results {
		spread := result.Opponent.Deviation / eloPerLogit
		weight := 1 / math.Sqrt(1+3*spread*spread/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(g.Rating-result.Opponent.Rating)/eloPerLogit))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Points - expected)
	}
	variance := g.Deviation * g.Deviation / (eloPerLogit * eloPerLogit)
	volatility := nextVolatility(g.Volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+volatility*volatility) + information)
	return Glicko{g.Rating + variance*surprise*eloPerLogit, min(math.Sqrt(variance)*eloPerLogit, Unrated.Deviation), volatility}
}

// nextVolatility is the likeliest one, given how far the results alone would move the rating, and the variance of that.
func nextVolatility(volatility, variance, improvement float64) float64 {
	before := 2 * math.Log(volatility)
	slope := func(logSquare float64) float64 {
		square := math.Exp(logSquare)
		total := variance + square
		return square*(improvement*improvement-total)/(2*total*total) - (logSquare-before)/(tau*tau)
	}
	// The slope's first term is above -1/2, so the root is less than tau below. Steps upward find the nearest root.
	low, high := before-tau, before
	for slope(high) > 0 {
		low, high = high, high+tau
	}
	const tolerance = 1e-9
	for high-low > tolerance {
		if middle := (low + high) / 2; slope(middle) > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return math.Exp(low / 2)
}
