// Parlor plays tic-tac-toe, Five in a Row, Reversi and the cube.
package main

import (
	"os"
	_ "time/tzdata" // Visitors name their zones, and Windows and small containers have no list of them.

	"github.com/parlor-games/parlor/internal/ui/cli"
)

func main() { os.Exit(cli.Main()) }
