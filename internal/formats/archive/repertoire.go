package archive

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/deadline"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games"
)

// An opening is weak if a player has finished so many games in it, and scores this much below their usual share of the points.
const (
	minWeakGames = 5
	weakMargin   = 0.1
)

// OpeningResults are a player's results with one side, in the games whose last named position is one opening's.
type OpeningResults struct {
	Game string
	Side game.Seat
	Line *family.NamedLine
	Standing
	// Weak tells that they score clearly worse here than in all their named openings with this side.
	Weak bool
}

// Library is what [Repertoire] and [Namesakes] read.
type Library interface {
	EachGame(ctx context.Context, filter Filter) iter.Seq2[Game, error]
	Standings(ctx context.Context, filter Filter) ([]Standing, error)
}

// Repertoire sorts the games of a filter's player by opening, commonest first. Games that reach no named position are left out.
func Repertoire(ctx context.Context, library Library, filter Filter) ([]OpeningResults, error) {
	criteria, err := filter.Read()
	if err != nil || filter.Player == "" {
		return nil, cmp.Or(err, words.Refusal("store.filter.whose-openings"))
	}
	players, err := library.Standings(ctx, filter)
	if err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for _, each := range players {
		names[each.Player] = true
	}
	// A key without a line stands for all the openings of that game and side.
	sums := map[OpeningResults]Standing{}
	for stored, err := range library.EachGame(ctx, filter) {
		if err := cmp.Or(err, deadline.Err(ctx)); err != nil {
			return nil, err
		}
		rec := stored.Record
		if line := lastNamed(rec); line != nil {
			for _, seat := range criteria.seats(rec, names) {
				for _, key := range []OpeningResults{{Game: rec.Game, Side: seat}, {Game: rec.Game, Side: seat, Line: line}} {
					sums[key] = sums[key].With(ResultFor(rec, seat))
				}
			}
		}
	}
	all := slices.DeleteFunc(slices.Collect(maps.Keys(sums)), func(key OpeningResults) bool { return key.Line == nil })
	for index, key := range all {
		own, overall := sums[key], sums[OpeningResults{Game: key.Game, Side: key.Side}]
		all[index].Standing, all[index].Weak = own, own.Games-own.Unfinished >= minWeakGames && own.score() <= overall.score()-weakMargin
	}
	slices.SortFunc(all, func(a, b OpeningResults) int {
		return cmp.Or(cmp.Compare(b.Games, a.Games), cmp.Compare(a.Game, b.Game), cmp.Compare(a.Side, b.Side), cmp.Compare(a.Line.Moves, b.Line.Moves))
	})
	return all, nil
}

// lastNamed replays no more of a game than names reach.
func lastNamed(rec record.Record) *family.NamedLine {
	rules, err := games.Load(rec.Game)
	if err != nil {
		return nil
	}
	names := games.Of(rules).Names(rules)
	rec.Moves = rec.Moves[:min(len(rec.Moves), names.MaxPlies())]
	positions, _ := rec.Replay() // A record that cannot be replayed has no opening.
	line, _ := names.Last(positions)
	return line
}

// score is the share of the points in the finished games.
func (s Standing) score() float64 {
	return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games-s.Unfinished)
}

// Namesakes is a sentence that names the players whom a filter's Player stands for, if they are several and so counted together.
func Namesakes(ctx context.Context, library Library, filter Filter) ([]words.Message, error) {
	const maxNamed = 5
	if filter.Player == "" {
		return nil, nil
	}
	players, err := library.Standings(ctx, Filter{Player: filter.Player, Visitor: filter.Visitor})
	if err != nil || len(players) < 2 {
		return nil, err
	}
	var names []string
	for _, each := range players[:min(len(players), maxNamed)] {
		names = append(names, each.Player)
	}
	if len(players) > maxNamed {
		names = append(names, "…")
	}
	return []words.Message{words.New("library.explore.namesakes", "Number", len(players), "Names", names)}, nil
}
