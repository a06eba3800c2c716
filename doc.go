// Package parlor is the root of the module, and holds only the tests that
// concern the project as a whole. The program is cmd/parlor, and the library is
// the packages game, player and bot.
package parlor
