package client

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/server/club"
)

const (
	// pollSpacing is how often a bot looks for challenges and games.
	pollSpacing = 500 * time.Millisecond
	// maxFailures is how often a bot may fail in one room before it gives the game up.
	maxFailures = 3
	// rematchWait is how long a bot stays after a game, in case its opponent wants another. A busy one stays only to hear how it ended.
	rematchWait, busyWait = time.Minute, 2 * time.Second
)

// ParseServer reads the address of a server, and gives its origin.
func ParseServer(text string) (origin string, is bool) {
	parsed, err := url.Parse(strings.TrimSpace(text))
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" || strings.Trim(parsed.Path, "/") != "" {
		return "", false
	}
	return parsed.Scheme + "://" + parsed.Host, true
}

// Bot keeps a member's bot online. It takes challenges, and plays in every room in which it has a seat.
type Bot struct {
	// Client names the server and no room.
	*Client
	// Games is the most live games that it accepts at once. As many of days a move may think at once.
	Games int
	// Check tells why the player cannot play on these terms.
	Check func(context.Context, club.GameTerms) error
	// Play plays in one room, with the guest that [Client.Regular] gives. Several calls may run at once.
	Play func(ctx context.Context, room *Client, found Update) error
	// Tell hears what the bot's owner should know, from any goroutine.
	Tell func(words.Message)

	visits map[string]*visit
}

// visit is the bot's play in one room.
type visit struct {
	leave   func()
	lasting bool
	// listed is when the room was last known to be unfinished.
	listed time.Time
	// failures may be read once done is closed.
	failures int
	done     chan struct{}
}

func (v *visit) isOver() bool {
	select {
	case <-v.done:
		return true
	default:
		return false
	}
}

// Run plays until the context ends or the server refuses the token. Once it is online, it waits out every other failure.
func (b *Bot) Run(ctx context.Context) error {
	var me club.Me
	if err := b.request(ctx, http.MethodGet, "/me", nil, &me); err != nil {
		return err
	} else if me.Member == nil || !me.Member.Bot {
		return words.Refusal("join.not-bot")
	}
	b.Tell(words.New("join.online", "Name", me.Member.Name, "Server", b.link.Origin))

	var playing sync.WaitGroup
	defer playing.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	b.visits = map[string]*visit{}
	for lost, wait := false, (backoff{}); ; {
		var inbox club.Inbox
		switch err := b.request(ctx, http.MethodGet, "/inbox", nil, &inbox); {
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil:
			if lost {
				b.Tell(words.New("join.back"))
			}
			lost, wait = false, backoff{delay: pollSpacing / 2}
			b.attend(ctx, inbox.Games, &playing)
			b.answer(ctx, inbox)
		case words.IsBadInput(err):
			return err
		case !lost:
			lost = true
			b.Tell(words.New("join.lost"))
		}
		if err := wait.sleep(ctx); err != nil {
			return err
		}
	}
}

// answer accepts the challenges that there is room for. The others wait their turn.
func (b *Bot) answer(ctx context.Context, inbox club.Inbox) {
	free := b.Games
	for _, game := range inbox.Games {
		if !game.Lasting {
			free--
		}
	}
	for _, offer := range inbox.Challenges {
		if !offer.Lasting && free <= 0 {
			continue
		}
		path := "/offers/" + url.PathEscape(offer.ID)
		err := b.Check(ctx, offer.Terms)
		if err == nil {
			err = b.request(ctx, http.MethodPost, path+"/accept", nil, nil)
		}
		switch {
		case err == nil && !offer.Lasting:
			free--
		case err != nil && ctx.Err() == nil && !errors.Is(err, errConflict) && !isPassing(err):
			b.Tell(words.New("join.declined", "Name", offer.From.Name, "Reason", err))
			_ = b.request(ctx, http.MethodDelete, path, nil, nil) // If this fails, the challenge comes again.
		}
	}
}

// attend enters each room that needs the bot. It is in one of days a move only for its own turn.
func (b *Bot) attend(ctx context.Context, games []club.InboxGame, playing *sync.WaitGroup) {
	needed, thinking := map[string]bool{}, 0
	for _, game := range games {
		needed[game.Room] = !game.Lasting || game.YourTurn
	}
	stay := rematchWait
	if len(b.visits) > b.Games {
		stay = busyWait
	}
	for room, known := range b.visits {
		switch isNeeded, unfinished := needed[room]; {
		case known.isOver() && !isNeeded:
			delete(b.visits, room)
		case unfinished && !isNeeded, !unfinished && time.Since(known.listed) > stay:
			known.leave()
		case unfinished:
			if known.listed = time.Now(); known.lasting && !known.isOver() {
				thinking++
			}
		}
	}
	for _, game := range games {
		before := b.visits[game.Room]
		if !needed[game.Room] || before != nil && !before.isOver() || game.Lasting && thinking >= b.Games {
			continue
		}
		within, leave := context.WithCancel(ctx)
		next := &visit{leave: leave, lasting: game.Lasting, listed: time.Now(), done: make(chan struct{})}
		if b.visits[game.Room] = next; before != nil {
			next.failures = before.failures
		}
		if game.Lasting {
			thinking++
		}
		playing.Go(func() {
			defer close(next.done)
			defer leave()
			room := New(Link{b.link.Origin, game.Room}, b.token, b.language)
			if err := b.enter(within, room, next.failures >= maxFailures); err != nil && within.Err() == nil && !isPassing(err) {
				next.failures++
				b.Tell(words.New("join.failed", "Link", room.link.String(), "Reason", err))
			}
		})
	}
}

func (b *Bot) enter(ctx context.Context, room *Client, givesUp bool) error {
	found, err := room.Look(ctx)
	switch {
	case err != nil:
		return err
	case !givesUp:
		return b.Play(ctx, room, found)
	}
	return room.actFirst(ctx, found, found.Action(session.Abort), found.Action(session.Resign), found.Action(session.End))
}

// actFirst sends the first of the actions that is allowed, if any.
func (c *Client) actFirst(ctx context.Context, update Update, actions ...session.Action) error {
	for _, action := range actions {
		if !update.Can(action.Verb) {
			continue
		}
		if err := c.Act(ctx, action); !errors.Is(err, errConflict) {
			return err
		}
		break
	}
	return nil
}

// Regular gives a guest the manners of a bot that nobody looks after. It grants takebacks and
// rematches, declines draws, and ends a game whose opponent is away, so as to be free for the next.
func (c *Client) Regular(guest Guest) Guest {
	guest.Agree = func(ctx context.Context, verb session.Verb) (bool, error) {
		// It offers no rematch itself.
		for verb == session.Rematch && c.Latest().Room.Offer == nil {
			select {
			case <-ctx.Done():
				return false, ctx.Err()
			case <-time.After(firstDelay):
			}
		}
		return verb != session.Draw, nil
	}
	guest.EndWait = func(ctx context.Context) error {
		latest := c.Latest()
		claim := latest.Action(session.Claim)
		claim.Choice = session.ClaimWin
		return c.actFirst(ctx, latest, latest.Action(session.Abort), claim)
	}
	return guest
}

// Link is that of the client's room.
func (c *Client) Link() Link { return c.link }
