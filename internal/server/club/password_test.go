package club

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/service"
)

func TestPasswordsAreSaltedArgon2id(t *testing.T) {
	h := newHasher(1, 0)
	first, _ := h.hash(t.Context(), "three green marbles")
	second, _ := h.hash(t.Context(), "three green marbles")
	if first == second || !strings.HasPrefix(first, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Errorf("got %s and %s", first, second)
	}
	// A bot has no hash, and no password may match that.
	if right, err := h.matches(t.Context(), "", ""); right || err != nil {
		t.Errorf("got %v, %v", right, err)
	}
}

func TestHashesWaitInABoundedQueue(t *testing.T) {
	h := newHasher(1, 1)
	h.admitted <- struct{}{}
	h.running <- struct{}{}
	ctx, leave := context.WithCancel(t.Context())
	leave()
	if _, err := h.hash(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("one who waits and leaves gets %v", err)
	}
	h.admitted <- struct{}{}
	if _, err := h.hash(t.Context(), ""); service.CodeOf(err) != service.Busy {
		t.Errorf("one beyond the queue gets %v", err)
	}
}
