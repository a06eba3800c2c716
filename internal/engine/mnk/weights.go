package mnk

import (
	"sync"

	"github.com/parlor-games/parlor/internal/engine/mnk/board"
)

var strength = [board.ShapeCount]int{0, 0, 0, 1, 2, 2, 5, 6, 6, 12, 14, 13, 30, 0, 40}

var weights = sync.OnceValue(func() *board.Weights {
	return board.NewWeights(func(shapes [4]board.Shape) board.Worth {
		total := 0
		for index, shape := range shapes {
			total += strength[shape] * 4
			for _, other := range shapes[:index] {
				total += strength[shape] * strength[other] * max(strength[shape], 3) / 5
			}
		}
		total = min(total, 4000)
		return board.Worth{Moving: int16(total / 3), Waiting: int16(total / 4), Attack: int16(total), Defence: int16(total * 3 / 4)}
	})
})

func weightsFor() [2]*board.Weights { return [2]*board.Weights{weights(), weights()} }
