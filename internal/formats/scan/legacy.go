package scan

import (
	"bytes"
	"regexp"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

var charsetProperty = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^CA\[([\w-]{1,20})\]`) })

// declaredEncoding is the one that an SGF file names. UTF-8, Latin-1 and
// GB2312 do not count: programs write them whatever the text is in.
func declaredEncoding(head []byte) encoding.Encoding {
	match := charsetProperty().FindSubmatch(head[max(bytes.Index(head, []byte("CA[")), 0):])
	if match == nil {
		return nil
	}
	declared, err := htmlindex.Get(string(match[1]))
	if err != nil || declared == unicode.UTF8 || declared == charmap.Windows1252 || declared == simplifiedchinese.GBK {
		return nil
	}
	// A file that could be searched for "CA[" is in no encoding that changes ASCII.
	if kept, err := declared.NewDecoder().Bytes(match[0]); err != nil || !bytes.Equal(kept, match[0]) {
		return nil
	}
	return declared
}

// toUTF8 takes a line for UTF-8 if it can be, then for what the file
// declares, then for GB2312 if it looks Chinese, and else for Latin-1.
func toUTF8(line []byte, declared encoding.Encoding) []byte {
	if utf8.Valid(line) {
		return line
	}
	if text, clean := decodeAs(declared, line); clean {
		return text
	}
	if looksChinese(line) {
		if text, clean := decodeAs(simplifiedchinese.GBK, line); clean {
			return text
		}
	}
	return []byte(Latin1(line))
}

// Latin1 decodes Western text, with the letters that Windows added to it.
func Latin1(text []byte) string {
	letters := make([]rune, len(text))
	for index, value := range text {
		letters[index] = charmap.Windows1252.DecodeByte(value)
	}
	return string(letters)
}

func decodeAs(guess encoding.Encoding, line []byte) (text []byte, clean bool) {
	if guess == nil {
		return nil, false
	}
	text, err := guess.NewDecoder().Bytes(line)
	return text, err == nil && !bytes.ContainsRune(text, utf8.RuneError)
}

// looksChinese weighs the runs of bytes beyond ASCII. Chinese takes two for
// each letter, while an accent stands alone or, as in "Pää", inside a Latin word.
func looksChinese(line []byte) bool {
	weight := 0
	for start := 0; start < len(line); start++ {
		end := start
		for end < len(line) && line[end] >= utf8.RuneSelf {
			end++
		}
		inWord := start > 0 && isLetter(line[start-1]) || end < len(line) && isLetter(line[end])
		switch length := end - start; {
		case length == 1, length == 2 && inWord:
			weight--
		case length > 1:
			weight += length
		}
		start = end
	}
	return weight > 0
}

func isLetter(value byte) bool { return value|0x20 >= 'a' && value|0x20 <= 'z' }
