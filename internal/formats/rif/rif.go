package rif

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Opens reports whether a database begins at a line.
func Opens(line string, text []byte) bool {
	if line[0] != '<' {
		return false
	}
	line = strings.ToLower(line)
	return strings.HasPrefix(line, "<database") || strings.HasPrefix(line, "<?xml") && bytes.Contains(bytes.ToLower(text), []byte("<database"))
}

// Read yields each game as it comes to its end, and keeps only the tables. The hint may be nil.
func Read(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		source := &source{text: text}
		decoder, base := source.decoder(), newDatabase(hint)
		for {
			// A game counts as one value, whatever it is made of.
			if base.game == nil {
				source.length = 0
			}
			// Unlike Token, RawToken keeps no stack of the open elements.
			token, err := decoder.RawToken()
			switch token := token.(type) {
			case xml.StartElement:
				if base.game != nil && isNamed(token.Name, "game") && !yield(draft.Failed(words.Refusal("files.cut"))) {
					return
				}
				err = base.open(token)
			case xml.CharData:
				base.addText(token)
			case xml.EndElement:
				if base.field = nil; base.game != nil && isNamed(token.Name, "game") && !yield(base.finish()) {
					return
				}
				if base.game == nil && isNamed(token.Name, "database") {
					return
				}
			}
			if err != nil {
				yield(draft.Failed(&scan.Fatal{Cause: source.explain(err)}))
				return
			}
		}
	}
}

func isNamed(name xml.Name, want string) bool { return strings.EqualFold(name.Local, want) }

// source feeds the decoder byte by byte, so that it reads no further than the database.
type source struct {
	text *scan.Text
	// length counts the bytes of the value in hand.
	length  int
	isAtEnd bool
}

func (s *source) decoder() *xml.Decoder {
	decoder := xml.NewDecoder(s)
	// The site leaves entities of HTML, and bare ampersands, in what people have typed.
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(label string, raw io.Reader) (io.Reader, error) {
		charset, err := scan.Charset(label)
		if s.text.IsDecoded || err != nil {
			return raw, nil //nolint:nilerr // text in an unknown charset is refused once it is not UTF-8
		}
		return charset.NewDecoder().Reader(raw), nil
	}
	return decoder
}

func (s *source) ReadByte() (byte, error) {
	if s.length++; s.length > scan.MaxLine {
		return 0, words.Refusal("files.tree.long-value", "Most", scan.MaxLine)
	}
	value, err := s.text.ReadByte()
	// XML forbids control characters, and one in a remark should not cost the rest of the file.
	if s.isAtEnd = errors.Is(err, io.EOF); value < ' ' && value != '\n' {
		value = ' '
	}
	return value, err
}

func (s *source) Read(into []byte) (count int, err error) {
	if len(into) == 0 {
		return 0, nil
	}
	if into[0], err = s.ReadByte(); err != nil {
		return 0, err
	}
	return 1, nil
}

// explain words an error of the decoder.
func (s *source) explain(err error) error {
	syntax, isSyntax := errors.AsType[*xml.SyntaxError](err)
	switch {
	case s.isAtEnd:
		return words.Refusal("files.cut")
	case isSyntax && syntax.Msg == "invalid UTF-8":
		return scan.WrongCharset()
	case isSyntax:
		return words.Refusal("files.rif.syntax", "Line", syntax.Line)
	case strings.HasPrefix(err.Error(), "xml: "):
		return words.Refusal("files.rif.syntax", "Line", 1)
	}
	return err
}
