package tournament

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/compete/starts"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// Window is the most games, from the first that has no result, that are handed out to be played at once.
const Window = 2000

// Store keeps tournaments and their results.
type Store interface {
	// Tournament gives the one of this name, or the zero value.
	Tournament(ctx context.Context, name string) (record.Tournament, error)
	// SaveTournament adds a tournament or changes one, and deletes the games whose numbers are stale.
	SaveTournament(ctx context.Context, was, next record.Tournament, stale func(number int) bool) (record.Tournament, error)
	// SaveTournamentGame gives the first result that was stored under the game's number.
	SaveTournamentGame(ctx context.Context, key record.TournamentKey, played record.TournamentGame) (record.TournamentGame, error)
	EachTournamentGame(ctx context.Context, id int64, visit func(record.TournamentGame) error) error
	TournamentGames(ctx context.Context, key record.TournamentKey, numbers []int) ([]record.TournamentGame, error)
}

// Tournament is a stored tournament, and its standings. Results are handed on in
// the order of play, whatever order they come in, so that the output and the
// game at which a test stops do not depend on how many games run at once.
//
// Only [Tournament.Fixture] is safe for concurrent use.
type Tournament struct {
	Setup
	record.TournamentKey
	// Labels follow the order of the players, as do FileNames, which are the labels made fit to name files.
	Labels, FileNames []string
	// Changes tells what opening it has done about its players.
	Changes []words.Message
	// Logs, if not nil, is given the logs of the outside programs.
	Logs func(Log) error
	// Arrived, if not nil, hears of each result at once, and Counted of each in its turn.
	Arrived func(Played)
	Counted func(Played) error

	db Store
	// restored tells that it is only looked at, so that no result is from an earlier run than another.
	restored bool
	schedule schedule
	tally    *tally
	// next is the place in the order of play up to which all games are counted,
	// and early holds the results from beyond it, by number.
	next     int
	early    map[int]Played
	finished int

	// used holds the openings of earlier runs, by round.
	used         map[int]starts.Opening
	openingMutex sync.Mutex
	generated    map[int]func() (starts.Opening, error)
}

// Load takes in the results of earlier runs.
func (t *Tournament) Load(ctx context.Context) error {
	return t.db.EachTournamentGame(ctx, t.ID, func(stored record.TournamentGame) error {
		played, err := playedOf(stored)
		if err != nil || !t.schedule.holds(played.Number) {
			return err
		}
		if played.Earlier = !t.restored; played.Earlier {
			t.keepOpening(played)
		}
		return t.Accept(played)
	})
}

// Results gives those of the numbered games that others have finished.
func (t *Tournament) Results(ctx context.Context, numbers []int) (finished []Played, err error) {
	found, err := t.db.TournamentGames(ctx, t.TournamentKey, numbers)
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

// Refresh takes in some of the results that others have stored since, and tells how many.
func (t *Tournament) Refresh(ctx context.Context) (int, error) {
	var numbers []int
	for number := range t.Pending() {
		if numbers = append(numbers, number); len(numbers) == Window {
			break
		}
	}
	finished, err := t.Results(ctx, numbers)
	for _, played := range finished {
		err = cmp.Or(err, t.Accept(played))
	}
	return len(finished), err
}

// Accept takes in a result, which has been stored.
func (t *Tournament) Accept(played Played) error {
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
	// Only a test must wait for a game's turn. A late player's games come first, and would hold up the standings.
	if t.finished++; t.SPRT.IsZero() {
		t.tally.add(played)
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
	if t.Arrived != nil {
		t.Arrived(played)
	}
	return nil
}

func (t *Tournament) count(number int) error {
	played := t.early[number]
	delete(t.early, number)
	if !t.SPRT.IsZero() {
		t.tally.add(played)
	}
	if t.Counted == nil {
		return nil
	}
	return t.Counted(played)
}

// Finish hands on the results that still wait for an earlier game, and gives the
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
func (t *Tournament) Finished() int { return t.finished }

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
func (t *Tournament) CompareOrder(first, second int) int { return t.schedule.compare(first, second) }
