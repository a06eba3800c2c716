package cli

import (
	"bufio"
	"context"
	"errors"

	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/ui/web"
)

// runClicked opens the browser, on a new server or on that of an earlier click.
func (a *app) runClicked() int {
	err := a.run([]string{"web"})
	if origin, isServed := store.ServedAt(err); isServed {
		var key string
		if key, err = a.hostKey(); err == nil {
			err = a.openBrowser(web.HostLink(origin, key))
		}
	}
	if err == nil || errors.Is(err, context.Canceled) {
		return statusDone
	}
	// The window closes with the program, and the reason would be gone unread.
	a.warn(err)
	a.note("serve.press-enter")
	_, _ = bufio.NewReader(a.standardInput()).ReadString('\n')
	return statusFailed
}
