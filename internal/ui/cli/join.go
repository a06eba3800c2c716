package cli

import (
	"cmp"
	"context"
	"io"
	"path/filepath"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/ui/client"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

type joinCommand struct {
	URL    string `arg:"" name:"url" help:"join.argument.url"`
	Player string `arg:"" optional:"" default:"human" help:"join.argument.player"`
	Stay   bool   `help:"join.flag.stay"`
	Token  string `setting:"PARLOR_TOKEN" placeholder:"T" help:"join.flag.token"`
	Games  int    `default:"4" placeholder:"N" help:"join.flag.games"`
	Record string `placeholder:"FILE" help:"help.flag.record"`
}

func (c joinCommand) Run(a *app) error {
	entry, err := roster.Parse(c.Player)
	if err != nil {
		return err
	}
	if origin, isServer := client.ParseServer(c.URL); isServer {
		return c.stayOnline(a, origin, entry)
	}
	link, err := client.ParseLink(c.URL)
	if err != nil {
		return err
	}
	// An invitation may lead to anyone's server, which must not be shown the token that the environment holds.
	if c.Token != a.Getenv("PARLOR_TOKEN") {
		return words.Refusal("join.token-with-link", "Server", link.Origin)
	}
	keyring := client.Keyring{Folder: filepath.Join(a.dataFolder(), "seats"), Link: link, Player: entry.String()}
	remote, found, err := keyring.Client(a.ctx, a.language)
	if err != nil {
		return err
	}
	if !found.Room.Online {
		return words.Refusal("join.not-online")
	}
	if !entry.IsHuman() && !found.Seat().Mine && !found.Can(session.Sit) {
		return words.Refusal("join.full")
	}
	if err := keyring.Keep(remote); err != nil {
		a.warn(words.Failure("join.not-kept", "Reason", err))
	}
	err = unlessLeft(c.play(a, remote, found, entry))
	a.noteEvidence(err)
	if last := remote.Latest(); last.Finished() || (last.Room.ID != "" && !last.Seat().Mine) {
		keyring.Forget(remote)
	} else if last.Seat().Mine {
		a.note("join.left")
	}
	return err
}

func (c joinCommand) play(a *app, remote *client.Client, found client.Update, entry roster.Entry) error {
	records, err := openRecordFile(c.Record)
	if err != nil {
		return err
	}
	defer records.Close()
	if err := records.check(found.State.Record); err != nil {
		return err
	}
	guest := a.console().Guest(remote, found)
	guest.Name = entry.Name()
	if !entry.IsHuman() {
		if guest, err = c.bot(a, found, entry); err != nil {
			return err
		}
		if closer, ok := guest.Player.(io.Closer); ok {
			defer closer.Close()
		}
	}
	if a.fullScreen() {
		guest.Show = func(client.Update) {}
	}
	var reported error
	show := guest.Show
	guest.Show = func(update client.Update) {
		if show(update); update.Kind != "" && update.Kind != referee.Undone && update.State.Over() {
			reported = cmp.Or(reported, a.reportGame(update.State, records))
		}
	}
	var played error
	if a.fullScreen() {
		played = a.showScreen(tui.Join(remote, found, guest, entry.IsHuman()), recordFile{})
	} else {
		played = remote.Play(a.ctx, guest)
	}
	return cmp.Or(played, reported)
}

// bot is a guest that grants takebacks, declines draws and plays a series through, but leaves before a rematch unless it is to stay.
func (c joinCommand) bot(a *app, found client.Update, entry roster.Entry) (client.Guest, error) {
	built, err := entry.Player(found.State.Position().Rules(), roster.Supplies{Random: a.random()})
	if err == nil {
		// A program that does not start should not take a seat.
		err = roster.Ready(a.ctx, built, found.State.Stage())
	}
	return client.Guest{
		Name: entry.Record(a.language, 1).Name, Player: built, Show: a.console().RoomTeller(false),
		Agree: func(_ context.Context, verb session.Verb) (bool, error) {
			return verb != session.Draw && verb != session.End && (verb != session.Rematch || c.Stay), nil
		},
		EndWait: func(context.Context) error { return nil },
	}, err
}
