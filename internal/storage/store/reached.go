package store

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/archive"
)

// stepAt gives the condition that a row of paths holds a position, and the expression for the move that follows it there.
// An empty origin stands for all.
func (c *conditions) stepAt(position game.Position, origin Origin, withBots bool) (holds, move string) {
	spec := archive.ExplorerSpec(position.Rules())
	point := waypointOf(spec, position)
	var shelves []int64
	for _, each := range archive.Origins {
		if origin == "" || origin == each {
			shelves = append(shelves, shelfOf(spec, each, false, point.filled))
			if withBots {
				shelves = append(shelves, shelfOf(spec, each, true, point.filled))
			}
		}
	}
	filled, size := strconv.Itoa(point.filled), strconv.Itoa(keyBytes)
	offset := `(` + filled + ` - filled) * width + 1`
	// Most shelves are empty, and each would cost a search for every game of a player.
	return `shelf IN (SELECT column1 FROM (VALUES (` + joinNumbers(shelves, "), (") + `)) AS wanted WHERE EXISTS (SELECT 1 FROM paths WHERE shelf = column1))
			AND filled <= ` + filled + ` AND substr(steps, ` + offset + `, ` + size + `) = ` + c.arg(appendKey(nil, point.key)),
		`substr(steps, ` + offset + ` + ` + size + `, width - ` + size + `)`
}

func joinNumbers(numbers []int64, separator string) string {
	texts := make([]string, len(numbers))
	for index, number := range numbers {
		texts[index] = strconv.FormatInt(number, 10)
	}
	return strings.Join(texts, separator)
}

// addReached keeps the games that have reached a position. It must be the last condition to be added.
func (s *Store) addReached(ctx context.Context, c *conditions, position game.Position, origin Origin) error {
	if err := s.catchUp(ctx); err != nil {
		return err
	}
	playing, err := s.reachedInPlay(ctx, *c, position)
	if err != nil {
		return err
	}
	holds, _ := c.stepAt(position, origin, true)
	inPlay := `games.id IN (` + joinNumbers(append(playing, 0), ", ") + `)`
	if c.byID {
		// A look at each of a few games is quicker than reading whole shelves.
		c.games = append(c.games, `(EXISTS (SELECT 1 FROM paths WHERE game_id = games.id AND `+holds+`) OR `+inPlay+`)`)
	} else {
		c.games = append(c.games, `games.id IN (SELECT game_id FROM paths WHERE `+holds+` UNION ALL SELECT id FROM games WHERE `+inPlay+`)`)
	}
	c.byID = true
	return nil
}

// reachedInPlay replays the games that can still go on, since they have no paths.
func (s *Store) reachedInPlay(ctx context.Context, c conditions, position game.Position) (ids []int64, err error) {
	c.args = slices.Clone(c.args)
	var origins []string
	for _, origin := range archive.Origins {
		if origin != FromImport {
			origins = append(origins, c.arg(string(origin)))
		}
	}
	target := archive.NewTarget(position)
	name, _, _ := strings.Cut(position.Rules().Spec(), ":")
	query := `SELECT ` + gameColumns + ` FROM games WHERE result = -1 AND origin IN (` + strings.Join(origins, ", ") + `)
		AND game LIKE ` + c.arg(name+"%") + ` AND ` + c.where()
	err = s.read(ctx).each(func(row scanner) error {
		stored, err := scanGame(row)
		if errors.Is(err, ErrDamaged) {
			return nil
		}
		if _, reached := target.In(stored.Record); reached != nil {
			ids = append(ids, stored.ID)
		}
		return err
	}, query, c.args...)
	return ids, err
}
