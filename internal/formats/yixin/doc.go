// Package yixin reads the games that Yixin-Board opens: its own .sav, which is
// text, and the binary .pos. Both hold only moves, with rows counted from the top.
//
// # Yixin-Board
//
// Its files (`--from sav` and `--from pos`) hold nothing but moves, so name the rule with `--game`.
package yixin
