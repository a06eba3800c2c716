// Package psq reads and writes the games of Piskvork, the Gomocup manager: a
// header with the board's size, a move on each line, and then the names.
//
// # PSQ and `.rec`
//
// The league on the last line of a PSQ file tells the rule. Where the moves stop early, the side to move has lost:
// on time after code 15, and by forfeit after code -2 or -1. Code -1 with a 0 before the league is a draw.
//
// Parlor adds a `Result:` line where the moves do not show the result. It writes and reads several games in one
// file, but other programs take only the first.
//
// Piskvork's older `.rec` files (`--from rec`) are read as 20x20, unless `--game` says otherwise. Their codes 15
// and -2 are as in PSQ.
package psq
