// Package words holds every sentence that a person reads or hears, by message
// id, in every language.
//
// The id "fault.move.taken" is the key "move.taken" of text/LANGUAGE/fault.toml.
// Code below the interfaces returns a [Message] or an error made here, and the
// interface phrases it in its reader's [Language].
package words

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/parlor-games/parlor/game"
)

// Message is a sentence that has not been put into a language yet.
type Message struct {
	ID string
	// Args alternate between a name and its value. A value may be a string,
	// which is made [Plain], a number, a Message, an error, a slice of strings
	// or of Messages, or a [Choice]. The value named Count picks the plural form.
	Args []any
}

// New makes a message from its id and its named arguments.
func New(id string, args ...any) Message { return Message{ID: id, Args: args} }

// Text is a message that is the same in every language, such as a name.
func Text(text string) Message { return New("common.text", "Text", text) }

// Choice is a list that is phrased as "a, b or c".
type Choice []string

// Error is a message that is an error.
type Error struct {
	Message
	badInput bool
}

// Refusal is an error that better input would avoid.
func Refusal(id string, args ...any) error { return &Error{Message: New(id, args...), badInput: true} }

// Failure is an error that is not the fault of the input, unless one of its
// arguments is an error that is.
func Failure(id string, args ...any) error { return &Error{Message: New(id, args...)} }

func (e *Error) Error() string { return English().Tell(e.Message) }

// Unwrap gives the errors among the arguments.
func (e *Error) Unwrap() []error {
	var causes []error
	for _, arg := range e.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// IsBadInput reports whether the error, or a cause of it, is the input's fault.
func IsBadInput(err error) bool {
	switch typed := err.(type) { //nolint:errorlint // every link of the chain is visited below
	case *game.MoveError, *game.PositionError, *game.SpecError:
		return true
	case *Error:
		if typed.badInput {
			return true
		}
	case nil:
		return false
	case *fs.PathError:
		return isMissing(typed) || isFolder(typed)
	}
	return slices.ContainsFunc(causesOf(err), IsBadInput)
}

func causesOf(err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return joined.Unwrap()
	}
	if cause := errors.Unwrap(err); cause != nil {
		return []error{cause}
	}
	return nil
}
