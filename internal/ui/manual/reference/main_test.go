package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommittedReferenceIsFresh(t *testing.T) {
	files, err := os.ReadDir(filepath.Join(projectRoot, folder))
	if err != nil || len(files) != len(writers) {
		t.Errorf("%s has %d files, but %d are generated (%v)", folder, len(files), len(writers), err)
	}
	for name := range writers {
		want, err := generate(name)
		if err != nil {
			t.Fatal(err)
		}
		got, err := os.ReadFile(filepath.Join(projectRoot, folder, name))
		if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s/%s is stale (%v): run 'go generate ./internal/ui/manual/reference' and commit the result", folder, name, err)
		}
	}
}

func TestMarked(t *testing.T) {
	for sentence, want := range map[string]string{
		"A player's goal, with --goal, as in 'XO-/-X-/--- O'": "A player's goal, with `--goal`, as in `XO-/-X-/--- O`",
		`As in "engine:cmd=python3 bot.py" or smart:level=6.`: "As in `engine:cmd=python3 bot.py` or `smart:level=6`.",
		"The files' charset, and the players' `--from`":       "The files' charset, and the players' `--from`",
	} {
		if got := marked(sentence); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestWithoutSubject(t *testing.T) {
	for comment, want := range map[string]string{
		"`ply` is the number of moves.":  "The number of moves.",
		"`ply` counts the moves.":        "Counts the moves.",
		"`ply` and `round` tell when.":   "`ply` and `round` tell when.",
		"`ply`, if given, must be next.": "`ply`, if given, must be next.",
	} {
		if got := withoutSubject("ply", comment); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
