package reversi

import (
	"slices"

	"github.com/parlor-games/parlor/internal/engines/reversi/bitboard"
	"github.com/parlor-games/parlor/internal/engines/reversi/pattern"
)

// sharing names the two parameters whose sum is one weight. Mirror images have
// the same. A large shape has too many patterns for all to be seen, so part of
// each weight belongs to its core, the pattern on the first few cells.
type sharing struct{ own, core int32 }

const (
	coreCells = 8
	// noCore is a parameter that stays 0.
	noCore = 0
)

// shareParameters describes each weight of a table, and counts the parameters.
func shareParameters() (table []sharing, parameters int32) {
	table, parameters = make([]sharing, pattern.TableSize), noCore+1
	for _, shape := range pattern.Shapes() {
		weights := table[shape.Centre-shape.Largest():]
		own := numberPatterns(shape, &parameters)
		for index := range own {
			weights[index].own = own[index]
		}
		if len(shape.Cells) > coreCells {
			core := numberPatterns(pattern.Shape{Cells: shape.Cells[:coreCells]}, &parameters)
			for index := range own {
				weights[index].core = core[index%len(core)]
			}
		}
	}
	for index := pattern.ShapeWeights; index < len(table); index++ {
		table[index].own = parameters
		parameters++
	}
	return table, parameters
}

// numberPatterns gives each pattern of a shape the next parameter, or that of
// its mirror image. Counted from the lowest, patterns are in plain ternary.
func numberPatterns(shape pattern.Shape, next *int32) []int32 {
	places := mirroredPlaces(shape)
	numbers := make([]int32, 2*shape.Largest()+1)
	for index := range numbers {
		mirrored, digits := 0, index
		for _, place := range places {
			mirrored, digits = mirrored+digits%3*place, digits/3
		}
		if mirrored < index {
			numbers[index] = numbers[mirrored]
		} else {
			numbers[index] = *next
			*next++
		}
	}
	return numbers
}

// mirroredPlaces is the worth of each cell's digit once the shape is mirrored onto itself.
func mirroredPlaces(shape pattern.Shape) []int {
	mirror := shape.Cells
	for symmetry := range bitboard.Symmetries {
		image := shape.Image(symmetry)
		leaves := slices.ContainsFunc(image, func(cell int) bool { return !slices.Contains(shape.Cells, cell) })
		if !leaves && !slices.Equal(image, shape.Cells) {
			mirror = image
		}
	}
	places, place := make([]int, len(mirror)), 1
	for _, cell := range shape.Cells {
		places[slices.Index(mirror, cell)] = place
		place *= 3
	}
	return places
}
