package tournament

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/games/openings"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// Fixture is one game that is to be played, with all that it takes to play it
// on another machine.
type Fixture struct {
	Tournament int64  `json:"tournament" river:"unique"`
	Revision   int    `json:"revision,omitempty" river:"unique"`
	Number     int    `json:"number" river:"unique"`
	Event      string `json:"event"`
	Game       string `json:"game"`
	starts.Opening
	OpeningRule string `json:"opening_rule,omitempty"`
	// Players are in the order of the seats that they begin in. Each spec includes the name that the player was given.
	Players []record.Player `json:"players"`
	Pace
	Seed uint64 `json:"seed"`
	// Log asks for the logs of the outside programs.
	Log bool `json:"log,omitempty"`
}

// Key is that of the tournament, as it stood when the game was planned.
func (f Fixture) Key() record.TournamentKey {
	return record.TournamentKey{ID: f.Tournament, Revision: f.Revision}
}

// The uses of the seed, each of which has its own random streams.
const (
	forOpenings = 1 << 62
	forPlayers  = 2 << 62
)

// Fixture follows from the terms, the game's number and the openings of earlier runs.
func (t *Tournament) Fixture(ctx context.Context, number int) (Fixture, error) {
	at := t.schedule.slotOf(number)
	start, err := t.opening(ctx, at.round)
	fixture := Fixture{
		Tournament: t.ID, Revision: t.Revision, Number: number, Event: fmt.Sprintf("%s #%d", t.Name, number), Game: t.Rules.Spec(),
		Opening: start, OpeningRule: openings.Name(t.OpeningRule), Pace: t.Pace, Log: t.Logs != nil,
	}
	// The seed goes by who plays, and not by the number, so a late player gets the games that they would have had.
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, at.round)
	for _, index := range t.schedule.seated(at) {
		_, _ = fmt.Fprintln(hash, t.Labels[index])
		fixture.Players = append(fixture.Players, record.Player{Name: t.Labels[index], Spec: t.Players[index].String()})
	}
	fixture.Seed = randomOf(t.Seed, forPlayers|hash.Sum64()>>2).Uint64()
	return fixture, err
}

// opening keeps the latest generated openings, since several games start from each.
func (t *Tournament) opening(ctx context.Context, round int) (starts.Opening, error) {
	const kept = 1024
	if len(t.Openings) > 0 {
		return t.Openings[round%len(t.Openings)], nil
	}
	if used, found := t.used[round]; found {
		return used, nil
	}
	if dealer, deals := t.OpeningRule.(opening.Dealer); deals {
		return starts.Opening{Start: t.Rules.Start(nil).String(), Moves: dealer.Deal(t.Seed, round)}, nil
	}
	t.openingMutex.Lock()
	generate := t.generated[round]
	if generate == nil {
		generate = sync.OnceValues(func() (starts.Opening, error) {
			return starts.Generate(ctx, t.Rules, t.Plies, randomOf(t.Seed, forOpenings|uint64(round)))
		})
		t.generated[round] = generate
		delete(t.generated, round-kept)
	}
	t.openingMutex.Unlock()
	return generate()
}

// keepOpening has the rest of a stored game's round begin as it did. The same seed may give another opening in a later Parlor.
func (t *Tournament) keepOpening(played Played) {
	rec := played.Record
	if given := max(rec.Given, t.Plies); len(t.Openings) == 0 && rec.Game != "" && given <= len(rec.Moves) {
		t.used[t.schedule.slotOf(played.Number).round] = starts.Opening{Start: rec.Start, Moves: slices.Clone(rec.Moves[:given])}
	}
}

// randomOf gives unrelated streams even for seeds that differ in one bit.
func randomOf(seed, stream uint64) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	binary.LittleEndian.PutUint64(key[8:], stream)
	return rand.New(rand.NewChaCha8(key))
}

func (f Fixture) record(now time.Time) (record.Record, error) {
	rec := record.Record{
		Format: record.Format, Game: f.Game, Start: f.Start, Players: slices.Clone(f.Players), Moves: append([]game.Move{}, f.Moves...),
		Given: len(f.Moves), Date: now.UTC().Truncate(time.Second), Event: f.Event, Clock: f.Clock,
	}
	for index, seated := range rec.Players {
		if entry, err := roster.Parse(seated.Spec); err == nil {
			rec.Players[index].Spec = entry.Spec()
		}
	}
	rule, err := openings.Load(f.OpeningRule)
	rec.SetOpening(opening.State{Rule: rule})
	return rec, err
}
