package cube

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/family"
)

var course = []family.Lesson{
	{Name: "line", Game: "cube", Position: "R-R------/-----W---/------W-- R", Goal: "win-in-1"},
	{Name: "layers", Game: "cube", Position: "R-----W--/-----W---/--R------ R", Goal: "win-in-1"},
	{Name: "push", Game: "cube", Position: "RWR------/---------/------W-- R", Goal: "win-in-1"},
	{Name: "centre", Game: "cube", Position: "----R----/-W---B---/--------- R", Check: takesCentre},
	{Name: "full", Game: "cube", Position: "WRRB--B--/---------/-------W- R", Goal: "win-in-1"},
	{Name: "defend", Game: "cube", Position: "W-W------/-----R---/------R-- R", Goal: "survive-1"},
	{Name: "gift", Game: "cube", Position: "----W--R-/W-------W/R-------- R", Goal: "survive-1"},
	{Name: "threats", Game: "cube", Position: "-R-R-----/--W------/------W-- R", Goal: "win-in-2"},
}

func takesCentre(before, after game.Position, _ game.Move) *family.Mistake {
	cells := after.Cells()
	switch cells[len(cells)/2] {
	case game.Piece(before.Turn()):
		return nil
	case game.Empty:
		return &family.Mistake{ID: "lesson.cube.centre.empty"}
	}
	return &family.Mistake{ID: "lesson.cube.centre.not-red"}
}
