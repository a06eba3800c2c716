package ggf

import (
	"bufio"
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/reversi"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/formats/tree"
)

// Holds tells a game in GGF from one in SGF, which numbers its games and has no board property.
func Holds(written tree.Game) bool {
	_, err := strconv.Atoi(written.Get("GM"))
	return err != nil && (written.Get("BO") != "" || written.Get("TY") != "" || isOthello(written.Get("GM")))
}

func isOthello(name string) bool {
	return strings.EqualFold(name, "othello") || strings.EqualFold(name, "reversi")
}

// Parse reads the first game of a text. The record ends where the moves do,
// even if a pass must follow.
func Parse(text string) (record.Record, error) {
	for read := range Read(textOf(text), nil) {
		return read.Record, read.Err
	}
	return record.Record{}, words.Refusal("files.ggf.no-game")
}

// textOf takes a game from another program, whose names do not matter, in any charset.
func textOf(text string) *scan.Text {
	return &scan.Text{Reader: bufio.NewReader(strings.NewReader(strings.ToValidUTF8(text, "?")))}
}

// Read yields the games of a text. The hint may be nil.
func Read(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return tree.Replay(text, hint, Replay)
}

// Replay makes a record of one game.
func Replay(written tree.Game, hint game.Rules) draft.Game {
	start, err := startOf(written, hint)
	if err != nil {
		return draft.Failed(cmp.Or(written.Err, err))
	}
	replay := draft.Begin(start)
	stated := func(name string) string { return draft.Stated(unescaper.Replace(written.Get(name))) }
	replay.Players = []record.Player{{Name: stated("PB"), Rating: stated("RB")}, {Name: stated("PW"), Rating: stated("RW")}}
	replay.Event = stated("PC")
	replay.SetDate(written.Get("DT"))
	control := strings.Split(cmp.Or(written.Get("TI"), written.Get("TB"))+"/", "/")
	replay.SetClock(control[0], control[1])
	for _, property := range written.Properties {
		if seat := tree.Mover(property); seat != game.NoSeat {
			move, rest, _ := strings.Cut(property.Value, "/")
			replay.PlayText(seat, move)
			if _, took, isTimed := strings.Cut(rest, "/"); isTimed {
				replay.Took(draft.Milliseconds(took))
			}
		}
	}
	if written.Err != nil {
		replay.Fail(written.Err)
	}
	return replay.Finish(resultOf(written.Get("RE")))
}

func startOf(written tree.Game, hint game.Rules) (game.Position, error) {
	if name := written.Get("GM"); name != "" && !isOthello(name) {
		return nil, words.Refusal("files.other-game", "Game", name)
	}
	size, cells, _ := strings.Cut(strings.Join(strings.Fields(written.Get("BO")), " "), " ")
	if err := checkType(cmp.Or(written.Get("TY"), size), size); err != nil {
		return nil, err
	}
	if named, err := reversi.Load(written.Get(tree.SpecProperty)); err == nil {
		hint = named
	}
	if size == "" {
		turn := game.Seat(1)
		if at := slices.IndexFunc(written.Properties, func(each tree.Property) bool { return tree.Mover(each) != game.NoSeat }); at >= 0 {
			turn = tree.Mover(written.Properties[at])
		}
		return draft.ReversiAt(draft.Othello().Start(nil).Cells(), turn, hint)
	}
	board, err := draft.Othello().ParsePosition(cells)
	if err != nil {
		return nil, err
	}
	return draft.ReversiAt(board.Cells(), board.Turn(), hint)
}

// checkType refuses the server's variants. A type is a size among letters: k
// for komi, a for the fewest discs, and s, r, b and w, which change no rule.
func checkType(kind, boardSize string) error {
	rest := strings.TrimLeft(strings.ToLower(kind), "sk")
	typeSize := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	for _, size := range []string{typeSize, boardSize} {
		if size != "" && size != "8" {
			return words.Refusal("files.reversi-size", "Size", size)
		}
	}
	switch {
	case strings.ContainsAny(kind, "kK"):
		return words.Refusal("files.ggf.komi", "Type", kind)
	case strings.ContainsAny(kind, "aA"):
		return words.Refusal("files.ggf.anti", "Type", kind)
	}
	return nil
}

// resultOf reads Black's margin, with ":r" after a resignation and ":t" after a loss on time.
func resultOf(text string) draft.Result {
	number, ending, _ := strings.Cut(strings.ToLower(text), ":")
	margin, err := strconv.ParseFloat(number, 64)
	const discs = 64
	switch {
	case err != nil:
		return draft.Result{Unread: draft.Stated(text)}
	// Edax gives an unfinished game a margin that no game can have.
	case !(math.Abs(margin) <= discs):
		return draft.Result{}
	}
	result := draft.ByMargin(margin)
	for reason, letter := range endings {
		if ending == letter {
			return draft.Win(result.Winner, reason)
		}
	}
	return result
}
