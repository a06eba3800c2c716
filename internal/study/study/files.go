package study

import (
	"context"
	"errors"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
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
func (s Shelf) Import(ctx context.Context, records []record.Record) (added []string, known int, err error) {
	for _, rec := range records {
		isKnown, err := s.has(ctx, rec)
		if err != nil {
			return added, known, err
		} else if isKnown {
			known++
			continue
		}
		made, err := s.Create(ctx, Fit(rec.Study), rec)
		if err != nil {
			return added, known, err
		}
		added = append(added, made.ID)
	}
	return added, known, nil
}

func (s Shelf) has(ctx context.Context, rec record.Record) (bool, error) {
	listed, err := s.List(ctx)
	lines := rec.Tree().Line()
	moves, _ := lines.Size()
	for _, info := range listed {
		if info.Name != Fit(rec.Study) || info.Game != rec.Game || info.Moves != moves {
			continue
		}
		if stored, err := s.Open(ctx, info.ID); err != nil || stored.source.Start == rec.Start && reflect.DeepEqual(stored.Root.Line(), lines) {
			return err == nil, err
		}
	}
	return false, err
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
