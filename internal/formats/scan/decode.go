// Package scan reads text with whatever line ends, and hands it on with LF, a
// bounded piece at a time. Bytes that are not in the text's charset come out
// as invalid UTF-8, so that a reader can refuse just the game that has them.
package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Window is how much of a file is looked at to tell its format.
const Window = 64 << 10

const byteOrderMark = "\uFEFF"

// marks are the byte-order marks. That of UTF-32 begins like that of UTF-16, so it comes first.
var marks = []struct {
	mark    string
	charset encoding.Encoding
}{
	{byteOrderMark, unicode.UTF8},
	{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

// Charset finds a charset by its WHATWG label. It is nil for an empty label.
func Charset(label string) (encoding.Encoding, error) {
	charset, _ := lookUp(label)
	if charset == nil && label != "" {
		return nil, words.Refusal("files.unknown-charset", "Name", label)
	}
	return charset, nil
}

// LegacyCharset is the charset of a label, or nil if that is unknown or a form of Unicode.
func LegacyCharset(label string) encoding.Encoding {
	if charset, name := lookUp(label); !strings.HasPrefix(name, "utf-") {
		return charset
	}
	return nil
}

// WrongCharset refuses text that is not in the charset that it was read in.
func WrongCharset() error { return words.Refusal("files.charset") }

// Spoil turns the marks that a decoder leaves for bad bytes into invalid UTF-8.
func Spoil(decoded []byte) []byte {
	return bytes.ReplaceAll(decoded, []byte("\uFFFD"), []byte{0xff})
}

// Decode gives the text of a file in the charset of its byte-order mark, else
// in the given one, which may be nil, and else as it stands.
func Decode(file io.Reader, charset encoding.Encoding) *Text {
	raw := bufio.NewReaderSize(file, Window)
	head, _ := raw.Peek(len(marks[1].mark))
	spoils := charset != nil && charset != unicode.UTF8
	for _, marked := range marks {
		if bytes.HasPrefix(head, []byte(marked.mark)) {
			charset, spoils = marked.charset, false
			break
		}
	}
	if charset != nil && charset != unicode.UTF8 {
		raw = bufio.NewReaderSize(charset.NewDecoder().Reader(raw), Window)
	}
	return &Text{Reader: bufio.NewReaderSize(&lineEnds{raw: raw, spoils: spoils}, Window), IsDecoded: charset != nil}
}

// lineEnds turns CR and CRLF into LF.
type lineEnds struct {
	raw             *bufio.Reader
	spoils, afterCR bool
	line, ready     []byte
}

func (l *lineEnds) Read(into []byte) (int, error) {
	for len(l.ready) == 0 {
		if err := l.nextLine(); err != nil {
			return 0, err
		}
	}
	count := copy(into, l.ready)
	l.ready = l.ready[count:]
	return count, nil
}

func (l *lineEnds) nextLine() error {
	piece, err := l.nextPiece()
	if len(piece) == 0 {
		return err
	}
	size := len(piece)
	closesCRLF := l.afterCR && piece[0] == '\n'
	l.afterCR = piece[size-1] == '\r'
	if !closesCRLF {
		// Joined files have a mark on top of each part, and DOS closed a file with Ctrl-Z or zeros.
		l.line = append(l.line[:0], bytes.TrimRight(bytes.TrimPrefix(piece, []byte(byteOrderMark)), "\x1a\x00")...)
		if l.afterCR {
			l.line[len(l.line)-1] = '\n'
		}
		if l.ready = l.line; l.spoils {
			l.ready = Spoil(l.line)
		}
	}
	_, err = l.raw.Discard(size)
	return err
}

// nextPiece peeks at the next line with its end, or at as much of it as the window holds.
func (l *lineEnds) nextPiece() (piece []byte, err error) {
	for _, size := range []int{l.raw.Buffered(), Window} {
		piece, err = l.raw.Peek(size)
		if end := bytes.IndexAny(piece, "\r\n"); end >= 0 {
			return piece[:end+1], nil
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return piece, err
}
