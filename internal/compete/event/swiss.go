package event

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/internal/compete/matching"
)

// entrant is what pairing needs to know of a player.
type entrant struct {
	number, halfPoints int
	hadBye             bool
	// met tells, by number, whom the player has been paired with.
	met []bool
	// balance is the games played in seat 1 less those in seat 2. run is how many of the
	// latest had the same seat, and is negative for seat 2. Forfeits have no colour.
	balance, run int
	// group is the number of players with these points.
	group int
}

// entrants are those who have not withdrawn, in the order of the standings.
func (e *Event) entrants() (all entrants) {
	groups := map[int]int{}
	for _, standing := range e.Standings() {
		if e.Players[standing.Player-1].Withdrawn {
			continue
		}
		next := entrant{number: standing.Player, halfPoints: int(2 * standing.Points), met: make([]bool, len(e.Players)+1)}
		for _, game := range standing.Games {
			next.met[game.Opponent], next.hadBye = true, next.hadBye || game.Opponent == 0
			if game.Outcome.IsPlayed() {
				next.balance, next.run = next.after(3 - 2*game.Seat)
			}
		}
		all = append(all, next)
		groups[next.halfPoints]++
	}
	for index := range all {
		all[index].group = groups[all[index].halfPoints]
	}
	return all
}

// after gives the balance and the run after a game with this colour: 1 for seat 1, and -1 for seat 2.
func (p *entrant) after(colour int) (balance, run int) {
	if p.run*colour > 0 {
		return p.balance + colour, p.run + colour
	}
	return p.balance + colour, colour
}

// colourCost tells how many of the two colour rules a colour breaks, and how little the player wants it, from 0 to 2.
func (p *entrant) colourCost(colour int) (faults, dislike int) {
	balance, run := p.after(colour)
	for _, count := range [...]int{balance, run} {
		if abs(count) > 2 {
			faults++
		}
	}
	switch {
	case p.balance*colour > 0:
		dislike = 2
	case p.balance == 0 && p.run*colour > 0:
		dislike = 1
	}
	return faults, dislike
}

func abs(number int) int { return max(number, -number) }

// seating is a choice of colours for a pair. Its colour is that of the higher player.
type seating struct{ colour, faults, dislike, higherDislike int }

// seat picks the better colours, and the given one where nothing speaks for either.
func seat(higher, lower *entrant, fallback int) seating {
	with := func(colour int) seating {
		faults, dislike := higher.colourCost(colour)
		otherFaults, otherDislike := lower.colourCost(-colour)
		return seating{colour, faults + otherFaults, dislike + otherDislike, dislike}
	}
	one, other := with(fallback), with(-fallback)
	if cmp.Or(other.faults-one.faults, other.dislike-one.dislike, other.higherDislike-one.higherDislike) < 0 {
		return other
	}
	return one
}

// penalty is what speaks against a pair or a bye. Any amount of one field,
// summed over the round, counts for less than one unit of the field before it.
type penalty struct {
	byePoints, colourFaults, squaredGap int
	byeRank, dislike, disorder          int
}

func (p penalty) plus(q penalty) penalty {
	return penalty{
		p.byePoints + q.byePoints, p.colourFaults + q.colourFaults, p.squaredGap + q.squaredGap,
		p.byeRank + q.byeRank, p.dislike + q.dislike, p.disorder + q.disorder,
	}
}

// cost weighs the fields. Each factor is more than the next field can add up to among so many players.
func (p penalty) cost(players int) matching.Cost {
	const maxSquaredGap = 2 * MaxRounds * 2 * MaxRounds
	n := int64(players) + 1
	return matching.Cost{
		Major: (int64(p.byePoints)*2*n+int64(p.colourFaults))*n*maxSquaredGap + int64(p.squaredGap),
		Minor: (int64(p.byeRank)*2*n+int64(p.dislike))*n*n + int64(p.disorder),
	}
}

// entrants are the vertices of a graph. If their number is odd, the bye is one more.
type entrants []entrant

// penalty is that of pairing a with b, who is lower or the bye.
func (f entrants) penalty(a, b int) (p penalty, legal bool) {
	higher := &f[a]
	if b == len(f) {
		return penalty{byePoints: higher.halfPoints, byeRank: b - a}, !higher.hadBye
	}
	lower := &f[b]
	colours, gap := seat(higher, lower, 1), higher.halfPoints-lower.halfPoints
	// In a score group the upper half meets the lower half. Between groups, neighbours meet.
	disorder := b - a
	if gap == 0 {
		disorder = abs(b - a - higher.group/2)
	}
	return penalty{colourFaults: colours.faults, squaredGap: gap * gap, dislike: colours.dislike, disorder: disorder}, !higher.met[lower.number]
}

// proposal is the best round that has all of the fixed pairs, and none of the banned.
type proposal struct {
	pairs, fixed, banned [][2]int
	sum                  penalty
}

// propose gives no pairs if there is no such round.
func (f entrants) propose(fixed, banned [][2]int) proposal {
	mates, _ := matching.Perfect(len(f)+len(f)%2, func(a, b int) (matching.Cost, bool) {
		p, legal := f.penalty(a, b)
		breaks := func(pair [2]int) bool { return slices.Contains(pair[:], a) != slices.Contains(pair[:], b) }
		return p.cost(len(f)), legal && !slices.ContainsFunc(fixed, breaks) && !slices.Contains(banned, [2]int{a, b})
	})
	round := proposal{fixed: fixed, banned: banned}
	for a, b := range mates {
		if a < b {
			round.pairs = append(round.pairs, [2]int{a, b})
			p, _ := f.penalty(a, b)
			round.sum = round.sum.plus(p)
		}
	}
	return round
}

// avoidDeadEnd gives the best round after which another can be paired. Six players
// would otherwise often be stuck after three. It gives up close scores for that, but not the bye or the colours.
func (f entrants) avoidDeadEnd(best proposal) proposal {
	// These tries cover every round of eight players, and bound the time for more.
	maxTries := MaxPlayers / len(f)
	queue := []proposal{best}
	for try := 0; try < maxTries && len(queue) > 0; try++ {
		round := queue[0]
		if f.propose(nil, round.pairs).pairs != nil {
			return round
		}
		queue = queue[1:]
		// Every other round differs from this one first at one of its pairs, so none is proposed twice.
		for index, pair := range round.pairs {
			other := f.propose(slices.Concat(round.fixed, round.pairs[:index]), append(slices.Clip(round.banned), pair))
			if other.pairs != nil && other.sum.byePoints == best.sum.byePoints && other.sum.colourFaults == best.sum.colourFaults {
				queue = append(queue, other)
			}
		}
		slices.SortStableFunc(queue, func(a, b proposal) int { return a.sum.cost(len(f)).Compare(b.sum.cost(len(f))) })
	}
	return best
}

// pairSwiss gives nothing if there is no legal pairing.
func (e *Event) pairSwiss() (boards [][2]int, byes []unpaired) {
	f := e.entrants()
	round := f.propose(nil, nil)
	// While everyone has yet to meet half of the others, there is always a pairing (Dirac's theorem).
	if paired := e.Round() + 1; paired < e.Rounds && 2*(paired+1) > len(f) {
		round = f.avoidDeadEnd(round)
	}
	for _, pair := range round.pairs {
		switch a, b := pair[0], pair[1]; {
		case b == len(f):
			byes = append(byes, unpaired{f[a].number, Bye})
		case seat(&f[a], &f[b], 1-len(boards)%2*2).colour > 0:
			boards = append(boards, [2]int{f[a].number, f[b].number})
		default:
			boards = append(boards, [2]int{f[b].number, f[a].number})
		}
	}
	return boards, byes
}
