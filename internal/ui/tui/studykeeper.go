package tui

import (
	"context"
	"errors"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/study/study"
)

// studyKeeper stores the edits of an analysis board as they are made. What fails is tried again with the next, and on leaving.
type studyKeeper struct {
	screen *analysisScreen
	// sent counts the saves that were begun.
	sent int

	// These belong to the jobs given to inOrder. The id is empty until the study is stored.
	id       string
	revision int64
	owed     []study.Edit
	renamed  bool
	// merged tells that the store has someone else's changes, which the screen lacks.
	merged bool
}

// shelf holds the studies that the host has in the page too.
func (s *shell) shelf(ctx context.Context) (study.Shelf, error) {
	db, err := s.Open(ctx)
	return study.Shelf{Store: db, Now: s.Time.Now}, err
}

func (k *studyKeeper) save(edits []study.Edit) { k.send(func() { k.owed = append(k.owed, edits...) }) }

func (k *studyKeeper) rename() { k.send(func() { k.renamed = true }) }

// send saves once owe has noted what is new.
func (k *studyKeeper) send(owe func()) {
	screen := k.screen
	k.sent++
	number, name, whole := k.sent, screen.name, screen.tree.Record()
	screen.inOrder(func() {
		owe()
		oldID := k.id
		stored, err := k.catchUp(name, whole)
		switch {
		case err != nil:
			screen.warn(words.New("tree.unsaved", "Reason", err))
		case k.id != oldID:
			screen.warn(words.New("tree.saved", "Name", stored.Name))
		case k.merged:
			screen.then(func() { k.adopt(stored, number) })
		}
	})
}

// adopt leaves it to a later save if there is one, since this tree lacks its edits.
func (k *studyKeeper) adopt(stored study.Study, number int) {
	if number == k.sent {
		k.screen.adopt(stored)
		k.screen.inOrder(func() { k.merged = false })
	}
}

// catchUp stores what is owed. A study that has been deleted meanwhile is made anew, of the whole tree.
func (k *studyKeeper) catchUp(name string, whole record.Record) (stored study.Study, err error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(k.screen.ctx), library.StoreTimeout)
	defer cancel()
	shelf, err := k.screen.shelf(ctx)
	if err != nil {
		return stored, err
	}
	stored, err = shelf.Change(ctx, k.id, func(latest *study.Study) error {
		if k.renamed {
			latest.Name = name
		}
		k.merged = k.merged || latest.Revision != k.revision
		_, err := latest.Apply(k.owed...)
		return err
	})
	if errors.Is(err, study.ErrNotFound) {
		stored, err = shelf.Create(ctx, name, whole)
	}
	if err == nil {
		k.id, k.revision, k.owed, k.renamed = stored.ID, stored.Revision, nil, false
	}
	return stored, err
}

// close hands over a tree that the library still lacks, so that it is printed on leaving.
func (k *studyKeeper) close() {
	if k.sent == 0 {
		return
	}
	screen := k.screen
	name, whole := screen.name, screen.tree.Record()
	screen.inOrder(func() {
		if len(k.owed) == 0 && !k.renamed {
			return
		}
		if _, err := k.catchUp(name, whole); err != nil {
			screen.Unsaved([]record.Record{whole})
		}
	})
}
