package yixin

import (
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	posSide   = 15
	posCentre = posSide * posSide / 2
)

// OpensPos reports whether a whole file is a count and as many different
// points. One that could be text, or is cut short, must begin at the centre.
func OpensPos(file []byte) bool {
	if len(file) < 2 || len(file)-1 > int(file[0]) || file[0] > posSide*posSide {
		return false
	}
	var isTaken [posSide * posSide]bool
	for _, point := range file[1:] {
		if int(point) >= len(isTaken) || isTaken[point] {
			return false
		}
		isTaken[point] = true
	}
	isText := utf8.Valid(file) && !strings.ContainsFunc(string(file), func(letter rune) bool { return unicode.IsControl(letter) && !unicode.IsSpace(letter) })
	if isWhole := len(file)-1 == int(file[0]); isWhole {
		return !isText || file[1] == posCentre
	}
	return !isText && file[1] == posCentre
}

// ReadPos yields the one game of a file. The hint may be nil.
func ReadPos(file io.Reader, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		// One byte beyond the largest count shows that a file is too long.
		data, err := io.ReadAll(io.LimitReader(file, 1+255+1))
		if err != nil {
			yield(draft.Failed(&scan.Fatal{Cause: err}))
			return
		}
		yield(replayPos(data, hint))
	}
}

func replayPos(data []byte, hint game.Rules) draft.Game {
	if len(data) == 0 || len(data)-1 > int(data[0]) {
		return draft.Failed(&scan.Fatal{Cause: words.Refusal("files.not-format", "Format", "pos")})
	}
	replay, err := draft.InARow{Columns: posSide, Rows: posSide}.Begin(hint)
	if err != nil {
		return draft.Failed(err)
	}
	for _, point := range data[1:] {
		replay.Play(game.NoSeat, notation.GridMove(int(point/posSide), posSide-1-int(point%posSide)))
	}
	if len(data)-1 < int(data[0]) {
		replay.FailCut()
	}
	return replay.Finish(draft.Result{})
}
