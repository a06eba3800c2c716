package tournament

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// Log is what an outside program was told and said in one game.
type Log struct {
	record.TournamentKey
	Number int
	// Player is the program's label.
	Player string
	// Continues marks what the program said as it exited, which follows the log of its last game.
	Continues bool
	Lines     string
}

// endGame tells a program how its game ended, and hands its log on.
func (h *Host) endGame(ctx context.Context, running *program, fixture Fixture, ended record.Record, seat game.Seat, result Result) error {
	var notes []string
	if ended.Over {
		if err := running.End(ctx, ended, seat); err != nil {
			notes = append(notes, h.Language.Explain(err))
		}
	}
	if !fixture.Log {
		return nil
	}
	if fault := result.FaultOf(seat); fault != nil {
		notes = append(notes, fault.Detail)
	}
	if ended.Over {
		notes = append(notes, h.Language.Tell(view.ResultTitle(ended)))
	}
	lines := "# " + words.Plain(fixture.Event) + ": " + h.Language.Tell(view.PlayerNames(ended)) + "\n" + running.TakeLog()
	for _, note := range notes {
		lines += "# " + note + "\n"
	}
	running.game = fixture.Number
	return h.Logs(Log{TournamentKey: fixture.Key(), Number: fixture.Number, Player: running.kind.label, Lines: lines})
}

// close ends a program, and hands on its last words.
func (h *Host) close(running *program) {
	_ = running.Close()
	if lines := running.TakeLog(); lines != "" {
		// Trouble with the logs is told at the next game.
		_ = h.Logs(Log{running.kind.tournament, running.game, running.kind.label, true, lines})
	}
}

// LogsIn writes each log to a file of a folder, as in Ana-12.log. A game that is played again replaces its file.
func (t *Tournament) LogsIn(folder string) func(Log) error {
	return func(log Log) error {
		// A log may come from a worker, so its player is looked up and never made part of a path.
		player := slices.Index(t.Labels, log.Player)
		if player < 0 {
			return nil
		}
		mode := os.O_TRUNC
		if log.Continues {
			mode = os.O_APPEND
		}
		file, err := os.OpenFile(filepath.Join(folder, fmt.Sprintf("%s-%d.log", t.FileNames[player], log.Number)), os.O_WRONLY|os.O_CREATE|mode, 0o666)
		if err != nil {
			return err
		}
		_, err = file.WriteString(log.Lines)
		return cmp.Or(err, file.Close())
	}
}

// fileNames keep the letters and digits of labels. No two are alike, even where case makes no difference.
func fileNames(labels []string) []string {
	const maxLetters = 48
	names, taken := make([]string, len(labels)), map[string]bool{}
	for index, label := range labels {
		parts := strings.FieldsFunc(label, func(letter rune) bool { return !unicode.In(letter, unicode.Letter, unicode.Digit, unicode.Mark) })
		letters := []rune(cmp.Or(strings.Join(parts, "_"), "_"))
		names[index] = string(letters[:min(len(letters), maxLetters)])
		key := cases.Fold().String(norm.NFD.String(names[index]))
		if taken[key] {
			names[index] += "~" + strconv.Itoa(index+1)
		}
		taken[key] = true
	}
	return names
}
