package pattern

import (
	_ "embed" // The weights are part of the program.
	"encoding/binary"
	"slices"
	"sync"

	"github.com/parlor-games/parlor/internal/base/asset"
	"github.com/parlor-games/parlor/internal/engines/memory"
	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
)

const (
	// Disc is the value of one disc of the final score, in the unit of an estimate.
	Disc = 16

	// Patterns is the number of ways in which discs can stand on each shape, added up.
	Patterns = 75330
	// Channels is the number of channels for each quarter of the board.
	Channels = 16
	// MaxMobility is the greatest number of moves that the network tells apart.
	MaxMobility = 31

	// RowZero stands for 0 in a [Row], whose bytes stay below twice that. Four
	// rows can therefore be added without a carry from one byte to the next.
	RowZero = 32
	// MaxActivation is where a channel's sum is cut off.
	MaxActivation = 96
	// MaxWeight bounds [Head.Weights], so that one times an activation fits 16 bits.
	MaxWeight = 1<<15/MaxActivation - 1
	// HeadShift is the number of bits that the weighted sum drops.
	HeadShift = 13

	rowBytes = Turns * Channels
)

// Network is all the weights.
type Network struct {
	// Rows holds a [Row] for each of the [Patterns].
	Rows []byte
	Common
}

// Row is what a pattern adds to the channels of its own quarter, and of each
// next one. It fills a cache line, with the channels in the order of [PlaceInRow].
type Row [rowBytes]byte

// PlaceInRow puts the two halves of a [Vector] in the low and the high bytes
// of 16-bit words, which a mask and a shift then part.
func PlaceInRow(quarter, channel int) int {
	const half = Channels / 2
	return quarter*Channels + channel%half*2 + channel/half
}

// Common is the weights that all quarters have in common, so that turning the board changes no estimate.
type Common struct {
	// Mobility is what the number of the mover's moves adds to the channels, and that of the opponent's.
	Mobility [2][MaxMobility + 1]Vector
	// Heads has one for each number of empty cells.
	Heads [bitboard.Cells + 1]Head
}

// Vector is a number for each channel.
type Vector [Channels]int16

// Head turns the sums of the channels into an estimate. The kernels know its layout.
type Head struct {
	// Bias is added to the sums, and so also takes away each row's [RowZero].
	Bias, Weights Vector
	// Offset is added before the shift.
	Offset int32
}

//go:embed network.bin
var embedded []byte

// Embedded is the network that the engine plays with, unpacked on first use.
var Embedded = sync.OnceValue(func() *Network { return unpack(asset.Bytes("reversi/pattern/network.bin", embedded)) })

// NewNetwork has all its bytes 0.
func NewNetwork() *Network { return &Network{Rows: memory.Large[byte](Patterns * rowBytes)} }

// Row finds the weights of a pattern.
func (n *Network) Row(pattern int) *Row { return (*Row)(n.Rows[pattern*rowBytes:]) }

// Pack is the network as its file holds it: the rows, and then the rest in little-endian order.
func (n *Network) Pack() []byte {
	packed, _ := binary.Append(slices.Clip(n.Rows), binary.LittleEndian, &n.Common) // Only a type of no fixed size can fail.
	return packed
}

// unpack copies the rows, since each would lie across two cache lines in the
// embedded file. A test makes sure that the file is whole.
func unpack(packed []byte) *Network {
	n := NewNetwork()
	_, _ = binary.Decode(packed[copy(n.Rows, packed):], binary.LittleEndian, &n.Common)
	return n
}
