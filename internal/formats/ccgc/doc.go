// Package ccgc reads the records of five in a row from the Chinese computer
// games contests: {[C5][first][second][result][date place][event];B(H,8);W(I,9)}.
//
// # Chinese contests
//
// These records (`--from ccgc`) begin with `{[C5]`, and are read on 15x15. Name the rule with `--game`. They often
// need `--encoding gbk`.
package ccgc
