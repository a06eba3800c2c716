// Package gtp is the Go Text Protocol as Othello programs use it: Quarry,
// GoGui, GRhino and match scripts.
//
// # GTP: another engine in Parlor
//
// The engine is told `time=` and the clock in whole seconds, and without the increment, so a move is always allowed
// at least one second. `time=` goes to it as one period for each move, and also as the main time, which is what
// Edax reads. GTP has no word for `nodes=` or `depth=`, so use the engine's own flags for those.
//
// Parlor's own engine gets all three limits exactly, through one added command:
// `parlor-limits MILLISECONDS NODES DEPTH`, with 0 for no limit. It is sent only to an engine that lists it.
//
// A typed start, or that of `reversi`, needs an engine that has `grhino-setup_board`. The engine is told of each
// pass, and may answer that with an error, as gtp-rhino does.
//
// # GTP: Parlor as the engine
//
// These are its commands:
//   - For every program: `protocol_version`, `name`, `version`, `known_command`, `list_commands`, `quit`,
//     `boardsize`, `clear_board`, `komi`, `play`, `genmove`, `reg_genmove`, `undo`, `time_settings`, `time_left`,
//     `final_score` and `showboard`.
//   - For Quarry: `list_games` and `set_game Othello`.
//   - For GoGui: `gogui-rules_` followed by `game_id`, `board_size`, `board`, `side_to_move`, `legal_moves` or
//     `final_result`.
//   - For a position: `grhino-setup_board CELLS SIDE`, with 64 of `X`, `O` and `-` from a1, and then `X` or `O`.
//
// No `boardsize` is needed. A forced pass may be sent or left out, and a pass after the end of the game is
// accepted. `clear_board` gives the start of the game that the command line names, until `set_game Othello` is
// sent.
package gtp
