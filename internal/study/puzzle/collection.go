package puzzle

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
)

// Collection is the puzzles that ship for one game.
type Collection struct {
	// Name is the game's name in the catalog, under which progress is stored.
	Name  string
	Rules game.Rules
	// Puzzles run from easy to hard. They are shared, and must not be changed.
	Puzzles []Puzzle
}

// loaded caches each collection by its name.
var loaded sync.Map

// Games names the games that have a collection.
func Games() []string {
	return slices.DeleteFunc(games.Names(), func(name string) bool {
		rules, err := games.Load(name)
		return err != nil || !Has(rules)
	})
}

// Has reports whether [For] finds a collection, without loading it.
func Has(rules game.Rules) bool { return declared(rules).Collection != "" }

// For is the collection that is played by these rules, whatever their name or start.
func For(rules game.Rules) (Collection, error) {
	name := declared(rules).Collection
	if name == "" {
		return Collection{}, words.Refusal("puzzle.refused.no-collection", "Game", view.GameName(rules), "Want", words.Choice(Games()))
	}
	once, _ := loaded.LoadOrStore(name, sync.OnceValues(func() (Collection, error) { return load(name) }))
	return once.(func() (Collection, error))()
}

func fileOf(name string) string { return "puzzles/" + name + ".jsonl" }

func load(name string) (Collection, error) {
	rules, err := games.Load(name)
	if err != nil {
		return Collection{}, err
	}
	text, err := engines.Of(rules).Collections(fileOf(name))
	if err != nil {
		return Collection{}, err
	}
	collection := Collection{Name: name, Rules: rules}
	for line := range bytes.Lines(text) {
		read, err := decode(rules, line)
		if err != nil {
			return Collection{}, fmt.Errorf("%s:%d: %w", fileOf(name), len(collection.Puzzles)+1, err)
		}
		collection.Puzzles = append(collection.Puzzles, read)
	}
	sortByDifficulty(collection.Puzzles)
	return collection, nil
}

func sortByDifficulty(puzzles []Puzzle) {
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int { return cmp.Compare(a.Difficulty, b.Difficulty) })
}

func (c Collection) index(id string) int {
	return slices.IndexFunc(c.Puzzles, func(p Puzzle) bool { return p.ID == id || p.Label() == id })
}

// IsCourse reports whether the puzzles are lessons.
func (c Collection) IsCourse() bool { return len(c.Puzzles) > 0 && c.Puzzles[0].Lesson != nil }

// Heading says what the collection is.
func (c Collection) Heading() words.Message {
	if c.IsCourse() {
		return words.New("lesson.of-course", "Course", c.Puzzles[0].Lesson.Course)
	}
	return words.New("puzzle.console.title", "Game", view.GameName(c.Rules))
}

// Find is the puzzle with an id or a label.
func (c Collection) Find(id string) (Puzzle, error) {
	if index := c.index(id); index >= 0 {
		return c.Puzzles[index], nil
	}
	if c.IsCourse() {
		return Puzzle{}, words.Refusal("lesson.refused.unknown", "ID", id, "Most", len(c.Puzzles))
	}
	// A list that is not shipped, such as one of a game's mistakes, may skip numbers.
	ids, gaps := make(words.Choice, len(c.Puzzles)), false
	for index, each := range c.Puzzles {
		number, err := strconv.Atoi(each.ID)
		ids[index], gaps = each.ID, gaps || err != nil || number > len(ids)
	}
	if gaps {
		return Puzzle{}, words.Refusal("puzzle.refused.unlisted", "ID", id, "Want", ids)
	}
	return Puzzle{}, words.Refusal("puzzle.refused.id", "Game", view.GameName(c.Rules), "ID", id, "Most", len(ids))
}

// Next is the first unsolved puzzle after the one with an id, going round to
// the easiest after the hardest. Without an id it is the easiest unsolved one.
// Found is false if all are solved. A course goes on in order, done or not, until its end.
func (c Collection) Next(solved map[string]bool, after string) (next Puzzle, found bool) {
	first := c.index(after) + 1
	if c.IsCourse() && first > 0 && first < len(c.Puzzles) {
		return c.Puzzles[first], true
	}
	for offset := range c.Puzzles {
		if next = c.Puzzles[(first+offset)%len(c.Puzzles)]; !solved[next.ID] {
			return next, true
		}
	}
	return Puzzle{}, false
}

// Daily is the puzzle of a day, by the date in the time's own zone. It is the
// same for everyone, and none comes twice before all have come.
func (c Collection) Daily(now time.Time) Puzzle {
	year, month, day := now.Date()
	days := uint64(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	order := rand.New(rand.NewPCG(1, 1)).Perm(len(c.Puzzles))
	return c.Puzzles[order[days%uint64(len(order))]]
}

// Progress says how many of the puzzles are solved.
func (c Collection) Progress(solved map[string]bool) words.Message {
	count := 0
	for _, each := range c.Puzzles {
		if solved[each.ID] {
			count++
		}
	}
	switch {
	case c.IsCourse() && count == len(c.Puzzles):
		return words.New("lesson.finished")
	case c.IsCourse():
		return words.New("lesson.progress", "Solved", count, "Total", len(c.Puzzles))
	}
	return words.New("puzzle.progress", "Solved", count, "Count", len(c.Puzzles))
}
