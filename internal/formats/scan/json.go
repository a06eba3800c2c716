package scan

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/core/words"
)

// OpensJSON reports whether the text begins with a JSON object, or an array of
// them, that has one of these keys and is none of Parlor's own records.
func OpensJSON(text []byte, keys ...string) bool {
	text = bytes.TrimLeft(text, "[ \t\n")
	if !bytes.HasPrefix(text, []byte("{")) || bytes.HasPrefix(text, []byte(`{"format"`)) {
		return false
	}
	var object nesting
	for at, value := range text {
		if object.follow(value); object.depth == 0 {
			text = text[:at]
			break
		}
	}
	for _, key := range keys {
		if _, rest, found := bytes.Cut(text, []byte(`"`+key+`"`)); found && bytes.HasPrefix(bytes.TrimSpace(rest), []byte(":")) {
			return true
		}
	}
	return false
}

// nesting follows JSON far enough to find where an object ends.
type nesting struct {
	depth               int
	inString, isEscaped bool
}

func (n *nesting) follow(value byte) {
	switch {
	case n.isEscaped:
		n.isEscaped = false
	case n.inString:
		n.inString, n.isEscaped = value != '"', value == '\\'
	case value == '"':
		n.inString = true
	case value == '{':
		n.depth++
	case value == '}':
		n.depth--
	}
}

// Objects decodes the JSON objects of a text, which may be spread over lines
// and stand in an array, up to where another format begins. Each has at most [MaxLine] bytes.
func Objects[Value any](text *Text) iter.Seq2[Value, error] {
	return func(yield func(Value, error) bool) {
		var none Value
		inArray := false
		for atLine := false; inArray || !atLine || !text.AtForeign(true); {
			value, err := text.ReadByte()
			switch atLine = value == '\n'; {
			case errors.Is(err, io.EOF) && inArray:
				yield(none, words.Refusal("files.cut"))
				return
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				yield(none, &Fatal{err})
				return
			case value == '[', value == ']':
				inArray = value == '['
			case value == '{':
				decoded, err := readObject[Value](text)
				if _, isFatal := errors.AsType[*Fatal](err); !yield(decoded, err) || isFatal {
					return
				}
			case value == '`':
				_, _ = text.ReadSlice('\n') // a fence; a failed read shows again at the next byte
			case !strings.ContainsRune(", \t\n", rune(value)):
				yield(none, &Fatal{words.Refusal("files.json.stray")})
				return
			}
		}
	}
}

// readObject reads on from an opening brace.
func readObject[Value any](text *Text) (decoded Value, err error) {
	written := []byte{'{'}
	for object := (nesting{depth: 1}); object.depth > 0; {
		value, err := text.ReadByte()
		switch {
		case errors.Is(err, io.EOF):
			return decoded, &Fatal{words.Refusal("files.cut")}
		case err != nil:
			return decoded, &Fatal{err}
		case len(written) == MaxLine:
			return decoded, &Fatal{words.Refusal("files.json.long", "Most", MaxLine)}
		}
		object.follow(value)
		written = append(written, value)
	}
	if !utf8.Valid(written) {
		return decoded, WrongCharset()
	}
	if err := json.Unmarshal(written, &decoded); err != nil {
		if mistyped, is := errors.AsType[*json.UnmarshalTypeError](err); is {
			return decoded, words.Refusal("files.jsonl.field", "Field", mistyped.Field)
		}
		return decoded, words.Refusal("files.json.broken")
	}
	return decoded, nil
}
