package store

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/games"
)

// The explorer has two tables. Paths holds every position of every game, packed
// into a few rows a game; a search reads one shelf of them. Openings holds
// ready counts for the commonest question: people's games, with few cells filled.
// What is stored depends on these numbers, so only a migration may change them.
const (
	// shelfSpan is how many different numbers of filled cells share a shelf.
	shelfSpan = 10
	// openingCells is the least number of filled cells that has no ready counts.
	openingCells = 2 * shelfSpan
	// keyBytes of a position's hash are kept in a path.
	keyBytes = 5
)

// waypoint is a position as the explorer knows it.
type waypoint struct {
	form   symmetry.Form
	key    int64
	filled int
}

func waypointOf(spec string, position game.Position) waypoint {
	point := waypoint{form: games.Canonical(position)}
	text := append(append(make([]byte, 0, 256), spec...), 0, byte(point.form.Turn))
	text = append(text, make([]byte, len(point.form.Cells))...)
	cells := text[len(text)-len(point.form.Cells):]
	for cell, piece := range point.form.Cells {
		cells[cell] = byte(piece)
	}
	point.filled = len(cells) - bytes.Count(cells, []byte{byte(game.Empty)})
	point.key = archive.Hash(text)
	return point
}

func appendKey(steps []byte, key int64) []byte {
	return binary.BigEndian.AppendUint64(steps, uint64(key))[:len(steps)+keyBytes]
}

func shelfOf(spec string, origin Origin, byBots bool, filled int) int64 {
	return archive.Hash(fmt.Appendf(nil, "%s %s %t %d", spec, origin, byBots, filled/shelfSpan))
}

const pathColumns = 7

// path is a row of that table, without the game's id and result.
type path struct {
	shelf              int64
	ply, filled, width int
	steps              []byte
}

// trail is what one game gives to the explorer's tables.
type trail struct {
	paths    []path
	openings []opening
}

// trailOf gives nothing for a game that is still being played.
func trailOf(stored Game) (made trail, err error) {
	rec := stored.Record
	if !rec.Over && stored.Origin != FromImport {
		return made, nil
	}
	positions, err := rec.Replay()
	if err != nil {
		return made, err
	}
	spec, byBots := archive.ExplorerSpec(positions[0].Rules()), archive.IsByBots(stored)
	steps, filled := make([]opening, len(positions)), make([]int, len(positions))
	made.openings = make([]opening, 0, min(len(steps), openingCells))
	for ply, position := range positions {
		point := waypointOf(spec, position)
		// The last position has no move, and is there so that the game is found by it.
		if steps[ply].position, filled[ply] = point.key, point.filled; ply == len(rec.Moves) {
			break
		}
		if steps[ply].move = point.form.Move(rec.Moves[ply]); point.filled < openingCells && !byBots {
			made.openings = append(made.openings, steps[ply])
		}
	}
	for first, end := 0, 1; first < len(steps); end++ {
		if end == len(steps) || filled[end] != filled[end-1]+1 || filled[end]%shelfSpan == 0 {
			next := path{shelf: shelfOf(spec, stored.Origin, byBots, filled[first]), ply: first, filled: filled[first]}
			next.width, next.steps = pack(steps[first:end])
			made.paths, first = append(made.paths, next), end
		}
	}
	return made, nil
}

// sameTrail reports whether a change to a game leaves the explorer as it is.
func sameTrail(old, next Game) bool {
	before, after := old.Record, next.Record
	return before.Game == after.Game && before.Start == after.Start && slices.Equal(before.Moves, after.Moves) &&
		archive.Ending(before) == archive.Ending(after) && archive.IsByBots(old) == archive.IsByBots(next)
}

// trailsOf uses every core. After an error, the other games still have their trails.
func trailsOf(batch []Game) ([]trail, error) {
	trails, workers := make([]trail, len(batch)), runtime.GOMAXPROCS(0)
	failures := make([]error, len(batch))
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for index := worker; index < len(batch); index += workers {
				trails[index], failures[index] = trailOf(batch[index])
			}
		})
	}
	group.Wait()
	return trails, cmp.Or(failures...)
}

func pack(steps []opening) (width int, packed []byte) {
	for _, step := range steps {
		width = max(width, keyBytes+len(step.move))
	}
	packed = make([]byte, 0, width*len(steps))
	for _, step := range steps {
		packed = append(appendKey(packed, step.position), step.move...)
		packed = append(packed, strings.Repeat(" ", width-keyBytes-len(step.move))...)
	}
	return width, packed
}

// explorerChange gathers what games add to the explorer, and take from it.
type explorerChange struct {
	paths  []any
	counts []sighting
}

func newExplorerChange() *explorerChange { return &explorerChange{} }

// reserve makes room at once, since growing step by step would raise an import's peak of memory.
func (c *explorerChange) reserve(trails []trail) {
	paths, openings := 0, 0
	for _, made := range trails {
		paths, openings = paths+len(made.paths), openings+len(made.openings)
	}
	c.paths, c.counts = slices.Grow(c.paths, paths*pathColumns), slices.Grow(c.counts, openings)
}

func (c *explorerChange) add(stored Game, made trail) {
	result := archive.Ending(stored.Record)
	c.counts = appendSightings(c.counts, made.openings, result, +1)
	for _, row := range made.paths {
		c.paths = append(c.paths, row.shelf, stored.ID, int64(row.ply), int64(row.filled), int64(result), int64(row.width), row.steps)
	}
}

// remove deletes a game's paths at once. Its counts wait for [explorerChange.save].
func (c *explorerChange) remove(tx *Tx, stored Game) error {
	made, err := trailOf(stored)
	if err != nil || len(made.paths) == 0 {
		return err
	}
	if unread, err := tx.exec(`DELETE FROM unexplored WHERE game_id = $1`, stored.ID); err != nil || unread > 0 {
		return err
	}
	c.counts = appendSightings(c.counts, made.openings, archive.Ending(stored.Record), -1)
	for _, row := range made.paths {
		if _, err := tx.exec(`DELETE FROM paths WHERE shelf = $1 AND game_id = $2 AND ply = $3`, row.shelf, stored.ID, row.ply); err != nil {
			return err
		}
	}
	return nil
}

func (c *explorerChange) save(tx *Tx) error {
	if err := tx.insertRows(`INSERT INTO paths (shelf, game_id, ply, filled, result, width, steps) VALUES ROWS`, pathColumns, c.paths); err != nil {
		return err
	}
	return tx.saveSightings(c.counts)
}
