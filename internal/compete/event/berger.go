package event

// tableSize is the number of places in a round robin's table. With an odd number of players, the last is free.
func tableSize(players int) int { return max(players+players%2, 2) }

func (t Terms) cycles() int {
	if t.Double {
		return 2
	}
	return 1
}

// berger is a round of the Berger table for an even number of places.
func berger(size, round int) [][2]int {
	circle := size - 1
	// The last place stands still and meets the pivot. The others meet across the circle.
	pivot := (round - 1) * size / 2 % circle
	boards := [][2]int{{pivot + 1, size}}
	if round%2 == 0 {
		boards[0] = [2]int{size, pivot + 1}
	}
	for step := 1; step < size/2; step++ {
		boards = append(boards, [2]int{(pivot+step)%circle + 1, (pivot-step+circle)%circle + 1})
	}
	return boards
}

// pairRoundRobin gives a point to whoever was to meet a player who has withdrawn.
func (e *Event) pairRoundRobin() (boards [][2]int, byes []unpaired) {
	size := tableSize(len(e.Players))
	circle := size - 1
	round, again := e.Round()%circle+1, e.Round() >= circle
	// Swapping the first cycle's last two rounds spares everyone the same colour three times running.
	if e.Double && !again && circle > 1 && round >= circle-1 {
		round = 2*circle - 1 - round
	}
	present := func(player int) bool { return player <= len(e.Players) && !e.Players[player-1].Withdrawn }
	for _, players := range berger(size, round) {
		if again {
			players[0], players[1] = players[1], players[0]
		}
		if present(players[0]) && present(players[1]) {
			boards = append(boards, players)
			continue
		}
		for seat, player := range players {
			if present(player) && players[1-seat] > len(e.Players) {
				byes = append(byes, unpaired{player, Rest})
			} else if present(player) {
				byes = append(byes, unpaired{player, Bye})
			}
		}
	}
	return boards, byes
}
