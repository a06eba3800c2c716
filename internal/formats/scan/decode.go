// Package scan reads text as people save it, in whatever encoding and with
// whatever line ends, and hands it on as UTF-8 with LF, a bounded piece at a time.
package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Window is how much of a file is looked at to tell its encoding and its format.
const Window = 64 << 10

const byteOrderMark = "\uFEFF"

// Decode gives the text of a file. The result can peek a [Window] ahead.
func Decode(file io.Reader) *bufio.Reader {
	raw := bufio.NewReaderSize(file, Window)
	head, _ := raw.Peek(Window)
	if wide := wideEncoding(head); wide != nil {
		raw = bufio.NewReaderSize(wide.NewDecoder().Reader(raw), Window)
	}
	return bufio.NewReaderSize(&decoder{raw: raw, declared: declaredEncoding(head)}, Window)
}

// wideEncoding tells UTF-16 and UTF-32 by their mark, or else UTF-16 by the
// zero that stands beside each ASCII letter.
func wideEncoding(head []byte) encoding.Encoding {
	var zeros [2]int
	for index, value := range head {
		if value == 0 {
			zeros[index%2]++
		}
	}
	mostly := func(side int) bool { return zeros[side] > len(head)/8 && zeros[side] > 8*zeros[1-side] }
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\xfe\xff")), mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(head, []byte("\xff\xfe")), mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	return nil
}

// decoder settles the encoding line by line, since files are joined from
// many sources, and the first letter beyond ASCII may come very late.
type decoder struct {
	raw      *bufio.Reader
	declared encoding.Encoding
	line     []byte
	ready    []byte
	afterCR  bool
}

func (d *decoder) Read(into []byte) (int, error) {
	for len(d.ready) == 0 {
		if err := d.nextLine(); err != nil {
			return 0, err
		}
	}
	count := copy(into, d.ready)
	d.ready = d.ready[count:]
	return count, nil
}

func (d *decoder) nextLine() error {
	piece, err := d.nextPiece()
	if len(piece) == 0 {
		return err
	}
	size := len(piece)
	closesCRLF := d.afterCR && piece[0] == '\n'
	d.afterCR = piece[size-1] == '\r'
	if !closesCRLF {
		// Joined files have a mark on top of each part, and DOS closed a file with Ctrl-Z.
		piece = bytes.TrimSuffix(bytes.TrimPrefix(piece, []byte(byteOrderMark)), []byte("\x1a"))
		d.line = append(d.line[:0], toUTF8(piece, d.declared)...)
		if d.afterCR {
			d.line[len(d.line)-1] = '\n'
		}
		d.ready = d.line
	}
	_, err = d.raw.Discard(size)
	return err
}

// nextPiece peeks at the next line with its end, or at as many whole letters
// of a long line as the window holds.
func (d *decoder) nextPiece() ([]byte, error) {
	piece, _ := d.raw.Peek(d.raw.Buffered())
	end := bytes.IndexAny(piece, "\r\n")
	if end >= 0 {
		return piece[:end+1], nil
	}
	piece, err := d.raw.Peek(Window)
	if end = bytes.IndexAny(piece, "\r\n"); end >= 0 {
		return piece[:end+1], nil
	}
	if errors.Is(err, io.EOF) {
		return piece, err
	} else if err != nil {
		return nil, err
	}
	// No letter of any encoding here goes on with a byte below '0'.
	for _, startsLetter := range []func(byte) bool{func(value byte) bool { return value < '0' }, utf8.RuneStart} {
		for end = len(piece) - 1; end > len(piece)/2; end-- {
			if startsLetter(piece[end]) {
				return piece[:end], nil
			}
		}
	}
	return piece, nil
}
