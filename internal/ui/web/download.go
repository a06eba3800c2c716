package web

import (
	"bytes"
	"cmp"
	"io"
	"iter"
	"mime"
	"net/http"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// convert writes a record that need not be in the library. It is read as any
// file is, so nothing unchecked reaches a writer.
func (s *Server) convert(c *call) error {
	content, err := io.ReadAll(c.body(c.bodyBytes))
	if err != nil {
		return words.Refusal("api.invalid.body", "Reason", err)
	}
	return c.download(func(yield func(store.Game, error) bool) {
		for entry := range formats.Read(formats.Source{Name: c.language.Say("api.content"), Reader: bytes.NewReader(content)}) {
			if !yield(store.Game{Record: entry.Record}, entry.Err) {
				return
			}
		}
	})
}

func (s *Server) export(c *call) error {
	if c.query("ids") == "" {
		return c.download(s.Store.EachGame(c.ctx, c.filter()))
	}
	texts := strings.Split(c.query("ids"), ",")
	if len(texts) > longestPage {
		return words.Refusal("api.invalid.ids", "Most", longestPage)
	}
	games := make([]store.Game, len(texts))
	for index, text := range texts {
		id, err := parseGameID(text)
		if err == nil {
			games[index], err = s.lobby.Game(c.ctx, c.visitor, id)
		}
		if err != nil {
			return err
		}
	}
	return c.download(func(yield func(store.Game, error) bool) {
		for _, stored := range games {
			if !yield(stored, nil) {
				return
			}
		}
	})
}

// download answers with a file in the query's format. Games that the format
// cannot hold are left out; if that is all of them, the first one's reason is the refusal.
func (c *call) download(games iter.Seq2[store.Game, error]) error {
	file, err := formats.NewWriter(c.query("format"), c)
	if err != nil {
		return err
	}
	c.writer.Header().Set("Content-Type", file.MediaType)
	c.writer.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "parlor" + file.Extension}))
	if err = writeAll(file, games); err != nil && c.streaming {
		// Half a file must not pass for a whole one.
		panic(http.ErrAbortHandler)
	}
	return err
}

func writeAll(file *formats.Writer, games iter.Seq2[store.Game, error]) error {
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
