package club

import (
	"math"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// never is when a bot's token expires.
var never = time.UnixMicro(math.MaxInt64)

// OwnBot is a bot as its owner sees it.
type OwnBot struct {
	Member
	// HasToken is false once the token is revoked.
	HasToken bool `json:"has_token"`
}

// BotList is a member's bots, by name.
type BotList struct {
	Bots []OwnBot `json:"bots"`
}

// BotRequest names a new bot.
type BotRequest struct {
	Name string `json:"name"`
}

func (c *call) listBots(service.Nothing) (BotList, error) {
	bots, err := c.Store.Bots(c.ctx, c.member.ID)
	list := BotList{make([]OwnBot, len(bots))}
	for index, bot := range bots {
		list.Bots[index] = OwnBot{memberOf(bot.Member), bot.HasToken}
	}
	return list, err
}

func (c *call) addBot(request BotRequest) (answer SignedIn, err error) {
	name, err := checkName(request.Name)
	if err == nil {
		// A deleted bot leaves a row behind, so making one counts as a sign-up.
		err = c.countSignUp()
	}
	if err != nil {
		return answer, err
	}
	err = c.Store.Write(c.ctx, func(tx *store.Tx) error {
		if err := c.allowBot(tx); err != nil {
			return err
		}
		bot, err := tx.AddMember(store.Member{Name: name, Owner: c.member.ID, Joined: c.Time.Now().UTC()}, "")
		if answer.Member = memberOf(bot); err == nil {
			answer.Token, err = tx.AddToken(bot.ID, store.ForSignIn, never)
		}
		return err
	})
	return answer, err
}

// allowBot locks the owner, so that neither their suspension nor another bot can come between.
func (c *call) allowBot(tx *store.Tx) error {
	if owner, err := tx.Member(c.member.ID); err != nil {
		return err
	} else if owner.Suspended {
		return errSuspended
	}
	bots, err := tx.Bots(c.member.ID)
	if len(bots) >= c.Limits.Bots {
		return words.Refusal("club.too-many.bots", "Most", c.Limits.Bots)
	}
	return err
}

// pathBot loads the member's own bot that the path names.
func (c *call) pathBot() (store.Member, error) {
	bot, err := c.Store.MemberNamed(c.ctx, c.PathValue("name"))
	if service.CodeOf(err) == service.NotFound || err == nil && bot.Owner != c.member.ID {
		err = words.Refusal("club.not-found.bot")
	}
	return bot, err
}

func (c *call) renewBotToken(service.Nothing) (answer SignedIn, err error) {
	bot, err := c.pathBot()
	if err != nil {
		return answer, err
	}
	err = c.endSignIns(func(tx *store.Tx) error {
		// The lock leaves one token where two are asked for at once.
		locked, err := tx.Member(bot.ID)
		if err == nil {
			err = tx.EndTokens(bot.ID, store.ForSignIn)
		}
		if answer.Member = memberOf(locked); err == nil {
			answer.Token, err = tx.AddToken(bot.ID, store.ForSignIn, never)
		}
		return err
	})
	return answer, err
}

func (c *call) revokeBotToken(service.Nothing) (none service.Nothing, err error) {
	bot, err := c.pathBot()
	if err != nil {
		return none, err
	}
	return none, c.endSignIns(func(tx *store.Tx) error { return tx.EndTokens(bot.ID, store.ForSignIn) })
}

func (c *call) deleteBot(service.Nothing) (none service.Nothing, err error) {
	bot, err := c.pathBot()
	if err != nil {
		return none, err
	}
	return none, c.deleteMember(bot)
}
