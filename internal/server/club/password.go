package club

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/internal/core/words"
)

// The cost of a hash, which takes one thread.
const (
	hashKilobytes, hashPasses = 19 << 10, 2
	saltBytes, keyBytes       = 16, 32
)

// hashPrefix begins a hash in the usual written form, which names its cost.
var hashPrefix = fmt.Sprintf("$argon2id$v=%d$m=%d,t=%d,p=1$", argon2.Version, hashKilobytes, hashPasses)

// hasher hashes a few passwords at a time, so that a crowd cannot exhaust the memory.
type hasher struct {
	// admitted holds a place for each hash that runs or waits.
	admitted, running chan struct{}
}

func newHasher(atOnce, waiting int) *hasher {
	return &hasher{make(chan struct{}, atOnce+waiting), make(chan struct{}, atOnce)}
}

// hash gives what is stored of a password.
func (h *hasher) hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // It never fails.
	return h.salted(ctx, password, salt)
}

// matches takes as long without a stored hash, which nothing matches.
func (h *hasher) matches(ctx context.Context, password, stored string) (bool, error) {
	written, _, _ := strings.Cut(strings.TrimPrefix(stored, hashPrefix), "$")
	salt, _ := base64.RawStdEncoding.DecodeString(written)
	hash, err := h.salted(ctx, password, salt)
	return err == nil && subtle.ConstantTimeCompare([]byte(hash), []byte(stored)) == 1, err
}

func (h *hasher) salted(ctx context.Context, password string, salt []byte) (string, error) {
	select {
	case h.admitted <- struct{}{}:
		defer func() { <-h.admitted }()
	default:
		return "", words.Refusal("club.busy.passwords")
	}
	select {
	case h.running <- struct{}{}:
		defer func() { <-h.running }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	// Keyboards differ in how they write an accent, and in the width of letters.
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), salt, hashPasses, hashKilobytes, 1, keyBytes)
	return hashPrefix + base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key), nil
}
