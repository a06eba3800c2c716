package outside

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"

	"github.com/parlor-games/parlor/internal/core/words"
)

// SplitCommand cuts a command into words as a shell would, but expands nothing.
// On Windows a backslash is part of a path, and escapes nothing.
func SplitCommand(command string) ([]string, error) {
	return splitCommand(command, filepath.Separator == '\\')
}

func splitCommand(command string, keepBackslashes bool) ([]string, error) {
	// No command can hold a NUL, so one can stand in for the backslash.
	const standIn = "\x00"
	text := command
	if keepBackslashes {
		text = strings.ReplaceAll(command, `\`, standIn)
	}
	parser := &shellwords.Parser{}
	split, err := parser.Parse(text)
	if err != nil || len(split) == 0 || split[0] == "" || strings.Contains(command, standIn) {
		return nil, words.Refusal("bots.command.unreadable", "Command", command)
	}
	if parser.Position >= 0 {
		return nil, words.Refusal("bots.command.needs-shell", "Command", command)
	}
	for index, word := range split {
		split[index] = strings.ReplaceAll(word, standIn, `\`)
	}
	return split, nil
}

// canStart is false for a script on Windows, where [exec.LookPath] accepts any file with an extension.
func canStart(path string) bool {
	return runtime.GOOS != "windows" || slices.Contains([]string{".exe", ".com", ".bat", ".cmd"}, strings.ToLower(filepath.Ext(path)))
}

// Locate finds the program as a shell in its folder would.
func Locate(config Config) (string, error) {
	if config.Dir != "" {
		if folder, err := os.Stat(config.Dir); err != nil || !folder.IsDir() {
			return "", words.Refusal("bots.command.no-folder", "Path", config.Dir)
		}
	}
	program := config.Command[0]
	nearby := program
	if !filepath.IsAbs(program) {
		var err error
		if nearby, err = filepath.Abs(filepath.Join(config.Dir, program)); err != nil {
			return "", err
		}
	}
	bare, sought := filepath.Base(program) == program, nearby
	if bare {
		sought = program
	}
	path, err := exec.LookPath(sought)
	if err == nil && canStart(path) {
		return path, nil
	}
	switch _, err := os.Stat(nearby); {
	case errors.Is(err, fs.ErrNotExist):
		return "", words.Refusal("bots.command.missing", "Program", program)
	case bare:
		return "", words.Refusal("bots.command.not-on-path", "Program", program)
	}
	return "", words.Refusal("bots.command.not-executable", "Program", program)
}
