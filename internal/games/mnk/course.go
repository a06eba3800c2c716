package mnk

import "github.com/parlor-games/parlor/internal/core/family"

var course = []family.Lesson{
	{Name: "line", Game: "tictactoe", Moves: "a1 b1 b2 a2", Goal: "win-in-1"},
	{Name: "block", Game: "tictactoe", Moves: "a1 b2 c3 b1", Goal: "survive-1"},
	{Name: "fork", Game: "tictactoe", Moves: "b2 b1 a1 c3", Goal: "win-in-2"},
	{Name: "four", Game: "five", Moves: "e5 e4 d5 d3 e6 g6 c4 c2", Goal: "survive-1"},
	{Name: "open-four", Game: "five", Moves: "e5 e4 d5 f6 f5 d7", Goal: "win-in-2"},
	{Name: "three", Game: "five", Moves: "e5 e4 f6 d4 d6 f4", Goal: "survive-2"},
	{Name: "two-threes", Game: "five", Moves: "d5 d4 e4 f3 c5 f6 e3 c6", Goal: "win-in-3"},
	{Name: "four-three", Game: "five", Moves: "e5 e4 d5 d6 c5 b5 f4 d7 f3 h7", Goal: "win-in-3"},
	{Name: "forbidden", Game: "renju", Moves: "h8 h7 g11 i9 h11 g9 f12 i12 f13 g13 i8 j7 e8 d9 g8 k6 j8 e6", Goal: "win-in-1"},
	{Name: "trap", Game: "renju", Moves: "f9 h8 g10 i7 e9 k5 l4 f7 g11", Goal: "win-in-2"},
}
