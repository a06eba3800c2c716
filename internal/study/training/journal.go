package training

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/review"
)

// MaxReviews bounds a person's notes.
const MaxReviews = 500

// ErrNotOwn is a [Store]'s error for a game that is gone, or is another person's.
var ErrNotOwn = words.Refusal("training.not-found.review")

// Store holds each visitor's notes. A note goes when its game is deleted, or ceases to be the visitor's.
type Store interface {
	// Reviews come in any order, and without their Side.
	Reviews(ctx context.Context, visitor session.Visitor) ([]Entry, error)
	// ChangeReview stores what change makes of a game's note, or of an empty one, unless it fails. It may be called again.
	ChangeReview(ctx context.Context, visitor session.Visitor, id int64, change func(*Note) error) error
	DeleteReview(ctx context.Context, visitor session.Visitor, id int64) error
	// RecentGames are the visitor's own finished games, latest first, without those of tournaments.
	RecentGames(ctx context.Context, visitor session.Visitor, limit int) ([]archive.Game, error)
}

// Journal is one person's notes.
type Journal struct {
	Store   Store
	Visitor session.Visitor
}

// Entry is a reviewed game.
type Entry struct {
	Game archive.Game
	Note Note
	// Side is the person's seat. It is no seat if they did not play, or if that is not known.
	Side game.Seat
}

// Entries are reviewed games, from the earliest that was played.
type Entries []Entry

func (e Entry) isCurrent() bool { return e.Note.Fingerprint == archive.Fingerprint(e.Game.Record) }

func (e Entry) counts() bool { return e.Side != game.NoSeat && e.isCurrent() }

// IsUnclaimed reports whether the person has yet to say which side was theirs.
func (e Entry) IsUnclaimed() bool {
	return e.Side == game.NoSeat && e.Note.Side == nil && e.isCurrent()
}

func (e Entry) play() Play { return e.Note.Seats[e.Side-1] }

// Own are the entries of one game's spec that count for the person.
func (all Entries) Own(spec string) Entries {
	return slices.DeleteFunc(slices.Clone(all), func(entry Entry) bool { return entry.Game.Record.Game != spec || !entry.counts() })
}

// Games are the specs that have entries of the person's own, from the one played last.
func (all Entries) Games() (specs []string) {
	for _, entry := range slices.Backward(all) {
		if spec := entry.Game.Record.Game; entry.counts() && !slices.Contains(specs, spec) {
			specs = append(specs, spec)
		}
	}
	return specs
}

// Find is the entry of a game of the library, if it was reviewed as it now stands.
func (all Entries) Find(id int64) (entry Entry, found bool) {
	at := slices.IndexFunc(all, func(entry Entry) bool { return entry.Game.ID == id && entry.isCurrent() })
	if at < 0 {
		return Entry{}, false
	}
	return all[at], true
}

// Read loads the notes, and tells the person's side in each.
func (j Journal) Read(ctx context.Context) (Entries, error) {
	all, err := j.Store.Reviews(ctx, j.Visitor)
	slices.SortFunc(all, func(a, b Entry) int {
		return cmp.Or(a.Game.Record.Date.Compare(b.Game.Record.Date), cmp.Compare(a.Game.ID, b.Game.ID))
	})
	names := j.namesIn(all)
	for index := range all {
		all[index].Side = all[index].side(names)
	}
	return all, err
}

// Add notes the review of a game of the library, and reports whether it did: not for
// the id 0, another person's game or one between computers. A second review replaces the first.
func (j Journal) Add(ctx context.Context, id int64, reviewed review.Review) (noted bool, err error) {
	if id == 0 || len(People(reviewed.Record)) == 0 {
		return false, nil
	}
	err = j.Store.ChangeReview(ctx, j.Visitor, id, func(note *Note) error {
		note.update(reviewed)
		return nil
	})
	if errors.Is(err, ErrNotOwn) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return true, j.makeRoom(ctx, id)
}

// makeRoom deletes the notes over the limit: those that do not count, and then those of the earliest games.
func (j Journal) makeRoom(ctx context.Context, added int64) error {
	all, err := j.Read(ctx)
	if err != nil || len(all) <= MaxReviews {
		return err
	}
	// The new one stays even if it does not count, so that the person can still say which side they had.
	isWanted := func(entry Entry) bool { return entry.counts() || entry.Game.ID == added }
	idle := slices.DeleteFunc(slices.Clone(all), isWanted)
	wanted := slices.DeleteFunc(slices.Clone(all), func(entry Entry) bool { return !isWanted(entry) })
	for _, entry := range slices.Concat(idle, wanted)[:len(all)-MaxReviews] {
		if err := j.Store.DeleteReview(ctx, j.Visitor, entry.Game.ID); err != nil {
			return err
		}
	}
	return nil
}

// change edits a note that exists.
func (j Journal) change(ctx context.Context, id int64, edit func(*Note) error) error {
	return j.Store.ChangeReview(ctx, j.Visitor, id, func(note *Note) error {
		if len(note.Seats) == 0 {
			return ErrNotOwn
		}
		return edit(note)
	})
}

// Unreviewed are the person's latest games that lack a review, or whose review was left before its puzzles were proved.
func (j Journal) Unreviewed(ctx context.Context, all Entries, limit int) ([]archive.Game, error) {
	const searched = 100
	recent, err := j.Store.RecentGames(ctx, j.Visitor, searched)
	names := j.namesIn(all)
	recent = slices.DeleteFunc(recent, func(stored archive.Game) bool {
		entry, found := all.Find(stored.ID)
		entry.Game = stored
		mayBeOwn := entry.side(names) != game.NoSeat || entry.Note.Side == nil && stored.Origin != archive.FromImport && len(People(stored.Record)) > 0
		return found && entry.Note.Proved || !mayBeOwn || len(stored.Record.Moves) < len(stored.Record.Players)
	})
	return recent[:min(len(recent), limit)], err
}
