// Package nboard is the protocol of the NBoard GUI for Othello, version 2,
// which NTest and Edax speak too.
//
// # NBoard: another engine in Parlor
//
// The engine is sent each position as a new game, so it can start from any. It is told `depth=`, or else 12, and
// the clock in whole seconds, without the increment. It cannot be told `nodes=` or `time=`. Parlor enforces `time=`
// all the same, but allows at least one second.
//
// Parlor's own engine gets all three limits through the added command `parlor-limits MILLISECONDS NODES DEPTH`,
// which other engines ignore.
//
// NTest tests itself for some seconds at every start, so give it a longer `timeout=`.
//
// # NBoard: Parlor as the engine
//
// Its commands are `nboard`, `set depth`, `set game`, `move`, `ping`, `go`, `hint`, `analyze`, `learn` and `quit`.
// `learn` is acknowledged and stores nothing, and `set contempt` is ignored.
//
// `go` keeps to both the depth and the mover's clock, which is `TI`, or `TB` and `TW`. It solves endings of up to
// twice the depth, and of at most 20 empty cells. Values are in discs, for the side to move, except that those of
// `analysis` are Black's.
package nboard
