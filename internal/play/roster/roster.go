// Package roster turns a player's spec, such as "smart:level=6", into a
// player: the simple ones, each game's engine, scripts and outside programs.
package roster

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/player"
)

// MaxNameLength is the most characters that a player's name may have.
const MaxNameLength = 39

// Entry is a player that has been named correctly, and can take any seat.
type Entry struct {
	// spec holds the options in written form, without the name and the defaults.
	spec notation.Spec
	name string
	recipe
}

// recipe is what one kind of player makes of its options.
type recipe struct {
	// title names a player that has not been given a name.
	title words.Message
	// reachesOut marks a player that opens a path or starts a program.
	reachesOut bool
	build      func(rules game.Rules, supplies Supplies) (player.Player, error)
}

// Supplies are what a player is built with.
type Supplies struct {
	// Random must be this player's own.
	Random *rand.Rand
	Engine engine.Config
}

type kind struct {
	name    string
	aliases []string
	options []string
	// read checks the options, and rewrites them in their written form.
	read func(spec notation.Spec) (recipe, error)
}

var kinds = []kind{
	{"human", []string{"humanplayer"}, nil, readHuman},
	{"random", []string{"randomcomputerplayer", "randomai"}, nil, readRandom},
	{"dumb", []string{"dumbai"}, nil, readDumb},
	{"minimax", []string{"minmaxai"}, []string{"depth"}, readMinimax},
	{"smart", []string{"intelligentcomputerplayer", "smartai"}, []string{"level", "time", "nodes", "depth", "threads"}, readSmart},
	{"script", nil, []string{"file"}, readScript},
	{"engine", nil, outsideOptions, readOutside},
}

// Parse reads a player's spec. It opens nothing and starts nothing.
func Parse(text string) (Entry, error) {
	spec, err := notation.ParseSpec(text)
	if err != nil {
		return Entry{}, err
	}
	index := slices.IndexFunc(kinds, func(k kind) bool { return k.name == spec.Name || slices.Contains(k.aliases, spec.Name) })
	if index < 0 {
		return Entry{}, &game.SpecError{Fault: game.UnknownName, Name: spec.Name, Want: Kinds()}
	}
	found := kinds[index]
	spec.Name = found.name
	if err := spec.Allow(Options(found.name)...); err != nil {
		return Entry{}, err
	}
	name := spec.Options["name"]
	delete(spec.Options, "name")
	read, err := found.read(spec)
	if err != nil {
		return Entry{}, err
	}
	return Entry{spec: spec, recipe: read}.Named(name)
}

// ParseAll reads several specs.
func ParseAll(texts []string) ([]Entry, error) {
	entries := make([]Entry, len(texts))
	for index, text := range texts {
		var err error
		if entries[index], err = Parse(text); err != nil {
			return nil, words.Failure("roster.bad-player", "Number", index+1, "Reason", err)
		}
	}
	return entries, nil
}

// Kinds names the kinds of player.
func Kinds() []string {
	names := make([]string, len(kinds))
	for index, known := range kinds {
		names[index] = known.name
	}
	return names
}

// Options lists the keys that a kind of player takes.
func Options(name string) []string {
	for _, known := range kinds {
		if known.name == name {
			return append(slices.Clone(known.options), "name")
		}
	}
	return nil
}

// Human is a person who has not given a name.
func Human() Entry {
	entry, _ := Parse("human")
	return entry
}

// Smart is the game's engine at a level from 0 to 8.
func Smart(level engine.Level) Entry {
	entry, _ := Parse("smart:level=" + strconv.Itoa(int(min(max(level, engine.LowestLevel), engine.TopLevel))))
	return entry
}

// Level is the level of a player that is one of [Smart]'s, under any name.
func (e Entry) Level() (level engine.Level, isLevel bool) {
	for level = engine.LowestLevel; level <= engine.TopLevel; level++ {
		if Smart(level).Spec() == e.Spec() {
			return level, true
		}
	}
	return 0, false
}

// Named is the same player under a name. An empty name is none.
func (e Entry) Named(name string) (Entry, error) {
	name = strings.TrimSpace(name)
	if length := utf8.RuneCountInString(name); length > MaxNameLength {
		return Entry{}, words.Refusal("roster.long-name", "Length", length, "Most", MaxNameLength)
	}
	if words.Plain(name) != name {
		return Entry{}, words.Refusal("roster.control-name")
	}
	e.name = name
	return e, nil
}

// Spec is the written form, without the player's name.
func (e Entry) Spec() string { return e.spec.String() }

// String is the written form with the name, which [Parse] reads back whole.
func (e Entry) String() string {
	spec := notation.Spec{Name: e.spec.Name, Options: maps.Clone(e.spec.Options)}
	if e.name != "" {
		spec.Options["name"] = e.name
	}
	return spec.String()
}

// Kind is the spec's name, such as "smart".
func (e Entry) Kind() string { return e.spec.Name }

// IsHuman reports whether a person chooses the moves.
func (e Entry) IsHuman() bool { return e.spec.Name == "human" }

// Name is the name that the player was given, if any.
func (e Entry) Name() string { return e.name }

// ReachesOut reports whether building the player opens a path or starts a
// program. Such a spec must come from the person's own command line, never
// from a file or a network.
func (e Entry) ReachesOut() bool { return e.reachesOut }

// Record is the player as a record names it. Number tells nameless people apart.
func (e Entry) Record(language *words.Language, number int) record.Player {
	title := e.title
	switch {
	case e.name != "":
		title = words.Text(e.name)
	case e.IsHuman():
		title = words.New("roster.title.human", "Number", number)
	}
	return record.Player{Name: language.Tell(title), Spec: e.Spec()}
}

// Player builds the player for one game's rules. A person cannot be built: an interface asks them.
func (e Entry) Player(rules game.Rules, supplies Supplies) (player.Player, error) {
	return e.build(rules, supplies)
}

func readHuman(notation.Spec) (recipe, error) {
	return recipe{build: func(game.Rules, Supplies) (player.Player, error) { return nil, errors.ErrUnsupported }}, nil
}
