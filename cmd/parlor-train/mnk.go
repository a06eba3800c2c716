package main

import (
	"context"
	"log/slog"

	"github.com/parlor-games/parlor/internal/engines/train/mnk"
)

type inARowCommand struct {
	training
	Engine string `default:"internal/engines/mnk" type:"existingdir" help:"The engine's folder, where the results are written."`
}

func (c inARowCommand) Run(ctx context.Context, log *slog.Logger) error {
	trainer := mnk.Trainer{Work: c.Work, Rounds: mnk.Rounds, BatchGames: mnk.BatchGames, Threads: c.Threads, Log: log}
	model, err := trainer.Train(ctx)
	if err != nil {
		return err
	}
	return model.Install(c.Engine)
}
