// Command parlor-train makes the data that Parlor's engines embed, from their
// own play. It is a tool for developers, run from the root of the repository.
package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Reversi     reversiCommand     `cmd:"" help:"Train the Reversi engine's evaluation by self-play, and calibrate its search."`
	ReversiBook reversiBookCommand `cmd:"" help:"Write the Reversi opening book from the engine's own analysis."`
	Gomoku      inARowCommand      `cmd:"" help:"Train the in-a-row engine's pattern tables and network by self-play, for every rule."`
}

// training is the flags of a long run.
type training struct {
	Work    string `required:"" type:"path" help:"Folder for checkpoints. A run that was stopped resumes from it."`
	Threads int    `default:"${cores}" help:"Games to play at once."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command := kong.Parse(&commands{},
		kong.Description("Make the data that Parlor's engines embed."),
		kong.Vars{"cores": strconv.Itoa(runtime.GOMAXPROCS(0))},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(slog.New(slog.NewTextHandler(os.Stderr, nil))),
	)
	command.FatalIfErrorf(command.Run())
}
