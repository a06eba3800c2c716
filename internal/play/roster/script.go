package roster

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/player"
)

// maxScriptBytes is far more than the moves of any game.
const maxScriptBytes = 1 << 20

// script plays one seat's moves from a file, in order.
type script struct {
	path  string
	moves []game.Move
	// decisions are its lines for opening rules.
	decisions []scripted
	standIn   opening.Decider
}

func readScript(spec notation.Spec) (recipe, error) {
	path := spec.Options["file"]
	if path == "" {
		return recipe{}, spec.Lacks("file", "script:file=moves.txt")
	}
	return recipe{title: words.New("roster.title.script"), reachesOut: true, build: func(rules game.Rules, supplies Supplies) (player.Player, error) {
		read, err := openScript(rules, path)
		read.standIn = standIn(rules, supplies)
		return read, err
	}}, nil
}

func openScript(rules game.Rules, path string) (script, error) {
	file, err := os.Open(path)
	if err != nil {
		return script{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxScriptBytes+1))
	if err != nil {
		return script{}, err
	}
	if len(text) > maxScriptBytes {
		return script{}, words.Refusal("roster.long-script", "Path", path)
	}
	return parseScript(rules, path, string(text))
}

// parseScript reads lines that each hold one move in any notation, a move list, or a decision of the opening.
func parseScript(rules game.Rules, path, text string) (script, error) {
	read := script{path: path}
	for index, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		if err := read.add(rules, line); err != nil {
			return script{}, words.Failure("roster.bad-script", "Path", path, "Line", index+1, "Reason", err)
		}
	}
	return read, nil
}

func (s *script) add(rules game.Rules, line string) error {
	if rule, text := cutDecision(line); rule != nil {
		decision, err := parseDecision(rules, rule, text)
		s.decisions = append(s.decisions, scripted{rule, decision})
		return err
	}
	fields := []string{line}
	if _, err := rules.ParseMove(line); err != nil && !startsWithBareNumber(line) {
		fields = notation.SplitList(line)
	}
	for _, field := range fields {
		move, err := rules.ParseMove(field)
		if err != nil {
			return err
		}
		if move != game.Pass {
			s.moves = append(s.moves, move)
		}
	}
	return nil
}

// startsWithBareNumber marks a line that can only be a single move, since lists hold no bare numbers.
func startsWithBareNumber(line string) bool {
	fields := notation.SplitList(line)
	return len(fields) > 0 && strings.Trim(fields[0], "0123456789") == ""
}

// Move finds its place from the seat's moves so far, which keeps the script in
// step after an undo, and after an opening that was set for it.
func (s script) Move(_ context.Context, turn player.Turn) (game.Move, error) {
	var made []game.Move
	position := turn.Start
	for _, move := range turn.Moves {
		if move != game.Pass && position.Turn() == turn.Position.Turn() {
			made = append(made, move)
		}
		var err error
		if position, err = position.Play(move); err != nil {
			return "", err
		}
	}
	used := min(len(made), len(s.moves))
	for !slices.Equal(made[len(made)-used:], s.moves[:used]) {
		used--
	}
	if used == len(s.moves) {
		return "", words.Failure("roster.script-ended", "Path", s.path)
	}
	return s.moves[used], nil
}
