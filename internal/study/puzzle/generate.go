package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
)

const (
	// MaxAnswers is the most right moves that a generated puzzle has. They
	// are also fewer than half of its legal moves.
	MaxAnswers = 3

	// Games are played at these levels, which leave wins on the board as people do.
	weakestLevel, strongestLevel engine.Level = 2, 4
	// Two puzzles from one game are so many plies apart, lest one give the other away.
	pliesApart = 9
	// After each run of so many games that give nothing, every theme may exceed
	// its share by one more puzzle. After the longest run the generator gives up.
	dryRun, maxDryRun = 60, 600
)

// generator finds puzzles in games that the engine plays against itself.
type generator struct {
	rules   game.Rules
	recipe  engine.Puzzles
	checker *Checker
	random  *rand.Rand

	wanted int
	// room is how many more puzzles each theme may have.
	room map[engine.Theme]int
	// seen holds the form of each position that has been used.
	seen  map[string]bool
	found []Puzzle
}

// Generate makes new puzzles, which are no symmetric copies of each other or
// of the known ones. They come from easy to hard, numbered on from the known
// ones. With an error it also gives those that it had found. Report hears of
// their number after each game.
func Generate(ctx context.Context, rules game.Rules, known []Puzzle, count int, random *rand.Rand, report func(found int)) ([]Puzzle, error) {
	checker, err := NewChecker(rules)
	if err != nil {
		return nil, err
	}
	g := generator{rules: rules, recipe: declared(rules), checker: checker, random: random, wanted: count, room: map[engine.Theme]int{}, seen: map[string]bool{}}
	for _, old := range known {
		g.seen[games.Canonical(old.Position).String()] = true
	}
	g.shareOut()
	err = g.run(ctx, report)
	sortByDifficulty(g.found)
	for index := range g.found {
		g.found[index].ID = strconv.Itoa(len(known) + index + 1)
	}
	return g.found, err
}

func (g *generator) shareOut() {
	total := 0
	for _, share := range g.recipe.Shares {
		total += share
	}
	for sort, share := range g.recipe.Shares {
		g.room[sort] = (g.wanted*share + total - 1) / total
	}
}

func (g *generator) run(ctx context.Context, report func(found int)) error {
	for dry := 0; len(g.found) < g.wanted; {
		before := len(g.found)
		candidates, err := g.playGame(ctx)
		if err == nil {
			err = g.pick(ctx, candidates)
		}
		if err != nil {
			return err
		}
		report(len(g.found))
		switch dry++; {
		case len(g.found) > before:
			dry = 0
		case dry == maxDryRun:
			return words.Failure("puzzle.exhausted", "Game", view.GameName(g.rules), "Count", len(g.found))
		case dry%dryRun == 0:
			for sort := range g.room {
				g.room[sort]++
			}
		}
	}
	return nil
}

// playGame plays one game, and gives its positions whose themes have room.
func (g *generator) playGame(ctx context.Context) (candidates []candidate, err error) {
	var levels [2]engine.Level
	for seat := range levels {
		levels[seat] = weakestLevel + engine.Level(g.random.IntN(int(strongestLevel-weakestLevel)+1))
	}
	// A position before both sides have moved would not look like a game.
	const firstPly = 2
	position := g.rules.Start(g.random)
	for ply := 0; !position.Outcome().Over; ply++ {
		if ply >= firstPly {
			found, err := g.checker.classify(ctx, position, g.recipe)
			if err != nil {
				return nil, err
			}
			for _, each := range found {
				if each.ply = ply; g.room[each.theme] > 0 {
					candidates = append(candidates, each)
				}
			}
		}
		move, err := g.choose(ctx, position, levels[position.Turn()-1], ply)
		if err != nil {
			return nil, err
		}
		if position, err = position.Play(move); err != nil {
			return nil, err
		}
	}
	return candidates, ctx.Err()
}

func (g *generator) choose(ctx context.Context, position game.Position, level engine.Level, ply int) (game.Move, error) {
	if ply < g.recipe.RandomPlies {
		legal := position.Legal()
		return legal[g.random.IntN(len(legal))], nil
	}
	return g.checker.engine.Choose(ctx, position, level, engine.Limits{}, g.random)
}

// pick makes puzzles of one game's candidates, those of the emptiest themes first.
func (g *generator) pick(ctx context.Context, candidates []candidate) error {
	g.random.Shuffle(len(candidates), func(a, b int) { candidates[a], candidates[b] = candidates[b], candidates[a] })
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Compare(g.room[b.theme]*g.recipe.Shares[a.theme], g.room[a.theme]*g.recipe.Shares[b.theme])
	})
	var taken []int
	for _, next := range candidates {
		near := slices.ContainsFunc(taken, func(ply int) bool { return max(ply-next.ply, next.ply-ply) < pliesApart })
		form := games.Canonical(next.position).String()
		if near || g.seen[form] || g.room[next.theme] == 0 || len(g.found) == g.wanted {
			continue
		}
		made, good, err := g.prove(ctx, next)
		if err != nil {
			return err
		}
		if good {
			g.found, taken = append(g.found, made), append(taken, next.ply)
			g.seen[form] = true
			g.room[next.theme]--
		}
	}
	return nil
}

// prove makes a candidate's puzzle, and tells whether it is worth keeping.
func (g *generator) prove(ctx context.Context, next candidate) (made Puzzle, good bool, err error) {
	if next.goal.Kind == engine.Survive {
		// One proof is far cheaper than finding that every move fails.
		if lost, err := g.checker.loss(ctx, next.position, Goal{engine.WinIn, next.goal.Moves}); lost.Found || err != nil {
			return Puzzle{}, false, err
		}
	}
	// A new checker has nothing in its table, so its nodes measure this puzzle alone.
	checker, err := NewChecker(g.rules)
	if err != nil {
		return Puzzle{}, false, err
	}
	tooMany := min(MaxAnswers+1, (len(next.position.Legal())+1)/2)
	if made, err = checker.makeUpTo(ctx, next.position, next.goal, tooMany); words.IsBadInput(err) {
		return Puzzle{}, false, nil
	}
	if err != nil || len(made.Answers) == tooMany || checker.nodes > g.recipe.MaxNodes {
		return Puzzle{}, false, err
	}
	if made.Goal.Kind != engine.Survive || made.Goal.Moves == 1 {
		return made, true, nil
	}
	// The last move of a defence must rule an answer out, or the puzzle is a shorter one.
	easier, err := checker.makeUpTo(ctx, made.Position, made.Goal.after(1), len(made.Answers)+1)
	return made, len(easier.Answers) > len(made.Answers), err
}
