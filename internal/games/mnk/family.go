// Package mnk declares the games in a row: tic-tac-toe, five in a row, Gomoku and Renju.
package mnk

import (
	"embed"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/core/family"
)

//go:embed text
var text embed.FS

var (
	stones  = family.Look{Style: family.Stones, Colours: family.BlackAndWhite}
	goBoard = family.Look{Style: family.Stones, Colours: family.BlackAndWhite, BottomUp: true}
)

// reach keeps the stones of a random opening near enough to bear on one another.
const reach = 3

// Family holds the facts.
var Family = family.Family{
	ID: "mnk", Load: mnk.Load, Text: text,
	Games: []family.Game{
		{Name: "tictactoe", Look: family.Look{Style: family.Marks}, Showcase: "b2 a1 c1 a3 a2", DiceFirst: true, KeepsSeats: true},
		{Name: "five", Look: stones, Showcase: "e5 f4 d4 f6 f5 d5 e4 e6 c3", StartReach: reach},
		{Name: "gomoku", Look: goBoard, Showcase: "h8 i9 i7 g9 h9 h10 j8 i11 f8 g8 k9", StartReach: reach},
		{Name: "renju", Look: goBoard, Showcase: "h8 h9 j10 i9 g9 i7 i10 h10 j8 g11 j9", StartReach: reach},
	},
	Options: options, Explain: explain, InFiles: inFiles, Openings: openings, Traps: traps, Names: names,
	Symmetries: symmetry.All, OpenerWins: openerWins, ShowsForbidden: true, Course: course,
}

func options(rules game.Rules) []family.Option {
	inRow, side := rules.(*mnk.Rules), rules.Board().Columns
	if inRow.Rule() == mnk.Renju {
		return []family.Option{family.Range("size", side, inRow.K(), notation.MaxSide)}
	}
	names := []string{string(mnk.Freestyle), string(mnk.Standard), string(mnk.Caro), string(mnk.Caro6), string(mnk.Renju)}
	five := map[string]string{"k": "5"}
	needs := map[string]map[string]string{string(mnk.Caro): five, string(mnk.Caro6): five, string(mnk.Renju): five}
	return []family.Option{
		family.Range("size", side, 3, notation.MaxSide), family.Range("k", inRow.K(), 3, notation.MaxSide),
		{Name: "rule", Default: string(inRow.Rule()), Values: names, ValueNeeds: needs},
	}
}

func explain(rules game.Rules) []family.Sentence {
	inRow := rules.(*mnk.Rules)
	return []family.Sentence{{ID: "game.rules." + string(inRow.Rule()), Args: []any{"K", inRow.K()}}, {ID: "game.rules.full"}}
}

func inFiles(rules game.Rules) family.FileNames {
	inRow := rules.(*mnk.Rules)
	names := family.FileNames{Formats: []string{"sgf"}, SGF: "4", Rule: string(inRow.Rule())}
	if inRow.K() == 5 {
		names.Formats = append(names.Formats, "psq", "gomocup")
		if board := rules.Board(); board.Columns == 15 && board.Rows == 15 {
			names.Formats = append(names.Formats, "renlib")
		}
	}
	return names
}

// openings leaves out the games that Black's first three stones could end. Renju's own rules are for its own board.
func openings(rules game.Rules) []string {
	switch inRow, board := rules.(*mnk.Rules), rules.Board(); {
	case inRow.K() <= 3:
		return nil
	case inRow.Rule() == mnk.Renju && board.Columns == 15 && board.Rows == 15:
		return []string{"swap2", "soosyrv8", "taraguchi10"}
	}
	return []string{"swap2"}
}

// openerWins holds for freestyle up to five in a row, on any board with more room than tic-tac-toe's.
func openerWins(rules game.Rules) bool {
	inRow := rules.(*mnk.Rules)
	return inRow.Rule() == mnk.Freestyle && inRow.K() <= 5 && rules.Board().Size() > inRow.K()*inRow.K()
}

func traps(rules game.Rules) []string {
	if rules.(*mnk.Rules).Rule() != mnk.Renju {
		return nil
	}
	return []string{
		"d5 a1 e5 c1 f3 a9 f4 i9",             // Two threes on f5.
		"b1 i9 c1 g9 d1 e9 a2 i7 a3 i5 a4 g6", // Two fours on a1, the first empty point.
		"b5 a1 c5 c1 d5 a9 f5 i9 g5 i1",       // Six in a row on e5.
	}
}
