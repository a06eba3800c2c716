// Package wthor reads the database of the Fédération Française d'Othello: a
// .wtb file of games, with the names of players and tournaments in files beside it.
//
// # WTHOR
//
// The database is the work of the Fédération Française d'Othello. Its games are in `.wtb` files, and its names,
// which are always Latin-1, are in `.jou` and `.trn` files. Parlor looks for those in the same folder, in any
// letter case, or among the files chosen with it in the browser. Of several, it takes the one that is named most
// like the `.wtb`.
//
// Where a name is missing, as on standard input, its number stands in for it, as in `#345`.
package wthor
