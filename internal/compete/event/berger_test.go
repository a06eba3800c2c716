package event

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestTheBergerTableForSix(t *testing.T) {
	for round, want := range [][][2]int{
		{{1, 6}, {2, 5}, {3, 4}}, {{6, 4}, {5, 3}, {1, 2}}, {{2, 6}, {3, 1}, {4, 5}}, {{6, 5}, {1, 4}, {2, 3}}, {{3, 6}, {4, 2}, {5, 1}},
	} {
		equal(t, fmt.Sprint("round ", round+1), berger(6, round+1), want)
	}
}

func TestEveryoneMeetsEveryoneWithFairColours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for players := 2; players <= 20; players++ {
		for cycles := 1; cycles <= 2; cycles++ {
			e := withPlayers(Terms{Game: "othello", System: RoundRobin, Double: cycles == 2}, players)
			for !e.Finished() {
				do(e.Pair())
				for _, number := range e.Unreported() {
					do(e.Report(e.Round(), number, ByDiscs(random.IntN(30), 30)))
				}
				for number, own := range pastOf(e) {
					if colours := own.colours; number != 0 && players > 4 && colourFaults(colours) > 0 {
						t.Errorf("%d players, %d cycles: %d has had %s", players, cycles, number, colours)
					}
				}
			}
			games, points := map[[2]int]bool{}, 0.0
			for _, board := range e.Boards {
				if pair := board.Players; cycles == 1 && !board.IsBye() {
					games[[2]int{min(pair[0], pair[1]), max(pair[0], pair[1])}] = true
				} else if !board.IsBye() {
					games[pair] = true
				}
			}
			for _, standing := range e.Standings() {
				points += standing.Points
			}
			equal(t, "different games", len(games), cycles*players*(players-1)/2)
			equal(t, "points", points, float64(len(games)))
		}
	}
}

func TestARoundRobinWithALateEntryAndAWithdrawal(t *testing.T) {
	e := withPlayers(Terms{Game: "gomoku", System: RoundRobin}, 3)
	play(e, "1-0")
	equal(t, "resting", e.Pairings(1).Resting, "P1")
	do(addNext(e))
	equal(t, "whom the newcomer missed", e.Pairings(1).Byes, []string{"P1"})
	refused(t, addNext(e), "event.conflict.table-full")
	do(e.Withdraw(2))
	play(e, "draw")
	equal(t, "round 2", e.Pairings(2), Pairings{2, []Pairing{{1, []string{"P4", "P3"}, "draw", ""}}, []string{"P1"}, ""})
}
