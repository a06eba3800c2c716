package service

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
)

const (
	// maxRead bounds the games of an answer, and maxRemarks each kind of sentence about them.
	maxRead    = 200
	maxRemarks = 20
)

// UploadRequest tells of a file, or of pasted text, in any format.
type UploadRequest struct {
	// Game is for content that names none.
	Game string `json:"game,omitempty"`
	// Encoding is the content's charset, by its WHATWG label, where that is not UTF-8.
	Encoding string `json:"encoding,omitempty"`
	// From is the content's format, such as "pgn", where it cannot be told.
	From string `json:"from,omitempty"`
	// Name is what sentences call the file.
	Name string `json:"name,omitempty"`
	// Beside, such as "WTH.JOU:4016/WTH.TRN:536", gives the name and the bytes of each
	// of WTHOR's name files that come before the content in the body.
	Beside string `json:"beside,omitempty"`
}

// FileGames are the games of a file, none of which is stored.
type FileGames struct {
	Remarks
	Games []Game `json:"games"`
}

// Remarks are what a file's reader has to say.
type Remarks struct {
	Problems []string `json:"problems"`
	Warnings []string `json:"warnings"`
	// Refused counts the problems, listed or not.
	Refused int `json:"refused"`
}

func newRemarks() Remarks { return Remarks{Problems: []string{}, Warnings: []string{}} }

func (r *Remarks) note(c *call, entry formats.Entry) {
	if entry.Err != nil {
		if r.Refused++; r.Refused <= maxRemarks {
			problem := entry.Err
			if located, is := errors.AsType[*words.Error](problem); is {
				problem = withoutFlag(located.Message)
			}
			r.Problems = append(r.Problems, sentence(c.language, problem))
		}
	}
	for _, warning := range entry.Warnings[:min(len(entry.Warnings), maxRemarks-len(r.Warnings))] {
		r.Warnings = append(r.Warnings, sentence(c.language, withoutFlag(warning)))
	}
}

// flagless holds what the page says in place of the sentences that name a flag.
var flagless = map[string]string{
	"files.needs-game":           "api.file.needs-game",
	"files.ambiguous":            "api.file.ambiguous",
	"files.charset":              "api.file.charset",
	"files.binary":               "api.file.binary",
	"files.sgf.go":               "api.file.go",
	"files.wthor.names":          "api.file.names",
	"files.warning.no-names":     "api.file.no-names",
	"files.warning.unread-texts": "api.file.unread-texts",
	"files.not-othello":          "api.file.not-othello",
	"files.warning.freestyle":    "api.file.freestyle",
	"files.warning.hint-unused":  "api.file.hint-unused",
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
func (c *call) upload(request UploadRequest, onProgress func(record.Progress), use func(entries iter.Seq[formats.Entry]) error) (err error) {
	source := formats.Source{Name: cmp.Or(request.Name, c.language.Say("api.content"))}
	if request.Game != "" {
		if source.Game, err = catalog.Load(request.Game); err != nil {
			return err
		}
	}
	if source.Options, err = formats.NewOptions(source.Game, request.Encoding, request.From); err != nil {
		return err
	}
	source.OnProgress = onProgress
	content, err := c.Body(c.maxFileBytes())
	if err != nil {
		return err
	}
	if source.Folder, content, err = splitBody(content, request.Beside); err != nil {
		return err
	}
	source.Reader = bytes.NewReader(content)
	length := Short
	if int64(len(content)) > c.Limits.BodyBytes {
		length = Long
	}
	return c.Threads.Run(c.ctx, c.visitor.ID, length, func(context.Context) error { return use(formats.Read(source)) })
}

func (c *call) maxFileBytes() int64 {
	if c.visitor.Host {
		return c.Limits.HostFileBytes
	}
	return c.Limits.FileBytes
}

// splitBody parts the files that [UploadRequest.Beside] names from the content. They stay in memory.
func splitBody(body []byte, beside string) (folder fstest.MapFS, content []byte, err error) {
	const maxFiles = 16
	folder = fstest.MapFS{}
	for part := range strings.FieldsFuncSeq(beside, func(letter rune) bool { return letter == '/' }) {
		colon := strings.LastIndexByte(part, ':')
		size, err := strconv.Atoi(part[colon+1:])
		if colon < 1 || err != nil || size < 0 || size > len(body) || len(folder) == maxFiles {
			return nil, nil, words.Refusal("api.invalid.field", "Name", "beside")
		}
		folder[part[:colon]], body = &fstest.MapFile{Data: body[:size]}, body[size:]
	}
	return folder, body, nil
}

func (c *call) readGames(request UploadRequest) (FileGames, error) {
	answer := FileGames{newRemarks(), []Game{}}
	err := c.upload(request, nil, func(entries iter.Seq[formats.Entry]) error {
		for entry := range entries {
			if len(answer.Games) == maxRead {
				answer.Warnings = append(answer.Warnings, c.language.Say("api.more-games", "Most", maxRead))
				break
			}
			if answer.note(c, entry); entry.Err != nil {
				continue
			}
			read, err := c.gameOf(archive.Game{Record: entry.Record})
			if err != nil {
				return err
			}
			answer.Games = append(answer.Games, read)
		}
		return nil
	})
	return answer, err
}
