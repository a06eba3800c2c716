// Package formats reads games from any file that Parlor knows, telling the
// format by its content, and writes them in a format chosen by name.
//
// # How any file is read
//
// The content tells the format, and the file's name never does. Files of several formats may be joined into one.
// Where the content misleads or fits two formats, `--from` names the one to read. Text may have any line ends, any
// letter case (except in JSON's own words), blank lines and a title on top.
//
// Every move is replayed. A replay that finishes the game is trusted over the stated result, with a warning if the
// winners differ. Where the moves stop early, the stated result stands. Passes may be written as `pass`, `PA` or
// `--`, or left out.
//
// A bad game does not stop the others. Its message names the file, the game, the move and the reason, and counts
// moves as the file gives them. The exit status is then 2. Warnings do not change the status.
//
// A file that is cut short, or that passes a limit, keeps its whole games, and the message counts them. Where a
// format has no mark for the end of a game, the last game counts as cut if it ends unlike those before it. A single
// list of moves is read as far as it goes.
//
// The file says which game it holds, or else `--game` does. Failing both, moves that are legal in Othello are read
// as Othello, and White begins if the first move is legal only for White. A list that begins at `h8`, or leaves the
// 8x8 board twice, is read as freestyle on 15x15, with a warning. Otherwise Parlor asks for `--game`.
//
// Variations, comments, labels and marks such as `!` and `?` are kept. A variation stops at a bad move, with a
// warning. In five in a row it may go on through a forbidden point, a pass or a five. Text between games is left
// out, with a warning.
//
// A Renju game that ends on a forbidden point is X's loss by forfeit. That move is not legal, so the record stops
// before it. The record also stops before a pass, with the stated result and a warning.
//
// A date is no finer than its file gave it, so `1977` is written again as `1977`. Of `01/02/2024` only the year is
// kept, since the month is in doubt. A date with a time of day is shown and written in your time zone (`TZ`). A
// time without a zone is taken for UTC.
//
// A name is only ever text. The formats `jsonl`, `text` and `psq` escape control characters and give them back. The
// other formats, and every message, show them as a space or a replacement character. A player's `spec` in a file
// never starts a program or opens a path.
//
// # Charsets
//
// No charset is guessed. A byte-order mark settles it, or else `--encoding`, or else an SGF game's `CA`. Without
// any of these the text is UTF-8. `--encoding` takes a label from WHATWG's list, such as `shift_jis`, `gbk` or
// `windows-1252`.
//
// A game whose text does not fit its charset is refused until `--encoding` names the right one. So is a game that
// is valid UTF-8 although its `CA` says otherwise.
//
// # Limits
//
// Files are read as a stream, so their size has no limit. The format is told from the first 64 KiB, so a title must
// be shorter than that. Beyond one of these limits, the rest of the file is refused at once:
//   - A line has at most 1 MiB, and so has one value between brackets in SGF and GGF.
//   - A row of a CSV has at most 1 MiB, and so has a game of Othello Quest, Egaroucid, RIF or a Chinese contest.
//   - The main line of an SGF or GGF game has at most 100,000 values and 16 MiB.
//   - The variations of one game are at most 10,000 deep and have at most 2,000,000 moves. In `jsonl` and SGF they
//     take at most 256 MiB.
//   - Notes have at most 100,000 characters on the main line, and 10,000,000 in all.
//   - A RenLib file, which is read whole, has at most 64 MiB.
//   - RIF's players, tournaments, cities and rules take at most 1,000,000 rows and 64 MiB.
//   - A game has at most 676 moves in a `.sav` file, 255 in a `.pos` and 698 in a `.rec`.
//
// A game is refused if a name, rating, event, round or site has more than 256 characters, or a player's spec more
// than 4,096.
package formats
