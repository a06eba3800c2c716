package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// This file keeps the hashes of members' tokens and passwords, and of the sign-up code.

// TokenPrefix tells a member's token from a visitor's, which needs no looking up.
const TokenPrefix = "parlor-"

// maxTokens bounds a member's sign-ins. One more ends the one that would expire first.
const maxTokens = 50

// Purpose is what a token is good for.
type Purpose string

// The purposes of tokens.
const (
	ForSignIn Purpose = "sign-in"
	ForReset  Purpose = "reset"
)

// HashToken is what stands for a token, so that the token itself is never stored or logged.
func HashToken(token string) string {
	hash := sha256.Sum256([]byte(token))
	return hex.EncodeToString(hash[:])
}

// AddToken makes a token for a member.
func (tx *Tx) AddToken(member string, purpose Purpose, expires time.Time) (token string, err error) {
	if _, err := tx.exec(`DELETE FROM member_tokens WHERE member = $1 AND hash NOT IN
		(SELECT hash FROM member_tokens WHERE member = $1 ORDER BY expires_at DESC LIMIT $2)`, member, maxTokens-1); err != nil {
		return "", err
	}
	token = TokenPrefix + rand.Text()
	_, err = tx.exec(`INSERT INTO member_tokens (hash, member, purpose, expires_at) VALUES ($1, $2, $3, $4)`,
		HashToken(token), member, string(purpose), expires.UnixMicro())
	return token, err
}

// TokenHolder is the member whose token has this hash. It fails with [ErrNoMember].
func (s *Store) TokenHolder(ctx context.Context, hash string, purpose Purpose, now time.Time) (Member, error) {
	return scanMember(s.read(ctx).queryRow(`SELECT `+memberColumns+` FROM member_tokens JOIN members ON members.id = member
		WHERE hash = $1 AND purpose = $2 AND expires_at > $3`, hash, string(purpose), now.UnixMicro()))
}

// GoodTokens tells which of these hashes are of tokens that still let a member play.
func (s *Store) GoodTokens(ctx context.Context, hashes []string, now time.Time) (map[string]bool, error) {
	good := make(map[string]bool, len(hashes))
	return good, s.read(ctx).eachAmong(func(row scanner) error {
		var hash string
		var expires int64
		err := row.Scan(&hash, &expires)
		good[hash] = expires > now.UnixMicro()
		return err
	}, `SELECT hash, expires_at FROM member_tokens JOIN members ON members.id = member WHERE suspended = 0 AND hash IN `, hashes)
}

// EndToken ends the token with this hash, and reports whether there was one.
func (tx *Tx) EndToken(hash string) (bool, error) {
	ended, err := tx.exec(`DELETE FROM member_tokens WHERE hash = $1`, hash)
	return ended > 0, err
}

// EndTokens ends a member's tokens of one purpose.
func (tx *Tx) EndTokens(member string, purpose Purpose) error {
	_, err := tx.exec(`DELETE FROM member_tokens WHERE member = $1 AND purpose = $2`, member, string(purpose))
	return err
}

// Password is the hash of a member's password, and empty for a bot.
func (s *Store) Password(ctx context.Context, member string) (string, error) {
	return scanValue[string](s.read(ctx).queryRow(`SELECT password FROM members WHERE id = $1`, member))
}

// Password is the hash of a member's password, which nobody else can change until the transaction ends.
func (tx *Tx) Password(member string) (string, error) {
	return scanValue[string](tx.queryRow(`SELECT password FROM members WHERE id = $1`+tx.forUpdate(), member))
}

// SetPassword stores the hash of a new password, and ends all of the member's tokens except the one with this hash.
func (tx *Tx) SetPassword(member, password, except string) error {
	if _, err := tx.exec(`UPDATE members SET password = $2 WHERE id = $1`, member, password); err != nil {
		return err
	}
	_, err := tx.exec(`DELETE FROM member_tokens WHERE member = $1 AND hash <> $2`, member, except)
	return err
}

// SignUpCode is the hash of the code that signing up takes, and empty while it takes none.
func (s *Store) SignUpCode(ctx context.Context) (string, error) {
	return scanValue[string](s.read(ctx).queryRow(`SELECT COALESCE(max(hash), '') FROM sign_up_code`))
}

// SetSignUpCode stores what [Store.SignUpCode] gives.
func (s *Store) SetSignUpCode(ctx context.Context, hash string) error {
	return s.Write(ctx, func(tx *Tx) error {
		err := tx.lock("sign-up code")
		if err == nil {
			_, err = tx.exec(`DELETE FROM sign_up_code`)
		}
		if err == nil && hash != "" {
			_, err = tx.exec(`INSERT INTO sign_up_code (hash) VALUES ($1)`, hash)
		}
		return err
	})
}
