package study

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Export is the study as a record that [Shelf.Import] makes a study of again.
func (s Study) Export() record.Record {
	rec := s.Record()
	rec.Study = s.Name
	return rec
}

// Export yields each of the owner's studies as a record.
func (s Shelf) Export(ctx context.Context) iter.Seq2[record.Record, error] {
	return func(yield func(record.Record, error) bool) {
		listed, err := s.List(ctx)
		for _, info := range listed {
			var study Study
			if study, err = s.Open(ctx, info.ID); errors.Is(err, ErrNotFound) {
				err = nil // It has been deleted meanwhile.
			} else if err != nil {
				break
			} else if !yield(study.Export(), nil) {
				return
			}
		}
		if err != nil {
			yield(record.Record{}, err)
		}
	}
}

// Import stores exported studies, and gives the new ones' IDs. One is known if the owner has one of that name with the same tree.
// An import with a name can be undone.
func (s Shelf) Import(ctx context.Context, importName string, records []record.Record) (added []string, known int, err error) {
	if len(records) == 0 {
		return nil, 0, nil
	}
	held, err := s.digestsLike(ctx, records)
	if err != nil {
		return nil, 0, err
	}
	for _, rec := range records {
		digest := digestOf(Fit(rec.Study), rec, rec.Tree())
		if held[digest] {
			known++
			continue
		}
		made, err := s.create(ctx, Fit(rec.Study), rec, importName)
		if err != nil {
			return added, known, err
		}
		added, held[digest] = append(added, made.ID), true
	}
	return added, known, nil
}

// UndoImport deletes the studies that an import of the last day added. One that has changed since stays.
func (s Shelf) UndoImport(ctx context.Context, importName string) error {
	if importName == "" {
		return nil
	}
	listed, err := s.List(ctx)
	if err != nil {
		return err
	}
	for _, info := range listed {
		if info.Revision > 1 || s.Now().Sub(info.Updated) > archive.UndoTime {
			continue
		}
		study, err := s.Open(ctx, info.ID)
		if err == nil && study.Revision == 1 && study.importName == importName {
			study.Deleted = true
			err = s.save(ctx, &study)
		}
		if err != nil && !errors.Is(err, ErrNotFound) && !errors.Is(err, ErrChanged) {
			return err
		}
	}
	return nil
}

// digestsLike reads each study that has the name of a record once, however many share that name.
func (s Shelf) digestsLike(ctx context.Context, records []record.Record) (map[int64]bool, error) {
	names, digests := map[string]bool{}, map[int64]bool{}
	for _, rec := range records {
		names[Fit(rec.Study)] = true
	}
	listed, err := s.List(ctx)
	for _, info := range listed {
		if !names[info.Name] {
			continue
		}
		stored, err := s.Open(ctx, info.ID)
		if err != nil {
			return nil, err
		}
		digests[digestOf(info.Name, stored.source, stored.Root)] = true
	}
	return digests, err
}

func digestOf(name string, source record.Record, root *record.Node) int64 {
	text, _ := json.Marshal([]any{name, source.Game, source.Start, root.Line()}) // A tree holds only texts and whole numbers.
	return archive.Hash(text)
}

// HashMoves is the same for two trees of the same moves, whatever their notes.
func (t *Tree) HashMoves() int64 {
	text := []byte(t.source.Game + " " + t.source.Start)
	for visit := range t.Walk {
		text = fmt.Appendf(text, " %d %s", len(visit.Path), visit.Move)
	}
	return archive.Hash(text)
}

// Find opens the owner's study of a name, in any letter case, or else the one whose ID begins so.
func (s Shelf) Find(ctx context.Context, text string) (Study, error) {
	const minPrefix = 4
	listed, err := s.List(ctx)
	if err != nil {
		return Study{}, err
	}
	found := slices.DeleteFunc(slices.Clone(listed), func(info Info) bool { return !strings.EqualFold(info.Name, record.Squeeze(text)) })
	if len(found) == 0 && len(text) >= minPrefix {
		found = slices.DeleteFunc(listed, func(info Info) bool { return !strings.HasPrefix(info.ID, strings.ToLower(text)) })
	}
	switch len(found) {
	case 0:
		return Study{}, words.Refusal("studies.not-found.name", "Name", words.Excerpt(text), "Cause", ErrNotFound)
	case 1:
		return s.Open(ctx, found[0].ID)
	}
	return Study{}, words.Refusal("studies.invalid.several", "Name", words.Excerpt(text), "Number", len(found))
}

// NameFor names the study of a record: as it was exported, by its players, or by its game.
func NameFor(rec record.Record, language *words.Language) string {
	if name := Fit(rec.Study); name != "" {
		return name
	}
	if !slices.ContainsFunc(rec.Players, func(player record.Player) bool { return !record.IsStated(player.Name) }) {
		var names []string
		for _, player := range rec.Players {
			names = append(names, language.Tell(view.Name(player)))
		}
		return Fit(strings.Join(names, " – "))
	}
	rules, err := catalog.Load(rec.Game)
	if err != nil {
		return Fit(rec.Game)
	}
	return language.Say("studies.default-name", "Game", view.GameName(rules))
}

// Fit shortens a text to a name.
func Fit(text string) string {
	letters := []rune(record.Squeeze(text))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxName)]))
}
