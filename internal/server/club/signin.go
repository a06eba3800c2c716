package club

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// shortSignIn ends a sign-in that was left behind on a shared computer, and longSignIn is the longest lifetime of a cookie.
	shortSignIn, longSignIn = 12 * time.Hour, 400 * 24 * time.Hour
	// attemptSpan is how long wrong guesses and sign-ups count against their limits.
	attemptSpan = 15 * time.Minute
)

var errWrongPassword = words.Refusal("club.invalid.password")

// Me is who is signed in, and what signing up takes.
type Me struct {
	// Member is null for a visitor who is not signed in.
	Member *Member `json:"member"`
	// NeedsCode tells that signing up takes the host's code.
	NeedsCode bool `json:"needs_code"`
	// NameLength is the most characters of a name, and PasswordLength and CodeLength are the fewest of those.
	NameLength     int `json:"name_length"`
	PasswordLength int `json:"password_length"`
	CodeLength     int `json:"code_length"`
}

// Credentials are what a member signs in with.
type Credentials struct {
	Name     string `json:"name"`
	Password string `json:"password"`
	// Remember keeps the member signed in. Otherwise that ends with the browser, or after 12 hours.
	Remember bool `json:"remember,omitempty"`
}

// SignUpRequest is what a visitor becomes a member with.
type SignUpRequest struct {
	Credentials
	// Code is the host's, where signing up takes one.
	Code string `json:"code,omitempty"`
}

// SignedIn is a member with a new token.
type SignedIn struct {
	Member Member `json:"member"`
	// Token is left out where a browser gets it as a cookie. It is never shown again.
	Token string `json:"token,omitempty"`
}

// SignOutRequest says where to sign out.
type SignOutRequest struct {
	Everywhere bool `json:"everywhere,omitempty"`
}

func (c *call) showMe(service.Nothing) (Me, error) {
	code, err := c.Store.SignUpCode(c.ctx)
	me := Me{NeedsCode: code != "", NameLength: maxName, PasswordLength: minPassword, CodeLength: minCode}
	if c.caller.IsMember() {
		me.Member = new(memberOf(c.member))
	}
	return me, err
}

func (c *call) signUp(request SignUpRequest) (SignedIn, error) {
	if c.caller.IsMember() {
		return SignedIn{}, words.Refusal("club.conflict.signed-in")
	}
	name, badName := checkName(request.Name)
	if err := cmp.Or(badName, checkPassword(request.Password, name)); err != nil {
		return SignedIn{}, err
	}
	if err := c.allowSignUp(request.Code); err != nil {
		return SignedIn{}, err
	}
	password, err := c.hasher.hash(c.ctx, request.Password)
	if err != nil {
		return SignedIn{}, err
	}
	var rooms []string
	defer func() { c.Lobby.Refresh(rooms) }()
	return c.beginSignIn(request.Remember, func(tx *store.Tx) (store.Member, error) {
		member, err := tx.AddMember(store.Member{Name: name, Joined: c.Time.Now().UTC()}, password)
		if err == nil && !c.caller.Scripted {
			rooms, err = library.Adopt(tx, c.visitor.ID, member)
		}
		return member, err
	})
}

// allowSignUp checks the code, if the host has set one, and counts the sign-up against its address.
func (c *call) allowSignUp(code string) error {
	stored, err := c.Store.SignUpCode(c.ctx)
	if err == nil && stored != "" && !c.visitor.Host {
		err = c.guess(store.NameKey(code), stored, words.Refusal("club.forbidden.code"))
	}
	if err != nil {
		return err
	}
	return c.countSignUp()
}

func (c *call) countSignUp() error {
	if c.visitor.Host {
		return nil
	}
	return c.Store.Attempt(c.ctx, c.Time.Now(), attemptSpan, store.Quota{Subject: "sign-up", Source: c.source(), Max: c.Limits.SignUps})
}

func (c *call) signIn(request Credentials) (SignedIn, error) {
	member, err := c.Store.MemberNamed(c.ctx, request.Name)
	if err != nil && !errors.Is(err, store.ErrNoMember) {
		return SignedIn{}, err
	}
	// A name that nobody has is treated alike, so that the answer does not tell who is a member.
	member.Name = cmp.Or(member.Name, request.Name)
	wrong := words.Refusal("club.invalid.sign-in")
	checked, err := c.verify(member, request.Password, wrong)
	if err != nil {
		return SignedIn{}, err
	}
	return c.beginSignIn(request.Remember, func(tx *store.Tx) (store.Member, error) {
		return member, requirePassword(tx, member, checked, wrong)
	})
}

// beginSignIn signs in the member whom find gives, in one transaction with that. The caller's last sign-in ends.
func (c *call) beginSignIn(remember bool, find func(*store.Tx) (store.Member, error)) (answer SignedIn, err error) {
	lifetime := shortSignIn
	if remember {
		lifetime = longSignIn
	}
	if err := c.endSignIns(func(tx *store.Tx) error {
		member, err := find(tx)
		if err == nil && c.caller.IsMember() && !c.member.IsBot() {
			_, err = tx.EndToken(c.caller.SignIn)
		}
		if answer.Member = memberOf(member); err == nil {
			answer.Token, err = tx.AddToken(member.ID, store.ForSignIn, c.Time.Now().Add(lifetime))
		}
		return err
	}); err != nil {
		return SignedIn{}, err
	}
	if c.KeepToken(answer.Token, remember) {
		answer.Token = ""
	}
	return answer, nil
}

// endSignIns makes a change that may end sign-ins, and hangs up on their connections to this server.
func (c *call) endSignIns(change func(*store.Tx) error) error {
	err := c.Store.Write(c.ctx, change)
	if err == nil {
		c.checkHolds()
	}
	return err
}

func (c *call) signOut(request SignOutRequest) (service.Nothing, error) {
	err := c.endSignIns(func(tx *store.Tx) error {
		if request.Everywhere {
			return tx.EndTokens(c.member.ID, store.ForSignIn)
		}
		_, err := tx.EndToken(c.caller.SignIn)
		return err
	})
	if err == nil {
		c.KeepToken("", false)
	}
	return service.Nothing{}, err
}

// verify checks a member's password, and gives the stored hash that it has matched.
func (c *call) verify(member store.Member, password string, wrong error) (stored string, err error) {
	if member.ID != "" {
		if stored, err = c.Store.Password(c.ctx, member.ID); err != nil {
			return "", err
		}
	}
	subject := subjectOf(member)
	return stored, c.guess(password, stored, wrong,
		store.Quota{Subject: subject, Source: c.source(), Max: c.Limits.Guesses}, store.Quota{Subject: subject, Max: c.Limits.NameGuesses})
}

// requirePassword refuses a change if the password has been changed since it was verified.
func requirePassword(tx *store.Tx, member store.Member, checked string, wrong error) error {
	stored, err := tx.Password(member.ID)
	if err == nil && stored != checked {
		return wrong
	}
	return err
}

// guess checks a secret against its hash. It counts as wrong until it is
// found right, so that guesses which are sent together do not pass the limits.
func (c *call) guess(secret, stored string, wrong error, quotas ...store.Quota) error {
	quotas = append(quotas, store.Quota{Source: c.source(), Max: c.Limits.AddressGuesses})
	if err := c.Store.Attempt(c.ctx, c.Time.Now(), attemptSpan, quotas...); err != nil {
		return err
	}
	right, err := c.hasher.matches(c.ctx, secret, stored)
	if err == nil && !right {
		return wrong
	}
	ctx, cancel := context.WithTimeout(c.lifetime, library.StoreTimeout)
	defer cancel()
	return cmp.Or(err, c.Store.Refund(ctx, quotas...))
}

// subjectOf is hashed, since a password is sometimes typed in the place of a name.
func subjectOf(member store.Member) string { return store.HashToken(store.NameKey(member.Name)) }

func (c *call) source() string { return store.HashToken(c.Address()) }
