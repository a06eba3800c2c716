package service

import (
	"cmp"
	"context"
	"iter"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/study"
)

// Studies are the visitor's own, the last changed first.
type Studies struct {
	Studies []study.Info `json:"studies"`
}

// Study is a stored tree of moves.
type Study struct {
	study.Info
	// Own tells that the visitor may change it.
	Own bool `json:"own"`
	// Record holds the tree. Only reading a study gives it, and editing one whose newest revision the editor has not seen.
	Record *record.Record `json:"record,omitempty"`
}

// NewStudy tells of a file whose games are to become the one tree of a study.
type NewStudy struct {
	UploadRequest
	// Title is the study's name. Without one it is named after the players or the game.
	Title string `json:"title,omitempty"`
	// Result is one that the moves do not show, such as "O wins, resignation".
	Result string `json:"result,omitempty"`
}

// StudyChange holds what is to change. The rest stays.
type StudyChange struct {
	Name *string `json:"name,omitempty"`
	// Shared lets anyone with the ID read the study. Members and the host may share.
	Shared *bool `json:"shared,omitempty"`
}

// EditRequest holds edits, which are stored all or none. Without any, it asks for what is newer than the revision.
type EditRequest struct {
	Edits []study.Edit `json:"edits"`
	// Revision is the one that the editor has seen.
	Revision int64 `json:"revision,omitempty"`
}

// StudyExport says how to write a study.
type StudyExport struct {
	// Format is one of the site's formats.
	Format string `json:"format"`
	ZoneRequest
}

// TwinsRequest is a tree that need not be stored.
type TwinsRequest struct {
	// Game is the game's spec and Start its first position.
	Game  string           `json:"game"`
	Start string           `json:"start"`
	Line  record.Variation `json:"line"`
}

// Transpositions holds a group for each position that several nodes of a tree reach, in any orientation.
type Transpositions struct {
	Groups [][]study.Twin `json:"groups"`
}

// studies are the visitor's. One is no larger than the file that its owner may bring it back by.
func (c *call) studies() study.Shelf {
	return study.Shelf{Store: c.Library, Owner: c.owner(), Now: c.Time.Now, MaxBytes: c.maxFileBytes()}
}

// onStudy does work on the study in the path once a thread is free, since a large tree takes a moment to read.
func (c *call) onStudy(work func(shelf study.Shelf, ctx context.Context, id string) (study.Study, error)) (found study.Study, err error) {
	err = c.Threads.Run(c.ctx, c.visitor.ID, Short, func(ctx context.Context) (err error) {
		found, err = work(c.studies(), ctx, c.PathValue("id"))
		return err
	})
	return found, err
}

func (c *call) studyOf(info study.Info) Study { return Study{Info: info, Own: info.Owner == c.owner()} }

func (c *call) listStudies(Nothing) (Studies, error) {
	listed, err := c.studies().List(c.ctx)
	return Studies{append([]study.Info{}, listed...)}, err
}

func (c *call) createStudy(request NewStudy) (answer Study, err error) {
	err = c.upload(request.UploadRequest, nil, func(entries iter.Seq[formats.Entry]) error {
		var merger study.Merger
		for entry := range entries {
			if entry.Err != nil {
				return entry.Err
			} else if err := merger.Add(entry.Record); err != nil {
				return err
			}
		}
		rec, _ := merger.Record() // A file without games has yielded an error.
		if err := stateResult(&rec, request.Result); err != nil {
			return err
		}
		made, err := c.studies().Create(c.ctx, cmp.Or(request.Title, study.NameFor(rec, c.language)), rec)
		answer = c.studyOf(made.Info)
		return err
	})
	return answer, err
}

func (c *call) showStudy(Nothing) (Study, error) {
	found, err := c.onStudy(study.Shelf.Open)
	if err != nil {
		return Study{}, err
	}
	answer := c.studyOf(found.Info)
	answer.Record = new(found.Record())
	return answer, nil
}

func (c *call) changeStudy(request StudyChange) (Study, error) {
	changed, err := c.onStudy(func(shelf study.Shelf, ctx context.Context, id string) (study.Study, error) {
		return shelf.Change(ctx, id, func(found *study.Study) error {
			found.Name, found.Shared = *cmp.Or(request.Name, &found.Name), *cmp.Or(request.Shared, &found.Shared)
			// The host can suspend a member, but has no hold on what a guest would publish.
			if found.Shared && !c.visitor.Host && !session.IsMember(c.visitor.ID) {
				return words.Refusal("studies.forbidden.share")
			}
			return nil
		})
	})
	return c.studyOf(changed.Info), err
}

func (c *call) editStudy(request EditRequest) (Study, error) {
	work, expected := study.Shelf.Open, request.Revision
	if len(request.Edits) > 0 {
		expected++
		work = func(shelf study.Shelf, ctx context.Context, id string) (study.Study, error) {
			return shelf.Edit(ctx, id, request.Edits...)
		}
	}
	edited, err := c.onStudy(work)
	answer := c.studyOf(edited.Info)
	if err == nil && edited.Revision != expected {
		answer.Record = new(edited.Record())
	}
	return answer, err
}

func (c *call) deleteStudy(Nothing) (Nothing, error) {
	_, err := c.onStudy(study.Shelf.Delete)
	return Nothing{}, err
}

func (c *call) restoreStudy(Nothing) (Study, error) {
	restored, err := c.onStudy(study.Shelf.Restore)
	return c.studyOf(restored.Info), err
}

func (c *call) exportStudy(request StudyExport) (File, error) {
	found, err := c.onStudy(study.Shelf.Open)
	if err != nil {
		return File{}, err
	}
	return Download(request.Format, request.Zone, nil, func(yield func(archive.Game, error) bool) { yield(archive.Game{Record: found.Export()}, nil) })
}

// WithStudies yields some games, and then each study of a shelf as a game without an id.
func WithStudies(ctx context.Context, games iter.Seq2[archive.Game, error], shelf study.Shelf) iter.Seq2[archive.Game, error] {
	return func(yield func(archive.Game, error) bool) {
		for stored, err := range games {
			if !yield(stored, err) {
				return
			}
		}
		for rec, err := range shelf.Export(ctx) {
			if !yield(archive.Game{Record: rec}, err) {
				return
			}
		}
	}
}

func (c *call) findTranspositions(request TwinsRequest) (answer Transpositions, err error) {
	tree, err := study.NewTree(record.Record{Game: request.Game, Start: request.Start})
	if err != nil {
		return answer, err
	}
	err = c.Threads.Run(c.ctx, c.visitor.ID, Short, func(ctx context.Context) error {
		if _, err := tree.Apply(study.Edit{Op: study.Add, Line: &request.Line}); err != nil {
			return err
		}
		answer.Groups, err = tree.Twins(ctx)
		return err
	})
	return answer, err
}
