// Package gomocup is the protocol of the Gomocup tournament and of Piskvork,
// for five in a row, with the commands that Yixin-Board adds.
//
// # Gomocup: another engine in Parlor
//
// The engine is told `time=`, `nodes=` and `depth=`, and the clock without its increment. With no limit at all it
// gets one second a move. It is given one thread, and `memory=` or else 350 MiB. It can start from a typed
// position, except that White cannot open in Renju.
//
// It may answer an `INFO` with `ERROR`. After a `MESSAGE` or `DEBUG`, lines that are no answer are skipped, since
// PentaZen breaks its messages in two.
//
// Under `--swap2`, the engine is first tried with one `SWAP2BOARD`, off the clock. If it gives no fitting answer
// within 3 seconds (or `timeout=`), it is started again, and Parlor decides the opening for it. After the opening
// it is sent the whole board. Rapfi is also told each stone's owner, which it needs.
//
// # Gomocup: Parlor as the engine
//
// Commands come in any letter case. A bad command gets `ERROR` with the reason, and one that is not listed here
// gets `UNKNOWN`:
//   - `START`, `RECTSTART`, `RESTART`, `ABOUT` and `END`. A board has sides of up to 26. `START` may be repeated,
//     and may name both sides.
//   - `BEGIN`, `TURN`, `BOARD` and `TAKEBACK`. Under Renju, the first stone of `BOARD` is Black's.
//   - `SWAP2BOARD`. With no stones the engine sets three. With three it answers `SWAP`, White's move or two more
//     stones, and with five it answers `SWAP` or White's move. `BOARD` or `TURN` may follow.
//   - `INFO` with `timeout_turn`, `timeout_match`, `time_left`, `max_memory`, `max_node`, `max_depth`, `thread_num`
//     or `rule`, before or after `START`. `timeout_turn 0` also ends a search at once.
//
// Rule 0 is freestyle, 1 is exactly five, 4 (or Yixin-Board's 2) is Renju, 8 is `caro6` and 9 is `caro`. The engine
// does not play continuous games well. Under Renju, a move that makes exactly five and an overline at once wins,
// although c-gomoku-cli calls it forbidden.
//
// About 15% of each turn, up to 175 ms, is left for the pipe and a busy machine.
//
// `max_memory` bounds the whole process. 32 MiB are set aside for the program and the Go runtime, so a lower limit
// may not be kept. The tables grow with the time for a move, from 16 MiB to 256 MiB.
//
// # Yixin-Board
//
// Yixin-Board's `START WIDTH HEIGHT` is followed by points as `row,column`. Parlor has no database, pondering or
// saved hash, but it takes these of the GUI's additions:
//   - `YXBOARD`, `YXSTOP`, `YXSHOWFORBID` and `YXHASHCLEAR`.
//   - `YXNBEST` and `YXSEARCHDEFEND`, which list the best moves or all of them, and play the first.
//   - `YXBALANCEONE` and `YXBALANCETWO`, which play the stones that come nearest to a value from -1000 to 1000.
//   - `YXBLOCK`, `YXBLOCKPATH` and `YXFORBID`, with their undos and resets. They bar the next move, but not later
//     ones within a search.
//   - `YXSWAP2STEP1` to `YXSWAP2STEP3`, and `YXSOOSORVSTEP1` to `YXSOOSORVSTEP6`, which take at most 5 seconds
//     each.
//   - `YXSHOWINFO`, and `INFO` with `show_detail`, `hash_size`, `time_increment` or `nbestsym`. Each depth is then
//     drawn live, and `max_node` counts thousands, except for Rapfi's version of the GUI.
package gomocup
