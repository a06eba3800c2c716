// Package sgf reads and writes the Smart Game Format, for Reversi and for the
// games in a row.
//
// # SGF
//
// `GM[2]` is Reversi, and `GM[4]`, `GM[1]` and `GM[5]` are five in a row. A board of 9, 13 or 19 with a komi, a
// handicap or Go's rules is refused as Go, unless `--game` names that board. `RU` names the rule, in words or by
// Gomocup's number. `AB`, `AW`, `AE` and `PL` set the start, and marks become the labels `△ □ ○ ×`.
//
// A point's two letters are its column and its row, so `hi` is `h9`, as Gomocup's programs count. Gomoku is drawn
// with row 1 at the bottom, so a Go editor shows the same game upside down. Reversi's points are written as `f5`.
//
// Little Golem's rule is read from `GN`, and its fifth moves from `5A`.
//
// Parlor adds five properties of its own:
//   - `XG` is a game's spec that the standard properties would not find, such as `tictactoe`.
//   - `XT` is the time of day.
//   - `XP` is a pass.
//   - `XN` holds further glyphs.
//   - `XO` holds the offered fifth moves.
package sgf
