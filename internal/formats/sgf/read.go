// Package sgf reads and writes the Smart Game Format, for Reversi and for the
// games in a row.
package sgf

import (
	"bufio"
	"cmp"
	"iter"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

// timeProperty is Parlor's own. It holds the time of day, which DT has no room for.
const timeProperty = "XT"

// Read yields the main line of each game. The hint may be nil.
func Read(text *bufio.Reader, hint game.Rules) iter.Seq[draft.Game] {
	return tree.Replay(text, hint, replay)
}

func replay(written tree.Game, hint game.Rules) draft.Game {
	rules, assumptions, err := rulesOf(written, hint)
	var start game.Position
	if err == nil {
		start, err = setUp(written, rules, hint)
	}
	if err != nil || len(written.Properties) == 0 && written.Err != nil {
		return draft.Failed(cmp.Or(written.Err, err))
	}
	replay := draft.Begin(start)
	replay.Assume(assumptions...)
	replay.Players[0].Name, replay.Players[1].Name, replay.Event = written.Get("PB"), written.Get("PW"), written.Get("EV")
	replay.SetDate(written.Get("DT") + " " + written.Get(timeProperty))
	increment, _ := strings.CutSuffix(strings.ToLower(written.Get("OT")), "fischer")
	replay.SetClock(written.Get("TM"), increment)
	playMoves(replay, written)
	if written.Err != nil {
		replay.Fail(written.Err)
	}
	if written.HasVariations {
		replay.Warn(words.New("files.warning.variations"))
	}
	return replay.Finish(resultOf(written.Get("RE"), rules))
}

func playMoves(replay *draft.Draft, written tree.Game) {
	board, hasMoved := replay.Position().Rules().Board(), false
	for _, property := range written.Properties {
		switch seat := tree.Mover(property); {
		case seat != game.NoSeat:
			hasMoved = true
			replay.PlayText(seat, moveText(board, property.Value))
		case hasMoved && isSetUp(property):
			replay.Fail(words.Refusal("files.sgf.late-setup"))
		case hasMoved && property.Name == "C":
			// Tournament managers note a move's time as its comment: C[396ms].
			if number, isTime := strings.CutSuffix(strings.ToLower(property.Value), "ms"); isTime {
				if took, err := strconv.ParseInt(number, 10, 64); err == nil {
					replay.Took(took)
				}
			}
		}
	}
}

// moveText turns a pair of letters into a column and a row, and leaves any
// other notation, such as "f5", for the rules to read.
func moveText(board game.Board, value string) string {
	// Old SGF writes a pass as a point beyond the board of Go.
	const passColumn = 't' - 'a'
	pair := strings.ToLower(value)
	switch {
	case pair == "", pair == "tt" && max(board.Columns, board.Rows) <= passColumn, pair == "pa" && board.Columns <= 'p'-'a':
		return string(game.Pass)
	case len(pair) == 2 && min(pair[0], pair[1]) >= 'a' && max(pair[0], pair[1]) <= 'z':
		return string(notation.GridMove(int(pair[0]-'a'), int(pair[1]-'a')))
	}
	return value
}

// resultOf reads "B+R", "W+Time", "B+12", "0" or "Draw".
func resultOf(text string, rules game.Rules) draft.Result {
	side, ending, isWin := strings.Cut(strings.ToUpper(text), "+")
	winner := tree.Mover(tree.Property{Name: side})
	switch {
	case side == "0" || side == "DRAW" || side == "JIGO":
		return draft.Win(game.NoSeat, "")
	case !isWin || winner == game.NoSeat:
		return draft.Result{}
	}
	for reason, letter := range endings {
		if strings.HasPrefix(ending, letter) {
			return draft.Win(winner, reason)
		}
	}
	margin, err := strconv.ParseFloat(ending, 64)
	if err != nil || !(margin > 0) || !draft.IsReversi(rules) {
		return draft.Win(winner, "")
	}
	if winner == 2 {
		margin = -margin
	}
	return draft.ByMargin(margin)
}

var endings = map[record.Reason]string{record.ByResignation: "R", record.ByTime: "T", record.ByForfeit: "F"}
