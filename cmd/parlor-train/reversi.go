package main

import (
	"context"
	"log/slog"

	"github.com/parlor-games/parlor/internal/train/reversi"
)

type reversiCommand struct {
	Work    string `required:"" type:"path" help:"Folder for checkpoints. A run that was stopped resumes from it."`
	Engine  string `default:"internal/engine/reversi" type:"existingdir" help:"The engine's folder, where the results are written."`
	Threads int    `default:"${cores}" help:"Games to play at once."`
}

func (c reversiCommand) Run(ctx context.Context, log *slog.Logger) error {
	trainer := reversi.Trainer{Work: c.Work, Rounds: reversi.Rounds, BatchGames: reversi.BatchGames, Threads: c.Threads, Log: log}
	model, err := trainer.Train(ctx)
	if err != nil {
		return err
	}
	return reversi.Install(model, c.Engine)
}
