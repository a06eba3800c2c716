package service

import (
	"bytes"
	"cmp"
	"io"
	"iter"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/diagram"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// File is an answer that is saved and not shown.
type File struct {
	Name, MediaType string
	// WriteTo may still refuse, as long as it has written nothing.
	WriteTo func(io.Writer) error
}

// ConvertRequest says what to make of a file.
type ConvertRequest struct {
	// Format is one of the site's formats.
	Format string `json:"format"`
	// Result is one that the moves do not show, such as "O wins, resignation".
	Result string `json:"result,omitempty"`
	ZoneRequest
	diagram.Options
}

// ZoneRequest says where the visitor is.
type ZoneRequest struct {
	// Zone, such as "Asia/Tokyo", is the time zone of dates. Without it they are in the server's.
	Zone string `json:"zone,omitempty"`
}

// ExportRequest picks games of the library to write.
type ExportRequest struct {
	// Format is one of the site's formats.
	Format string `json:"format"`
	archive.Filter
	// IDs, such as "1,2", take the place of the filter.
	IDs string `json:"ids,omitempty"`
	diagram.Options
	// Studies adds all the visitor's studies to the games that pass the filter, and in JSONL their progress in puzzles, lessons and drills.
	Studies bool `json:"studies,omitempty"`
}

// convert writes a record that need not be in the library. It is read as any
// file is, so nothing unchecked reaches a writer.
func (c *call) convert(request ConvertRequest) (File, error) {
	content, err := c.Body(c.maxFileBytes())
	if err != nil {
		return File{}, err
	}
	return download(request.Format, request.Zone, request.Options, nil, func(yield func(archive.Game, error) bool) {
		for entry := range formats.Read(formats.Source{Name: c.language.Say("api.content"), Reader: bytes.NewReader(content)}) {
			if entry.Err == nil {
				entry.Err = stateResult(&entry.Record, request.Result)
			}
			if !yield(archive.Game{Record: entry.Record}, entry.Err) {
				return
			}
		}
	})
}

func (c *call) export(request ExportRequest) (File, error) {
	var learned []record.Progress
	if request.Studies && request.IDs == "" {
		var err error
		if learned, err = c.learner().Export(c.ctx); err != nil {
			return File{}, err
		}
	}
	return download(request.Format, request.Zone, request.Options, learned, c.exported(request))
}

// ExportSummary tells what an exported file holds.
type ExportSummary struct {
	Written int `json:"written"`
	// LeftOut counts the games that the format cannot hold, and those of a damaged library that cannot be read.
	LeftOut int `json:"left_out"`
	// Remarks tell why those are left out, and what the others lose.
	Remarks []string `json:"remarks"`
}

func (c *call) summarizeExport(request ExportRequest) (ExportSummary, error) {
	file, err := newWriter(request.Format, request.Options, io.Discard)
	if err != nil {
		return ExportSummary{}, err
	}
	done, err := writeAll(file, nil, c.exported(request))
	summary := ExportSummary{done.written, done.leftOut, []string{}}
	for _, reason := range []error{done.lost, done.unfit} {
		if reason != nil {
			summary.Remarks = append(summary.Remarks, sentence(c.language, reason))
		}
	}
	for _, warning := range file.Warnings() {
		summary.Remarks = append(summary.Remarks, sentence(c.language, &words.Error{Message: warning}))
	}
	return summary, err
}

// exported yields the games that a request picks. A wrong id comes before any of them.
func (c *call) exported(request ExportRequest) iter.Seq2[archive.Game, error] {
	if request.IDs == "" {
		games := c.Library.EachGame(c.ctx, c.visible(request.Filter))
		if request.Studies {
			return WithStudies(c.ctx, games, c.studies())
		}
		return games
	}
	return func(yield func(archive.Game, error) bool) {
		games, err := c.gamesByID(strings.Split(request.IDs, ","))
		if err != nil {
			yield(archive.Game{}, err)
		}
		for _, stored := range games {
			if !yield(stored, nil) {
				return
			}
		}
	}
}

func (c *call) gamesByID(texts []string) ([]archive.Game, error) {
	if len(texts) > maxPage {
		return nil, words.Refusal("api.invalid.ids", "Most", maxPage)
	}
	games := make([]archive.Game, len(texts))
	for index, text := range texts {
		id, err := archive.ParseID(text)
		if err == nil {
			games[index], err = c.Rooms.Game(c.ctx, c.visitor, id)
		}
		if err != nil {
			return nil, err
		}
	}
	return games, nil
}

// Download makes a file of a person's progress and games. Games that the format
// cannot hold are left out; if that is all of them, the first one's reason is the refusal.
func Download(format, zoneName string, learned []record.Progress, games iter.Seq2[archive.Game, error]) (File, error) {
	return download(format, zoneName, diagram.Options{}, learned, games)
}

func download(format, zoneName string, drawing diagram.Options, learned []record.Progress, games iter.Seq2[archive.Game, error]) (File, error) {
	kind, formatErr := newWriter(format, drawing, io.Discard)
	zone, zoneErr := record.Zone(zoneName)
	if err := cmp.Or(formatErr, zoneErr); err != nil {
		return File{}, err
	}
	return File{Name: "parlor" + kind.Extension, MediaType: kind.MediaType, WriteTo: func(out io.Writer) error {
		file, err := newWriter(format, drawing, out)
		if err != nil {
			return err
		}
		file.Zone = zone
		done, err := writeAll(file, learned, games)
		if err == nil && done.written == 0 {
			return cmp.Or(done.unfit, done.lost)
		}
		return err
	}}, nil
}

func newWriter(format string, drawing diagram.Options, out io.Writer) (*formats.Writer, error) {
	file, err := formats.NewWriter(format, out)
	if err != nil {
		return nil, err
	}
	return file, file.SetDrawing(drawing)
}

// tally is what became of the games for a file.
type tally struct {
	written, leftOut int
	// unfit is why the format cannot hold the first game that it leaves out, and lost names those that cannot be read.
	unfit, lost error
}

func writeAll(file *formats.Writer, learned []record.Progress, games iter.Seq2[archive.Game, error]) (done tally, err error) {
	var lost []int64
	for stored, err := range games {
		if err != nil && stored.ID != 0 {
			done.leftOut, lost = done.leftOut+1, append(lost, stored.ID)
			continue
		} else if err != nil {
			return done, err
		}
		switch err = file.Write(stored.Record); {
		case err == nil:
			done.written++
		case words.IsBadInput(err):
			done.leftOut, done.unfit = done.leftOut+1, cmp.Or(done.unfit, err)
		default:
			return done, err
		}
	}
	if len(lost) > 0 {
		done.lost = archive.Lost(lost, done.written)
	}
	if err := file.WriteProgress(learned); err != nil {
		return done, err
	}
	return done, file.Close()
}
