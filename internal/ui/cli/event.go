package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/games/openings"
)

type eventCommand struct {
	New       eventNewCommand       `cmd:"" help:"event.help.new"`
	Add       eventAddCommand       `cmd:"" help:"event.help.add"`
	Withdraw  eventWithdrawCommand  `cmd:"" help:"event.help.withdraw"`
	Rename    eventRenameCommand    `cmd:"" help:"event.help.rename"`
	Pair      eventPairCommand      `cmd:"" help:"event.help.pair"`
	Unpair    eventUnpairCommand    `cmd:"" help:"event.help.unpair"`
	Result    eventResultCommand    `cmd:"" help:"event.help.result"`
	Rounds    eventRoundsCommand    `cmd:"" help:"event.help.rounds"`
	Standings eventStandingsCommand `cmd:"" help:"event.help.standings"`
	Show      eventShowCommand      `cmd:"" help:"event.help.show"`
	List      eventListCommand      `cmd:"" help:"event.help.list"`
	Delete    eventDeleteCommand    `cmd:"" help:"event.help.delete"`
}

type eventArgument struct {
	Name string `arg:"" help:"event.argument.name"`
}

func (c eventArgument) load(a *app) (event.Event, error) {
	db, err := a.openStore()
	if err != nil {
		return event.Event{}, err
	}
	return db.EventNamed(a.ctx, c.Name)
}

// change refuses an online event.
func (c eventArgument) change(a *app, change func(*event.Event) error) (event.Event, error) {
	e, err := c.load(a)
	if err := cmp.Or(err, e.CheckOverTheBoard()); err != nil {
		return e, err
	}
	return a.store.ChangeEvent(a.ctx, e, change)
}

// confirmEvent tells what has been done, or with --json how the event now stands.
func (a *app) confirmEvent(e event.Event, sentences ...words.Message) error {
	if a.JSON {
		return a.printJSON(e.Listing())
	}
	fmt.Fprintln(a.Out, a.language.TellAll(sentences...))
	return nil
}

type eventNewCommand struct {
	eventArgument
	Game     string `placeholder:"GAME" help:"event.flag.game"`
	System   string `default:"swiss" placeholder:"SYSTEM" help:"event.flag.system"`
	Rounds   *int   `placeholder:"N" help:"event.flag.rounds"`
	Double   bool   `help:"event.flag.double"`
	Players  string `placeholder:"FILE" help:"event.flag.players"`
	Encoding string `placeholder:"NAME" help:"event.flag.encoding"`
	openingFlags
}

func (c eventNewCommand) Run(a *app) error {
	rounds, badRounds := positive("--rounds", c.Rounds)
	rule, badRule := c.openingRule()
	if err := cmp.Or(required("--game", c.Game), required("--players", c.Players), badRounds, badRule); err != nil {
		return err
	}
	players, err := c.readPlayers(a)
	if err != nil {
		return err
	}
	terms := event.Terms{Game: c.Game, System: event.System(c.System), Rounds: rounds, Double: c.Double, OpeningRule: openings.Name(rule)}
	e, err := event.FromList(c.Name, terms, players, time.Now())
	if err != nil {
		return err
	}
	db, err := a.openStore()
	if err != nil {
		return err
	}
	if e, err = db.CreateEvent(a.ctx, e); err != nil {
		return err
	}
	if e.System == event.RoundRobin && rounds != 0 && rounds != e.LastRound() {
		a.note("event.note.whole-table", "Count", e.LastRound())
	} else if maxRounds := event.MaxSwissRounds(len(e.Players)); e.Rounds > maxRounds {
		a.note("event.note.many-rounds", "Players", len(e.Players), "Count", maxRounds)
	}
	var names []string
	for _, player := range e.Players {
		names = append(names, player.Name)
	}
	return a.confirmEvent(e, append(e.About(), words.New("event.done.new", "Name", e.Name, "Count", len(names), "Players", names))...)
}

func (c eventNewCommand) readPlayers(a *app) ([]event.Listed, error) {
	charset, err := scan.Charset(c.Encoding)
	if err != nil {
		return nil, badFlag("--encoding", err)
	}
	if c.Players == "-" {
		return event.ReadNames(a.standardInput(), charset)
	}
	file, err := os.Open(c.Players)
	if err != nil {
		return nil, badFlag("--players", err)
	}
	defer file.Close()
	return event.ReadNames(file, charset)
}

type entrantArguments struct {
	eventArgument
	Player string `arg:"" name:"player-name" help:"event.argument.player"`
}

type eventAddCommand struct{ entrantArguments }

func (c eventAddCommand) Run(a *app) error {
	e, err := c.change(a, func(e *event.Event) error { return e.Add(event.Player{Name: c.Player}) })
	if err != nil {
		return err
	}
	return a.confirmEvent(e, words.New("event.done.add", "Name", c.Player, "Round", e.Round()+1))
}

type eventWithdrawCommand struct{ entrantArguments }

func (c eventWithdrawCommand) Run(a *app) error {
	e, err := c.change(a, func(e *event.Event) error { return e.WithdrawNamed(c.Player) })
	if err != nil {
		return err
	}
	number, _ := e.Find(c.Player) // who is not found has no board
	for _, board := range e.BoardsOf(e.Round()) {
		if board.Result.Outcome == event.Pending && slices.Contains(board.Players[:], number) {
			a.note("event.note.open-board", "Board", board.Number, "Round", board.Round)
		}
	}
	return a.confirmEvent(e, words.New("event.done.withdraw", "Name", c.Player))
}

type eventRenameCommand struct {
	entrantArguments
	NewName string `arg:"" help:"event.argument.new-name"`
}

func (c eventRenameCommand) Run(a *app) error {
	e, err := c.change(a, func(e *event.Event) error { return e.Rename(c.Player, c.NewName) })
	if err != nil {
		return err
	}
	return a.confirmEvent(e, words.New("event.done.rename", "Name", c.Player, "NewName", c.NewName))
}

type eventPairCommand struct{ eventArgument }

func (c eventPairCommand) Run(a *app) error {
	e, err := c.change(a, (*event.Event).PairUnlessInPlay)
	if err != nil {
		return err
	}
	if a.JSON {
		return a.printJSON(pairedRoundOf(e.Pairings(e.Round())))
	}
	a.printRound(&e, e.Round())
	return nil
}

type eventUnpairCommand struct{ eventArgument }

func (c eventUnpairCommand) Run(a *app) error {
	e, err := c.change(a, (*event.Event).Unpair)
	if err != nil {
		return err
	}
	return a.confirmEvent(e, words.New("event.done.unpair", "Round", e.Round()+1))
}

type eventResultCommand struct {
	eventArgument
	Round  int    `arg:"" help:"event.argument.round"`
	Board  int    `arg:"" help:"event.argument.board"`
	Result string `arg:"" help:"event.argument.result"`
}

func (c eventResultCommand) Run(a *app) error {
	var before, result event.Result
	e, err := c.change(a, func(e *event.Event) error {
		board, err := e.Board(c.Round, c.Board)
		if err != nil {
			return err
		}
		before = board.Result
		if result, err = e.ParseResult(c.Result); err != nil {
			return err
		}
		return e.Report(c.Round, c.Board, result)
	})
	if err != nil {
		return err
	}
	players := e.Pairings(c.Round).Boards[c.Board-1].Players
	told := []words.Message{words.New("event.done.result", "First", players[0], "Second", players[1], "Result", resultName(result.String()))}
	if before.Outcome != event.Pending && before != result {
		told = append(told, words.New("event.done.corrected", "Result", resultName(before.String())))
	}
	return a.confirmEvent(e, append(told, eventProgress(e.Listing()))...)
}

// withForfeits writes the results "--" and "-+" with a dash, since the parser would take them for flags.
func withForfeits(args []string) []string {
	command := slices.Index(args, "event")
	if command < 0 || !slices.Contains(args[command:], "result") {
		return args
	}
	args = slices.Clone(args)
	for index, arg := range slices.Backward(args) {
		// A "--" that has a plain word after it ends the flags, as everywhere.
		if arg == "-+" || arg == "--" && (index == len(args)-1 || strings.HasPrefix(args[index+1], "--")) {
			args[index] = "–" + arg[1:]
			break
		}
	}
	return args
}

type eventRoundsCommand struct {
	eventArgument
	Rounds int `arg:"" help:"event.argument.rounds"`
}

func (c eventRoundsCommand) Run(a *app) error {
	e, err := c.change(a, func(e *event.Event) error { return e.SetRounds(c.Rounds) })
	if err != nil {
		return err
	}
	return a.confirmEvent(e, append(e.About(), eventProgress(e.Listing()))...)
}

type eventDeleteCommand struct{ eventArgument }

func (c eventDeleteCommand) Run(a *app) error {
	e, err := c.load(a)
	if err != nil {
		return err
	}
	if err := a.store.DeleteEvent(a.ctx, e.ID); err != nil {
		return err
	}
	return a.confirmEvent(e, words.New("event.done.delete", "Name", e.Name))
}
