// Package jsonl reads and writes Parlor's native format: the JSON of one
// record on each line.
//
// # Records (`jsonl`)
//
// Parlor's own format has one JSON object on each line, and is the only one that keeps everything. A record of a
// newer `format` is refused, and unknown fields are ignored. These are the fields:
//   - `format` is 1.
//   - `game` is the game's spec, and `start` its first position. `start` may be left out unless the layout is
//     random.
//   - `players` are in seat order. Each has a `name`, and perhaps a `spec` and a `rating`.
//   - `moves` are in written form, and include the passes.
//   - `over` tells whether the game has ended. `winner` is a seat, or null in a draw and in an unfinished game.
//   - `reason` is `rules`, or else `resignation`, `time`, `forfeit` or `absence`, with the seat that lost so in
//     `loser`. A draw may have the reason `agreement` or `absence`. It is left out where a file gave a result but
//     no reason.
//   - `score` holds Reversi's discs, as counted or, where the moves stop early, as stated.
//   - `given` is the number of first moves that no player chose, such as a tournament's opening.
//   - `date` follows RFC 3339. `date_precision` is `year`, `month` or `day` where no more is known.
//   - `event`, `round` and `site` are texts, and `clock` is written as in `5m+3s`.
//   - `times` holds the milliseconds of each move, and `thinking` those that the player on turn has used so far.
//   - `notes` each belong to the position after `ply` moves. A note may have a `comment`, PGN's numbered `glyphs`,
//     and `labels` such as `{"cell":"h8","text":"A"}`.
//   - `variations` are lines that leave `moves` after `ply` of them, as in `[{"ply":1,"moves":["f6","e6"]}]`. Each
//     has its own `moves`, `notes` and `variations`, whose plies count that line's moves.
//   - `swap2` is there in a game with that opening. It holds the `choices` so far, each with its `time`, as in
//     `{"choices":[{"choice":"add","time":900},{"choice":"white"}]}`. The `players` are in the seats that these
//     give. The other formats keep only the moves and the seats.
//   - `opening_rule` is the same for another `rule`. Each offered move is a choice.
//   - `offered` holds the fifth moves that Black offered in Renju, with the one that was played.
//   - `study` is there in the export of a study, and holds its name. Importing it makes a study, and no game.
//
// A member's export and the static site's saved library end with lines that have `progress` and no `game`. Each holds
// the ids that are `solved` in a `collection` of puzzles or lessons, or the `cards` of a drilled `study`. An import
// adds these, and other commands pass over them.
package jsonl
