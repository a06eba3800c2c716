package event

import (
	"cmp"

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
func (e *Event) entrants() (field []entrant) {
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
		field = append(field, next)
		groups[next.halfPoints]++
	}
	for index := range field {
		field[index].group = groups[field[index].halfPoints]
	}
	return field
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

// cost weighs the fields. Each factor is more than the next field can add up to among so many players.
func (p penalty) cost(players int) matching.Cost {
	const maxSquaredGap = 2 * MaxRounds * 2 * MaxRounds
	n := int64(players) + 1
	return matching.Cost{
		Major: (int64(p.byePoints)*2*n+int64(p.colourFaults))*n*maxSquaredGap + int64(p.squaredGap),
		Minor: (int64(p.byeRank)*2*n+int64(p.dislike))*n*n + int64(p.disorder),
	}
}

// pairSwiss gives nothing if there is no legal pairing. With an odd number of players, the bye is one more vertex.
func (e *Event) pairSwiss() (boards [][2]int, byes []unpaired) {
	field := e.entrants()
	bye := len(field)
	mates, _ := matching.Perfect(len(field)+len(field)%2, func(a, b int) (matching.Cost, bool) {
		higher := &field[a]
		if b == bye {
			return penalty{byePoints: higher.halfPoints, byeRank: bye - a}.cost(len(field)), !higher.hadBye
		}
		lower := &field[b]
		colours, gap := seat(higher, lower, 1), higher.halfPoints-lower.halfPoints
		// In a score group the upper half meets the lower half. Between groups, neighbours meet.
		disorder := b - a
		if gap == 0 {
			disorder = abs(b - a - higher.group/2)
		}
		return penalty{colourFaults: colours.faults, squaredGap: gap * gap, dislike: colours.dislike, disorder: disorder}.cost(len(field)), !higher.met[lower.number]
	})
	for a, b := range mates {
		switch {
		case b == bye:
			byes = append(byes, unpaired{field[a].number, Bye})
		case a > b:
		case seat(&field[a], &field[b], 1-len(boards)%2*2).colour > 0:
			boards = append(boards, [2]int{field[a].number, field[b].number})
		default:
			boards = append(boards, [2]int{field[b].number, field[a].number})
		}
	}
	return boards, byes
}
