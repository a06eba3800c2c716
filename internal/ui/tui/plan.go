package tui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
)

// plan is what the set-up form holds. It may not be playable yet.
type plan struct {
	// Setup holds all but the game and the players, which the form edits in parts.
	session.Setup
	name string
	// options holds those that differ from the game's own. A size is held as columns and rows.
	options map[string]string
	seats   [3]seatPlan
	// first is the index of the player who starts, or byDice.
	first int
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

func newPlan(draft session.Setup) plan {
	const defaultDepth = 3
	p := plan{Setup: draft}
	p.setGame(catalog.Names()[0])
	if rules, err := catalog.Load(draft.Game); err == nil {
		p.setRules(rules)
	}
	for index := range p.seats {
		p.seats[index] = seatPlan{kind: "smart", level: int(engine.DefaultLevel), depth: defaultDepth}
	}
	p.seats[0].kind = "human"
	entries, _ := draft.Entries() // A command line has checked them.
	for index, entry := range entries[:min(len(entries), len(p.seats))] {
		p.seats[index].take(entry)
		p.first = 0
	}
	p.setGames(p.Series)
	return p
}

func (s *seatPlan) take(entry roster.Entry) {
	s.kind, s.spec = otherKind, entry.String()
	if entry.IsHuman() {
		s.kind, s.name = entry.Kind(), entry.Name()
	} else if s.spec == entry.Kind() && slices.Contains(seatKinds, s.spec) {
		s.kind = s.spec
	}
	if level, isLevel := entry.Level(); isLevel && entry.Name() == "" {
		s.kind, s.level = entry.Kind(), int(level)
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
	if p.Series = games; games > 0 && p.Clock == "" {
		p.Clock = series.DefaultClock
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

// openingRules names those that the form offers, after the empty name of none.
func (p *plan) openingRules() []string {
	names := []string{""}
	if rules, err := p.rules(); err == nil {
		for _, rule := range openings.For(rules) {
			names = append(names, rule.Name())
		}
	}
	return names
}

// setup checks the whole plan. Even with an error it has the game, if that is sound.
func (p *plan) setup(seed uint64) (session.Setup, error) {
	setup := p.Setup
	setup.Game, setup.Players, setup.Clock, setup.Seed = "", nil, view.Fold(p.Clock), cmp.Or(p.Seed, &seed)
	rules, err := p.rules()
	if err != nil {
		return setup, err
	}
	if setup.Game = rules.Spec(); !slices.Contains(p.openingRules(), p.OpeningRule) {
		setup.OpeningRule = ""
	}
	for index, seat := range p.seats[:rules.Seats()] {
		entry, err := seat.entry()
		if err != nil {
			return setup, words.Failure("roster.bad-player", "Number", index+1, "Reason", err)
		}
		setup.Players = append(setup.Players, session.Players(entry)...)
	}
	_, err = setup.Check()
	return setup, err
}

// begin is the [Start] of what is planned.
func (p *plan) begin(s *shell) error {
	setup, err := p.setup(s.Random.Uint64())
	if err != nil {
		return err
	}
	if setup.Series > 0 || setup.FromPosition() {
		return Play(setup)(s)
	}
	first, story := min(p.first, len(setup.Players)-1), []words.Message(nil)
	if first == byDice {
		var names []words.Message
		entries, _ := setup.Entries() // They have been checked.
		for index, entry := range entries {
			names = append(names, words.Text(entry.Record(s.Language, index+1).Name))
		}
		var rounds [][]words.Message
		rounds, first = session.TellRolls(names, s.Random)
		story = slices.Concat(rounds[len(rounds)-2:]...)
	}
	setup.Opener = first + 1
	return Play(setup, story...)(s)
}
