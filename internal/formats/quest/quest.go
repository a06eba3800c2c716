package quest

import (
	"cmp"
	"iter"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

type saved struct {
	// Type is "reversi", "reversi1" for one minute or "reversix" for XOT. The server has other games too.
	Type        string `json:"gtype"`
	Created     any    `json:"created"`
	FinalStatus string `json:"finalStatus"`
	// Time is each side's milliseconds.
	Time    float64 `json:"tcb"`
	Players []struct {
		ID     string  `json:"id"`
		Name   string  `json:"name"`
		Rating float64 `json:"oldR"`
	} `json:"players"`
	Position *struct {
		// Opening holds the moves that XOT deals.
		Opening string `json:"startPos"`
		Moves   []struct {
			Move   string   `json:"m"`
			Time   *float64 `json:"t"`
			Status string   `json:"s"`
		} `json:"moves"`
	} `json:"position"`
}

// Opens reports whether the text begins with a game.
func Opens(text []byte) bool { return scan.OpensJSON(text, "gtype", "m") }

// Read yields the game of each object.
func Read(text *scan.Text, _ game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		for written, err := range scan.Objects[saved](text) {
			read := draft.Failed(err)
			if err == nil {
				read = written.replay()
			}
			if !yield(read) {
				return
			}
		}
	}
}

func (s saved) replay() draft.Game {
	switch {
	case s.Type != "" && !strings.Contains(strings.ToLower(s.Type), "reversi"):
		return draft.Failed(words.Refusal("files.json.other-game", "Game", words.Excerpt(s.Type)))
	case s.Position == nil:
		return draft.Failed(words.Refusal("files.json.no-moves"))
	}
	replay := draft.Begin(draft.Othello().Start(nil))
	s.describe(replay)
	for _, move := range notation.SplitList(s.Position.Opening) {
		replay.PlayListed(move)
	}
	replay.Given = len(replay.Moves)
	var stated draft.Result
	for _, action := range s.Position.Moves {
		actor := actorAt(replay.Position())
		if action.Move == "-" {
			replay.Play(game.NoSeat, game.Pass)
		} else if action.Move != "" {
			replay.PlayListed(action.Move)
		}
		if action.Move != "" && action.Time != nil {
			replay.Took(int64(*action.Time))
		}
		if action.Status != "" {
			stated = resultOf(action.Status, actor)
		}
	}
	if !stated.Over && s.FinalStatus != "" {
		stated = resultOf(s.FinalStatus, actorAt(replay.Position()))
	}
	return replay.Finish(stated)
}

func (s saved) describe(replay *draft.Draft) {
	for index, player := range s.Players[:min(len(s.Players), len(replay.Players))] {
		if replay.Players[index].Name = cmp.Or(player.Name, player.ID); player.Rating > 0 {
			replay.Players[index].Rating = strconv.FormatFloat(player.Rating, 'f', 0, 64)
		}
	}
	if created, isText := s.Created.(string); isText {
		replay.SetDate(created)
	}
	replay.SetClock(strconv.FormatFloat(s.Time/1000, 'f', -1, 64), "")
}

// actorAt is the side to move, or the other where it can only pass.
func actorAt(position game.Position) game.Seat {
	if notation.MustPass(position) {
		return position.Turn().Next(2)
	}
	return position.Turn()
}

var reasons = map[string]record.Reason{
	"RESIGN": record.ByResignation, "TIMEUP": record.ByTime, "TIMEOUT": record.ByTime, "DISCONNECT": record.ByAbsence, "ILLEGAL": record.ByForfeit,
}

// resultOf reads a status such as "LOSE:RESIGN", which speaks of the side that acts.
func resultOf(status string, actor game.Seat) draft.Result {
	switch outcome, reason, _ := strings.Cut(strings.ToUpper(status), ":"); outcome {
	case "WIN":
		return draft.Win(actor, reasons[reason])
	case "LOSE":
		return draft.Win(actor.Next(2), reasons[reason])
	case "DRAW":
		return draft.Win(game.NoSeat, "")
	}
	// "SCORE:12" closes a game that was played out, whose moves tell the result.
	return draft.Result{Unread: status}
}
