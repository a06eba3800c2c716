package event

import (
	"cmp"
	"slices"
)

// brightwellFactor is how many discs an opponent's point is worth.
const brightwellFactor = 6

// Standing is how one player stands.
type Standing struct {
	// Place is shared by players whom no tie-break parts.
	Place, Player    int
	Points, Buchholz float64
	// Brightwell is 0 in a game without discs.
	Brightwell float64
	// Games are the player's row of the cross table, byes and games in play included.
	Games []Game
}

// Game is a board as one of its players sees it.
type Game struct {
	// Opponent is 0 for a bye.
	Round, Opponent, Seat int
	Outcome               Outcome
	Points                float64
	Discs                 int
}

// Standings go from first place to last: by points, the Brightwell quotient if there are discs, and Buchholz.
func (e *Event) Standings() []Standing {
	standings := e.tally()
	countsDiscs := e.CountsDiscs()
	for index := range standings {
		own := &standings[index]
		for _, game := range own.Games {
			if _, counts := scores[game.Outcome]; !counts {
				continue
			}
			quotient := allDiscs/2 + brightwellFactor*own.Points
			if game.Opponent != 0 {
				points := standings[game.Opponent-1].Points
				if own.Buchholz += points; !e.Players[game.Opponent-1].Withdrawn {
					quotient = float64(game.Discs) + brightwellFactor*points
				}
			}
			if countsDiscs {
				own.Brightwell += quotient
			}
		}
	}
	slices.SortStableFunc(standings, byRank)
	for index := range standings {
		if standings[index].Place = index + 1; index > 0 && byRank(standings[index-1], standings[index]) == 0 {
			standings[index].Place = standings[index-1].Place
		}
	}
	return standings
}

func byRank(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Brightwell, a.Brightwell), cmp.Compare(b.Buchholz, a.Buchholz))
}

// tally gives each player's games and points, in the order of their numbers.
func (e *Event) tally() []Standing {
	standings := make([]Standing, len(e.Players))
	for index := range standings {
		standings[index].Player = index + 1
	}
	for _, board := range e.Boards {
		score := scores[board.Result.Outcome]
		if board.Result.Discs != [2]int{} {
			score.discs = board.Result.Discs
		}
		for seat, player := range board.Players {
			if player != 0 {
				own := &standings[player-1]
				own.Points += score.points[seat]
				own.Games = append(own.Games, Game{board.Round, board.Players[1-seat], seat + 1, board.Result.Outcome, score.points[seat], score.discs[seat]})
			}
		}
	}
	return standings
}
