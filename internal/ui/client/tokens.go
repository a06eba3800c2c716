package client

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Keyring keeps the tokens of seats in a folder, one to a file, so that the
// same command takes the same seat again.
type Keyring struct {
	Folder string
	Link   Link
	// Player tells apart those who join one room from one machine.
	Player string
}

// Client gives a client for the player, and the room as that client finds it.
// It holds a seat that the player has left, or else is ready to take an open
// one. Failing both, it shares the player's seat with the connection that has it.
func (k Keyring) Client(ctx context.Context, language *words.Language) (*Client, Update, error) {
	fresh := New(k.Link, rand.Text(), language)
	found, err := fresh.Look(ctx)
	if err != nil {
		return nil, found, err
	}
	chosen := fresh
	for _, path := range k.files() {
		token, err := os.ReadFile(path)
		if err != nil {
			continue
		}
		known := New(k.Link, string(token), language)
		if seen, err := known.Look(ctx); err == nil && seen.Seat().Mine && !seen.Seat().Connected {
			return known, seen, nil
		} else if err == nil && seen.Seat().Mine && !found.Can(session.Sit) {
			chosen, found = known, seen
		}
	}
	return chosen, found, nil
}

// Keep saves a client's token. Only the user can read it.
func (k Keyring) Keep(client *Client) error {
	if err := os.MkdirAll(k.Folder, 0o700); err != nil {
		return err
	}
	return os.WriteFile(k.path(client), []byte(client.token), 0o600)
}

// Forget removes a token that is of no more use.
func (k Keyring) Forget(client *Client) { _ = os.Remove(k.path(client)) }

func (k Keyring) files() (paths []string) {
	entries, _ := os.ReadDir(k.Folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), k.prefix()) {
			paths = append(paths, filepath.Join(k.Folder, entry.Name()))
		}
	}
	return paths
}

// prefix holds the server's address too, so that no token is ever shown to another.
func (k Keyring) prefix() string { return digest(k.Link.String() + " " + k.Player) }

func (k Keyring) path(client *Client) string {
	return filepath.Join(k.Folder, k.prefix()+"-"+digest(client.token))
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:12])
}
