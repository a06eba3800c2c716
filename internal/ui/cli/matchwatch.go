package cli

import (
	"fmt"
	"time"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
)

// statusInterval is how often a log, which has no progress bar, is told how things stand.
const statusInterval = 10 * time.Second

// matchWatch shows a running tournament on standard error.
type matchWatch struct {
	*progress
	match *tournament.Tournament
	// standing is worked out again only now and then, as that takes a while with many players.
	standing       words.Message
	nextFit, noted time.Time
	// habits holds the forfeits that have been told. Their repeats are left to the report.
	habits map[matchHabit]bool
}

type matchHabit struct {
	player int
	kind   outside.Kind
}

func (a *app) watchMatch(match *tournament.Tournament) *matchWatch {
	watch := &matchWatch{
		progress: a.startProgress(words.Text(match.Name)), match: match,
		standing: words.Text(" "), noted: time.Now(), habits: map[matchHabit]bool{},
	}
	match.Arrived = watch.arrived
	// A result that is printed to the same terminal must not land on the bar.
	counted := match.Counted
	match.Counted = func(played tournament.Played) (err error) {
		if !a.JSON {
			return counted(played)
		}
		watch.aside(func() { err = counted(played) })
		return err
	}
	watch.update()
	return watch
}

func (w *matchWatch) tell(message words.Message) { w.aside(func() { w.app.notice(message) }) }

func (w *matchWatch) arrived(played tournament.Played) {
	id := "match.forfeits"
	if played.Reason == tournament.Unplayed {
		id = "match.no-start"
	}
	for player, fault := range played.Faults() {
		if habit := (matchHabit{player, fault.Kind}); !w.habits[habit] {
			w.habits[habit] = true
			w.tell(words.New(id, "Number", played.Number, "Player", w.match.Labels[player], "Reason", fault.Detail))
		}
	}
	w.update()
}

func (w *matchWatch) update() {
	const restPerFit = 50
	now, done, total := time.Now(), w.match.Finished(), w.match.Total()
	if now.After(w.nextFit) {
		w.standing = standingOf(w.match)
		w.nextFit = now.Add(time.Since(now) * restPerFit)
	}
	if w.describe(words.New("match.progress.count", "Done", done, "Total", total, "Standing", w.standing)); w.match.SPRT.IsZero() {
		w.count(done, total)
	}
	if !w.app.isTerminal(w.app.Err) && now.Sub(w.noted) >= statusInterval {
		w.noted = now
		w.tell(words.New("match.progress.status", "Done", done, "Total", total, "Standing", w.standing))
	}
}

func standingOf(match *tournament.Tournament) words.Message {
	report := match.Report()
	switch {
	case report.Games == report.Unplayed:
		return words.Text(" ")
	case len(report.Standings) > 2:
		return words.New("match.progress.leader", "Player", match.Labels[report.Ranking()[0]])
	}
	id, first, lead := "match.progress.duel", report.Standings[0], report.Lead()
	if !match.SPRT.IsZero() {
		id = "match.progress.test"
	}
	return words.New(id, "Wins", first.Wins, "Draws", first.Draws, "Losses", first.Losses,
		"Elo", tournament.SignedElo(lead.Elo), "Error", tournament.WholeElo(lead.Error), "Ratio", fmt.Sprintf("%+.2f", match.SPRT.LLR(report.Pairs)))
}
