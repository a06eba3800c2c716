package cli

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
)

const (
	// hostKeySetting has no flag, since everyone on a machine can read a command line.
	hostKeySetting = "PARLOR_HOST_KEY"
	hostKeyFile    = "host-key"
	// minHostKey keeps a key that the host chose from being guessed.
	minHostKey = 16
)

// hostKey is the one that is set, or else the data folder's, which is made on first use.
func (a *app) hostKey() (string, error) {
	key, source := a.Getenv(hostKeySetting), hostKeySetting
	if key == "" {
		source = filepath.Join(a.dataFolder(), hostKeyFile)
		content, err := os.ReadFile(source)
		if key = strings.TrimSpace(string(content)); errors.Is(err, fs.ErrNotExist) {
			key = rand.Text()
			err = writePrivate(source, key+"\n")
		} else if info, _ := os.Stat(source); err == nil && info != nil && info.Mode().Perm()&0o077 != 0 {
			// A copy of the folder may have lost its permissions.
			err = os.Chmod(source, 0o600)
		}
		if err != nil {
			return "", words.Failure("serve.no-key", "Reason", err.Error())
		}
	}
	if len(key) < minHostKey {
		return "", words.Refusal("serve.short-key", "Name", source, "Least", minHostKey)
	}
	return key, nil
}

// writePrivate replaces a file whole, with one that only its owner can read.
func writePrivate(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path))
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
