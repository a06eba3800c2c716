package library

import (
	"context"
	"slices"
	"time"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/ladder"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Opener gives the store, which it opens on the first call that succeeds.
type Opener func(context.Context) (*store.Store, error)

// restFactor keeps a store that fails slowly from taking more than a tenth of the time.
const restFactor = 10

// Keeper saves a session that is played on this machine. A store that fails
// never stops the game: the keeper says so once, and catches up when it can.
type Keeper struct {
	Saved
	Open Opener
	Time clock.Source
	// Tell hears what the players should know of the saving.
	Tell func(words.Message)

	// retry is when to try again after a failure, and zero while all is saved.
	retry time.Time
}

// Keep saves a step.
func (k *Keeper) Keep(state session.State, save session.Save) {
	if state.Setup.Series > 0 && k.Room == "" {
		k.Room = archive.NewRoomID()
	}
	// A new game's clock alone is no reason to open the library.
	if k.Room == "" && !save.Game && len(k.owed) == 0 && (k.Game.ID == 0 || k.Round != state.Round) {
		return
	}
	if k.Owe(state, save); state.Game.Over() || !k.Time.Now().Before(k.retry) {
		k.attempt()
	}
}

// Close makes a last attempt to catch up, and removes a casual game whose moves have all been taken back.
func (k *Keeper) Close() {
	if len(k.owed) > 0 && !k.Time.Now().Before(k.retry) {
		k.attempt()
	}
	if rec := k.Game.Record; k.Room == "" && k.Game.ID != 0 && len(k.owed) == 0 && len(rec.Moves) == 0 && !rec.Over {
		// An empty game that stays behind does no harm.
		_ = k.withStore(func(ctx context.Context, db *store.Store) error { return discard(ctx, db, k.Game) })
		k.Game = store.Game{}
	}
}

// Parting tells how a session that has been left can go on, if it can.
func (k *Keeper) Parting(state session.State) []words.Message {
	switch {
	case state.Finished() || len(k.owed) > 0:
	case k.Revision > 0:
		return []words.Message{words.New("series.left")}
	case k.Game.ID != 0 && k.Round == state.Round:
		return []words.Message{words.New("library.left", "ID", k.Game.ID)}
	}
	return nil
}

// NextLevel is the offer that follows a game that has been kept, or nil. A store that fails brings none.
func (k *Keeper) NextLevel(state session.State) (offer *ladder.Offer) {
	if len(k.owed) == 0 && ladder.Concerns(state) {
		_ = k.withStore(func(ctx context.Context, db *store.Store) (err error) {
			offer, err = ladder.Next(ctx, db, "", state)
			return err
		})
	}
	return offer
}

func (k *Keeper) attempt() {
	began, wasBehind := k.Time.Now(), !k.retry.IsZero()
	err := k.withStore(k.catchUp)
	if k.retry = (time.Time{}); err != nil {
		failed := k.Time.Now()
		k.retry = failed.Add(restFactor * failed.Sub(began))
	}
	switch {
	case err != nil && !wasBehind:
		k.Tell(words.New("library.not-saved", "Reason", err))
	case err == nil && wasBehind && k.Game.ID != 0:
		k.Tell(words.New("library.caught-up", "ID", k.Game.ID))
	}
}

// catchUp goes on in a copy if the game was changed or deleted elsewhere, so that neither side loses a move.
func (k *Keeper) catchUp(ctx context.Context, db *store.Store) error {
	old, err := k.Game.ID, k.CatchUp(ctx, db, k.Time.Now())
	if IsStale(err) && k.takeRevision(ctx, db) {
		err = k.CatchUp(ctx, db, k.Time.Now())
	}
	if !IsStale(err) {
		return err
	}
	if k.Version, k.owed[0].save.Game = (store.Version{}), true; k.Room != "" {
		k.Room = archive.NewRoomID()
	}
	if err = k.CatchUp(ctx, db, k.Time.Now()); err == nil && old != 0 && k.Game.ID != 0 {
		k.Tell(words.New("library.parted", "Old", old, "ID", k.Game.ID))
	}
	return err
}

// takeRevision follows the store if nothing has been played elsewhere, as when a browser has only started or stopped the clock.
func (k *Keeper) takeRevision(ctx context.Context, db *store.Store) (taken bool) {
	var room store.Room
	var err error
	table := session.Table{Round: k.Round}
	if k.Room == "" {
		room.Game, err = db.Game(ctx, k.Game.ID)
	} else if room, err = db.Room(ctx, k.Room, ""); err == nil {
		table, err = ReadTable(room)
	}
	mine, theirs := k.Game.Record, room.Game.Record
	taken = err == nil && table.Round == k.Round && room.Game.ID == k.Game.ID &&
		slices.Equal(mine.Moves, theirs.Moves) && mine.Over == theirs.Over && slices.Equal(mine.Opening().Choices, theirs.Opening().Choices)
	if taken {
		k.Version = room.Version
	}
	return taken
}

// withStore saves in a context of its own, so that the last change is saved even as the program is told to stop.
func (k *Keeper) withStore(use func(context.Context, *store.Store) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), StoreTimeout)
	defer cancel()
	db, err := k.Open(ctx)
	if err == nil {
		err = use(ctx, db)
	}
	if err != nil && ctx.Err() != nil {
		return words.Failure("library.no-answer")
	}
	return err
}
