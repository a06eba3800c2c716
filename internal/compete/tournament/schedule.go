package tournament

import (
	"cmp"
	"slices"
)

// schedule says who plays each game. Every pairing plays the first opening in
// every seating, then every pairing plays the second, and so on.
//
// Games are numbered from 1 in another order: the first game of every pairing,
// then the second of each. A game keeps its number for good. More games and late
// players take the next numbers, and a player who is dropped leaves gaps.
type schedule struct {
	// A pairing holds as many entrants as the game has seats. Those of dropped entrants are here too.
	pairings, seatings [][]int
	games              int
	// sizes are those that the schedule had before each late entry, and last the present one.
	sizes []size
	// active lists the pairings that are played.
	active []int
	// players gives each entrant's index among the players, or -1 for one who has been dropped.
	players []int
}

// size counts a schedule's pairings, and the games of each.
type size struct{ pairings, games int }

func newSchedule(setup Setup, entered entrants) schedule {
	seats := setup.Rules.Seats()
	s := schedule{seatings: seatingsOf(seats), games: setup.games(), players: slices.Repeat([]int{-1}, len(entered.Specs))}
	before := 0
	for _, stage := range append(slices.Clip(entered.Stages), stage{len(entered.Specs), s.games}) {
		isOld := func(pairing []int) bool { return pairing[seats-1] < before }
		s.pairings = append(s.pairings, slices.DeleteFunc(pairingsOf(stage.Entrants, seats, setup.Gauntlet), isOld)...)
		s.sizes, before = append(s.sizes, size{len(s.pairings), stage.Games}), stage.Entrants
	}
	for player, entrant := range entered.playing() {
		s.players[entrant] = player
	}
	for index, pairing := range s.pairings {
		if !slices.ContainsFunc(pairing, func(entrant int) bool { return s.players[entrant] < 0 }) {
			s.active = append(s.active, index)
		}
	}
	return s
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

func (s schedule) total() int { return len(s.active) * s.games }

// numberAt is the game that has this place, from 0, in the order of play.
func (s schedule) numberAt(place int) int {
	perRound := len(s.active) * len(s.seatings)
	earlier := place / perRound * len(s.seatings)
	length := min(len(s.seatings), s.games-earlier)
	pairing, ordinal := s.active[place%perRound/length], earlier+place%perRound%length
	was, now := s.grownFor(func(within size) bool { return pairing < within.pairings && ordinal < within.games })
	if ordinal < was.games {
		return was.pairings*was.games + ordinal*(now.pairings-was.pairings) + pairing - was.pairings + 1
	}
	return ordinal*now.pairings + pairing + 1
}

// grownFor gives the first size that holds a game, and the size before it. The
// new pairings first catch up with the games of that one, and then all go on together.
func (s schedule) grownFor(holds func(size) bool) (was, now size) {
	for _, next := range s.sizes {
		if was, now = now, next; holds(now) {
			break
		}
	}
	return was, now
}

// slot is a game's place in the schedule. The round is also the index of its opening.
type slot struct{ round, pairing, turn int }

func (s schedule) slotOf(number int) slot {
	index := number - 1
	was, now := s.grownFor(func(within size) bool { return index < within.pairings*within.games })
	ordinal, pairing := index/now.pairings, index%now.pairings
	if ordinal < was.games {
		late, added := index-was.pairings*was.games, now.pairings-was.pairings
		ordinal, pairing = late/added, was.pairings+late%added
	}
	return slot{ordinal / len(s.seatings), pairing, ordinal % len(s.seatings)}
}

// holds reports whether a game is in the schedule. Another command may have raised the number of games.
func (s schedule) holds(number int) bool {
	return number > 0 && number <= len(s.pairings)*s.games && s.members(s.slotOf(number).pairing)[0] >= 0
}

// compare orders two games, given by number, as they are played.
func (s schedule) compare(first, second int) int {
	a, b := s.slotOf(first), s.slotOf(second)
	return cmp.Or(a.round-b.round, a.pairing-b.pairing, a.turn-b.turn)
}

// members gives the players of a pairing, in rising order.
func (s schedule) members(pairing int) []int {
	members := pick(s.players, s.pairings[pairing])
	slices.Sort(members)
	return members
}

// seated gives the players in seat order. Pairings begin with different
// seatings, so that a round that is cut short does not favour the first-named.
func (s schedule) seated(at slot) []int {
	pairing, shift := s.pairings[at.pairing], 0
	for place, entrant := range pairing {
		shift += entrant - place
	}
	seats := len(pairing)
	return pick(s.players, pick(pairing, s.seatings[at.turn/seats*seats+(at.turn+shift)%seats]))
}
