// Package text reads and writes games as plain text: Parlor's own transcript,
// which names its game and holds every one, and the bare lists of moves,
// openings and positions that players pass around.
//
// # Transcripts (`text`)
//
// A transcript is Parlor's format for people to read. Its words are the same in every language.
//
//	Game: othello
//	Start: --------/--------/--------/---OX---/---XO---/--------/--------/-------- X
//	X: Ana
//	O: Bo
//	Date: 1999
//	Moves: f5 d6 c3
//	Result: O wins, resignation
//
// `Game` comes first, and `Start` comes before the moves. `Event`, `Round`, `Site` and `Clock` may be given too. A
// value may stand in double quotes, with backslash escapes.
//
// A result is `X wins`, `B loses` (of three seats), `draw` or `unfinished`. A reason and a score such as `34-30`
// may follow. The result may be left out only if the moves finish the game, so that a file that is cut short shows.
//
// # Lists of moves and positions
//
// A file without a header (`--from list`) may hold any of the following, and `#` begins a comment:
//   - A game on one line, as in `f5d6c3`, `h8 i9 j10` or `Moves: f5-d6-c3`. A score such as `34-30`, or `resign`,
//     may follow it.
//   - A part of a game, as in `1. f5 d6`, `1 f5  31 a3`, `Black: f5`, `●f5` or `5 6`. The numbers give the order,
//     and the game goes on until it ends or they start again.
//   - A fact about the game beside it, as Othello Sensei writes them: `Black: Ana`, `Year: 2024` or
//     `White resigns`. Its score of 64-0 is a resignation.
//   - A link with moves in it, such as Gomocalc's. Nothing is fetched.
//   - An opening as offsets from the centre cell, as in `0,0, 1,-2, 3,1`. It needs `--game`, which gives the
//     board's size.
//   - A position, as in OBF or Edax's FEN, which is read as a game that starts there. Moves may follow on its line
//     or the next. Scored moves such as `g8:+18` are skipped.
//   - Eight rows of a printed board, and then `Black to move`. Text to the right of numbered rows is skipped.
//
// Black's discs may be written `X`, `*`, `B` or `●`, and White's `O`, `W` or `○`. A position on one line may also
// use `0` and `1`. A longer line of moves continues the game above it only if it is legal there and would not be
// legal at the start.
//
// # CSV
//
// Cells are parted by commas, semicolons, tabs or bars. The games are in the column that has the most moves in the
// first eight rows, whatever its heading. Columns headed `black`, `white`, `date`, `event`, `round`, `site`,
// `result`, `winner` and `notes` are read too.
package text
