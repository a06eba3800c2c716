package roster

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/player"
)

const (
	minimaxDepth = 3
	maxDepth     = 99
	// MaxThreads is more than any search gains from.
	MaxThreads = 256
)

func readRandom(notation.Spec) (recipe, error) {
	return recipe{title: words.New("roster.title.random"), build: func(_ game.Rules, supplies Supplies) (player.Player, error) {
		return gambler{player.Random(supplies.Random), supplies.Random}, nil
	}}, nil
}

func readDumb(notation.Spec) (recipe, error) {
	return recipe{title: words.New("roster.title.dumb"), build: func(game.Rules, Supplies) (player.Player, error) {
		return player.Dumb(), nil
	}}, nil
}

func readMinimax(spec notation.Spec) (recipe, error) {
	depth, err := readNumber(spec, "depth", minimaxDepth, maxDepth)
	return recipe{title: words.New("roster.title.minimax"), build: func(game.Rules, Supplies) (player.Player, error) {
		return player.Minimax{Depth: depth}, nil
	}}, err
}

func readSmart(spec notation.Spec) (recipe, error) {
	limits, err := readLimits(spec)
	if err != nil {
		return recipe{}, err
	}
	// A limit without a level asks for full strength, so beside a limit no level is a default.
	const noLevel = -1
	limited, fallback := limits != engine.Limits{}, int(engine.DefaultLevel)
	if limited {
		fallback = noLevel
	}
	level, err := readRange(spec, "level", fallback, int(engine.LowestLevel), int(engine.TopLevel))
	if err != nil {
		return recipe{}, err
	}
	if limits.Threads, err = readNumber(spec, "threads", 1, MaxThreads); err != nil {
		return recipe{}, err
	}
	title := words.New("roster.title.level", "Level", level)
	switch engine.Level(level) {
	case noLevel:
		level, title = int(engine.TopLevel), words.New("roster.title.smart")
	case engine.TopLevel:
		limits = limits.Within(engine.Limits{Time: engine.TopLevelTime})
	}
	return recipe{title: title, build: func(rules game.Rules, supplies Supplies) (player.Player, error) {
		searcher := engines.New(rules, supplies.Engine)
		return engine.Player{Engine: searcher, Level: engine.Level(level), Limits: limits, Random: supplies.Random}, nil
	}}, nil
}

// readLimits reads time=, nodes= and depth=.
func readLimits(spec notation.Spec) (engine.Limits, error) {
	duration, badTime := readDuration(spec, "time")
	nodes, badNodes := readNumber(spec, "nodes", 0, math.MaxInt)
	depth, badDepth := readNumber(spec, "depth", 0, maxDepth)
	return engine.Limits{Time: duration, Nodes: int64(nodes), Depth: depth}, cmp.Or(badTime, badNodes, badDepth)
}

// readNumber reads an option from 1 to high, and drops it if it is the default.
func readNumber(spec notation.Spec, key string, fallback, high int) (int, error) {
	return readRange(spec, key, fallback, 1, high)
}

func readRange(spec notation.Spec, key string, fallback, low, high int) (int, error) {
	number, err := spec.Int(key, fallback, low, high)
	spec.Options[key] = strconv.Itoa(number)
	if number == fallback {
		delete(spec.Options, key)
	}
	return number, err
}

// readDuration reads an option that is a time, and is 0 if it is not given.
func readDuration(spec notation.Spec, key string) (time.Duration, error) {
	const longest = 1000 * time.Hour
	text, given := spec.Options[key]
	if !given {
		return 0, nil
	}
	duration, err := time.ParseDuration(strings.ToLower(text))
	if err != nil || duration <= 0 || duration > longest {
		return 0, words.Refusal("roster.bad-time", "Name", spec.Name, "Option", key, "Value", text)
	}
	spec.Options[key] = clock.Short(duration)
	return duration, nil
}
