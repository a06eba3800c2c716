package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// Open begins a tournament, or continues the one that has its name. That may gain
// players, and lose the games of those who are replayed or dropped.
func Open(ctx context.Context, db Store, setup Setup) (*Tournament, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	for {
		// Another command may open it at the same moment.
		if opened, err := open(ctx, db, setup); !errors.Is(err, record.ErrTournamentChanged) {
			return opened, err
		}
	}
}

func open(ctx context.Context, db Store, setup Setup) (*Tournament, error) {
	stored, err := db.Tournament(ctx, setup.Name)
	if err != nil {
		return nil, err
	}
	var was terms
	switch {
	case stored.ID != 0:
		if err := json.Unmarshal(stored.Terms, &was); err != nil {
			return nil, err
		}
		if setup, err = setup.continuing(was, stored.Games); err != nil {
			return nil, refuseChange(stored.Name, err)
		}
	case len(setup.Replay)+len(setup.Drop) > 0:
		return nil, words.Refusal("match.unknown", "Name", setup.Name)
	}
	next, err := was.lineUp(setup, stored.Games)
	if err != nil {
		return nil, err
	}
	setup.Players, setup.Games = next.players, setup.games()
	if err = cmp.Or(setup.Check(), setup.checkSize(len(next.Specs))); err == nil && setup.Local {
		err = CheckPlayers(setup.Rules, setup.Players)
	}
	if err != nil {
		return nil, err
	}
	t, labels, err := newTournament(db, setup, next.entrants)
	if err != nil {
		return nil, err
	}
	if stored.ID != 0 {
		t.Changes = next.changes(labels)
	}
	return t, t.save(ctx, stored, next)
}

func refuseChange(name string, reason error) error {
	return words.Failure("match.changed.refused", "Name", name, "Reason", reason)
}

// continuing fills in what the stored tournament settles, and refuses what it contradicts.
func (s Setup) continuing(was terms, games int) (Setup, error) {
	if !s.SeedGiven {
		s.Seed = was.Seed
	}
	if err := was.change(s.terms()); err != nil {
		return s, err
	}
	if s.Games != 0 && s.Games < games {
		return s, words.Refusal("match.changed.fewer", "Was", games)
	}
	s.Games = max(s.Games, games)
	return s, nil
}

// newTournament also gives the labels of all entrants.
func newTournament(db Store, setup Setup, entered entrants) (*Tournament, []string, error) {
	all, err := roster.ParseAll(entered.Specs)
	if err != nil {
		return nil, nil, err
	}
	labels, plan := Labels(all), newSchedule(setup, entered)
	return &Tournament{
		Setup: setup, Labels: pick(labels, entered.playing()), FileNames: pick(fileNames(labels), entered.playing()),
		db: db, schedule: plan, tally: newTally(plan, setup), early: map[int]Played{},
		used: map[int]starts.Opening{}, generated: map[int]func() (starts.Opening, error){},
	}, labels, nil
}

// save stores the terms, and deletes the games of those who are replayed or dropped.
func (t *Tournament) save(ctx context.Context, was record.Tournament, next lineup) error {
	settled := t.terms()
	settled.entrants = next.entrants
	text, err := json.Marshal(settled)
	if err != nil {
		return err
	}
	now := record.Tournament{TournamentKey: was.TournamentKey, Name: t.Name, Games: t.Games, Terms: text}
	leaving := slices.Concat(next.replayed, next.dropped)
	if was.ID != 0 && len(leaving)+len(next.joined) > 0 {
		now.Revision++
	}
	var stale func(int) bool
	if len(leaving) > 0 {
		stale = func(number int) bool {
			pairing := t.schedule.pairings[t.schedule.slotOf(number).pairing]
			return slices.ContainsFunc(pairing, func(entrant int) bool { return slices.Contains(leaving, entrant) })
		}
	}
	now, err = t.db.SaveTournament(ctx, was, now, stale)
	t.TournamentKey = now.TournamentKey
	return err
}

// Restore gives a stored tournament to look at. It is not for playing: its specs come from the store, and its openings are blank.
func Restore(db Store, stored record.Tournament) (*Tournament, error) {
	var settled terms
	if err := json.Unmarshal(stored.Terms, &settled); err != nil {
		return nil, err
	}
	rules, badGame := catalog.Load(settled.Game)
	players, badPlayer := roster.ParseAll(pick(settled.Specs, settled.playing()))
	if err := cmp.Or(badGame, badPlayer); err != nil {
		return nil, err
	}
	t, _, err := newTournament(db, Setup{
		Name: stored.Name, Rules: rules, Players: players, Gauntlet: settled.Gauntlet, Games: stored.Games, Pace: settled.Pace,
		SPRT: settled.SPRT, Openings: make([]starts.Opening, settled.OpeningCount), Plies: settled.Plies, Seed: settled.Seed,
	}, settled.entrants)
	if err == nil {
		t.TournamentKey, t.restored = stored.TournamentKey, true
	}
	return t, err
}

// Overview is a stored tournament in a list.
type Overview struct {
	Name    string   `json:"name"`
	Game    string   `json:"game"`
	Players []string `json:"players"`
	// Games counts those that have a result, and Total those of the whole schedule, which a test need not reach.
	Games int  `json:"games"`
	Total int  `json:"total"`
	Test  bool `json:"sprt,omitempty"`
	// Date is when the latest of its games in the library was stored.
	Date time.Time `json:"date,omitzero"`
}

// Summarize reads none of the results.
func Summarize(listed record.ListedTournament) (Overview, error) {
	t, err := Restore(nil, listed.Tournament)
	if err != nil {
		return Overview{}, err
	}
	return Overview{t.Name, t.Rules.Spec(), t.Labels, listed.Played, t.Total(), !t.SPRT.IsZero(), listed.Date}, nil
}
