package training

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/study/review"
)

const (
	// Window is the number of games that a trend's values are averaged over, since one game says little.
	Window = 10
	// maxPoints is as many as a graph can show.
	maxPoints = 100
)

// Trend is a measure of a person's play through their games.
type Trend struct {
	// Points are for the latest 100 games in which there was something to measure, from the earliest.
	Points []TrendPoint `json:"points"`
	// Before is the value ten such games ago, if there were so many.
	Before *float64 `json:"before,omitempty"`
}

// TrendPoint is the average over one game and the nine before it.
type TrendPoint struct {
	Date      time.Time        `json:"date,omitzero"`
	Precision record.Precision `json:"date_precision,omitempty"`
	Value     float64          `json:"value"`
}

func (all Entries) trend(measure func(Play) Tally) Trend {
	var tallies []Tally
	points := []TrendPoint{}
	for _, entry := range all {
		tally, rec := measure(entry.play()), entry.Game.Record
		if tally.Count == 0 {
			continue
		}
		tallies = append(tallies, tally)
		var sum Tally
		for _, recent := range tallies[max(len(tallies)-Window, 0):] {
			sum = sum.plus(recent)
		}
		points = append(points, TrendPoint{rec.Date, rec.Precision, math.Round(100*sum.Sum/float64(sum.Count)) / 100})
	}
	trend := Trend{Points: points[max(len(points)-maxPoints, 0):]}
	if len(points) > Window {
		trend.Before = &points[len(points)-1-Window].Value
	}
	return trend
}

// Loss is the loss per move in a phase. The entries are those of [Entries.Own].
func (all Entries) Loss(phase int) Trend {
	return all.trend(func(play Play) Tally { return play.Phases[phase] })
}

// Habit is a kind of mistake that a person has made.
type Habit struct {
	Kind review.Kind
	// Count is how often, and Games in how many games.
	Count, Games int
	// Trend is of the mistakes per game.
	Trend Trend
}

// Habits begin with the kind that comes in most games. The entries are those of [Entries.Own].
func (all Entries) Habits() []Habit {
	byKind := map[review.Kind]Habit{}
	for _, entry := range all {
		for kind, count := range entry.play().Kinds {
			byKind[kind] = Habit{Kind: kind, Count: byKind[kind].Count + count, Games: byKind[kind].Games + 1}
		}
	}
	habits := slices.SortedFunc(maps.Values(byKind), func(a, b Habit) int {
		return cmp.Or(cmp.Compare(b.Games, a.Games), cmp.Compare(b.Count, a.Count), cmp.Compare(a.Kind, b.Kind))
	})
	for index, habit := range habits {
		habits[index].Trend = all.trend(func(play Play) Tally { return Tally{float64(play.Kinds[habit.Kind]), 1} })
	}
	return habits
}
