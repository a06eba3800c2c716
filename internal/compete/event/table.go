package event

import (
	"strconv"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
)

// This file turns an online event's boards into tables, and their ends into results.

// Setup is that of each board, without its players.
func (t Terms) Setup() session.Setup {
	setup := session.Setup{Place: session.Place{Game: t.Game}, Clock: t.Clock, OpeningRule: t.OpeningRule, Order: "first", Public: true}
	if games := t.GamesPerPairing(); games > 1 {
		setup.Series = games
	}
	return setup
}

// checkSetup refuses now what would keep a board from opening later.
func (t Terms) checkSetup() error {
	_, err := session.BeginSeated(t.Setup(), make([]session.Seated, 2), t.Rated, words.English(), t.Start)
	return err
}

// Table seats the players of a board.
func (e *Event) Table(board Board, now time.Time) (session.State, error) {
	var seated []session.Seated
	for _, number := range board.Players {
		seated = append(seated, session.Seated{Holder: e.Players[number-1].Member, Name: e.Players[number-1].Name})
	}
	// Members have names, so the language names nobody.
	state, err := session.BeginSeated(e.Setup(), seated, e.Rated, words.English(), now)
	pairing := session.Pairing{Event: e.ID, Name: e.Name, Arena: e.System == Arena, Grace: millis(e.GraceMillis)}
	if !pairing.Arena {
		pairing.Round = strconv.Itoa(board.Round)
	}
	return state.Paired(pairing, now), err
}

// ResultAt is the result of a table that an event has paired. It is pending at any other.
func ResultAt(state session.State) Result {
	if state.Pairing == nil {
		return Result{}
	}
	switch points, decided := state.Points(); {
	case len(state.Absent) == 2:
		return Result{Outcome: BothAbsent}
	case len(state.Absent) == 1:
		return Result{Outcome: [...]Outcome{FirstAbsent, SecondAbsent}[state.Absent[0]]}
	case decided:
		return Result{[...]Outcome{SecondWins, Draw, FirstWins}[int(2*points[0])], discsAt(state)}
	}
	return Result{}
}

// discsAt gives each player's discs. The winner gets the empty cells, and whoever gives up loses all, so that giving up never pays.
func discsAt(state session.State) (discs [2]int) {
	rec := state.Game.Record
	if !(Terms{Game: rec.Game}).CountsDiscs() || rec.Winner == game.NoSeat || state.Setup.Series > 0 {
		return discs
	}
	winner := state.PlayerIn(rec.Winner)
	if rec.Loser == game.NoSeat {
		discs[1-winner] = rec.Score[state.SeatOf(1-winner)-1]
	}
	discs[winner] = allDiscs - discs[1-winner]
	return discs
}
