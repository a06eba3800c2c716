package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
)

type solveCommand struct {
	Game string `arg:"" help:"help.argument.game"`
	positionFlags
	File        string         `placeholder:"FILE" help:"help.flag.solve-file"`
	All         bool           `help:"help.flag.solve-all"`
	Time        *time.Duration `placeholder:"TIME" help:"help.flag.solve-time"`
	Threads     *int           `placeholder:"N" help:"help.flag.threads"`
	EveryLayout bool           `help:"help.flag.every-layout"`
}

type solutionJSON struct {
	Position string        `json:"position"`
	Result   engine.Result `json:"result"`
	Plies    *int          `json:"plies,omitempty"`
	Score    *int          `json:"score,omitempty"`
	Best     []game.Move   `json:"best"`
	Nodes    int64         `json:"nodes"`
	Seconds  float64       `json:"seconds"`
}

// solver solves positions one after another, and prints each result.
type solver struct {
	*app
	engine  engine.Engine
	options engine.SolveOptions
	limit   time.Duration
	watch   *progress
}

func (c solveCommand) Run(a *app) error {
	asked, err := c.load(a, c.Game)
	if err != nil {
		return err
	}
	rules := asked.Position().Rules()
	limit, badTime := positive("--time", c.Time)
	threads, badThreads := positive("--threads", c.Threads)
	if err := cmp.Or(badTime, badThreads, requireRange("--threads", max(threads, 1), 1, roster.MaxThreads), c.checkSources()); err != nil {
		return err
	}
	if c.EveryLayout {
		return a.solveEveryLayout(rules, cmp.Or(threads, runtime.GOMAXPROCS(0)))
	}
	searcher := engines.New(rules, engine.Config{Memory: searchMemory})
	work := solver{a, searcher, engine.SolveOptions{All: c.All, Threads: threads}, limit, a.startProgress(words.New("search.searching"))}
	defer work.watch.stop()
	if c.File != "" {
		return work.solveFile(rules, c.File)
	}
	return work.solve(asked.Position())
}

// checkSources refuses more than one way of saying what to solve, and flags that would have no effect.
func (c solveCommand) checkSources() error {
	switch positioned := c.positionFlags != (positionFlags{}); {
	case positioned && c.File != "":
		return conflict("--file", "--position, --moves")
	case !c.EveryLayout:
	case positioned:
		return conflict("--every-layout", "--position, --moves")
	case c.File != "":
		return conflict("--every-layout", "--file")
	case c.Time != nil:
		return conflict("--time", "--every-layout")
	case c.All:
		return conflict("--all", "--every-layout")
	}
	return nil
}

// solveFile goes on after a bad line, and reports at the end that there was one.
func (s solver) solveFile(rules game.Rules, path string) error {
	var source io.Reader
	if path == "-" {
		source = s.standardInput()
	} else {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	lines, bad := positionLines(source), 0
	for number := 1; lines.Scan() && s.ctx.Err() == nil; number++ {
		text := positionText(lines.Text())
		if text == "" {
			continue
		}
		s.watch.describe(words.New("search.solving-line", "Line", number))
		position, err := rules.ParsePosition(text)
		if err != nil {
			bad++
			s.watch.aside(func() { s.warn(words.Failure("search.bad-line", "Path", path, "Line", number, "Reason", err)) })
		} else if err := s.solve(position); err != nil {
			return err
		}
	}
	if err := s.ctx.Err(); err != nil {
		return err
	}
	if err := lines.Err(); err != nil {
		return words.Refusal("search.bad-file", "Path", path, "Reason", err)
	}
	if bad > 0 {
		return words.Refusal("search.bad-lines", "Count", bad)
	}
	return nil
}

func positionLines(source io.Reader) *bufio.Scanner {
	return bufio.NewScanner(transform.NewReader(source, unicode.BOMOverride(transform.Nop)))
}

// positionText is a line without its comment, and empty if nothing else is on it.
func positionText(line string) string {
	line = strings.TrimSpace(line)
	if end := strings.IndexAny(line, "\t;#"); end >= 0 {
		line = line[:end]
	}
	return line
}

func (s solver) solve(position game.Position) error {
	ctx, began := s.ctx, time.Now()
	if s.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.limit)
		defer cancel()
	}
	solution, err := s.engine.Solve(ctx, position, s.options)
	if err := cmp.Or(s.ctx.Err(), err); err != nil {
		return err
	}
	s.watch.aside(func() { err = s.print(position, solution, time.Since(began)) })
	return err
}

func (s solver) print(position game.Position, solution engine.Solution, took time.Duration) error {
	hasLength := solution.Score == nil && (solution.Result == engine.Win || solution.Result == engine.Loss)
	if s.JSON {
		printed := solutionJSON{position.String(), solution.Result, nil, solution.Score, append([]game.Move{}, solution.Best...), solution.Nodes, round(took.Seconds(), 6)}
		if hasLength {
			printed.Plies = &solution.Plies
		}
		return s.printJSON(printed)
	}
	seat := view.SeatName(position.Rules(), position.Turn())
	sentences := []words.Message{words.New("search.result."+string(solution.Result), "Seat", seat)}
	switch {
	case hasLength && solution.Plies > 0 && !engines.Of(position.Rules()).LooseLengths:
		sentences = append(sentences, words.New("search.plies", "Count", solution.Plies))
	case hasLength && solution.Plies > 0:
		sentences = append(sentences, words.New("search.most-plies", "Count", solution.Plies))
	case solution.Score != nil:
		sentences = append(sentences, words.New("search.discs", "Score", fmt.Sprintf("%+d", *solution.Score)))
	}
	if len(solution.Best) > 0 {
		sentences = append(sentences, words.New("search.best", "Moves", notation.List(solution.Best)))
	}
	_, err := fmt.Fprintf(s.Out, "%s\t%s\n", position, s.language.TellAll(sentences...))
	return err
}
