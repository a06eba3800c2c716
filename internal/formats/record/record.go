// Package record holds the record of one game: what the referee keeps, the
// store saves, and every file format is read into and written from.
package record

import (
	"strings"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/clock"
)

// Format is the version of the record's JSON.
const Format = 1

// Record is one game, finished or not. Its JSON is Parlor's native format.
type Record struct {
	Format int `json:"format"`
	// Game is the game's spec and Start its first position, in written form.
	Game  string `json:"game"`
	Start string `json:"start"`
	// Players are in seat order, and Moves include the passes.
	Players []Player    `json:"players"`
	Moves   []game.Move `json:"moves"`
	// Given is the number of first moves that no player chose, such as a tournament's opening.
	Given int  `json:"given,omitempty"`
	Over  bool `json:"over"`
	// Winner is no seat in a draw, in an unfinished game, and when one of
	// three seats has dropped out.
	Winner game.Seat `json:"winner" nullable:"true"`
	// Reason is empty in a finished game whose file did not say why it stopped early.
	Reason Reason `json:"reason,omitempty"`
	// Loser is the seat that resigned, ran out of time or forfeited.
	Loser game.Seat `json:"loser,omitempty"`
	// Score holds each seat's discs at the end of a game of Reversi.
	Score []int     `json:"score,omitempty"`
	Date  time.Time `json:"date,omitzero"`
	// Precision is set where a file knew only the year, the month or the day.
	Precision Precision     `json:"date_precision,omitempty"`
	Event     string        `json:"event,omitempty"`
	Round     string        `json:"round,omitempty"`
	Site      string        `json:"site,omitempty"`
	Clock     clock.Control `json:"clock,omitzero"`
	// Times holds the milliseconds that each move took, where they are known.
	Times []int64 `json:"times,omitempty"`
	// Thinking is the milliseconds that the side to move has used so far.
	Thinking int64 `json:"thinking,omitempty"`
	// OpeningRule is set in a game that opens by one. Swap2 is its short form for that rule.
	OpeningRule *Opened `json:"opening_rule,omitempty"`
	Swap2       *Opened `json:"swap2,omitempty"`
	// Offered are the fifth moves that Black offered in a Renju opening, with the one that was played.
	Offered []game.Move `json:"offered,omitempty"`
	// Notes are in order of ply, at most one for each position.
	Notes []Note `json:"notes,omitempty"`
	// Variations branch off Moves, in order of ply. One after the last move shows how the game could have gone on.
	Variations []Variation `json:"variations,omitempty"`
	// Study is the name of the study that this is the export of. Importing it makes a study, and no game.
	Study string `json:"study,omitempty"`
}

// Player is who sat in a seat.
type Player struct {
	Name string `json:"name"`
	// Spec is only text: whoever reads a record must not start a program or
	// open a path because of it.
	Spec string `json:"spec,omitempty"`
	// Rating is a number or a rank, as a file gave it: "1850", "3d".
	Rating string `json:"rating,omitempty"`
}

// BotSpec is the spec of a member's bot, of which a server knows no more than that.
const BotSpec = "bot"

// IsStated reports whether the name of a player or an event says anything. A
// number such as "#12", from a WTHOR file without its lists of names, does not.
func IsStated(name string) bool {
	number, isNumbered := strings.CutPrefix(name, "#")
	return name != "" && (!isNumbered || number == "" || strings.Trim(number, "0123456789") != "")
}

// Reason is how a game ended.
type Reason string

// The ways in which a game ends.
const (
	ByRules       Reason = "rules"
	ByResignation Reason = "resignation"
	ByTime        Reason = "time"
	ByForfeit     Reason = "forfeit"
	// ByAgreement is a draw that every player has agreed to.
	ByAgreement Reason = "agreement"
	// ByAbsence is a win or a draw that was claimed while an opponent was away.
	ByAbsence Reason = "absence"
)

// Before the rules end a game, it may be ended against a seat by a concession, or drawn by a settlement.
var (
	Concessions = []Reason{ByResignation, ByTime, ByForfeit, ByAbsence}
	Settlements = []Reason{ByAgreement, ByAbsence}
)

// New is the record of a game that is about to begin.
func New(start game.Position, players []Player) Record {
	return Record{Format: Format, Game: start.Rules().Spec(), Start: start.String(), Players: players, Moves: []game.Move{}}
}

// StartPosition is the position before the first move.
func (r Record) StartPosition() (game.Position, error) {
	rules, err := catalog.Load(r.Game)
	if err != nil {
		return nil, err
	}
	return rules.ParsePosition(r.Start)
}

// Replay gives the position before each move, and the one after the last.
func (r Record) Replay() ([]game.Position, error) {
	start, err := r.StartPosition()
	if err != nil {
		return nil, err
	}
	return notation.Replay(start, r.Moves)
}

// Settle sets the result to what the rules say of the last position.
func (r *Record) Settle(outcome game.Outcome) {
	r.Over, r.Winner, r.Reason, r.Loser, r.Score = outcome.Over, outcome.Winner, "", game.NoSeat, nil
	if outcome.Over {
		r.Reason, r.Score = ByRules, outcome.Counts
	}
}

// Concede ends the game against a seat. Of three seats, the other two share
// the game, and neither is its winner.
func (r *Record) Concede(loser game.Seat, reason Reason) {
	r.Over, r.Winner, r.Reason, r.Loser = true, game.NoSeat, reason, loser
	if len(r.Players) == 2 {
		r.Winner = loser.Next(2)
	}
}

// ResultFor is "win", "draw" or "loss" for a seat of a finished game.
func (r Record) ResultFor(seat game.Seat) string {
	switch {
	case seat == r.Winner:
		return "win"
	case seat == r.Loser || r.Winner != game.NoSeat:
		return "loss"
	}
	return "draw"
}

// Name is the name of the player in a seat. It is empty where it is unknown.
func (r Record) Name(seat game.Seat) string { return r.player(seat).Name }

// Rating is the rating of the player in a seat. It is empty where it is unknown.
func (r Record) Rating(seat game.Seat) string { return r.player(seat).Rating }

func (r Record) player(seat game.Seat) Player {
	if seat < 1 || int(seat) > len(r.Players) {
		return Player{}
	}
	return r.Players[seat-1]
}
