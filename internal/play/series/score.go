package series

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// Score is how a series stands. Its pairs are in the order of the players.
type Score struct {
	Wins     [2]int `json:"wins"`
	Draws    int    `json:"draws"`
	Tiebreak [2]int `json:"tiebreak"`
	// Winner is player 1 or 2, and none in a tie or before the end.
	Winner game.Seat `json:"winner"`
}

// Score adds up the finished games.
func (s Series) Score() Score {
	var score Score
	for index, rec := range s.Records[:s.Finished()] {
		bySeat := moveTiebreak(rec)
		if games.Named(s.Game).Tiebreak == family.ByDiscs {
			bySeat = discTiebreak(rec)
		}
		for player, seat := range s.Seats(index) {
			score.Tiebreak[player] += bySeat[seat-1]
			if rec.Winner == seat {
				score.Wins[player]++
			}
		}
		if rec.Winner == game.NoSeat {
			score.Draws++
		}
	}
	if s.Over() && !s.Ended {
		switch cmp.Or(cmp.Compare(score.Wins[0], score.Wins[1]), cmp.Compare(score.Tiebreak[0], score.Tiebreak[1])) {
		case 1:
			score.Winner = 1
		case -1:
			score.Winner = 2
		}
	}
	return score
}

// moveTiebreak counts the opener's moves against it and the second player's
// for it. An opener that gives up is charged for a full board.
func moveTiebreak(rec record.Record) [2]int {
	plies := len(rec.Moves)
	if rec.Loser == 1 {
		plies = strings.Count(rec.Start, "-")
	}
	return [2]int{-(plies + 1) / 2, plies / 2}
}

// discTiebreak is each seat's lead in discs. A side that gives up loses them all.
func discTiebreak(rec record.Record) [2]int {
	const wholeBoard = 64
	switch {
	case rec.Loser == 1:
		return [2]int{-wholeBoard, wholeBoard}
	case rec.Loser == 2:
		return [2]int{wholeBoard, -wholeBoard}
	case len(rec.Score) != 2:
		return [2]int{}
	}
	lead := rec.Score[0] - rec.Score[1]
	return [2]int{lead, -lead}
}

// TiebreakRule explains the tie-break of a game's series.
func TiebreakRule(spec string) words.Message {
	return words.New("series.tiebreak.about-" + string(games.Named(spec).Tiebreak))
}

// Standing tells the score and the tie-break, and at the end the result.
func (s Series) Standing() []words.Message {
	score, first, second := s.Score(), s.Names[0], s.Names[1]
	tiebreak := "series.tiebreak." + string(games.Named(s.Game).Tiebreak)
	sentences := []words.Message{
		words.New("series.score", "Played", s.Finished(), "Games", s.Games, "Parts", []words.Message{
			words.New("series.wins", "Count", score.Wins[0], "Name", first),
			words.New("series.wins", "Count", score.Wins[1], "Name", second),
			words.New("series.draws", "Count", score.Draws),
		}),
		words.New(tiebreak, "First", first, "Second", second,
			"FirstValue", fmt.Sprintf("%+d", score.Tiebreak[0]), "SecondValue", fmt.Sprintf("%+d", score.Tiebreak[1])),
	}
	switch {
	case !s.Over():
		return sentences
	case s.Ended:
		return append(sentences, words.New("series.ended"))
	case score.Winner == game.NoSeat:
		return append(sentences, words.New("series.tied"))
	case score.Wins[0] == score.Wins[1]:
		return append(sentences, words.New("series.won-on-tiebreak", "Winner", s.Names[score.Winner-1]))
	}
	return append(sentences, words.New("series.won", "Winner", s.Names[score.Winner-1]))
}
