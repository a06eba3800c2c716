package tree

import (
	"bytes"
	"regexp"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/parlor-games/parlor/internal/formats/scan"
)

// declaration finds CA, unless the game ends before it.
var declaration = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\)\s*\(\s*;|\bCA\[\s*([\w-]+)\s*\]`) })

// declared decodes the values of a game in the charset that its CA names. It
// goes letter by letter, since the second byte of one may look like "]" or "\".
type declared struct {
	decoder *encoding.Decoder
	// raw holds the game's bytes beyond ASCII, as the file has them.
	raw []byte
}

// declaredIn looks ahead, since names may stand before CA. It is nil for UTF-8.
func declaredIn(text *scan.Text) *declared {
	head, _ := text.Peek(scan.Ahead)
	if text.IsDecoded || !bytes.Contains(head, []byte("CA[")) {
		return nil
	}
	match := declaration().FindSubmatch(head)
	if match == nil {
		return nil
	}
	// A file in which "CA[" could be found is not in UTF-16.
	charset := scan.LegacyCharset(string(match[1]))
	if charset == nil {
		return nil
	}
	return &declared{decoder: charset.NewDecoder()}
}

// appendLetter decodes the letter whose first byte was just read.
func (d *declared) appendLetter(out []byte, text *scan.Text) []byte {
	_ = text.UnreadByte() // a byte was just read
	ahead, _ := text.Peek(utf8.UTFMax)
	var letter [4 * utf8.UTFMax]byte
	for used, size := 0, 1; size <= len(ahead); size++ {
		length, taken, _ := d.decoder.Transform(letter[:], ahead[used:size], size == len(ahead))
		if used += taken; length > 0 {
			if len(d.raw) < scan.MaxLine {
				d.raw = append(d.raw, ahead[:used]...)
			}
			_, _ = text.Discard(used)
			return append(out, scan.Spoil(letter[:length])...)
		}
	}
	_, _ = text.Discard(1)
	return append(out, 0xff)
}

// isDoubtful reports whether the game is UTF-8 as well. Programs write CA
// whatever the text is in, so a person has to say which it is.
func (d *declared) isDoubtful() bool { return d != nil && len(d.raw) > 0 && utf8.Valid(d.raw) }
