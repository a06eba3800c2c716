// Package rating measures strength: Glicko-2 for members, and for a tournament
// Elo ratings with their errors and the sequential probability ratio test.
package rating

import (
	"math"
	"slices"
)

const (
	// eloPerLogit turns the natural logarithm of the odds into Elo.
	eloPerLogit = 400 / math.Ln10
	// confidence is the half-width of a 95% interval, in standard errors.
	confidence = 1.959963984540054
	// fewSamples are too few to show how widely results spread.
	fewSamples = 10
)

// Bout is some games between two players, and the points that the first took.
type Bout struct {
	First, Second int
	Games, Points float64
}

// Sample is what was played from one opening. Its games depend on one another,
// so they are one observation. Count is how often it came out like this.
type Sample struct {
	Bouts []Bout
	Count float64
}

// Rating is a strength against the average of the field.
type Rating struct {
	// Known is false for a player whom no games link to the others.
	Known bool
	// Error is the half-width of the 95% interval around Elo.
	Elo, Error float64
}

// Fit finds the ratings under which the results are most likely.
func Fit(players int, samples []Sample) []Rating {
	ratings, field := make([]Rating, players), newField(players, samples)
	if len(field.members) == 0 {
		return ratings
	}
	strengths := field.fit()
	for index, variance := range field.variances(strengths) {
		ratings[field.members[index]] = Rating{true, strengths[index] * eloPerLogit, confidence * math.Sqrt(variance) * eloPerLogit}
	}
	return ratings
}

// field is the players whom games link to one another, numbered afresh.
type field struct {
	members       []int
	samples       []Sample
	games, points matrix
	// lopsided marks the pairings that were given a draw.
	lopsided [][2]int
}

func newField(players int, samples []Sample) field {
	if len(samples) == 0 {
		return field{}
	}
	games, _ := totals(players, samples)
	linked := games.reach()
	var f field
	for _, row := range linked {
		if members := positives(row); len(members) > len(f.members) {
			f.members = members
		}
	}
	for _, sample := range samples {
		if slices.Contains(f.members, sample.Bouts[0].First) {
			sample.Bouts = slices.Clone(sample.Bouts)
			for index, bout := range sample.Bouts {
				sample.Bouts[index].First, sample.Bouts[index].Second = slices.Index(f.members, bout.First), slices.Index(f.members, bout.Second)
			}
			f.samples = append(f.samples, sample)
		}
	}
	f.games, f.points = totals(len(f.members), f.samples)
	f.softenSweeps()
	return f
}

func totals(players int, samples []Sample) (games, points matrix) {
	games, points = newMatrix(players), newMatrix(players)
	for _, sample := range samples {
		for _, bout := range sample.Bouts {
			count := sample.Count
			games[bout.First][bout.Second] += count * bout.Games
			games[bout.Second][bout.First] += count * bout.Games
			points[bout.First][bout.Second] += count * bout.Points
			points[bout.Second][bout.First] += count * (bout.Games - bout.Points)
		}
	}
	return games, points
}

// softenSweeps keeps ratings finite where some players took no point at all
// from the others, by adding one draw that is spread over a player's opponents.
func (f *field) softenSweeps() {
	scoredOn := f.points.reach()
	for first := range f.members {
		for second := range first {
			if f.games[first][second] == 0 || scoredOn[first][second]*scoredOn[second][first] > 0 {
				continue
			}
			draw := 1 / float64(min(len(positives(f.games[first])), len(positives(f.games[second]))))
			f.games[first][second] += draw
			f.games[second][first] += draw
			f.points[first][second] += draw / 2
			f.points[second][first] += draw / 2
			f.lopsided = append(f.lopsided, [2]int{first, second})
		}
	}
}

// expected is the share of the points that goes with a lead in logits.
func expected(lead float64) float64 { return 1 / (1 + math.Exp(-lead)) }

// fit climbs the likelihood by Newton's method. The strengths are logits that sum to zero.
func (f *field) fit() []float64 {
	const maxSteps, maxStep, closeEnough = 100, 1.0, 1e-10
	strengths := make([]float64, len(f.members))
	for range maxSteps {
		surplus := make([]float64, len(strengths))
		for first := range strengths {
			for second := range strengths {
				surplus[first] += f.points[first][second] - f.games[first][second]*expected(strengths[first]-strengths[second])
			}
		}
		step := f.information(strengths).centredInverse().times(surplus)
		length := max(slices.Max(step), -slices.Min(step))
		for index := range strengths {
			strengths[index] += step[index] / max(length/maxStep, 1)
		}
		if length < closeEnough {
			break
		}
	}
	return strengths
}

// information is the curvature of the likelihood.
func (f *field) information(strengths []float64) matrix {
	curvature := newMatrix(len(strengths))
	for first := range strengths {
		for second := range first {
			f.addSpread(curvature, strengths, first, second)
		}
	}
	return curvature
}

// addSpread adds the variance of a pairing's points, were its games independent and never drawn.
func (f *field) addSpread(into matrix, strengths []float64, first, second int) {
	share := expected(strengths[first] - strengths[second])
	spread := f.games[first][second] * share * (1 - share)
	into[first][first] += spread
	into[second][second] += spread
	into[first][second] -= spread
	into[second][first] -= spread
}

// variances carries the spread that the samples show over to the strengths (the
// sandwich estimate). For two players that is the pentanomial variance.
func (f *field) variances(strengths []float64) []float64 {
	const noSpread = 1e-12
	spread, seen := f.observedSpread(strengths)
	for _, pairing := range f.lopsided {
		f.addSpread(spread, strengths, pairing[0], pairing[1])
	}
	variances := make([]float64, len(strengths))
	for index, row := range f.information(strengths).centredInverse() {
		variances[index] = dot(row, spread.times(row))
		if seen[index] < fewSamples || variances[index] < noSpread {
			variances[index] = max(variances[index], row[index])
		}
	}
	return variances
}

// observedSpread also counts the samples of each player.
func (f *field) observedSpread(strengths []float64) (spread matrix, seen []float64) {
	spread, seen = newMatrix(len(strengths)), make([]float64, len(strengths))
	for _, sample := range f.samples {
		surplus := map[int]float64{}
		for _, bout := range sample.Bouts {
			beyond := bout.Points - bout.Games*expected(strengths[bout.First]-strengths[bout.Second])
			surplus[bout.First] += beyond
			surplus[bout.Second] -= beyond
		}
		for first := range surplus {
			seen[first] += sample.Count
			for second := range surplus {
				spread[first][second] += sample.Count * surplus[first] * surplus[second]
			}
		}
	}
	return spread, seen
}
