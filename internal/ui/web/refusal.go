package web

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/server/lobby"
	"github.com/parlor-games/parlor/internal/service"
)

// statuses holds the status of each code of refusal. An error whose message
// id has a code as its second part, as "lobby.forbidden.seat" has, gets that code.
var statuses = map[string]int{
	"invalid":   http.StatusBadRequest,
	"forbidden": http.StatusForbidden,
	"not-found": http.StatusNotFound,
	"conflict":  http.StatusConflict,
	"too-large": http.StatusRequestEntityTooLarge,
	"too-many":  http.StatusTooManyRequests,
	"busy":      http.StatusServiceUnavailable,
	"failed":    http.StatusInternalServerError,
}

// refuse answers with an error, or ends a stream with it, and gives its code.
func (c *call) refuse(err error) string {
	code, told := classify(err)
	if code == "failed" {
		// The route's pattern, unlike its path, holds no invitation.
		c.log.Error("request failed", "route", c.request.Pattern, "error", err)
	}
	answer := map[string]service.Refusal{"error": {Code: code, Message: c.sentence(told)}}
	if c.streaming {
		c.stream(answer)
		return code
	}
	if code == "busy" || errors.Is(err, errTooFast) {
		c.writer.Header().Set("Retry-After", "1")
	}
	c.writer.Header().Del("Content-Disposition")
	_ = c.replyAs(statuses[code], answer)
	return code
}

// classify gives an error's code, and what the visitor may be told of it.
func classify(err error) (code string, told error) {
	if tooLarge, is := errors.AsType[*http.MaxBytesError](err); is {
		return "too-large", words.Refusal("api.too-large.body", "Kilobytes", tooLarge.Limit>>10)
	}
	if phrased, is := errors.AsType[*words.Error](err); is {
		area, rest, _ := strings.Cut(phrased.ID, ".")
		if code, _, _ = strings.Cut(rest, "."); statuses[code] != 0 && code != "failed" {
			return code, err
		}
		if area == "referee" && rest != "seats" {
			return "conflict", err
		}
	}
	switch {
	case words.IsBadInput(err):
		return "invalid", err
	case errors.Is(err, context.Canceled):
		// Only the visitor of a closing server is still there to read this.
		return "busy", lobby.ErrClosed
	}
	// The cause may name the host's files or database.
	return "failed", words.Failure("api.failed")
}

// sentence makes a whole sentence of an error, which is written to stand inside one.
func (c *call) sentence(err error) string {
	letters := []rune(c.language.Say("api.sentence", "Reason", err))
	firstWord, _, _ := strings.Cut(string(letters), " ")
	// A move, or the name of a field or a file, keeps its case.
	if !strings.ContainsAny(firstWord, "0123456789_=.") {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}
