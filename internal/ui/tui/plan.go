package tui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/table"
)

// Draft is as much of a game or a series as a command line has given.
type Draft struct {
	// Rules may be nil, and Players fewer than the seats.
	Rules   game.Rules
	Players []roster.Entry
	Clock   clock.Control
	Swap2   bool
	// Games is 0 for a single game.
	Games int
	// Opening, if not nil, gives the start and the moves made from it, which settle who is to move.
	Opening func(game.Rules) (game.Position, []game.Move, error)
}

// plan is what the set-up form holds. It may not be playable yet.
type plan struct {
	name string
	// options holds those that differ from the game's own. A size is held as columns and rows.
	options map[string]string
	seats   [3]seatPlan
	// first is the index of the player who starts, or byDice.
	first   int
	clock   string
	games   int
	swap2   bool
	opening func(game.Rules) (game.Position, []game.Move, error)
}

const byDice = -1

// seatPlan keeps what was entered for each kind of player, so that looking at another kind loses nothing.
type seatPlan struct {
	kind, name, spec string
	level, depth     int
}

// otherKind is a player that is written as a spec.
const otherKind = "other"

var seatKinds = []string{"human", "smart", "minimax", "random", "dumb", otherKind}

func newPlan(draft Draft) plan {
	const defaultDepth = 3
	p := plan{clock: draft.Clock.String(), games: draft.Games, swap2: draft.Swap2, opening: draft.Opening}
	p.setGame(catalog.Names()[0])
	if draft.Rules != nil {
		p.setRules(draft.Rules)
	}
	for index := range p.seats {
		p.seats[index] = seatPlan{kind: "smart", level: int(engine.DefaultLevel), depth: defaultDepth}
	}
	p.seats[0].kind = "human"
	for index, entry := range draft.Players[:min(len(draft.Players), len(p.seats))] {
		p.seats[index].take(entry)
		p.first = 0
	}
	p.setGames(p.games)
	return p
}

func (s *seatPlan) take(entry roster.Entry) {
	s.kind, s.spec = otherKind, entry.String()
	if entry.IsHuman() {
		s.kind, s.name = entry.Kind(), entry.Name()
	} else if s.spec == entry.Kind() && slices.Contains(seatKinds, s.spec) {
		s.kind = s.spec
	}
	for level := engine.LowestLevel; level <= engine.TopLevel; level++ {
		if roster.Smart(level).String() == s.spec {
			s.kind, s.level = entry.Kind(), int(level)
		}
	}
}

func (s seatPlan) entry() (roster.Entry, error) {
	switch s.kind {
	case "human":
		return roster.Human().Named(s.name)
	case "smart":
		return roster.Smart(engine.Level(s.level)), nil
	case "minimax":
		return roster.Parse("minimax:depth=" + strconv.Itoa(s.depth))
	case otherKind:
		return roster.Parse(s.spec)
	}
	return roster.Parse(s.kind)
}

func (p *plan) setGame(name string) {
	p.name, p.options, p.first = name, map[string]string{}, 0
	if games.Named(name).DiceFirst {
		p.first = byDice
	}
}

func (p *plan) setRules(rules game.Rules) {
	p.setGame(games.Of(rules).Name)
	if spec, err := notation.ParseSpec(rules.Spec()); err == nil && len(spec.Options) > 0 {
		p.options = spec.Options
	}
	if p.options["size"] != "" {
		delete(p.options, "size")
		p.options["columns"], p.options["rows"] = strconv.Itoa(rules.Board().Columns), strconv.Itoa(rules.Board().Rows)
	}
}

func (p *plan) setGames(games int) {
	if p.games = games; games > 0 && p.clock == "" {
		p.clock = series.DefaultClock.String()
	}
}

// defaultRules cannot fail, since the name is the catalog's.
func (p *plan) defaultRules() game.Rules {
	rules, _ := catalog.Load(p.name)
	return rules
}

func (p *plan) seatCount() int {
	count, _ := strconv.Atoi(p.options["players"])
	return max(count, 2)
}

func (p *plan) rules() (game.Rules, error) {
	spec, side := notation.Spec{Name: p.name, Options: map[string]string{}}, strconv.Itoa(p.defaultRules().Board().Columns)
	for name, value := range p.options {
		if name == "columns" || name == "rows" {
			name, value = "size", cmp.Or(p.options["columns"], side)+"x"+cmp.Or(p.options["rows"], side)
		}
		spec.Options[name] = value
	}
	return catalog.Load(spec.String())
}

func (p *plan) offersSwap2() bool {
	rules, err := p.rules()
	return err == nil && swap2.Rule.Suits(rules) == nil
}

// setup checks the whole plan. Start gives the first position where no opening does.
func (p *plan) setup(start func(game.Rules) game.Position) (setup table.Setup, err error) {
	rules, err := p.rules()
	if err != nil {
		return setup, err
	}
	if setup.Start = start(rules); p.opening != nil {
		if setup.Start, setup.Moves, err = p.opening(rules); err != nil {
			return table.Setup{}, err
		}
	}
	setup.Swap2 = p.swap2 && p.offersSwap2()
	if err := setup.Check(); err != nil {
		return setup, err
	}
	for index, seat := range p.seats[:rules.Seats()] {
		entry, err := seat.entry()
		if err != nil {
			return setup, words.Failure("roster.bad-player", "Number", index+1, "Reason", err)
		}
		setup.Players = append(setup.Players, entry)
	}
	if setup.Clock, err = clock.Parse(view.Fold(p.clock)); err == nil && p.games > 0 {
		_, err = p.terms(setup, words.English())
	}
	return setup, err
}

func (p *plan) terms(setup table.Setup, language *words.Language) (series.Series, error) {
	terms, err := series.New(setup.Start.Rules(), series.Named([2]roster.Entry(setup.Players), language), p.games, setup.Clock)
	if err != nil {
		return terms, err
	}
	return terms.WithSwap2(setup.Swap2)
}

// begin is the [Start] of what is planned.
func (p *plan) begin(s *shell) error {
	setup, err := p.setup(func(rules game.Rules) game.Position { return rules.Start(s.Random) })
	switch {
	case err != nil:
		return err
	case p.games > 0:
		terms, err := p.terms(setup, s.Language)
		if err != nil {
			return err
		}
		return Series(terms, [2]roster.Entry(setup.Players))(s)
	case p.opening != nil:
		return Play(setup)(s)
	}
	first, story := min(p.first, len(setup.Players)-1), []words.Message(nil)
	if first == byDice {
		var names []words.Message
		for index, entry := range setup.Players {
			names = append(names, words.Text(entry.Record(s.Language, index+1).Name))
		}
		var rounds [][]words.Message
		rounds, first = table.TellRolls(names, s.Random)
		story = slices.Concat(rounds[len(rounds)-2:]...)
	}
	if setup, err = setup.OpenedBy(first); err != nil {
		return err
	}
	return Play(setup, story...)(s)
}
