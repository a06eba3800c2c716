package review

import (
	"math"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Report is a review in one language, as JSON gives it. Moves are numbered
// from 1, passes included.
type Report struct {
	Record record.Record `json:"record"`
	// Values holds the start's, and then the one after each move.
	Values []ReportedValue `json:"values"`
	// Moves holds one for each move of the record.
	Moves    []ReportedMove    `json:"moves"`
	Mistakes []ReportedMistake `json:"mistakes"`
	// TurningPoint is the number of one of the mistakes, or null.
	TurningPoint *int      `json:"turning_point"`
	Summaries    []Summary `json:"summaries"`
	// Conclusion tells the turning point, the summaries and what they leave out, in sentences.
	Conclusion []string `json:"conclusion"`
	// Hurried tells that the review's time cut some searches short.
	Hurried bool `json:"hurried"`
}

// ReportedMove is how a move stands beside the best one.
type ReportedMove struct {
	// Loss is in discs, in Reversi, and LossText is its short form.
	Loss     *float64 `json:"loss,omitempty"`
	LossText string   `json:"loss_text,omitempty"`
	// Exact tells that the values of both moves are proved.
	Exact bool `json:"exact"`
	// Skipped says why a move was not judged.
	Skipped Skip   `json:"skipped,omitempty"`
	Text    string `json:"text"`
}

// ReportedValue is the value of one position.
type ReportedValue struct {
	// Shares are each seat's expected share of the point, in seat order.
	Shares []float64 `json:"shares"`
	Seat   game.Seat `json:"seat"`
	// Score is for Seat, and counts as in an analysis.
	Score float64 `json:"score"`
	Exact bool    `json:"exact"`
	Text  string  `json:"text"`
}

// ReportedMistake is a move that has a verdict.
type ReportedMistake struct {
	Number  int       `json:"number"`
	Seat    game.Seat `json:"seat"`
	Move    game.Move `json:"move"`
	Verdict Verdict   `json:"verdict"`
	// Exact tells that the values of both moves are proved.
	Exact bool      `json:"exact"`
	Best  game.Move `json:"best"`
	// Line begins with Best, and Refutation with Move.
	Line       []game.Move `json:"line"`
	Refutation []game.Move `json:"refutation"`
	Heading    string      `json:"heading"`
	Text       string      `json:"text"`
}

// Report phrases the review.
func (r Review) Report(language *words.Language) Report {
	report := Report{Record: r.Record, Mistakes: []ReportedMistake{}, Moves: []ReportedMove{}, Summaries: r.Summaries(), Hurried: r.Hurried}
	for _, move := range r.Moves {
		reported := ReportedMove{LossText: move.LossText(), Exact: move.Proved(), Skipped: move.Skipped, Text: language.TellAll(r.Explain(move)...)}
		if discs, counted := move.DiscsLost(); counted {
			reported.Loss = &discs
		}
		report.Moves = append(report.Moves, reported)
	}
	for _, value := range r.Values {
		shares := make([]float64, len(value.Shares))
		for index, share := range value.Shares {
			shares[index] = thousandths(share)
		}
		report.Values = append(report.Values, ReportedValue{shares, value.Seat, thousandths(value.Score.Value), value.Score.Exact, language.Tell(r.ValueName(value))})
	}
	for _, move := range r.Mistakes() {
		report.Mistakes = append(report.Mistakes, ReportedMistake{
			move.Ply + 1, move.Seat, move.Played.Move, move.Verdict, move.Proved(), move.Best.Move, Shown(move.Best), Shown(move.Played),
			language.Tell(r.Heading(move)), report.Moves[move.Ply].Text,
		})
	}
	if move, found := r.TurningPoint(); found {
		report.TurningPoint = new(move.Ply + 1)
	}
	for _, sentence := range r.Conclusion() {
		report.Conclusion = append(report.Conclusion, language.Tell(sentence))
	}
	return report
}

// ValueName is [Value.Name] in the reviewed game.
func (r Review) ValueName(value Value) words.Message { return value.Name(r.rules()) }

func thousandths(value float64) float64 { return math.Round(value*1000)/1000 + 0 }
