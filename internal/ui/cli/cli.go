// Package cli is the command line, with one file for each command: flags in,
// text or JSON out.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/internal/core/words"
)

// The exit statuses.
const (
	statusDone     = 0
	statusFailed   = 1
	statusBadInput = 2
)

// Process is what the operating system gives a run of the program.
type Process struct {
	// Args begin with the program's own name.
	Args     []string
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(key string) string
	// Languages are those that the user prefers, where the environment names none.
	Languages []string
	// HasWildcards tells that no shell has expanded the arguments, and IsClicked that a double click started the program.
	HasWildcards, IsClicked bool
}

// Main runs the program in this process, and gives its exit status.
func Main() int {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// Listening for a hang-up would undo nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	defer stop()
	// The first signal asks for a tidy end; a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	// A closed pipe then fails the write, in place of ending the process in mid-game.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	process := Process{Args: os.Args, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv}
	process.adapt()
	return Run(ctx, process)
}

// Run carries out one command line, and gives its exit status.
func Run(ctx context.Context, process Process) int {
	app := &app{Process: process, ctx: ctx, language: languageOf(process)}
	defer app.closeStore()
	defer app.watchOutput()()
	if process.IsClicked {
		return app.runClicked()
	}
	err := app.run(asBrain(process.Args))
	switch {
	case app.reportLostOutput():
		return statusFailed
	case err == nil || errors.Is(err, errHelped):
		return statusDone
	case errors.Is(err, context.Canceled):
		err = words.Failure("cli.interrupted")
	}
	app.warn(err)
	if words.IsBadInput(err) {
		return statusBadInput
	}
	return statusFailed
}

func (a *app) newParser(grammar any) (*kong.Kong, error) {
	return kong.New(grammar, kong.Name("parlor"), kong.Writers(a.Out, a.Err),
		kong.WithHyphenPrefixedParameters(true), kong.Help(a.printHelp), kong.Resolvers(kong.ResolverFunc(a.setting)))
}

// parserFor leaves out the commands where the arguments can name none, since building them takes a fifth of the menu's start.
func (a *app) parserFor(grammar *commands, args []string) (*kong.Kong, error) {
	parser, err := a.newParser(&grammar.menuGrammar)
	if err != nil || areGlobalFlags(parser.Model.Node, args) {
		return parser, err
	}
	return a.newParser(grammar)
}

func (a *app) run(args []string) error {
	var grammar commands
	parser, err := a.parserFor(&grammar, args)
	if err != nil {
		return err
	}
	parsed, err := parser.Parse(normalize(parser.Model.Node, args))
	if err != nil {
		return usageError(err)
	}
	if err := danglingFlag(parsed); err != nil {
		return err
	}
	a.globals = grammar.globals
	if _, known := words.Find(a.Lang); a.Lang != "" && !known {
		return words.Refusal("cli.unknown-language", "Code", a.Lang, "Want", words.Choice(words.Codes()))
	}
	return parsed.Run(a)
}

// languageOf reads --lang before the parser does, so that help and the
// parser's errors are in that language too.
func languageOf(process Process) *words.Language {
	for index, arg := range process.Args {
		if code, found := strings.CutPrefix(arg, "--lang="); found {
			return words.For(code)
		}
		if arg == "--lang" && index+1 < len(process.Args) {
			return words.For(process.Args[index+1])
		}
	}
	for _, key := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := process.Getenv(key); locale != "" {
			return words.For(locale)
		}
	}
	return words.For(process.Languages...)
}

// warn reports an error on standard error.
func (a *app) warn(err error) {
	fmt.Fprintln(a.Err, a.language.Say("cli.error", "Reason", err))
}
