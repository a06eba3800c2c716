package main

import (
	"context"
	"log/slog"

	"github.com/parlor-games/parlor/internal/engines/reversi/search"
	"github.com/parlor-games/parlor/internal/engines/train/reversi"
)

type reversiOutput struct {
	Engine string `default:"internal/engines/reversi" type:"existingdir" help:"The engine's folder, where the results are written."`
}

type reversiCommand struct {
	training
	reversiOutput
}

func (c reversiCommand) Run(ctx context.Context, log *slog.Logger) error {
	trainer := reversi.Trainer{Work: c.Work, Rounds: reversi.Rounds, BatchGames: reversi.BatchGames, Threads: c.Threads, Log: log}
	model, err := trainer.Train(ctx)
	if err != nil {
		return err
	}
	return model.Install(c.Engine)
}

type reversiBookCommand struct {
	reversiOutput
	Boards uint16 `default:"80" help:"Positions to analyse from each start."`
	Depth  uint8  `default:"14" help:"Plies to look ahead from each."`
}

func (c reversiBookCommand) Run(ctx context.Context, log *slog.Logger) error {
	writer := reversi.BookWriter{Model: search.Embedded(), Boards: int(c.Boards), Depth: max(int(c.Depth), 1), Log: log}
	return writer.Write(ctx, c.Engine)
}
