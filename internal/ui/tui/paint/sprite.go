package paint

import (
	"image/color"
	"math"
	"math/bits"
	"strings"
	"sync"
)

// shape is a figure in a square that runs from -1 to 1.
type shape int

const (
	disc shape = iota
	dot
	// pip stands for a dot on two lines, where nothing smaller is both centred and square.
	pip
	ring
	cross
	smallCross
	diamond
)

func (s shape) covers(x, y float64) bool {
	distance, offDiagonal := math.Hypot(x, y), math.Abs(math.Abs(x)-math.Abs(y))
	switch s {
	case disc:
		return distance < 0.86
	case diamond:
		return math.Abs(x)+math.Abs(y) < 1
	case dot:
		return distance < 0.32
	case pip:
		return max(math.Abs(x), math.Abs(y)) < 0.5
	case ring:
		return distance < 0.74 && distance > 0.44
	case cross:
		return offDiagonal < 0.2 && max(math.Abs(x), math.Abs(y)) < 0.68
	}
	return offDiagonal < 0.25 && distance < 0.6
}

// block is a character that fills part of its cell. Each bit is one of 8 by 8 samples.
type block struct {
	glyph   string
	samples uint64
	// inverse swaps the figure and the ground, as Unicode has few blocks that hang from the top or the right.
	inverse bool
}

func sample(covers func(x, y int) bool) (samples uint64) {
	for bit := range 64 {
		if covers(bit%8, bit/8) {
			samples |= 1 << bit
		}
	}
	return samples
}

// rising are the blocks that fill a cell from the bottom, by eighths.
var rising = [...]string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}

var blocks = sync.OnceValue(func() (all []block) {
	add := func(glyph string, covers func(x, y int) bool) {
		all = append(all, block{glyph, sample(covers), false}, block{glyph, ^sample(covers), true})
	}
	for eighths, glyph := range rising[:8] {
		add(glyph, func(_, y int) bool { return y >= 8-eighths })
	}
	for index, glyph := range []string{"▎", "▌", "▊"} {
		add(glyph, func(x, _ int) bool { return x < 2*(index+1) })
	}
	for quarter, glyph := range []string{"▘", "▝", "▖", "▗"} {
		add(glyph, func(x, y int) bool { return x/4+y/4*2 == quarter })
	}
	return all
})

type spriteKey struct {
	shape  shape
	height int
}

var sprites sync.Map // a spriteKey to its []block

// sprite is the closest block for each cell of a square that is twice as many columns as lines.
func sprite(figure shape, height int) []block {
	if known, found := sprites.Load(spriteKey{figure, height}); found {
		return known.([]block)
	}
	width := 2 * height
	cells := make([]block, width*height)
	for index := range cells {
		wanted := sample(func(x, y int) bool {
			across, down := float64(index%width*8+x)+0.5, float64(index/width*8+y)+0.5
			return figure.covers(across/float64(4*width)-1, down/float64(4*height)-1)
		})
		cells[index] = blocks()[0]
		for _, candidate := range blocks() {
			// Slivers round a curve off, but would fray a diagonal or flatten a dot.
			if sliver := !strings.Contains(" ▄▌▘▝▖▗", candidate.glyph); sliver && figure != disc && figure != ring {
				continue
			}
			if bits.OnesCount64(candidate.samples^wanted) < bits.OnesCount64(cells[index].samples^wanted) {
				cells[index] = candidate
			}
		}
	}
	sprites.Store(spriteKey{figure, height}, cells)
	return cells
}

// stamp draws a shape of so many lines on whatever ground is there.
func (a Area) stamp(left, top, height int, figure shape, colour color.Color) {
	for index, cell := range sprite(figure, height) {
		x, y := left+index%(2*height), top+index/(2*height)
		switch {
		case cell.samples == 0:
		case cell.inverse:
			a.put(x, y, cell.glyph, Ink{Text: a.inkAt(x, y).Ground, Ground: colour})
		default:
			a.put(x, y, cell.glyph, Ink{Text: colour})
		}
	}
}
