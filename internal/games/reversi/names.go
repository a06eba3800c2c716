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
	{ID: "named.perpendicular", Moves: "f5 d6"},
	{ID: "named.tiger", Moves: "f5 d6 c3 d3 c4"},
	{ID: "named.aubrey", Moves: "f5 d6 c3 d3 c4 b3"},
	{ID: "named.rose-bill", Moves: "f5 d6 c3 d3 c4 f4 c5 b3 c2"},
	{ID: "named.tamenori", Moves: "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6"},
	{ID: "named.ishii", Moves: "f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3"},
	{ID: "named.mainline-tiger", Moves: "f5 d6 c3 d3 c4 f4 c5 b4 b5 c6 f3 e6 e3 g6 f6 g5 d7 g3"},
	{ID: "named.brightwell", Moves: "f5 d6 c3 d3 c4 f4 e3"},
	{ID: "named.leaders-tiger", Moves: "f5 d6 c3 d3 c4 f4 e6"},
	{ID: "named.stephenson", Moves: "f5 d6 c3 d3 c4 f4 f6"},
	{ID: "named.kung", Moves: "f5 d6 c3 d3 c4 f4 f6 b4"},
	{ID: "named.compoth", Moves: "f5 d6 c3 d3 c4 f4 f6 f3"},
	{ID: "named.no-kung", Moves: "f5 d6 c3 d3 c4 f4 f6 g5"},
	{ID: "named.no-kung-continuation", Moves: "f5 d6 c3 d3 c4 f4 f6 g5 e3 f3 g4 h3 g3 f2"},
	{ID: "named.cat", Moves: "f5 d6 c4 d3 c5"},
	{ID: "named.berner", Moves: "f5 d6 c4 d3 c5 f4 e3 f3 c2 b4 b3"},
	{ID: "named.sakaguchi", Moves: "f5 d6 c4 d3 c5 f4 e3 f3 c2 c6"},
	{ID: "named.italian", Moves: "f5 d6 c4 d3 e6"},
	{ID: "named.no-cat", Moves: "f5 d6 c4 g5"},
	{ID: "named.swallow", Moves: "f5 d6 c4 g5 c6"},
	{ID: "named.no-cat-continuation", Moves: "f5 d6 c4 g5 c6 c5 d7 d3 b4 c3 e3 f3"},
	{ID: "named.horse", Moves: "f5 d6 c5 f4 d3"},
	{ID: "named.ralle", Moves: "f5 d6 c5 f4 e3 c6 d3 f3"},
	{ID: "named.rose", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7"},
	{ID: "named.greenberg", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 e7"},
	{ID: "named.rose-birth", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4"},
	{ID: "named.rose-birdie", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 b4"},
	{ID: "named.rose-tamenori-kling", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 b4 c3"},
	{ID: "named.brightstein", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g3 c4 g5 c3 b4 e2"},
	{ID: "named.flat", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4"},
	{ID: "named.rotating-flat", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4"},
	{ID: "named.rotating-flat-kling-continuation", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4 g5 c3 f7 d2 e7 f2"},
	{ID: "named.murakami-variation", Moves: "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7 g4 c4 g6"},
	{ID: "named.bhagat", Moves: "f5 d6 c5 f4 e3 c6 d7"},
	{ID: "named.inoue", Moves: "f5 d6 c5 f4 e3 c6 e6"},
	{ID: "named.iago", Moves: "f5 d6 c5 f4 e3 c6 e6 f6"},
	{ID: "named.shaman", Moves: "f5 d6 c5 f4 e3 c6 f3"},
	{ID: "named.mimura", Moves: "f5 d6 c5 f4 e3 d3"},
	{ID: "named.parallel", Moves: "f5 f4"},
	{ID: "named.diagonal", Moves: "f5 f6"},
	{ID: "named.semi-wing-variation", Moves: "f5 f6 c4 f4"},
	{ID: "named.wing-variation", Moves: "f5 f6 d3 f4"},
	{ID: "named.buffalo", Moves: "f5 f6 e6 d6 c3"},
	{ID: "named.hokuriku-buffalo", Moves: "f5 f6 e6 d6 c3 d3"},
	{ID: "named.tanida-buffalo", Moves: "f5 f6 e6 d6 c3 f4 c6 d3 e3 d2"},
	{ID: "named.maruoka-buffalo", Moves: "f5 f6 e6 d6 c3 g4 c6"},
	{ID: "named.cow", Moves: "f5 f6 e6 d6 c5"},
	{ID: "named.rose-v-toth", Moves: "f5 f6 e6 d6 c5 e3 d3"},
	{ID: "named.landau", Moves: "f5 f6 e6 d6 c5 e3 d3 c4 c3"},
	{ID: "named.maruoka", Moves: "f5 f6 e6 d6 c5 e3 d3 c4 c6 b5"},
	{ID: "named.tanida", Moves: "f5 f6 e6 d6 c5 e3 d3 g5"},
	{ID: "named.aircraft", Moves: "f5 f6 e6 d6 c5 e3 d3 g5 d7"},
	{ID: "named.sailboat", Moves: "f5 f6 e6 d6 c5 e3 d3 g5 e2 b5"},
	{ID: "named.cow-bat", Moves: "f5 f6 e6 d6 c5 e3 e7"},
	{ID: "named.bat-kling-continuation", Moves: "f5 f6 e6 d6 c5 e3 e7 c6 d7 f7 c7 f4 g6 e8 d8 c8 g5"},
	{ID: "named.melnikov", Moves: "f5 f6 e6 d6 c5 e3 e7 c7 d7 c6 d3"},
	{ID: "named.bat-piau-continuation-2", Moves: "f5 f6 e6 d6 c5 e3 e7 c7 d7 c6 f7"},
	{ID: "named.bat-kling-alternative", Moves: "f5 f6 e6 d6 c5 e3 e7 f4 f7"},
	{ID: "named.chimney", Moves: "f5 f6 e6 d6 c5 f4"},
	{ID: "named.hamilton", Moves: "f5 f6 e6 d6 c7 c6 d7"},
	{ID: "named.lollipop", Moves: "f5 f6 e6 d6 c7 f4"},
	{ID: "named.raccoon-dog", Moves: "f5 f6 e6 d6 d7"},
	{ID: "named.heath", Moves: "f5 f6 e6 d6 e7"},
	{ID: "named.heath-chimney", Moves: "f5 f6 e6 d6 e7 f4"},
	{ID: "named.heath-bat", Moves: "f5 f6 e6 d6 e7 g5 c5"},
	{ID: "named.iwasaki-variation", Moves: "f5 f6 e6 d6 e7 g5 g4"},
	{ID: "named.mimura-variation-ii", Moves: "f5 f6 e6 d6 e7 g5 g6 e3 c5 c6 d3 c4 b3"},
	{ID: "named.snake", Moves: "f5 f6 e6 d6 f7"},
	{ID: "named.pyramid", Moves: "f5 f6 e6 d6 f7 e3 d7 e7 c6 c5 d3"},
	{ID: "named.x-square", Moves: "f5 f6 e6 d6 g7"},
})
