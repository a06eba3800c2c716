package draft

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Offer keeps the fifth moves that Black offered beside the one played, which
// the replay must have passed. Text that is no legal fifth move is left out:
// databases also put counts and remarks there.
func (d *Draft) Offer(others []string) {
	const before = 4
	if len(others) == 0 || len(d.Moves) <= before {
		return
	}
	start, err := d.position.Rules().ParsePosition(d.Start)
	if err != nil {
		return
	}
	positions, _ := notation.Replay(start, d.Moves[:before]) // these moves have been played
	offered := []game.Move{d.Moves[before]}
	for _, text := range others {
		move, err := start.Rules().ParseMove(text)
		if err == nil {
			_, err = positions[before].Play(move)
		}
		if err == nil && !slices.Contains(offered, move) {
			offered = append(offered, move)
		}
	}
	if len(offered) > 1 {
		d.Offered = offered
	}
}
