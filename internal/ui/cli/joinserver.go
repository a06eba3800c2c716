package cli

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/ui/client"
	"github.com/parlor-games/parlor/player"
)

// maxBotGames stays below the sockets that a server gives one visitor.
const maxBotGames = 8

// resident is the player behind a member's bot, built anew for each room.
type resident struct {
	app     *app
	entry   roster.Entry
	records recordFile
	// mutex guards the app's output and generator, and the records.
	mutex sync.Mutex
}

// stayOnline runs a member's bot until it is interrupted.
func (c joinCommand) stayOnline(a *app, origin string, entry roster.Entry) error {
	switch {
	case c.Token == "":
		return words.Refusal("join.no-token", "Text", c.URL)
	case entry.IsHuman():
		return words.Refusal("join.no-player")
	}
	if err := requireRange("--games", c.Games, 1, maxBotGames); err != nil {
		return err
	}
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	own := &resident{app: a, entry: entry, records: records}
	bot := client.Bot{Client: client.New(client.Link{Origin: origin}, c.Token, a.language), Games: c.Games, Check: own.check, Play: own.play, Tell: own.tell}
	return unlessLeft(bot.Run(a.ctx))
}

func (r *resident) tell(message words.Message) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.app.notice(message)
}

// with starts the player for a game, and stops it after use.
func (r *resident) with(ctx context.Context, game referee.State, use func(player.Player) error) error {
	r.mutex.Lock()
	random := rand.New(rand.NewPCG(r.app.random().Uint64(), 0))
	r.mutex.Unlock()
	built, err := r.entry.Player(game.Rules(), roster.Supplies{Random: random})
	if err != nil {
		return err
	}
	if closer, ok := built.(io.Closer); ok {
		defer closer.Close()
	}
	if err = roster.Ready(ctx, built, game.Stage()); err == nil {
		err = use(built)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.app.noteEvidence(err)
	return err
}

func (r *resident) check(ctx context.Context, terms club.GameTerms) error {
	state, err := terms.Begin(session.Visitor{}, session.Visitor{}, r.app.language, time.Now())
	if err != nil {
		return err
	}
	return r.with(ctx, state.Game, func(player.Player) error { return r.records.check(state.Game.Record) })
}

func (r *resident) play(ctx context.Context, room *client.Client, found client.Update) error {
	return r.with(ctx, found.State, func(built player.Player) error {
		return room.Play(ctx, room.Regular(client.Guest{Player: built, Show: func(update client.Update) { r.show(room, update) }}))
	})
}

// show tells of each game's beginning and end.
func (r *resident) show(room *client.Client, update client.Update) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	game, link := update.State, room.Link().String()
	switch {
	case update.Kind == "" || update.Kind == referee.Undone:
	case game.Over():
		r.app.note("join.ended", "Link", link, "Result", game.Status())
		if err := r.app.reportGame(game, r.records); err != nil {
			r.app.warn(err)
		}
	case update.Kind == referee.Began:
		opponent := cmp.Or(update.Seat().Seat, 1).Next(len(game.Record.Players))
		r.app.note("join.playing", "Link", link, "Game", view.GameName(game.Rules()), "Opponent", game.Name(opponent))
	}
}
