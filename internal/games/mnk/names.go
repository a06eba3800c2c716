package mnk

import (
	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/family"
)

// names gives Renju's also to the other rules for five in a row on its board, whose players use them too.
func names(rules game.Rules) *family.Names {
	if board := rules.Board(); rules.(*mnk.Rules).K() != 5 || board.Columns != 15 || board.Rows != 15 {
		return nil
	}
	return renjuNames
}

// renjuNames are the 13 direct openings and the 13 indirect ones. The manual's page on openings credits their sources.
var renjuNames = family.NewNames(mnk.Load, "renju", []family.NamedLine{
	{ID: "named.kansei", Moves: "h8 h9 h10"},
	{ID: "named.keigetsu", Moves: "h8 h9 i10"},
	{ID: "named.sosei", Moves: "h8 h9 j10"},
	{ID: "named.kagetsu", Moves: "h8 h9 i9"},
	{ID: "named.zangetsu", Moves: "h8 h9 j9"},
	{ID: "named.ugetsu", Moves: "h8 h9 i8"},
	{ID: "named.kinsei", Moves: "h8 h9 j8"},
	{ID: "named.shogetsu", Moves: "h8 h9 h7"},
	{ID: "named.kyugetsu", Moves: "h8 h9 i7"},
	{ID: "named.shingetsu", Moves: "h8 h9 j7"},
	{ID: "named.zuisei", Moves: "h8 h9 h6"},
	{ID: "named.sangetsu", Moves: "h8 h9 i6"},
	{ID: "named.yusei", Moves: "h8 h9 j6"},
	{ID: "named.chosei", Moves: "h8 i9 j10"},
	{ID: "named.kyogetsu", Moves: "h8 i9 j9"},
	{ID: "named.kosei", Moves: "h8 i9 j8"},
	{ID: "named.suigetsu", Moves: "h8 i9 j7"},
	{ID: "named.ryusei", Moves: "h8 i9 j6"},
	{ID: "named.ungetsu", Moves: "h8 i9 i8"},
	{ID: "named.hogetsu", Moves: "h8 i9 i7"},
	{ID: "named.rangetsu", Moves: "h8 i9 i6"},
	{ID: "named.gingetsu", Moves: "h8 i9 h7"},
	{ID: "named.myojo", Moves: "h8 i9 h6"},
	{ID: "named.shagetsu", Moves: "h8 i9 g7"},
	{ID: "named.meigetsu", Moves: "h8 i9 g6"},
	{ID: "named.suisei", Moves: "h8 i9 f6"},
})
