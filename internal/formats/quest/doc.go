// Package quest reads the JSON in which the Othello Quest server gives a game.
//
// # Othello Quest
//
// A file (`--from quest`) holds one game or several, in any layout of JSON.
package quest
