package local

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlor-games/parlor/internal/study/study"
)

// storedStudy is a study on the disk, without its tree.
type storedStudy struct {
	Info    study.Info `json:"info"`
	Deleted bool       `json:"deleted,omitempty"`
}

// listStudies gives the deleted studies or the others, the last changed first.
func (t *tx) listStudies(deleted bool) (listed []study.Info) {
	for _, stored := range t.studies.read(t) {
		if stored.Deleted == deleted {
			listed = append(listed, stored.Info)
		}
	}
	slices.SortFunc(listed, func(a, b study.Info) int { return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID)) })
	return listed
}

func (s *store) Studies(context.Context, string) (listed []study.Info, err error) {
	err = s.transact(func(t *tx) error {
		listed = t.listStudies(false)
		return nil
	})
	return listed, err
}

func (s *store) Study(_ context.Context, id string) (info study.Info, content []byte, err error) {
	err = s.transact(func(t *tx) error {
		stored, found := s.studies.read(t)[id]
		if !found {
			return study.ErrNotFound
		}
		info, content = stored.Info, s.studyTrees.read(t)[id]
		info.Deleted = stored.Deleted
		return nil
	})
	return info, content, err
}

func (s *store) SaveStudy(_ context.Context, info study.Info, content []byte) error {
	return s.transact(func(t *tx) error {
		old, found := s.studies.read(t)[info.ID]
		switch {
		case old.Info.Revision+1 != info.Revision:
			return study.ErrChanged
		case (!found || old.Deleted) && len(t.listStudies(false)) >= study.MaxStudies:
			return study.ErrTooMany
		}
		for index, other := range t.listStudies(true) {
			if other.ID != info.ID && (info.Deleted && index+1 >= study.MaxTrash || info.Updated.Sub(other.Updated) > study.TrashTime) {
				t.dropStudy(other.ID)
			}
		}
		s.studies.put(t, info.ID, storedStudy{info, info.Deleted})
		s.studyTrees.put(t, info.ID, content)
		return nil
	})
}

// dropStudy removes a study for good.
func (t *tx) dropStudy(id string) {
	t.studies.remove(t, id)
	t.studyTrees.remove(t, id)
	for _, card := range t.cardsOf(id) {
		t.cards.remove(t, cardKey(id, card.Key))
	}
}
