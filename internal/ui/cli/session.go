package cli

import (
	"cmp"
	"context"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/ladder"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/study/review"
	"github.com/parlor-games/parlor/internal/ui/console"
	"github.com/parlor-games/parlor/internal/ui/tui"
)

// playSession plays on in whichever interface is the person's, saves each move, and reports each game however it ends.
func (a *app) playSession(begun library.Session, records recordFile) error {
	if err := records.check(begun.State.Game.Record); err != nil {
		return err
	}
	if a.fullScreen() {
		return a.showScreen(tui.Resume(begun), records)
	}
	keeper := &library.Keeper{Saved: begun.Saved, Open: a.openStoreWithin, Time: clock.System{}, Tell: a.notice}
	state, played := a.console().Play(a.ctx, begun.State, console.Table{
		Time: clock.System{}, Keep: keeper.Keep, Hint: hint,
		Report: func(left referee.State) error {
			a.noteEvidence(left.Forfeit)
			return a.reportGame(left, records)
		},
	})
	keeper.Close()
	a.noteEvidence(played)
	for _, parting := range keeper.Parting(state) {
		a.console().Tell(parting)
	}
	var unprinted error
	if a.JSON && state.Setup.Series > 0 {
		unprinted = a.printJSON(state.Series().Score())
	}
	if err := cmp.Or(a.rescue(keeper.Unsaved()), unprinted, played); err != nil {
		return err
	}
	return a.offerLevel(keeper.NextLevel(state), records)
}

func (a *app) offerLevel(offer *ladder.Offer, records recordFile) error {
	if offer == nil {
		return nil
	}
	if taken, err := a.console().OfferLevel(a.ctx, *offer); !taken {
		return err
	}
	offer.Setup.Seed = new(a.newSeed())
	return a.begin(offer.Setup, records)
}

// reportGame leaves out a game that was called off, which has no record.
func (a *app) reportGame(left referee.State, records recordFile) error {
	switch {
	case left.Aborted:
		return nil
	case a.JSON:
		return cmp.Or(records.add(left.Record), a.printJSON(left.Record))
	}
	return records.add(left.Record)
}

// rescue prints the games that the library lacks, so that they can be imported, and fails if there are any.
func (a *app) rescue(unsaved []record.Record) error {
	if len(unsaved) == 0 {
		return nil
	}
	var unprinted error
	// Under --json they have been printed already.
	if !a.JSON {
		unprinted = printEachJSON(a, unsaved)
	}
	return cmp.Or(unprinted, words.Failure("library.lost", "Count", len(unsaved)))
}

func hint(ctx context.Context, turn opening.Turn) (words.Message, error) {
	advice, err := review.Advise(ctx, engines.New(turn.Position.Rules(), engine.Config{}), turn)
	return advice.Reason, err
}
