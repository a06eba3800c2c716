package text

import (
	"cmp"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// facts are what "Key: value" lines or a table's columns say of a game, under the values of factKeys.
type facts map[string]string

var factKeys = map[string]string{
	"black": "black", "blackplayer": "black", "blackname": "black", "playerblack": "black", "黒": "black", "黑": "black", "黑方": "black",
	"white": "white", "whiteplayer": "white", "whitename": "white", "playerwhite": "white", "白": "white", "白方": "white",
	"event": "event", "tournament": "event", "round": "round", "site": "site", "date": "date", "year": "date", "notes": "notes", "comment": "notes",
	"result": "result", "score": "result", "winner": "winner",
	"blackdisks": "blackdiscs", "blackdiscs": "blackdiscs", "blackscore": "blackdiscs",
	"whitedisks": "whitediscs", "whitediscs": "whitediscs", "whitescore": "whitediscs",
}

var withoutSpaces = strings.NewReplacer(" ", "", "_", "", "-", "", "\t", "")

// factKey is the fact that a key or a heading names. It is empty for any other.
func factKey(name string) string { return factKeys[withoutSpaces.Replace(strings.ToLower(name))] }

// apply fills in the record, and gives the stated result.
func (f facts) apply(replay *draft.Draft) draft.Result {
	if len(f) == 0 {
		return draft.Result{}
	}
	replay.Players[0].Name, replay.Players[1].Name = draft.Stated(f["black"]), draft.Stated(f["white"])
	replay.Event, replay.Round, replay.Site = f["event"], f["round"], f["site"]
	replay.SetDate(f["date"])
	replay.Comment(f["notes"])

	discs, hasDiscs := draft.ParseScore(f["blackdiscs"] + "-" + f["whitediscs"])
	stated, err := draft.ParseEnding(f["result"], replay.Position().Rules())
	switch winner := f.seatOf(cmp.Or(f["winner"], f["result"])); {
	// Othello Sensei scores a game that was given up 64-0.
	case hasDiscs && len(discs.Score) == 2 && discs.Score[0]*discs.Score[1] == 0:
		return draft.Win(discs.Winner, record.ByResignation)
	case hasDiscs:
		return discs
	case err == nil:
		return stated
	case winner != game.NoSeat, strings.EqualFold(f["winner"], "draw"):
		return draft.Win(winner, "")
	}
	return draft.Result{Unread: cmp.Or(f["result"], f["winner"])}
}

// seatOf finds a seat by its player's name or by its colour.
func (f facts) seatOf(name string) game.Seat {
	for index, side := range []string{"black", "white"} {
		if name != "" && name == f[side] {
			return game.Seat(index + 1)
		}
	}
	return colours[strings.ToLower(name)]
}
