// Parlor plays tic-tac-toe, Five in a Row, Reversi and the cube.
package main

import (
	"os"

	"github.com/parlor-games/parlor/internal/ui/cli"
)

func main() { os.Exit(cli.Main()) }
