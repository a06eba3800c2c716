package club

import (
	"time"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const resetLife = 24 * time.Hour

// ResetLink lets whoever opens it set a member's password, once. A newer one ends it.
type ResetLink struct {
	Link    string    `json:"link"`
	Expires time.Time `json:"expires"`
}

// CodeRequest sets the code that signing up takes.
type CodeRequest struct {
	// Code is never shown again. Case and accents do not matter.
	Code string `json:"code"`
}

func (c *call) issueReset(service.Nothing) (answer ResetLink, err error) {
	member, err := c.pathMember()
	if err != nil {
		return answer, err
	} else if member.IsBot() {
		return answer, words.Refusal("club.conflict.bot-reset")
	}
	answer.Expires = c.Time.Now().Add(resetLife).UTC().Truncate(time.Second)
	origin := c.Reach().Origin
	err = c.Store.Write(c.ctx, func(tx *store.Tx) error {
		if err := tx.EndTokens(member.ID, store.ForReset); err != nil {
			return err
		}
		token, err := tx.AddToken(member.ID, store.ForReset, answer.Expires)
		// A browser sends no server what follows a "#", so no proxy can log it.
		answer.Link = origin + "/club/reset#" + token
		return err
	})
	return answer, err
}

func (c *call) suspend(service.Nothing) (none service.Nothing, err error) {
	member, err := c.setSuspended(true)
	if err != nil {
		return none, err
	}
	return none, c.dismiss(member)
}

func (c *call) reinstate(service.Nothing) (none service.Nothing, err error) {
	_, err = c.setSuspended(false)
	return none, err
}

func (c *call) setSuspended(suspended bool) (store.Member, error) {
	member, err := c.pathMember()
	if err != nil {
		return member, err
	}
	return member, c.endSignIns(func(tx *store.Tx) error { return tx.Suspend(member.ID, suspended) })
}

func (c *call) deleteNamed(service.Nothing) (none service.Nothing, err error) {
	member, err := c.pathMember()
	if err != nil {
		return none, err
	}
	return none, c.deleteMember(member)
}

func (c *call) setCode(request CodeRequest) (none service.Nothing, err error) {
	code := store.NameKey(request.Code)
	if length := utf8.RuneCountInString(code); length < minCode || length > maxSecret {
		return none, words.Refusal("club.invalid.code-length", "Least", minCode, "Most", maxSecret)
	}
	hash, err := c.hasher.hash(c.ctx, code)
	if err != nil {
		return none, err
	}
	return none, c.Store.SetSignUpCode(c.ctx, hash)
}

func (c *call) clearCode(service.Nothing) (service.Nothing, error) {
	return service.Nothing{}, c.Store.SetSignUpCode(c.ctx, "")
}
