package cli

import (
	"slices"
	"sync"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/server/queue"
)

type workerCommand struct {
	Players     []string `arg:"" optional:"" name:"player" help:"worker.help.player"`
	PlayersFile string   `name:"players" placeholder:"FILE" help:"match.help.players"`
	Concurrency *int     `placeholder:"N" help:"match.help.concurrency"`
}

func (c workerCommand) Run(a *app) (err error) {
	if a.DB == "" {
		return words.Refusal("worker.needs-db")
	}
	entries, err := readPlayers(c.Players, c.PlayersFile)
	if err != nil {
		return err
	}
	log := &workerLog{app: a}
	worker := &queue.Worker{Tell: log.tell, Played: log.played}
	if worker.Programs, err = queue.NewPrograms(entries); err != nil {
		return err
	}
	if worker.Host, err = a.newHost(c.Concurrency); err != nil {
		return err
	}
	if worker.DB, err = a.openStore(); err != nil {
		return err
	}
	if programs := slices.DeleteFunc(entries, func(entry roster.Entry) bool { return !entry.ReachesOut() }); len(programs) > 0 {
		a.note("worker.programs", "Players", tournament.Labels(programs))
	} else {
		a.note("worker.no-programs")
	}
	return worker.Run(a.ctx)
}

// workerLog prints for several games at once, a whole line at a time.
type workerLog struct {
	app   *app
	mutex sync.Mutex
}

func (l *workerLog) tell(message words.Message) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.app.notice(message)
}

func (l *workerLog) played(rec record.Record) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.app.JSON {
		_ = l.app.printJSON(rec) // The game is stored, and a broken log should not stop the work.
	} else if positions, err := rec.Replay(); err == nil {
		l.app.say("worker.played", "Event", rec.Event, "Result", view.Status(rec, positions[len(positions)-1]))
	}
}
