package sgf

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

// timeProperty is Parlor's own. It holds the time of day and its zone, which DT has no room for.
const timeProperty = "XT"

// passProperty is Parlor's own too, since Edax stops reading at a move that is a pass.
const passProperty = "XP"

// offeredProperty is Parlor's own, since strict readers refuse the digit in 5A.
const offeredProperty = "XO"

// Read yields the games of a text. The hint may be nil.
func Read(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return tree.Replay(text, hint, Replay)
}

// Replay makes a record of one game.
func Replay(written tree.Game, hint game.Rules) draft.Game {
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
	stated := func(name string) string { return draft.Stated(written.Get(name)) }
	replay.Players = []record.Player{{Name: stated("PB"), Rating: stated("BR")}, {Name: stated("PW"), Rating: stated("WR")}}
	replay.Event, replay.Round, replay.Site = stated("EV"), stated("RO"), stated("PC")
	replay.SetDate(written.Get("DT") + " " + written.Get(timeProperty))
	increment, _ := strings.CutSuffix(strings.ToLower(written.Get("OT")), "fischer")
	replay.SetClock(written.Get("TM"), increment)
	playMoves(replay, written)
	replay.Offer(offeredIn(written, rules.Board()))
	if written.Err != nil {
		replay.Fail(written.Err)
	}
	return replay.Finish(resultOf(written.Get("RE"), rules))
}

// playMoves replays the whole tree, and comes back to the end of the main line.
func playMoves(replay *draft.Draft, written tree.Game) {
	// path holds the place after each node on the way to the one in hand.
	type step struct {
		node  int32
		place draft.Place
	}
	path := []step{{0, replay.Here()}}
	for node := range tree.Nodes(written.Properties) {
		if playNode(replay, node); len(written.Variations) > 0 {
			path = append(path, step{node[0].Node, replay.Here()})
		}
	}
	defer replay.Resume(replay.Here())
	for node := range tree.Nodes(written.Variations) {
		last := len(path) - 1
		for last > 0 && path[last].node != node[0].Parent {
			last--
		}
		if last < len(path)-1 || !replay.InVariation() {
			replay.Vary(path[last].place)
		}
		playNode(replay, node)
		path = append(path[:last+1], step{node[0].Node, replay.Here()})
	}
}

func playNode(replay *draft.Draft, node []tree.Property) {
	board := replay.Position().Rules().Board()
	for _, property := range node {
		switch seat := tree.Mover(property); {
		// RE tells the result.
		case seat != game.NoSeat && strings.EqualFold(property.Value, "resign"):
		case seat != game.NoSeat:
			replay.PlayText(seat, moveText(board, property.Value))
		case property.Name == passProperty:
			replay.Play(game.NoSeat, game.Pass)
		case (replay.Ply() > 0 || replay.InVariation()) && isSetUp(property):
			replay.Refuse(words.Refusal("files.sgf.late-setup"))
		}
	}
	// A node's notes are on its move, even where they stand before it.
	for _, property := range node {
		annotate(replay, property)
	}
}

// offeredIn lists the offered fifth moves. Servers write them in 5A, as letter
// pairs or as they label the board: with row 1 at the bottom, where letters count from the top.
func offeredIn(written tree.Game, board game.Board) (moves []string) {
	for _, property := range written.Properties {
		if property.Name != "5A" && property.Name != offeredProperty {
			continue
		}
		for value := range scan.Moves(strings.ToLower(property.Value)) {
			if column, row, isLabel := notation.GridPoint(game.Move(value)); isLabel && row < board.Rows {
				value = string(notation.GridMove(column, board.Rows-1-row))
			}
			moves = append(moves, moveText(board, value))
		}
	}
	return moves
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

// resultOf reads "B+R", "W+Time", "B+12", "0" or "Draw". RenLib writes "B+Draw".
func resultOf(text string, rules game.Rules) draft.Result {
	side, ending, isWin := strings.Cut(strings.ToUpper(strings.ReplaceAll(text, " ", "")), "+")
	if !isWin {
		ending = side
	}
	margin, err := strconv.ParseFloat(ending, 64)
	winner := tree.Mover(tree.Property{Name: side})
	switch {
	case err == nil && margin == 0, slices.Contains([]string{"D", "DRAW", "JIGO", "TIE"}, ending):
		return draft.Win(game.NoSeat, "")
	case ending == "VOID", slices.Contains([]string{"", "?", "*"}, text):
		return draft.Result{}
	case !isWin || winner == game.NoSeat:
		return draft.Result{Unread: text}
	}
	for reason, letter := range endings {
		if strings.HasPrefix(ending, letter) {
			return draft.Win(winner, reason)
		}
	}
	if err != nil || !(margin > 0) || numberOf(rules) != reversiNumber {
		return draft.Win(winner, "")
	}
	if winner == 2 {
		margin = -margin
	}
	return draft.ByMargin(margin)
}

var endings = map[record.Reason]string{record.ByResignation: "R", record.ByTime: "T", record.ByForfeit: "F"}
