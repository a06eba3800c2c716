package cli

import (
	"context"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
)

type backupCommand struct {
	File string `arg:"" help:"backup.argument.to"`
}

func (c backupCommand) Run(a *app) error {
	// A library that is not upgraded first gives a backup to go back to.
	if _, err := a.openStoreBy(a.ctx, store.OpenAsItIs); err != nil {
		return err
	}
	return a.copyLibrary((*store.Store).Backup, c.File, "backup.saved")
}

type restoreCommand struct {
	File string `arg:"" help:"backup.argument.from"`
}

func (c restoreCommand) Run(a *app) error {
	return a.copyLibrary((*store.Store).Restore, c.File, "backup.restored")
}

// copyLibrary runs a backup or a restore, and reports it with a message.
func (a *app) copyLibrary(transfer func(*store.Store, context.Context, string) (int, error), path, report string) error {
	db, err := a.openStore()
	if err != nil {
		return err
	}
	watch := a.startProgress(words.New("backup.progress"))
	games, err := transfer(db, a.ctx, path)
	watch.stop()
	switch {
	case err != nil:
		return err
	case a.JSON:
		return a.printJSON(map[string]int{"games": games})
	}
	a.say(report, "Path", path, "Count", games)
	return nil
}
