package club

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/storage/library"
)

// holdSpacing is how soon a connection ends once another server has ended its sign-in.
const holdSpacing = 3 * time.Second

// holds are the sockets and streams of members, which outlast the check of their token.
type holds struct {
	mutex sync.Mutex
	open  map[*hold]struct{}
	// armed tells that the next check is on its way.
	armed bool
}

type hold struct {
	signIn string
	hangUp func()
}

// Hold has hangUp called if the caller's sign-in ends or they are suspended, until release is called.
func (k *Club) Hold(caller Caller, hangUp func()) (release func()) {
	if !caller.IsMember() || caller.member.Suspended {
		return func() {}
	}
	h, held := &k.holds, &hold{caller.SignIn, hangUp}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.open == nil {
		h.open = map[*hold]struct{}{}
	}
	if h.open[held] = struct{}{}; !h.armed {
		h.armed = true
		k.Time.AfterFunc(holdSpacing, k.tendHolds)
	}
	return func() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		delete(h.open, held)
	}
}

func (k *Club) tendHolds() {
	k.checkHolds()
	h := &k.holds
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.armed = len(h.open) > 0; h.armed {
		k.Time.AfterFunc(holdSpacing, k.tendHolds)
	}
}

// checkHolds hangs up on those whose token is no longer good. While the store cannot tell, all stay.
func (k *Club) checkHolds() {
	k.holds.mutex.Lock()
	open := slices.Collect(maps.Keys(k.holds.open))
	k.holds.mutex.Unlock()
	hashes := make([]string, len(open))
	for index, held := range open {
		hashes[index] = held.signIn
	}
	ctx, cancel := context.WithTimeout(k.lifetime, library.StoreTimeout)
	defer cancel()
	good, err := k.Store.GoodTokens(ctx, hashes, k.Time.Now())
	for _, held := range open {
		if err == nil && !good[held.signIn] {
			held.hangUp()
		}
	}
}
