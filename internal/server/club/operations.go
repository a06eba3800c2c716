package club

import (
	"slices"

	"github.com/parlor-games/parlor/internal/service"
)

// Operations are the club's own.
var Operations = slices.Concat(
	tournamentOperations,
	memberOperations,
	eventOperations,
	onlineOperations,
	lobbyOperations,
	ratingOperations,
)

// API lists all that a server offers. A test checks who may call each operation.
func API() []*Operation {
	var all []*Operation
	for _, served := range service.Operations {
		operation := &Operation{Operation: served, Access: Visitors, run: func(c *call) (any, error) {
			return c.Service.Call(c.ctx, served, c.visitor, c.language, c.Transport)
		}}
		// The page needs these to say anything, such as that a member is suspended.
		if served.Path == "/site" || served.Path == "/words" {
			operation.Access = always
		}
		all = append(all, operation)
	}
	return append(all, Operations...)
}

// Operation is one thing that can be asked of a [Club].
type Operation struct {
	*service.Operation
	Access Access

	run func(*call) (any, error)
}

func newOperation[Request, Answer any](route string, access Access, summary string, handle func(*call, Request) (any, error)) *Operation {
	described := service.Describe[Request, Answer](route, summary)
	return &Operation{Operation: described, Access: access, run: func(c *call) (any, error) {
		var request Request
		if err := c.Service.Read(described, c.Transport, &request); err != nil {
			return nil, err
		}
		return handle(c, request)
	}}
}

func plain[Request, Answer any](route string, access Access, handle func(*call, Request) (Answer, error), summary string) *Operation {
	return newOperation[Request, Answer](route, access, summary, func(c *call, request Request) (any, error) { return handle(c, request) })
}

func stream[Request, Line any](route string, access Access, handle func(*call, Request, func(Line)) error, summary string) *Operation {
	operation := newOperation[Request, Line](route, access, summary, func(c *call, request Request) (any, error) {
		return nil, handle(c, request, func(line Line) { c.Send(line) })
	})
	operation.Stream = true
	return operation
}

func (o *Operation) creating() *Operation { o.Creates = true; return o }
