package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/server/queue"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/ui/handout"
)

const (
	maxConcurrency    = 1024
	maxPlies          = 1000
	maxTournamentName = 80
)

type matchCommand struct {
	Game        string   `arg:"" help:"help.argument.game"`
	Players     []string `arg:"" optional:"" name:"player" help:"match.help.player"`
	PlayersFile string   `name:"players" placeholder:"FILE" help:"match.help.players"`
	Games       *int     `placeholder:"N" help:"match.help.games"`
	Gauntlet    bool     `help:"match.help.gauntlet"`
	Openings    string   `placeholder:"FILE" help:"match.help.openings"`
	Plies       *int     `placeholder:"N" help:"match.help.plies"`
	openingFlags
	Time        *time.Duration `placeholder:"TIME" help:"match.help.time"`
	Clock       string         `placeholder:"CLOCK" help:"help.flag.clock"`
	Concurrency *int           `placeholder:"N" help:"match.help.concurrency"`
	Restart     bool           `help:"match.help.restart"`
	SPRT        string         `name:"sprt" placeholder:"ELO,ELO" help:"match.help.sprt"`
	Name        *string        `placeholder:"RUN" help:"match.help.name"`
	Replay      []string       `sep:"none" placeholder:"PLAYER" help:"match.help.replay"`
	Drop        []string       `sep:"none" placeholder:"PLAYER" help:"match.help.drop"`
	Log         string         `placeholder:"DIR" help:"match.help.log"`
	Report      string         `placeholder:"DIR" help:"match.help.report"`
	Record      string         `placeholder:"FILE" help:"help.flag.record"`
	CSV         string         `name:"csv" placeholder:"FILE" help:"match.help.csv"`
	CSVGames    string         `name:"csv-games" placeholder:"FILE" help:"match.help.csv-games"`
	readingFlags
}

func (c matchCommand) Run(a *app) error {
	setup, err := c.setup(a)
	if err != nil {
		return err
	}
	host, err := a.newHost(c.Concurrency)
	if err != nil {
		return err
	}
	defer host.Rest()
	files, err := c.openFiles(setup.Rules)
	if err != nil {
		return err
	}
	defer files.close()
	db, err := a.openStore()
	if err != nil {
		return err
	}
	match, err := tournament.Open(a.ctx, db, setup)
	if err != nil {
		return err
	}
	if err := cmp.Or(files.begin(match, a.language), a.loadTournament(match, files)); err != nil {
		return err
	}
	played := c.play(a, db, match, host)
	report, finished := match.Finish()
	printed, written := a.printMatchReport(match, report), files.finish(report)
	err = cmp.Or(played, finished, printed, written)
	if c.Report != "" && written == nil {
		a.note("match.reported", "Path", filepath.Join(c.Report, handout.Index))
	}
	switch {
	case match.Over() || words.IsBadInput(err) || errors.Is(err, record.ErrTournamentChanged):
	case len(c.Replay) > 0:
		a.note("match.stopped-replay", "Name", match.Name)
	default:
		a.note("match.stopped", "Name", match.Name)
	}
	return err
}

// loadTournament takes in the earlier games, and announces what is to come.
func (a *app) loadTournament(match *tournament.Tournament, files *matchFiles) error {
	match.Counted = func(played tournament.Played) error {
		if err := files.add(played); err != nil || !a.JSON {
			return err
		}
		return a.printJSON(matchGameOf(match, played))
	}
	id := "match.begins"
	if !match.SPRT.IsZero() {
		id = "match.begins-test"
	}
	a.note(id, "Name", match.Name, "Count", match.Total(), "Game", match.Rules.Spec(), "Seed", int64(match.Seed))
	for _, change := range match.Changes {
		a.notice(change)
	}
	seatings, openings := match.Seatings(), len(match.Openings)
	if match.Games%seatings != 0 {
		a.note("match.uneven", "Seatings", seatings)
	}
	if openings > 0 && openings*seatings < match.Games && match.SPRT.IsZero() {
		a.note("match.few-openings", "Count", openings)
	}
	err := match.Load(a.ctx)
	if match.Finished() > 0 {
		a.note("match.continues", "Count", match.Finished())
	}
	return err
}

func (c matchCommand) play(a *app, db *store.Store, match *tournament.Tournament, host *tournament.Host) error {
	if match.Over() && db.Pool() != nil {
		// Workers may have finished the games of a match that was killed.
		return queue.CollectLogs(a.ctx, db.Pool(), match)
	} else if match.Over() {
		return nil
	}
	watch := a.watchMatch(match)
	defer watch.stop()
	if db.Pool() == nil {
		return match.Play(a.ctx, host)
	}
	if c.Concurrency != nil {
		a.note("match.workers-decide")
	}
	return queue.Follow(a.ctx, db.Pool(), match, watch.tell)
}

func (a *app) newHost(concurrency *int) (*tournament.Host, error) {
	host := &tournament.Host{Tables: min(runtime.GOMAXPROCS(0), maxConcurrency), Language: a.language}
	if concurrency != nil {
		host.Tables = *concurrency
	}
	return host, requireRange("--concurrency", host.Tables, 1, maxConcurrency)
}

func (c matchCommand) setup(a *app) (setup tournament.Setup, err error) {
	rules, badGame := loadGame(c.Game)
	players, badPlayer := readPlayers(c.Players, c.PlayersFile)
	games, badGames := positive("--games", c.Games)
	pace, badPace := c.pace()
	if err := cmp.Or(badGame, badPlayer, badGames, badPace); err != nil {
		return setup, err
	}
	setup = tournament.Setup{Rules: rules, Players: players, Gauntlet: c.Gauntlet, Games: games, Pace: pace}
	// With workers, the programs need not be on this machine.
	setup.Replay, setup.Drop, setup.Local = c.Replay, c.Drop, a.DB == ""
	if setup.SPRT, err = rating.ParseSPRT(c.SPRT); err != nil {
		return setup, badFlag("--sprt", err)
	}
	if err := cmp.Or(setup.Check(), c.readOpenings(&setup), c.identify(a, &setup)); err != nil {
		return setup, err
	}
	// Openings that cannot be drawn are refused before the terms are stored under the name.
	if c.Plies != nil && c.Openings == "" {
		if _, err := starts.Generate(a.ctx, setup.Rules, setup.Plies, a.random()); err != nil {
			return setup, err
		}
	}
	return setup, nil
}

func (c matchCommand) pace() (tournament.Pace, error) {
	perMove, badTime := positive("--time", c.Time)
	control, badClock := parseClock(c.Clock)
	if perMove > 0 && !control.IsZero() {
		return tournament.Pace{}, conflict("--time", "--clock")
	}
	return tournament.Pace{Time: perMove, Clock: control, Restart: c.Restart}, cmp.Or(badTime, badClock)
}

func (c matchCommand) readOpenings(setup *tournament.Setup) (err error) {
	if setup.OpeningRule, err = c.openingRule(); err != nil {
		return err
	}
	isScript := func(entry roster.Entry) bool { return entry.Kind() == "script" }
	switch {
	case setup.OpeningRule != nil && c.Openings != "":
		return conflict(c.openingFlag(), "--openings")
	case setup.OpeningRule != nil && c.Plies != nil:
		return conflict(c.openingFlag(), "--plies")
	case setup.OpeningRule != nil:
	case c.Plies != nil:
		setup.Plies, err = *c.Plies, requireRange("--plies", *c.Plies, 0, maxPlies)
	case c.Openings != "":
		setup.Plies = math.MaxInt
	case !slices.ContainsFunc(setup.Players, isScript): // A script's moves are written for the start.
		setup.Plies = starts.DefaultPlies(setup.Rules)
	}
	options, optionsErr := formats.NewOptions(setup.Rules, c.Encoding, c.From)
	if err = cmp.Or(err, optionsErr); err == nil && c.Openings != "" {
		setup.Openings, err = starts.ReadFile(c.Openings, options, setup.Plies)
	}
	return err
}

// identify settles the name and the seed. A seed that is drawn is short enough to type.
func (c matchCommand) identify(a *app, setup *tournament.Setup) error {
	const seeds, suffix = 1_000_000_000, 4
	if setup.Seed, setup.SeedGiven = a.random().Uint64N(seeds), a.Seed != nil; setup.SeedGiven {
		setup.Seed = uint64(*a.Seed)
	}
	if c.Name == nil && len(c.Replay)+len(c.Drop) > 0 {
		return words.Refusal("match.needs-name")
	} else if c.Name == nil {
		setup.Name = games.Of(setup.Rules).Name + time.Now().Format("-20060102-1504-") + strings.ToLower(rand.Text()[:suffix])
		return nil
	}
	setup.Name = strings.TrimSpace(*c.Name)
	if setup.Name == "" || utf8.RuneCountInString(setup.Name) > maxTournamentName || words.Plain(setup.Name) != setup.Name {
		return badFlag("--name", words.Refusal("match.bad-name", "Most", maxTournamentName))
	}
	return nil
}
