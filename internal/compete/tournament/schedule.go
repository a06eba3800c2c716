package tournament

import "slices"

// schedule says who plays each game. Every pairing plays the first opening in
// every seating, then every pairing plays the second, and so on.
//
// Games are numbered from 1 in another order, which asking for more games
// leaves as it is: the first game of every pairing, then the second of each.
type schedule struct {
	// A pairing holds as many players as the game has seats.
	pairings, seatings [][]int
	games              int
}

func newSchedule(setup Setup) schedule {
	seats := setup.Rules.Seats()
	return schedule{pairingsOf(len(setup.Players), seats, setup.Gauntlet), seatingsOf(seats), setup.games()}
}

// pairingsOf lists each set of players who meet, in rising order.
func pairingsOf(players, seats int, gauntlet bool) (pairings [][]int) {
	var extend func(chosen []int, next int)
	extend = func(chosen []int, next int) {
		if len(chosen) == seats {
			pairings = append(pairings, slices.Clone(chosen))
			return
		}
		for player := next; player < players; player++ {
			extend(append(chosen, player), player+1)
		}
	}
	if gauntlet {
		extend([]int{0}, 1)
	} else {
		extend(nil, 0)
	}
	return pairings
}

// seatingsOf lists every order of two or three players. With three it matters
// who follows whom, so the table is gone round in both directions.
func seatingsOf(seats int) [][]int {
	if seats == 2 {
		return [][]int{{0, 1}, {1, 0}}
	}
	return [][]int{{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {2, 1, 0}, {1, 0, 2}}
}

func (s schedule) total() int { return len(s.pairings) * s.games }

// numberAt is the game that has this place, from 0, in the order of play.
func (s schedule) numberAt(place int) int {
	perRound := len(s.pairings) * len(s.seatings)
	earlier := place / perRound * len(s.seatings)
	length := min(len(s.seatings), s.games-earlier)
	pairing, turn := place%perRound/length, place%perRound%length
	return (earlier+turn)*len(s.pairings) + pairing + 1
}

// slot is a game's place in the schedule. The round is also the index of its opening.
type slot struct{ round, pairing, turn int }

func (s schedule) slotOf(number int) slot {
	ordinal := (number - 1) / len(s.pairings)
	return slot{ordinal / len(s.seatings), (number - 1) % len(s.pairings), ordinal % len(s.seatings)}
}

// seated gives the players in seat order. Pairings begin with different
// seatings, so that a round that is cut short does not favour the first-named.
func (s schedule) seated(at slot) []int {
	pairing, shift := s.pairings[at.pairing], 0
	for place, player := range pairing {
		shift += player - place
	}
	seats := len(pairing)
	return pick(pairing, s.seatings[at.turn/seats*seats+(at.turn+shift)%seats])
}
