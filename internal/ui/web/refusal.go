package web

import (
	"errors"
	"net/http"

	"github.com/parlor-games/parlor/internal/service"
)

var statuses = map[service.Code]int{
	service.Invalid:   http.StatusBadRequest,
	service.Forbidden: http.StatusForbidden,
	service.NotFound:  http.StatusNotFound,
	service.Conflict:  http.StatusConflict,
	service.TooLarge:  http.StatusRequestEntityTooLarge,
	service.TooMany:   http.StatusTooManyRequests,
	service.Busy:      http.StatusServiceUnavailable,
	service.Failed:    http.StatusInternalServerError,
}

// refuse answers with an error, or ends a stream with it, and gives its code.
func (c *call) refuse(err error) service.Code {
	answer := service.Refuse(err, c.language)
	code := answer.Error.Code
	if code == service.Failed {
		// The route's pattern, unlike its path, holds no invitation.
		c.server.Log.Error("request failed", "route", c.request.Pattern, "error", err)
	}
	if c.streaming {
		c.Send(answer)
		return code
	}
	if code == service.Busy || errors.Is(err, errTooFast) {
		c.writer.Header().Set("Retry-After", "1")
	}
	c.writer.Header().Del("Content-Disposition")
	_ = c.reply(statuses[code], answer)
	return code
}
