package record

import (
	"encoding/json"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
)

// ErrTournamentChanged refuses whatever is done with a [TournamentKey] that is out of date.
var ErrTournamentChanged = words.Failure("match.superseded")

// TournamentKey names a tournament as it stood at one time. A change of its players raises the revision.
type TournamentKey struct {
	ID       int64
	Revision int
}

// ListedTournament is a tournament with the number of its results, and when its latest game was stored.
type ListedTournament struct {
	Tournament
	Played int
	Date   time.Time
}

// Tournament is a stored tournament, apart from its games.
type Tournament struct {
	TournamentKey
	Name string
	// Games is the number of games for each pairing.
	Games int
	// Terms is JSON that only the tournament reads.
	Terms json.RawMessage
}

// TournamentGame is a stored result of a tournament.
type TournamentGame struct {
	Number int
	// Result is JSON that only the tournament reads.
	Result json.RawMessage
	// ID and Record are those of the library's game, and zero if there is none.
	ID     int64
	Record Record
}
