package study

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

const (
	// MaxName bounds the characters of a name.
	MaxName = 100
	// MaxStudies bounds one owner's studies.
	MaxStudies = 500
	// MaxOfVisitors bounds the studies of all who are not members, since anyone can come as any number of visitors.
	MaxOfVisitors = 2000
	// MaxBytes bounds any study.
	MaxBytes = 32 << 20
	// TrashTime is how long a deleted study can be brought back.
	TrashTime = 24 * time.Hour
	// MaxTrash bounds the deleted studies that one owner can bring back.
	MaxTrash = 20
)

// The failures of a [Store].
var (
	ErrNotFound = words.Refusal("studies.not-found.study")
	ErrTooMany  = words.Refusal("studies.too-many.studies", "Most", MaxStudies)
	ErrNoRoom   = words.Refusal("studies.too-many.visitors")
	ErrChanged  = errors.New("the study has been changed since it was read")
)

// Info is what a list tells of a study.
type Info struct {
	// ID cannot be guessed.
	ID   string `json:"id"`
	Name string `json:"name"`
	// Game is the game's spec.
	Game string `json:"game"`
	// Moves counts the moves of all lines.
	Moves int `json:"moves"`
	// Shared lets anyone who knows the ID read the study.
	Shared bool `json:"shared"`
	// Revision counts the changes, from 1.
	Revision int64     `json:"revision"`
	Updated  time.Time `json:"updated"`
	// Owner is a visitor's ID, and empty for the machine's own user.
	Owner   string `json:"-"`
	Deleted bool   `json:"-"`
}

// Store keeps studies, whose content it does not read.
type Store interface {
	// Studies lists an owner's studies but the deleted ones, the last changed first.
	Studies(ctx context.Context, owner string) ([]Info, error)
	// Study loads one, deleted or not, or fails with [ErrNotFound].
	Study(ctx context.Context, id string) (info Info, content []byte, err error)
	// SaveStudy stores the next revision, or fails with [ErrChanged]. It fails with [ErrTooMany] if that would give
	// the owner more than [MaxStudies], and with [ErrNoRoom] past [MaxOfVisitors]. It drops the deleted studies that
	// can no longer be brought back.
	SaveStudy(ctx context.Context, info Info, content []byte) error
}

// Study is a tree with its name.
type Study struct {
	Info
	*Tree
}

// Shelf is the studies of a store, as one owner may use them.
type Shelf struct {
	Store Store
	Owner string
	Now   func() time.Time
	// MaxBytes, if not 0, lowers [MaxBytes].
	MaxBytes int64
}

// List gives the owner's studies, the last changed first.
func (s Shelf) List(ctx context.Context) ([]Info, error) { return s.Store.Studies(ctx, s.Owner) }

// Create makes a study of a record that has been checked.
func (s Shelf) Create(ctx context.Context, name string, rec record.Record) (Study, error) {
	return s.create(ctx, name, rec, "")
}

func (s Shelf) create(ctx context.Context, name string, rec record.Record, importName string) (Study, error) {
	tree, err := NewTree(rec)
	if err != nil {
		return Study{}, err
	}
	tree.importName = importName
	made := Study{Info{ID: strings.ToLower(rand.Text()), Name: name, Game: rec.Game, Owner: s.Owner}, tree}
	err = s.save(ctx, &made)
	return made, err
}

// Open loads one of the owner's studies, or one that someone else shares.
func (s Shelf) Open(ctx context.Context, id string) (Study, error) {
	return s.load(ctx, id, func(info Info) bool { return !info.Deleted && (info.Owner == s.Owner || info.Shared) })
}

// Edit applies edits to the newest revision, all or none, and gives the study as it then is.
func (s Shelf) Edit(ctx context.Context, id string, edits ...Edit) (Study, error) {
	return s.Change(ctx, id, func(study *Study) error {
		// One at a time, since the edits that undo them all would keep each version of a growing note.
		for _, edit := range edits {
			if _, err := study.Apply(edit); err != nil || ctx.Err() != nil {
				return cmp.Or(err, ctx.Err())
			}
		}
		return nil
	})
}

// Change stores what change makes of one of the owner's studies. It runs again if someone else was quicker.
func (s Shelf) Change(ctx context.Context, id string, change func(*Study) error) (Study, error) {
	return s.change(ctx, id, false, change)
}

// Delete takes a study off the list.
func (s Shelf) Delete(ctx context.Context, id string) (Study, error) {
	return s.Change(ctx, id, func(study *Study) error { study.Deleted = true; return nil })
}

// Restore undoes [Shelf.Delete].
func (s Shelf) Restore(ctx context.Context, id string) (Study, error) {
	return s.change(ctx, id, true, func(study *Study) error { study.Deleted = false; return nil })
}

func (s Shelf) change(ctx context.Context, id string, evenDeleted bool, change func(*Study) error) (Study, error) {
	for ctx.Err() == nil {
		study, err := s.load(ctx, id, func(info Info) bool { return info.Owner == s.Owner && (evenDeleted || !info.Deleted) })
		if err == nil {
			err = change(&study)
		}
		if err == nil {
			err = s.save(ctx, &study)
		}
		if !errors.Is(err, ErrChanged) {
			return study, err
		}
	}
	return Study{}, ctx.Err()
}

func (s Shelf) load(ctx context.Context, id string, isAllowed func(Info) bool) (Study, error) {
	info, text, err := s.Store.Study(ctx, id)
	if err != nil || !isAllowed(info) {
		return Study{}, cmp.Or(err, ErrNotFound)
	}
	study := Study{info, &Tree{}}
	err = study.decode(text)
	return study, err
}

func (s Shelf) save(ctx context.Context, study *Study) error {
	study.Name = record.Squeeze(study.Name)
	if length := utf8.RuneCountInString(study.Name); length == 0 || length > MaxName {
		return words.Refusal("studies.invalid.name", "Most", MaxName)
	}
	if err := study.checkSize(); err != nil {
		return err
	}
	text, moves, err := study.encode()
	if err != nil {
		return err
	}
	if limit := min(cmp.Or(s.MaxBytes, MaxBytes), MaxBytes); int64(len(text)) > limit && !study.Deleted || moves > record.MaxMoves {
		return words.Refusal("studies.too-large.study", "Kilobytes", limit>>10, "Moves", record.MaxMoves)
	}
	study.Moves, study.Revision, study.Updated = moves, study.Revision+1, s.Now().UTC().Truncate(time.Microsecond)
	return s.Store.SaveStudy(ctx, study.Info, text)
}
