package service

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
)

// Code is the kind of a refusal.
type Code string

// The codes of refusals.
const (
	Invalid   Code = "invalid"
	Forbidden Code = "forbidden"
	NotFound  Code = "not-found"
	Conflict  Code = "conflict"
	TooLarge  Code = "too-large"
	TooMany   Code = "too-many"
	Busy      Code = "busy"
	Failed    Code = "failed"
)

// namedCodes are those that an error gets by the second part of its message id, as in "lobby.forbidden.seat".
var namedCodes = []Code{Invalid, Forbidden, NotFound, Conflict, TooLarge, TooMany, Busy}

var (
	// ErrClosed refuses whatever is asked of a server that is closing.
	ErrClosed = words.Refusal("lobby.busy.closing")
	// ErrNoHelp refuses an engine's opinion of a running online or series game.
	ErrNoHelp = words.Refusal("lobby.forbidden.help")
)

// Refusal is why a request failed.
type Refusal struct {
	Code Code `json:"code"`
	// Message is a whole sentence.
	Message string `json:"message"`
}

// Refused is the answer to a request that failed, or the last line of its stream.
type Refused struct {
	Error Refusal `json:"error"`
}

// Refuse gives what a visitor is told of an error.
func Refuse(err error, language *words.Language) Refused {
	code, told := classify(err)
	return Refused{Refusal{code, sentence(language, told)}}
}

// CodeOf is the code of an error, and empty for none.
func CodeOf(err error) (code Code) {
	if err != nil {
		code, _ = classify(err)
	}
	return code
}

// classify gives an error's code, and what the visitor may be told of it.
func classify(err error) (code Code, told error) {
	if phrased, is := errors.AsType[*words.Error](err); is {
		area, rest, _ := strings.Cut(phrased.ID, ".")
		if named, _, _ := strings.Cut(rest, "."); slices.Contains(namedCodes, Code(named)) {
			return Code(named), err
		}
		if area == "referee" && rest != "seats" {
			return Conflict, err
		}
	}
	switch {
	case words.IsBadInput(err):
		return Invalid, asForm(err)
	case errors.Is(err, context.Canceled):
		// Only the visitor of a closing server is still there to read this.
		return Busy, ErrClosed
	}
	// The cause may name the host's files or database.
	return Failed, words.Failure("api.failed")
}

// asForm tells of a game's options by their labels in the page's forms, and not as a spec writes them.
func asForm(err error) error {
	bad, is := errors.AsType[*game.SpecError](err)
	if !is || !words.Has("web.option."+bad.Option) {
		return err
	}
	switch bad.Fault {
	case game.OutOfRange:
		if bad.Want[0] == bad.Want[len(bad.Want)-1] {
			return words.Refusal("api.invalid.option-only", "Option", label(bad.Option), "Value", bad.Want[0])
		}
		return words.Refusal("api.invalid.option-range", "Option", label(bad.Option), "Least", bad.Want[0], "Most", bad.Want[len(bad.Want)-1])
	case game.Conflict:
		// The last way out changes least, and one is enough for a form.
		var needs []words.Message
		for need := range strings.SplitSeq(bad.Want[len(bad.Want)-1], ",") {
			option, value, _ := strings.Cut(need, "=")
			needs = append(needs, words.New("api.setting", "Option", label(option), "Value", label(value)))
		}
		return words.Refusal("api.invalid.option-needs", "Setting", words.New("api.setting", "Option", label(bad.Option), "Value", label(bad.Value)), "Needs", needs)
	}
	return err
}

func label(word string) words.Message {
	for _, id := range []string{"web.option." + word, "game.title." + word} {
		if words.Has(id) {
			return words.New(id)
		}
	}
	return words.Text(word)
}

// sentence makes a whole sentence of an error, which is written to stand inside one.
func sentence(language *words.Language, err error) string {
	letters := []rune(language.Say("api.sentence", "Reason", err))
	firstWord, _, _ := strings.Cut(string(letters), " ")
	// A move, or the name of a field or a file, keeps its case.
	if !strings.ContainsAny(firstWord, "0123456789_=.") {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}
