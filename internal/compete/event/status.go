package event

import (
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Status tells what an online event is doing. Until is when it goes on, if it waits for a time.
func (e *Event) Status(now time.Time) (status words.Message, until time.Time) {
	rounds := []any{"Round", e.Round(), "Last", e.LastRound()}
	switch {
	case e.Stage == Over:
		return words.New("event.progress.finished"), until
	case e.Stage == Closing:
		return words.New("online.status.closing"), until
	case e.Stage == SigningUp:
		return words.New("online.status.signing-up"), e.Start
	case e.System == Arena:
		return words.New("online.status.arena"), e.End()
	case e.InPlay():
		return words.New("event.progress.in-play", rounds...), until
	case e.Active() < 2 && !now.Before(e.NextRound()):
		return words.New("online.status.too-few"), until
	}
	return words.New("online.status.next", "Round", e.Round()+1, "Last", e.LastRound()), e.NextRound()
}

// StatusOf tells a player of an online event what comes next for them, and gives the room of their game in play.
func (e *Event) StatusOf(number int) (status []words.Message, room string) {
	var latest Board
	for _, board := range e.Boards {
		if slices.Contains(board.Players[:], number) {
			latest = board
		}
	}
	withdrawn, outcome := e.Players[number-1].Withdrawn, latest.Result.Outcome
	switch {
	case e.Stage == Over:
		return nil, ""
	case latest.Round != 0 && outcome == Pending:
		status, room = append(status, words.New("online.you.playing")), latest.Room
	case latest.Round == e.Round() && (outcome == Bye || outcome == Rest):
		status = append(status, words.New("online.you."+string(outcome)))
	case latest.Round != 0 && withdrawn && outcome.IsAbsent(1+slices.Index(latest.Players[:], number)):
		status = append(status, words.New("online.you.absent"))
	}
	if withdrawn && e.pairsAgain() {
		status = append(status, words.New("online.you.out"))
	} else if room == "" && e.pairsAgain() {
		status = append(status, words.New("online.you.waiting"))
	}
	return status, room
}

// Rules tell the players of an online event what it expects of them.
func (e *Event) Rules() []words.Message {
	rules := []words.Message{words.New("online.about.grace", "Time", spanOf(e.GraceMillis))}
	switch players := len(e.Players); {
	case e.System == Arena:
		return slices.Insert(rules, 0, words.New("online.about.arena", "Time", spanOf(e.LengthMillis)))
	case e.System == Swiss && players > 1 && MaxSwissRounds(players) < e.Rounds:
		return append(rules, words.New("online.about.short", "Round", MaxSwissRounds(players)))
	}
	return rules
}

// spanOf tells a time in the largest unit that counts it exactly.
func spanOf(count int64) words.Message {
	span, unit, id := millis(count).Round(time.Second), time.Second, "online.unit.seconds"
	if span%clock.Day == 0 {
		unit, id = clock.Day, "online.unit.days"
	} else if span%time.Minute == 0 {
		unit, id = time.Minute, "online.unit.minutes"
	}
	return words.New(id, "Count", int(span/unit))
}
