package service

import (
	"context"
	"iter"
	"regexp"
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/study/progress"
)

// Preview is what a whole file holds.
type Preview struct {
	Remarks
	// Counts holds the number of readable games for each game's spec.
	Counts map[string]int `json:"counts"`
	// First is the first of them, by which to check the names and the rule.
	First *Game `json:"first,omitempty"`
	// Progress tells that it holds someone's progress in puzzles, lessons or drills.
	Progress bool `json:"progress,omitempty"`
}

func (c *call) previewImport(request UploadRequest) (Preview, error) {
	answer := Preview{Remarks: newRemarks(), Counts: map[string]int{}}
	err := c.upload(request, func(record.Progress) { answer.Progress = true }, func(entries iter.Seq[formats.Entry]) error {
		for entry := range entries {
			if err := c.ctx.Err(); err != nil {
				return err
			}
			if answer.note(c, entry); entry.Err != nil {
				continue
			}
			if answer.Counts[entry.Record.Game]++; answer.First == nil {
				first, err := c.gameOf(archive.Game{Record: entry.Record})
				if err != nil {
					return err
				}
				answer.First = &first
			}
		}
		return nil
	})
	return answer, err
}

// ImportRequest tells of a file whose games are to be stored.
type ImportRequest struct {
	UploadRequest
	// Import is a name of one's own choice, of up to 64 letters and digits. The files of one name can be undone together for a day.
	Import string `json:"import,omitempty"`
}

var importName = regexp.MustCompile(`^[0-9A-Za-z]{0,64}$`)

// Imported tells what became of a file's games.
type Imported struct {
	Remarks
	Added int `json:"added"`
	// Known counts those that were in the library already.
	Known int `json:"known"`
	// Studies holds the IDs of the exported studies that were added.
	Studies []string `json:"studies,omitempty"`
	// Progress tells that progress in puzzles, lessons or drills was added. Undoing the import takes back only that of the studies that it removes.
	Progress bool `json:"progress,omitempty"`
}

func (c *call) learner() progress.Learner {
	return progress.Learner{Store: c.Library, Owner: c.owner()}
}

func (c *call) importGames(request ImportRequest) (Imported, error) {
	answer := Imported{Remarks: newRemarks()}
	if !importName.MatchString(request.Import) {
		return answer, words.Refusal("api.invalid.import")
	}
	var learned []record.Progress
	keep := func(part record.Progress) { learned = append(learned, part) }
	err := c.upload(request.UploadRequest, keep, func(entries iter.Seq[formats.Entry]) (err error) {
		var studies []record.Record
		var records iter.Seq[record.Record] = func(yield func(record.Record) bool) {
			for entry := range entries {
				if answer.note(c, entry); entry.Err == nil && entry.Record.Study != "" {
					studies = append(studies, entry.Record)
				} else if entry.Err == nil && !yield(entry.Record) {
					return
				}
			}
		}
		if !c.visitor.Host {
			if records, err = c.withinQuota(records); err != nil {
				return err
			}
		}
		answer.Added, answer.Known, err = c.Library.ImportFile(c.ctx, c.owner(), request.Import, records)
		if err != nil {
			return err
		}
		added, known, err := c.studies().Import(c.ctx, request.Import, studies)
		if err != nil {
			return err
		}
		answer.Studies, answer.Known, answer.Progress = added, answer.Known+known, len(learned) > 0
		return c.learner().Import(c.ctx, learned)
	})
	return answer, err
}

func (c *call) undoImport(Nothing) (Deleted, error) {
	name := c.PathValue("name")
	if !importName.MatchString(name) {
		return Deleted{}, words.Refusal("api.invalid.import")
	}
	deleted, err := c.Library.UndoImport(c.ctx, c.owner(), name)
	if err == nil {
		err = c.Threads.Run(c.ctx, c.visitor.ID, Short, func(ctx context.Context) error { return c.studies().UndoImport(ctx, name) })
	}
	return Deleted{deleted}, err
}

// maxVisitorTree bounds the moves and the characters of notes, together, in a tree that a visitor stores.
const maxVisitorTree = 100_000

// withinQuota reads a file ahead, and refuses it unless the visitor has space for all of it.
func (c *call) withinQuota(records iter.Seq[record.Record]) (iter.Seq[record.Record], error) {
	var all []record.Record
	for rec := range records {
		// The quota counts games, so one must not be of any size.
		if moves, notes := rec.MainLine().Size(); len(rec.Variations) > 0 && moves+notes > maxVisitorTree {
			return nil, words.Refusal("api.invalid.tree", "Most", maxVisitorTree)
		}
		if all = append(all, rec); len(all) > c.Limits.VisitorGames {
			break
		}
	}
	return slices.Values(all), c.Rooms.AllowGames(c.ctx, c.visitor, len(all))
}
