package egaroucid

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	side  = 8
	cells = side * side
)

// board has a bit for each cell, with a1 the highest.
type board struct {
	Own   uint64 `json:"board_player"`
	Other uint64 `json:"board_opponent"`
	// Player is the side to move, who has the own discs: 0 for Black.
	Player int `json:"player"`
}

// isValid reports whether the board has so many discs, no two on one cell, and a side to move.
func (b board) isValid(discs int) bool {
	return b.Own&b.Other == 0 && bits.OnesCount64(b.Own|b.Other) == discs && (b.Player == 0 || b.Player == 1)
}

// saved keeps the fields unread, since most of their names are numbers.
type saved map[string]json.RawMessage

// Opens reports whether the text begins with a game.
func Opens(text []byte) bool {
	return scan.OpensJSON(text, "board_player", "board_opponent", "black_discs")
}

// Read yields the game of each object. The hint may be nil.
func Read(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		for written, err := range scan.Objects[saved](text) {
			read := draft.Failed(err)
			if err == nil {
				read = written.replay(hint)
			}
			if !yield(read) {
				return
			}
		}
	}
}

func (s saved) replay(hint game.Rules) draft.Game {
	var replay *draft.Draft
	var before board
	for discs := range cells + 1 {
		written, found := s[strconv.Itoa(discs)]
		if !found {
			continue
		}
		var next board
		if json.Unmarshal(written, &next) != nil || !next.isValid(discs) {
			return draft.Failed(words.Refusal("files.jsonl.field", "Field", strconv.Itoa(discs)))
		}
		// Egaroucid's editor can change the board in the middle of a game.
		if replay == nil || !follows(replay, before, next) {
			start, err := draft.ReversiAt(next.pieces(), game.Seat(next.Player+1), hint)
			if err != nil {
				return draft.Failed(err)
			}
			isEdited := replay != nil
			if replay = draft.Begin(start); isEdited {
				replay.Warn(words.New("files.warning.edited", "Discs", discs))
			}
			replay.Comment(field(s, "memo", ""))
		}
		before = next
	}
	if replay == nil {
		return draft.Failed(words.Refusal("files.json.no-moves"))
	}
	replay.Players[0].Name, replay.Players[1].Name = strings.TrimSpace(field(s, "black_player", "")), strings.TrimSpace(field(s, "white_player", ""))
	// Older versions add the time of day, without its zone.
	date := strings.Split(field(s, "date", ""), "_")
	replay.SetDate(strings.Join(date[:min(len(date), 3)], "-"))
	if black, white := field(s, "black_discs", -1), field(s, "white_discs", -1); min(black, white) >= 0 && black+white > 0 {
		return replay.Finish(draft.ByScore(black, white))
	}
	return replay.Finish(draft.Result{})
}

func field[Value any](s saved, name string, value Value) Value {
	_ = json.Unmarshal(s[name], &value) // Egaroucid too keeps its default for a field that is missing or of another type
	return value
}

// follows plays the move between two boards, and reports whether it leads to the second.
func follows(replay *draft.Draft, before, after board) bool {
	cell := bits.LeadingZeros64((after.Own | after.Other) &^ (before.Own | before.Other))
	if cell == cells {
		return false
	}
	replay.Play(game.NoSeat, notation.GridMove(cell%side, cell/side))
	return replay.Err() == nil && slices.Equal(replay.Position().Cells(), after.pieces())
}

func (b board) pieces() []game.Piece {
	pieces := make([]game.Piece, cells)
	for cell := range pieces {
		if bit := uint64(1) << (cells - 1 - cell); b.Own&bit != 0 {
			pieces[cell] = game.Piece(1 + b.Player)
		} else if b.Other&bit != 0 {
			pieces[cell] = game.Piece(2 - b.Player)
		}
	}
	return pieces
}
