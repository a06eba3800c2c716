package tournament

import (
	"cmp"
	"context"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Store keeps tournaments and their results.
type Store interface {
	// BeginTournament adds a tournament, or gives the one that has its name already.
	BeginTournament(ctx context.Context, next record.Tournament) (record.Tournament, error)
	ExtendTournament(ctx context.Context, id int64, games int) error
	// SaveTournamentGame gives the first result that was stored under the game's number.
	SaveTournamentGame(ctx context.Context, id int64, played record.TournamentGame) (record.TournamentGame, error)
	EachTournamentGame(ctx context.Context, id int64, visit func(record.TournamentGame) error) error
	TournamentGames(ctx context.Context, id int64, numbers []int) ([]record.TournamentGame, error)
}

// Tournament is a stored tournament, and its standings. Results are counted in
// the order of play, whatever order they come in, so that the report and the
// game at which a test stops do not depend on how many games run at once.
//
// Only [Tournament.Fixture] is safe for concurrent use.
type Tournament struct {
	Setup
	ID int64
	// Labels follow the order of the players.
	Labels []string
	// Arrived, if not nil, hears of each new result at once, and Counted of
	// every result in its turn, those from earlier runs too.
	Arrived func(Played)
	Counted func(Played) error

	db       Store
	schedule schedule
	tally    *tally
	// next is the place in the order of play up to which all games are counted,
	// and early holds the results from beyond it, by number.
	next  int
	early map[int]Played

	openingMutex sync.Mutex
	generated    map[int]func() (starts.Opening, error)
}

// Open begins a tournament, or continues the one that has its name.
func Open(ctx context.Context, db Store, setup Setup) (*Tournament, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	text, err := json.Marshal(setup.terms())
	if err != nil {
		return nil, err
	}
	stored, err := db.BeginTournament(ctx, record.Tournament{Name: setup.Name, Games: setup.games(), Terms: text})
	if err != nil {
		return nil, err
	}
	if setup, err = setup.continuing(stored, text); err != nil {
		return nil, words.Failure("match.changed.refused", "Name", stored.Name, "Reason", err)
	}
	if setup.Games > stored.Games {
		err = db.ExtendTournament(ctx, stored.ID, setup.Games)
	}
	plan := newSchedule(setup)
	return &Tournament{
		Setup: setup, ID: stored.ID, Labels: Labels(setup.Players), db: db, schedule: plan, tally: newTally(plan, setup),
		early: map[int]Played{}, generated: map[int]func() (starts.Opening, error){},
	}, err
}

// continuing fills in what the stored tournament settles, and refuses what it
// contradicts. Both terms are read from JSON, which mends text that is not UTF-8.
func (s Setup) continuing(stored record.Tournament, asked []byte) (Setup, error) {
	var was, now terms
	if err := cmp.Or(json.Unmarshal(stored.Terms, &was), json.Unmarshal(asked, &now)); err != nil {
		return s, err
	}
	if !s.SeedGiven {
		s.Seed, now.Seed = was.Seed, was.Seed
	}
	if err := was.change(now); err != nil {
		return s, err
	}
	if s.Games != 0 && s.Games < stored.Games {
		return s, words.Refusal("match.changed.fewer", "Was", stored.Games)
	}
	s.Games = max(s.Games, stored.Games)
	return s, nil
}

// Load takes in the results of earlier runs.
func (t *Tournament) Load(ctx context.Context) error {
	return t.db.EachTournamentGame(ctx, t.ID, func(stored record.TournamentGame) error {
		played, err := playedOf(stored)
		if err != nil || played.Number > t.Total() {
			return err
		}
		played.Earlier = true
		return t.take(played, nil)
	})
}

// Results gives those of the numbered games that others have finished.
func (t *Tournament) Results(ctx context.Context, numbers []int) (finished []Played, err error) {
	found, err := t.db.TournamentGames(ctx, t.ID, numbers)
	if err != nil {
		return nil, err
	}
	finished = make([]Played, len(found))
	for index, stored := range found {
		if finished[index], err = playedOf(stored); err != nil {
			return nil, err
		}
	}
	return finished, nil
}

// Accept takes in a new result, which has been stored.
func (t *Tournament) Accept(played Played) error { return t.take(played, t.Arrived) }

func (t *Tournament) take(played Played, arrived func(Played)) error {
	if t.Over() {
		return nil
	}
	at := t.schedule.slotOf(played.Number)
	played.Opening, played.Players = at.round+1, t.schedule.seated(at)
	if played.Swapped {
		slices.Reverse(played.Players)
	}
	given := t.Plies
	if len(t.Openings) > 0 {
		played.Opening = at.round%len(t.Openings) + 1
		given = len(t.Openings[played.Opening-1].Moves)
	}
	// Results that an older Parlor stored have no fingerprint. If the game is gone too, its opening's number must do.
	if played.fingerprint == (fingerprint{}) {
		number := uint64(played.Opening)
		played.fingerprint = cmp.Or(fingerprintOf(played.Record, given), fingerprint{number, number})
	}
	t.early[played.Number] = played
	for ; !t.Over(); t.next++ {
		number := t.schedule.numberAt(t.next)
		if _, finished := t.early[number]; !finished {
			break
		}
		if err := t.count(number); err != nil {
			return err
		}
	}
	if arrived != nil {
		arrived(played)
	}
	return nil
}

func (t *Tournament) count(number int) error {
	played := t.early[number]
	delete(t.early, number)
	t.tally.add(played)
	if t.Counted == nil {
		return nil
	}
	return t.Counted(played)
}

// Finish counts the results that still wait for an earlier game, and gives the
// last report. A test takes only the games before the first that is missing.
func (t *Tournament) Finish() (Report, error) {
	if t.SPRT.IsZero() {
		for _, number := range slices.Sorted(maps.Keys(t.early)) {
			if err := t.count(number); err != nil {
				return t.Report(), err
			}
		}
	}
	return t.Report(), nil
}

// Over reports whether every game is counted, or the test has stopped.
func (t *Tournament) Over() bool {
	return t.next == t.Total() || t.tally.Verdict != rating.Undecided || t.tally.Exhausted
}

// Total is the number of games in the schedule.
func (t *Tournament) Total() int { return t.schedule.total() }

// Finished is the number of games that have a result.
func (t *Tournament) Finished() int { return t.tally.Games + len(t.early) }

// Seatings is the number of games that each pairing plays from one opening.
func (t *Tournament) Seatings() int { return len(t.schedule.seatings) }

// Pending yields, in the order of play, the games that have no result at the time of this call.
func (t *Tournament) Pending() iter.Seq[int] {
	first, finished := t.next, maps.Clone(t.early)
	if t.Over() {
		first = t.Total()
	}
	return func(yield func(int) bool) {
		for place := first; place < t.Total(); place++ {
			number := t.schedule.numberAt(place)
			if _, played := finished[number]; !played && !yield(number) {
				return
			}
		}
	}
}

// CompareOrder compares two games, given by number, by the order of play.
func (t *Tournament) CompareOrder(first, second int) int {
	a, b := t.schedule.slotOf(first), t.schedule.slotOf(second)
	return cmp.Or(a.round-b.round, a.pairing-b.pairing, a.turn-b.turn)
}
