package event

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/compete/matching"
)

const (
	// Players up to closeGap half points apart meet at once. Each gapStep of waiting allows half a point more.
	closeGap, gapStep = 2, time.Second
	// arenaGroup is how many neighbours in the standings are matched together, which keeps a crowd quick to pair.
	arenaGroup = 64
	// meetingCost makes a new opponent worth a point's gap for each earlier meeting.
	meetingCost = 4
)

// freePlayer waits for an opponent in an arena.
type freePlayer struct {
	entrant
	// last is the latest opponent, or 0, and meetings counts the boards with each.
	last     int
	meetings map[int]int
	waited   time.Duration
}

// freePlayers are those who have no game and have had their pause, from the highest score down.
func (e *Event) freePlayers(now time.Time) (free []freePlayer) {
	latest := make([]Board, len(e.Players)+1)
	for _, board := range e.Boards {
		latest[board.Players[0]], latest[board.Players[1]] = board, board
	}
	for _, standing := range e.tally() {
		ready, board := e.Start, latest[standing.Player]
		if board.Round != 0 {
			ready = e.restedAfter(board)
		}
		isPlaying := board.Round != 0 && board.Result.Outcome == Pending
		if e.Players[standing.Player-1].Withdrawn || isPlaying || now.Before(ready) {
			continue
		}
		next := freePlayer{entrant: entrant{number: standing.Player, halfPoints: int(2 * standing.Points)}, meetings: map[int]int{}, waited: now.Sub(ready)}
		for _, game := range standing.Games {
			next.last = game.Opponent
			if next.meetings[game.Opponent]++; game.Outcome.IsPlayed() {
				next.balance, next.run = next.after(3 - 2*game.Seat)
			}
		}
		free = append(free, next)
	}
	slices.SortStableFunc(free, func(a, b freePlayer) int { return cmp.Compare(b.halfPoints, a.halfPoints) })
	return free
}

func (p *freePlayer) mayMeet(lower *freePlayer) bool {
	near := p.halfPoints-lower.halfPoints <= closeGap+int(max(p.waited, lower.waited)/gapStep)
	return near && p.last != lower.number && lower.last != p.number
}

// waitCost speaks against leaving a player to wait on.
func (p *freePlayer) waitCost() int64 { return int64(p.waited / gapStep) }

// pairArena gives boards to as many free players as may meet, with scores as close as can be.
func (e *Event) pairArena(now time.Time) {
	for group := range slices.Chunk(e.freePlayers(now), arenaGroup) {
		// Two who may not meet are matched only to wait, as is the one whom an odd number leaves over.
		mates, _ := matching.Perfect(len(group)+len(group)%2, func(a, b int) (matching.Cost, bool) {
			higher := &group[a]
			if b == len(group) {
				return matching.Cost{Minor: higher.waitCost()}, true
			}
			lower := &group[b]
			if !higher.mayMeet(lower) {
				return matching.Cost{Major: 1, Minor: higher.waitCost() + lower.waitCost()}, true
			}
			gap, colours := higher.halfPoints-lower.halfPoints, seat(&higher.entrant, &lower.entrant, 1)
			return matching.Cost{Minor: int64(gap*gap + meetingCost*higher.meetings[lower.number] + colours.faults)}, true
		})
		for a, b := range mates {
			switch {
			case a > b || b == len(group) || !group[a].mayMeet(&group[b]):
			case seat(&group[a].entrant, &group[b].entrant, 1-len(e.Boards)%2*2).colour > 0:
				e.AddBoard(group[a].number, group[b].number)
			default:
				e.AddBoard(group[b].number, group[a].number)
			}
		}
	}
}
