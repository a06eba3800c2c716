package record

import "encoding/json"

// Tournament is a stored tournament, apart from its games.
type Tournament struct {
	ID   int64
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
