// Package pgn reads and writes Portable Game Notation as Othello sites and
// databases use it: tags in brackets, then numbered moves, with Black first.
//
// # PGN
//
// A result gives Black first, and counts the empty cells for the winner. `Variant` names a game other than Othello,
// and a PGN of another game for two is also read under `--game`. `FEN` holds a start in Parlor's notation, and
// Edax's notation is read too. Labels are written in a comment, as in `[%label c4 "A"]`.
// An empty comment, `{}`, parts the paragraphs of a note.
//
// PlayOK's Gomoku (`GameType "61,15"`) has the standard rule, and its swap gives the players their final colours.
//
// # Edax
//
// Edax 4.6 loads Parlor's SGF, PGN and GGF, and Parlor reads all that Edax saves as text. Edax takes a start other
// than the usual one from GGF alone. It misreads a PGN that has variations, or a `}` in a comment.
package pgn
