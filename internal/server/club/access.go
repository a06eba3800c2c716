package club

import (
	"context"
	"errors"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Access is who may call an operation. Whose room or offer it is, the operation checks itself.
type Access int

const (
	// Host is whoever has the host's key.
	Host Access = iota
	// People are the members who are no bots.
	People
	// Account is the People, and those too who are suspended.
	Account
	// Members include bots.
	Members
	// Insiders are the members and the host.
	Insiders
	// Visitors are all but the suspended.
	Visitors
	// Anyone includes the suspended.
	Anyone
	// always holds also while the store cannot tell who calls.
	always
)

var (
	errSuspended = words.Refusal("club.forbidden.suspended")
	errNoStore   = words.Refusal("club.busy.store")
)

// Caller is who makes a call.
type Caller struct {
	session.Visitor
	// SignIn is the hash of the member's token that the caller brings, if any.
	SignIn string
	// Scripted tells that the caller's only token is the host's key, so that their games are no one person's.
	Scripted bool

	member store.Member
	// unknown tells that the store could not say whose the token is.
	unknown bool
}

// IsMember reports whether [Club.Identify] has found the caller's token good.
func (c Caller) IsMember() bool { return c.member.ID != "" }

// Identify makes a caller the member whose token they bring. It asks the
// store each time, so that a token which has ended is good on no server.
// It reports whether the token is known to have ended.
func (k *Club) Identify(ctx context.Context, caller *Caller) (ended bool) {
	if caller.SignIn == "" {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, library.StoreTimeout)
	defer cancel()
	member, err := k.Store.TokenHolder(ctx, caller.SignIn, store.ForSignIn, k.Time.Now())
	if err != nil {
		// If the store has failed, the lobby's next beat logs why.
		caller.unknown = !errors.Is(err, store.ErrNoMember)
		return !caller.unknown
	}
	caller.member, caller.ID, caller.Name = member, member.ID, member.Name
	return false
}

func (a Access) allow(caller Caller) error {
	switch {
	case a == always:
		return nil
	case caller.unknown:
		return errNoStore
	case a == Anyone, caller.Host && (a == Host || a == Insiders || a == Visitors):
		return nil
	case a == Host:
		return words.Refusal("club.forbidden.host")
	case caller.member.Suspended && a != Account:
		return errSuspended
	case !caller.IsMember() && a != Visitors:
		return words.Refusal("club.forbidden.members")
	case caller.member.IsBot() && (a == People || a == Account):
		return words.Refusal("club.forbidden.bot")
	}
	return nil
}
