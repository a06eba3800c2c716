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
	ZoneRequest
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
}

// convert writes a record that need not be in the library. It is read as any
// file is, so nothing unchecked reaches a writer.
func (c *call) convert(request ConvertRequest) (File, error) {
	content, err := c.Body(c.Limits.BodyBytes)
	if err != nil {
		return File{}, err
	}
	return download(request.Format, request.Zone, func(yield func(archive.Game, error) bool) {
		for entry := range formats.Read(formats.Source{Name: c.language.Say("api.content"), Reader: bytes.NewReader(content)}) {
			if !yield(archive.Game{Record: entry.Record}, entry.Err) {
				return
			}
		}
	})
}

func (c *call) export(request ExportRequest) (File, error) {
	if request.IDs == "" {
		return download(request.Format, request.Zone, c.Library.EachGame(c.ctx, c.visible(request.Filter)))
	}
	texts := strings.Split(request.IDs, ",")
	if len(texts) > maxPage {
		return File{}, words.Refusal("api.invalid.ids", "Most", maxPage)
	}
	games := make([]archive.Game, len(texts))
	for index, text := range texts {
		id, err := parseGameID(text)
		if err == nil {
			games[index], err = c.Rooms.Game(c.ctx, c.visitor, id)
		}
		if err != nil {
			return File{}, err
		}
	}
	return download(request.Format, request.Zone, func(yield func(archive.Game, error) bool) {
		for _, stored := range games {
			if !yield(stored, nil) {
				return
			}
		}
	})
}

// download makes a file of games. Games that the format
// cannot hold are left out; if that is all of them, the first one's reason is the refusal.
func download(format, zoneName string, games iter.Seq2[archive.Game, error]) (File, error) {
	kind, formatErr := formats.NewWriter(format, io.Discard)
	zone, zoneErr := record.Zone(zoneName)
	if err := cmp.Or(formatErr, zoneErr); err != nil {
		return File{}, err
	}
	return File{Name: "parlor" + kind.Extension, MediaType: kind.MediaType, WriteTo: func(out io.Writer) error {
		file, err := formats.NewWriter(format, out)
		if err != nil {
			return err
		}
		file.Zone = zone
		return writeAll(file, games)
	}}, nil
}

func writeAll(file *formats.Writer, games iter.Seq2[archive.Game, error]) error {
	var unfit error
	written := 0
	for stored, err := range games {
		if err != nil {
			return err
		}
		switch err = file.Write(stored.Record); {
		case err == nil:
			written++
		case words.IsBadInput(err):
			unfit = cmp.Or(unfit, err)
		default:
			return err
		}
	}
	if written == 0 && unfit != nil {
		return unfit
	}
	return file.Close()
}
