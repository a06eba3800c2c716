package club

import (
	"context"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Transport is the side of one call that depends on HTTP.
type Transport interface {
	service.Transport
	// Address is where the call comes from.
	Address() string
	// KeepToken has a browser keep a member's token, or forget it for an empty one.
	// Unless lasting, it is kept until the browser closes. It reports false for a program.
	KeepToken(token string, lasting bool) bool
}

// call is one request, with who makes it.
type call struct {
	*Club
	Transport
	// ctx ends when the visitor leaves.
	ctx      context.Context
	language *words.Language
	caller   Caller
	visitor  session.Visitor
	// member is zero for a visitor who is none.
	member store.Member
}

// Call carries out an operation, if the caller may call it. The answer is as that of [service.Service.Call].
func (k *Club) Call(ctx context.Context, operation *Operation, caller Caller, language *words.Language, transport Transport) (any, error) {
	if err := operation.Access.allow(caller); err != nil {
		return nil, err
	}
	if operation.Stream {
		var cancel context.CancelFunc
		ctx, cancel = context.WithCancel(ctx)
		defer cancel()
		defer k.Hold(caller, cancel)()
	}
	return operation.run(&call{k, transport, ctx, language, caller, caller.Visitor, caller.member})
}
