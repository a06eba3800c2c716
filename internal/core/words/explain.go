package words

import (
	"errors"
	"io/fs"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
)

// Explain phrases an error, without a closing full stop. Errors that Parlor
// has no sentence for keep their own text.
func (l *Language) Explain(err error) string {
	for link := err; link != nil; link = errors.Unwrap(link) {
		if message, known := messageOf(link); known {
			return l.Tell(message)
		}
		if causes := causesOf(link); len(causes) > 1 {
			texts := make([]string, len(causes))
			for index, cause := range causes {
				texts[index] = l.Explain(cause)
			}
			return l.fold("common.errors", "common.errors", texts)
		} else if len(causes) == 1 && errors.Unwrap(link) == nil {
			return l.Explain(causes[0])
		}
	}
	return Plain(err.Error())
}

func messageOf(err error) (Message, bool) {
	switch typed := err.(type) { //nolint:errorlint // Explain walks the chain, outermost first
	case *Error:
		return typed.Message, true
	case *notation.ListError:
		return New("fault.list", "Number", typed.Number, "Reason", typed.Err), true
	case *game.MoveError:
		return faultMessage("fault.move.", typed.Fault, typed.Want, "Move", Excerpt(typed.Move))
	case *game.PositionError:
		return faultMessage("fault.position.", typed.Fault, typed.Want, "Got", Excerpt(typed.Got))
	case *game.SpecError:
		if typed.Fault == game.UnknownOption && len(typed.Want) == 0 {
			return New("fault.spec.no-options", "Name", typed.Name, "Option", Excerpt(typed.Option)), true
		}
		return faultMessage("fault.spec.", typed.Fault, typed.Want, "Name", Excerpt(typed.Name), "Option", Excerpt(typed.Option), "Value", Excerpt(typed.Value))
	case *fs.PathError:
		return pathMessage(typed), true
	}
	return Message{}, false
}

func faultMessage(prefix string, fault game.Fault, want []string, args ...any) (Message, bool) {
	first, last := "", ""
	if len(want) > 0 {
		first, last = want[0], want[len(want)-1]
	}
	id := prefix + string(fault)
	return New(id, append(args, "Want", Choice(want), "First", first, "Last", last)...), Has(id)
}

// Excerpt is as much of a long input as a message should quote.
func Excerpt(text string) string {
	const maxLetters = 60
	if letters := []rune(text); len(letters) > maxLetters {
		return string(letters[:maxLetters]) + "…"
	}
	return text
}

// Plain makes text safe to print: whatever would steer a terminal, break the
// line or reverse the text around it becomes a space or a replacement mark.
func Plain(text string) string {
	return strings.Map(func(letter rune) rune {
		switch {
		case letter == '\t' || letter == '\n' || letter == '\r' || unicode.In(letter, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.IsControl(letter) || unicode.Is(unicode.Bidi_Control, letter):
			return unicode.ReplacementChar
		}
		return letter
	}, text)
}
