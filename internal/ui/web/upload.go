package web

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// maxRead bounds the games of an answer, and maxRemarks each kind of sentence about them.
	maxRead    = 200
	maxRemarks = 20
)

// remarks are what a file's reader has to say.
type remarks struct {
	Problems []string `json:"problems"`
	Warnings []string `json:"warnings"`
	// Refused counts the problems, listed or not.
	Refused int `json:"refused"`
}

func newRemarks() remarks { return remarks{Problems: []string{}, Warnings: []string{}} }

func (r *remarks) note(c *call, entry formats.Entry) {
	if entry.Err != nil {
		if r.Refused++; r.Refused <= maxRemarks {
			problem := entry.Err
			if located, is := errors.AsType[*words.Error](problem); is {
				problem = withoutFlag(located.Message)
			}
			r.Problems = append(r.Problems, c.sentence(problem))
		}
	}
	for _, warning := range entry.Warnings[:min(len(entry.Warnings), maxRemarks-len(r.Warnings))] {
		r.Warnings = append(r.Warnings, c.sentence(withoutFlag(warning)))
	}
}

// flagless holds what the page says in place of the sentences that name --game.
var flagless = map[string]string{
	"files.needs-game":          "api.file.needs-game",
	"files.not-othello":         "api.file.not-othello",
	"files.warning.freestyle":   "api.file.freestyle",
	"files.warning.hint-unused": "api.file.hint-unused",
}

// withoutFlag rewords a remark, which names a place in a file and holds a sentence about it.
func withoutFlag(remark words.Message) error {
	remark.Args = slices.Clone(remark.Args)
	for index, arg := range remark.Args {
		held, _ := arg.(words.Message)
		if cause, isError := arg.(error); isError {
			if phrased, is := errors.AsType[*words.Error](cause); is {
				held = phrased.Message
			}
		}
		if id, found := flagless[held.ID]; found {
			remark.Args[index] = words.New(id, held.Args...)
		}
	}
	return &words.Error{Message: remark}
}

// upload takes in a file, and has its games read once a thread is free. The
// whole file arrives first, so a slow sender holds no thread, and one that is
// too large changes nothing.
func (s *Server) upload(c *call, use func(entries iter.Seq[formats.Entry]) error) error {
	// The name is only for sentences, and the source has no folder to look in.
	source := formats.Source{Name: cmp.Or(c.query("name"), c.language.Say("api.content"))}
	if spec := c.query("game"); spec != "" {
		rules, err := catalog.Load(spec)
		if err != nil {
			return err
		}
		source.Game = rules
	}
	leave, err := s.uploads.enter(c.visitor.ID)
	if err != nil {
		return err
	}
	defer leave()
	most := s.Limits.FileBytes
	if c.visitor.Host {
		most = s.Limits.HostFileBytes
	}
	content, err := io.ReadAll(c.body(most))
	if err != nil {
		return words.Refusal("api.invalid.body", "Reason", err)
	}
	source.Reader = bytes.NewReader(content)
	return s.labour(c, func() error { return use(formats.Read(source)) })
}

func (s *Server) readGames(c *call) error {
	answer := struct {
		remarks
		Games []gameAnswer `json:"games"`
	}{newRemarks(), []gameAnswer{}}
	return s.upload(c, func(entries iter.Seq[formats.Entry]) error {
		for entry := range entries {
			if len(answer.Games) == maxRead {
				answer.Warnings = append(answer.Warnings, c.language.Say("api.more-games", "Most", maxRead))
				break
			}
			if answer.note(c, entry); entry.Err != nil {
				continue
			}
			read, err := c.gameOf(store.Game{Record: entry.Record})
			if err != nil {
				return err
			}
			answer.Games = append(answer.Games, read)
		}
		return c.reply(answer)
	})
}

type importAnswer struct {
	remarks
	Added int `json:"added"`
	Known int `json:"known"`
}

func (s *Server) importGames(c *call) error {
	answer := &importAnswer{remarks: newRemarks()}
	add := s.importOwn
	if c.visitor.Host {
		add = s.importAll
	}
	if err := s.upload(c, func(entries iter.Seq[formats.Entry]) error { return add(c, entries, answer) }); err != nil {
		return err
	}
	return c.reply(answer)
}

func (s *Server) importAll(c *call, entries iter.Seq[formats.Entry], answer *importAnswer) error {
	into := s.Store.NewImport()
	if err := library.Import(c.ctx, into, entries, func(entry formats.Entry) { answer.note(c, entry) }); err != nil {
		return err
	}
	err := into.Flush(c.ctx)
	answer.Added, answer.Known = into.Added, into.Known
	return err
}

// importOwn adds a file to a visitor's own games, if there is space for all of it.
func (s *Server) importOwn(c *call, entries iter.Seq[formats.Entry], answer *importAnswer) error {
	var records []record.Record
	for entry := range entries {
		if answer.note(c, entry); entry.Err == nil {
			records = append(records, entry.Record)
		}
		if len(records) > s.Limits.VisitorGames {
			break
		}
	}
	if err := s.lobby.AllowGames(c.ctx, c.visitor, len(records)); err != nil {
		return err
	}
	// Short transactions keep the moves of running games from waiting.
	const gamesAtOnce = 10
	into := s.Store.NewImportFor(c.visitor.ID)
	for chunk := range slices.Chunk(records, gamesAtOnce) {
		for _, rec := range chunk {
			if err := into.Add(c.ctx, rec); err != nil {
				return err
			}
		}
		if err := into.Flush(c.ctx); err != nil {
			return err
		}
	}
	answer.Added, answer.Known = into.Added, into.Known
	return nil
}
