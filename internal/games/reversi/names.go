package reversi

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/core/family"
)

func names(rules game.Rules) *family.Names {
	if rules.Spec() != "othello" {
		return nil
	}
	return othelloNames
}

// othelloNames are the usual ones. The manual's page on openings credits their sources.
var othelloNames = family.NewNames(reversi.Load, "othello", []family.NamedLine{
	{ID: "named.perpendicular", Moves: "f5d6"},
	{ID: "named.tiger", Moves: "f5d6c3d3c4"},
	{ID: "named.aubrey", Moves: "f5d6c3d3c4b3"},
	{ID: "named.rose-bill", Moves: "f5d6c3d3c4f4c5b3c2"},
	{ID: "named.tamenori", Moves: "f5d6c3d3c4f4c5b3c2e6"},
	{ID: "named.ishii", Moves: "f5d6c3d3c4f4c5b4b5c6f3e6e3"},
	{ID: "named.mainline-tiger", Moves: "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3"},
	{ID: "named.brightwell", Moves: "f5d6c3d3c4f4e3"},
	{ID: "named.leaders-tiger", Moves: "f5d6c3d3c4f4e6"},
	{ID: "named.stephenson", Moves: "f5d6c3d3c4f4f6"},
	{ID: "named.kung", Moves: "f5d6c3d3c4f4f6b4"},
	{ID: "named.compoth", Moves: "f5d6c3d3c4f4f6f3"},
	{ID: "named.no-kung", Moves: "f5d6c3d3c4f4f6g5"},
	{ID: "named.no-kung-continuation", Moves: "f5d6c3d3c4f4f6g5e3f3g4h3g3f2"},
	{ID: "named.cat", Moves: "f5d6c4d3c5"},
	{ID: "named.berner", Moves: "f5d6c4d3c5f4e3f3c2b4b3"},
	{ID: "named.sakaguchi", Moves: "f5d6c4d3c5f4e3f3c2c6"},
	{ID: "named.italian", Moves: "f5d6c4d3e6"},
	{ID: "named.no-cat", Moves: "f5d6c4g5"},
	{ID: "named.swallow", Moves: "f5d6c4g5c6"},
	{ID: "named.no-cat-continuation", Moves: "f5d6c4g5c6c5d7d3b4c3e3f3"},
	{ID: "named.horse", Moves: "f5d6c5f4d3"},
	{ID: "named.ralle", Moves: "f5d6c5f4e3c6d3f3"},
	{ID: "named.rose", Moves: "f5d6c5f4e3c6d3f6e6d7"},
	{ID: "named.greenberg", Moves: "f5d6c5f4e3c6d3f6e6d7e7"},
	{ID: "named.rose-birth", Moves: "f5d6c5f4e3c6d3f6e6d7g3c4"},
	{ID: "named.rose-birdie", Moves: "f5d6c5f4e3c6d3f6e6d7g3c4b4"},
	{ID: "named.rose-tamenori-kling", Moves: "f5d6c5f4e3c6d3f6e6d7g3c4b4c3"},
	{ID: "named.brightstein", Moves: "f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2"},
	{ID: "named.flat", Moves: "f5d6c5f4e3c6d3f6e6d7g4"},
	{ID: "named.rotating-flat", Moves: "f5d6c5f4e3c6d3f6e6d7g4c4"},
	{ID: "named.rotating-flat-kling-continuation", Moves: "f5d6c5f4e3c6d3f6e6d7g4c4g5c3f7d2e7f2"},
	{ID: "named.murakami-variation", Moves: "f5d6c5f4e3c6d3f6e6d7g4c4g6"},
	{ID: "named.bhagat", Moves: "f5d6c5f4e3c6d7"},
	{ID: "named.inoue", Moves: "f5d6c5f4e3c6e6"},
	{ID: "named.iago", Moves: "f5d6c5f4e3c6e6f6"},
	{ID: "named.shaman", Moves: "f5d6c5f4e3c6f3"},
	{ID: "named.mimura", Moves: "f5d6c5f4e3d3"},
	{ID: "named.parallel", Moves: "f5f4"},
	{ID: "named.diagonal", Moves: "f5f6"},
	{ID: "named.semi-wing-variation", Moves: "f5f6c4f4"},
	{ID: "named.wing-variation", Moves: "f5f6d3f4"},
	{ID: "named.buffalo", Moves: "f5f6e6d6c3"},
	{ID: "named.hokuriku-buffalo", Moves: "f5f6e6d6c3d3"},
	{ID: "named.tanida-buffalo", Moves: "f5f6e6d6c3f4c6d3e3d2"},
	{ID: "named.maruoka-buffalo", Moves: "f5f6e6d6c3g4c6"},
	{ID: "named.cow", Moves: "f5f6e6d6c5"},
	{ID: "named.rose-v-toth", Moves: "f5f6e6d6c5e3d3"},
	{ID: "named.landau", Moves: "f5f6e6d6c5e3d3c4c3"},
	{ID: "named.maruoka", Moves: "f5f6e6d6c5e3d3c4c6b5"},
	{ID: "named.tanida", Moves: "f5f6e6d6c5e3d3g5"},
	{ID: "named.aircraft", Moves: "f5f6e6d6c5e3d3g5d7"},
	{ID: "named.sailboat", Moves: "f5f6e6d6c5e3d3g5e2b5"},
	{ID: "named.cow-bat", Moves: "f5f6e6d6c5e3e7"},
	{ID: "named.bat-kling-continuation", Moves: "f5f6e6d6c5e3e7c6d7f7c7f4g6e8d8c8g5"},
	{ID: "named.melnikov", Moves: "f5f6e6d6c5e3e7c7d7c6d3"},
	{ID: "named.bat-piau-continuation-2", Moves: "f5f6e6d6c5e3e7c7d7c6f7"},
	{ID: "named.bat-kling-alternative", Moves: "f5f6e6d6c5e3e7f4f7"},
	{ID: "named.chimney", Moves: "f5f6e6d6c5f4"},
	{ID: "named.hamilton", Moves: "f5f6e6d6c7c6d7"},
	{ID: "named.lollipop", Moves: "f5f6e6d6c7f4"},
	{ID: "named.raccoon-dog", Moves: "f5f6e6d6d7"},
	{ID: "named.heath", Moves: "f5f6e6d6e7"},
	{ID: "named.heath-chimney", Moves: "f5f6e6d6e7f4"},
	{ID: "named.heath-bat", Moves: "f5f6e6d6e7g5c5"},
	{ID: "named.iwasaki-variation", Moves: "f5f6e6d6e7g5g4"},
	{ID: "named.mimura-variation-ii", Moves: "f5f6e6d6e7g5g6e3c5c6d3c4b3"},
	{ID: "named.snake", Moves: "f5f6e6d6f7"},
	{ID: "named.pyramid", Moves: "f5f6e6d6f7e3d7e7c6c5d3"},
	{ID: "named.x-square", Moves: "f5f6e6d6g7"},
})
