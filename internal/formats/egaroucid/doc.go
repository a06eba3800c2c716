// Package egaroucid reads the JSON in which Egaroucid saves a game: the
// players, and each position under the number of its discs.
//
// # Egaroucid
//
// A file (`--from egaroucid`) holds one game or several, in any layout of JSON. A game whose board was edited in
// Egaroucid is read from the last edit on.
package egaroucid
