package handout

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
)

// maxGames keeps a player's page small enough to open. The figures and faults cover every game.
const maxGames = 3000

// playerFacts is what the games tell of one player.
type playerFacts struct {
	games []*replay
	// against holds the player's games, by opponent.
	against [][]chip
	faults  []fault
	// The times are in milliseconds.
	moves, thinking, slowest int64
	slowestGame              int
}

// chip stands for a game in the list.
type chip struct {
	Number int
	// Result is "win", "draw", "loss" or "unplayed".
	Result, Title string
	Faulty        bool
}

// fault is a kind of fault, with its first case.
type fault struct {
	Kind          outside.Kind
	Count, Number int
	Detail        string
	Evidence      []string
}

// replay is a game as the page's script needs it, which knows no rule.
type replay struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	Status string `json:"status"`
	// Start lists pairs of a cell and its piece. It is null for a game that is not in the library.
	Start []int `json:"start"`
	Plies []ply `json:"plies"`
}

// ply is the move's name, the seat to move, its milliseconds or -1 if it
// was given, its cell, and then pairs of a cell that it changes and the new piece.
type ply []any

// Add takes in a result.
func (s *Site) Add(played tournament.Played) {
	// It stays nil for a game that is not in the library.
	var state *referee.State
	if replayed, err := referee.New(played.Record); err == nil {
		state = &replayed
	}
	var shown *replay
	for index, player := range played.Players {
		seat, facts := game.Seat(index+1), &s.players[player]
		if state != nil {
			facts.addTimes(*state, seat, played.Number)
		}
		forfeit := played.FaultOf(seat)
		if forfeit != nil {
			facts.addFault(forfeit, played.Number, s.language)
		}
		if len(facts.games) == maxGames {
			continue
		}
		if shown == nil {
			shown = s.replayOf(played, state)
		}
		facts.games = append(facts.games, shown)
		for _, opponent := range played.Players {
			if opponent != player {
				facts.against[opponent] = append(facts.against[opponent], chip{played.Number, resultOf(played, seat), shown.Title, forfeit != nil})
			}
		}
	}
}

func resultOf(played tournament.Played, seat game.Seat) string {
	if played.Reason == tournament.Unplayed {
		return "unplayed"
	}
	return record.Record{Winner: played.Winner, Loser: played.Loser}.ResultFor(seat)
}

// addFault counts crashes apart by their cause, up to a point, since each is another thing to mend.
func (f *playerFacts) addFault(forfeit *tournament.Forfeit, number int, language *words.Language) {
	const maxCauses = 8
	// The numbers in a cause, such as an index that is out of range, do not make it another.
	wordsOf := func(text string) []string { return strings.FieldsFunc(text, unicode.IsDigit) }
	index := slices.IndexFunc(f.faults, func(known fault) bool { return slices.Equal(wordsOf(known.Detail), wordsOf(forfeit.Detail)) })
	if index < 0 && (forfeit.Kind != outside.Crashed || len(f.faults) >= maxCauses) {
		index = slices.IndexFunc(f.faults, func(known fault) bool { return known.Kind == forfeit.Kind })
	}
	if index < 0 {
		index, f.faults = len(f.faults), append(f.faults, fault{Kind: forfeit.Kind, Number: number, Detail: forfeit.Detail, Evidence: forfeit.Lines(language)})
	}
	f.faults[index].Count++
}

func (f *playerFacts) addTimes(state referee.State, seat game.Seat, number int) {
	for index := state.Record.Given; index < state.Ply(); index++ {
		if state.Record.Moves[index] == game.Pass || state.Mover(index) != seat {
			continue
		}
		took := state.Record.Times[index]
		if f.moves, f.thinking = f.moves+1, f.thinking+took; took > f.slowest {
			f.slowest, f.slowestGame = took, number
		}
	}
}

func (f *playerFacts) meanTime() string { return f.timeText(f.thinking / max(f.moves, 1)) }

func (f *playerFacts) timeText(milliseconds int64) string {
	switch {
	case f.moves == 0:
		return "-"
	case milliseconds == 0:
		return "<1ms"
	}
	return clock.Short(time.Duration(milliseconds) * time.Millisecond)
}

func (s *Site) replayOf(played tournament.Played, state *referee.State) *replay {
	tell, rules := s.language.Tell, s.match.Rules
	shown := &replay{Number: played.Number, Plies: []ply{}}
	var names, status []words.Message
	for index, player := range played.Players {
		seat, label := game.Seat(index+1), s.match.Labels[player]
		names = append(names, words.New("game.player", "Name", label, "Seat", view.SeatName(rules, seat)))
		if forfeit := played.FaultOf(seat); forfeit != nil {
			status = append(status, words.New("match.site.fault", "Player", label, "Reason", forfeit.Detail))
		}
	}
	shown.Title = s.language.Say("match.site.game", "Number", played.Number, "Players", names)
	switch {
	case played.Reason == tournament.Unplayed:
		status = slices.Insert(status, 0, words.New("match.site.not-played"))
	case state == nil:
		status = slices.Insert(status, 0, words.New("match.site.deleted"))
	default:
		status = slices.Insert(status, 0, state.Status())
		shown.Start = changes(nil, state.Positions[0].Cells())
		for index, move := range state.Record.Moves {
			before, took := state.Positions[index], state.Record.Times[index]
			if index < state.Record.Given {
				took = -1
			}
			next := ply{tell(view.MoveName(move)), int(before.Turn()), took, view.StepOf(before, move).Cell}
			for _, number := range changes(before.Cells(), state.Positions[index+1].Cells()) {
				next = append(next, number)
			}
			shown.Plies = append(shown.Plies, next)
		}
	}
	shown.Status = s.language.TellAll(status...)
	return shown
}

// changes lists pairs of a cell and its new piece. Nothing before stands for an empty board.
func changes(before, after []game.Piece) []int {
	pairs := []int{}
	for cell, piece := range after {
		if before == nil && piece != 0 || before != nil && piece != before[cell] {
			pairs = append(pairs, cell, int(piece))
		}
	}
	return pairs
}
