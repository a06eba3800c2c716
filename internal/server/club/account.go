package club

import (
	"errors"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/progress"
	"github.com/parlor-games/parlor/internal/study/study"
)

// PasswordChange is a member's password and the next one.
type PasswordChange struct {
	Password    string `json:"password"`
	NewPassword string `json:"new_password"`
}

// ResetRequest sets a password without the last one.
type ResetRequest struct {
	// Token follows the "#" in the host's link.
	Token       string `json:"token"`
	NewPassword string `json:"new_password"`
	// Remember is as for signing in.
	Remember bool `json:"remember,omitempty"`
}

// OwnExportRequest says how to write a member's games and studies.
type OwnExportRequest struct {
	// Format is one of the site's formats.
	Format string `json:"format"`
	service.ZoneRequest
}

// Confirmation shows that it is the member who asks, and not someone who has found them signed in.
type Confirmation struct {
	Password string `json:"password"`
}

func (c *call) changePassword(request PasswordChange) (none service.Nothing, err error) {
	if err := checkPassword(request.NewPassword, c.member.Name); err != nil {
		return none, err
	}
	checked, err := c.verify(c.member, request.Password, errWrongPassword)
	if err != nil {
		return none, err
	}
	password, err := c.hasher.hash(c.ctx, request.NewPassword)
	if err != nil {
		return none, err
	}
	return none, c.endSignIns(func(tx *store.Tx) error {
		if err := requirePassword(tx, c.member, checked, errWrongPassword); err != nil {
			return err
		}
		return tx.SetPassword(c.member.ID, password, c.caller.SignIn)
	})
}

func (c *call) resetPassword(request ResetRequest) (SignedIn, error) {
	hash, spent := store.HashToken(request.Token), words.Refusal("club.not-found.reset")
	member, err := c.Store.TokenHolder(c.ctx, hash, store.ForReset, c.Time.Now())
	if errors.Is(err, store.ErrNoMember) {
		return SignedIn{}, spent
	} else if err != nil {
		return SignedIn{}, err
	}
	if err := checkPassword(request.NewPassword, member.Name); err != nil {
		return SignedIn{}, err
	}
	password, err := c.hasher.hash(c.ctx, request.NewPassword)
	if err != nil {
		return SignedIn{}, err
	}
	return c.beginSignIn(request.Remember, func(tx *store.Tx) (store.Member, error) {
		if unused, err := tx.EndToken(hash); err != nil {
			return member, err
		} else if !unused {
			return member, spent
		}
		if err := tx.ForgetAttempts(subjectOf(member)); err != nil {
			return member, err
		}
		return member, tx.SetPassword(member.ID, password, "")
	})
}

func (c *call) exportOwn(request OwnExportRequest) (service.File, error) {
	learned, err := progress.Learner{Store: c.Store, Owner: c.member.ID}.Export(c.ctx)
	if err != nil {
		return service.File{}, err
	}
	games := c.Store.EachGame(c.ctx, store.Filter{Visitor: c.member.ID})
	return service.Download(request.Format, request.Zone, learned, service.WithStudies(c.ctx, games, study.Shelf{Store: c.Store, Owner: c.member.ID}))
}

func (c *call) deleteOwn(request Confirmation) (none service.Nothing, err error) {
	if _, err = c.verify(c.member, request.Password, errWrongPassword); err == nil {
		err = c.deleteMember(c.member)
	}
	if err == nil {
		c.KeepToken("", false)
	}
	return none, err
}

// deleteMember deletes an account with its bots. Their games in play end first, and so count as any others do.
func (c *call) deleteMember(member store.Member) error {
	if err := c.dismiss(member); err != nil {
		return err
	}
	var rooms []string
	defer func() { c.Lobby.Refresh(rooms) }()
	return c.endSignIns(func(tx *store.Tx) (err error) {
		if rooms, err = library.DeleteMember(tx, member.ID, c.language); err != nil {
			return err
		}
		bots, err := tx.Bots(member.ID)
		for _, bot := range bots {
			more, err := library.DeleteMember(tx, bot.ID, c.language)
			if rooms = append(rooms, more...); err != nil {
				return err
			}
		}
		return err
	})
}

// dismiss takes a member and their bots away from every online table.
func (c *call) dismiss(member store.Member) error {
	bots, err := c.Store.Bots(c.ctx, member.ID)
	for _, leaving := range append(bots, store.Bot{Member: member}) {
		if err == nil {
			err = c.Lobby.Dismiss(c.ctx, leaving.Visitor())
		}
	}
	return err
}
