package pattern

import (
	_ "embed" // The weights are part of the program.

	"github.com/parlor-games/parlor/internal/base/asset"
)

const (
	// Disc is the value of one disc of the final score, in the unit of the weights.
	Disc = 16

	// Stages is the number of spans into which a game is cut. Each has two
	// phases, since much depends on who is due to have the last move.
	Stages = 8
	// Phases is the number of tables.
	Phases = 2 * Stages

	lastStageEmpties = 9
	stageLength      = 6

	// ShapeWeights is the number of weights that the shapes take in a table.
	// Those for each side's number of moves follow.
	ShapeWeights = 226314
	maxMobility  = 31
	// TableSize is the number of weights in one phase.
	TableSize = ShapeWeights + 2*(maxMobility+1)
)

// Weights holds the table of each phase in turn, as signed bytes. They are
// stored just as they are used, so the system pages them in when they are read.
type Weights []byte

type table = [TableSize]byte

//go:embed weights.bin
var embedded []byte

// Embedded are the weights that the engine plays with.
func Embedded() Weights { return asset.Bytes("reversi/pattern/weights.bin", embedded) }

// Stage counts from 0 at the end of the game.
func Stage(empties int) int {
	return min(max(empties-lastStageEmpties+stageLength-1, 0)/stageLength, Stages-1)
}

// Phase is the number of the table for a board with so many empty cells.
func Phase(empties int) int { return 2*Stage(empties) + empties%2 }
