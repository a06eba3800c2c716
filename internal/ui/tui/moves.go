package tui

import (
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// moveList is the moves of a game or a line, with a column for each seat.
type moveList struct {
	moves []game.Move
	start game.Position
	// ply is how many of the moves are on the board, and goTo is asked for another.
	ply  int
	goTo func(ply int)
	// flag, which may be nil, gives the sign to set after a move.
	flag func(index int) paint.Passage
}

func (l moveList) keys(shown, less, more string) []action {
	step := func(plies int) { l.goTo(within(l.ply+plies, len(l.moves)+1)) }
	return []action{
		either(shown, less, more, "tui.key.browse", step).when(len(l.moves) > 0),
		either("home end", "home", "end", "tui.key.ends", func(way int) { step(far * way) }).when(len(l.moves) > 0).inHelpOnly(),
	}
}

// withOpening adds to a title the name of the opening that these positions have reached.
func (s *shell) withOpening(title string, positions []game.Position) string {
	if named := view.LastNamed(positions); named.ID != "" {
		return title + " · " + s.say(named.ID)
	}
	return title
}

// moveText is a move as lists have it.
func (s *shell) moveText(move game.Move) string {
	if move == game.Pass {
		return s.say("game.pass")
	}
	return string(move)
}

func (s *shell) drawMoves(area paint.Area, list moveList) {
	if area.Height() < 3 {
		return
	}
	inside := area.Box(s.say("web.moves.label"))
	if len(list.moves) == 0 {
		inside.Text(0, 0, s.say("web.moves.none"), s.theme.Muted)
		return
	}
	seats, skipped := list.start.Rules().Seats(), int(list.start.Turn())-1
	rowOf := func(index int) int { return (index + skipped) / seats }
	first := max(min(rowOf(list.ply-1)-inside.Height()/2, rowOf(len(list.moves)-1)+1-inside.Height()), 0)
	width, digits := inside.Width()/seats, len(strconv.Itoa(len(list.moves)))
	for index, move := range list.moves {
		place, ink := inside.Part((index+skipped)%seats*width, rowOf(index)-first, width, 1), paint.Ink{}
		if place.Height() == 0 {
			continue
		}
		if index+1 == list.ply {
			ink = s.theme.Selection.Strong()
			place.Fill(ink)
		}
		if move != game.Pass {
			place.Part(0, 0, digits, 1).Right(0, strconv.Itoa(view.CountMoves(list.moves[:index+1])), tinted(ink, s.theme.Muted))
		}
		if x := place.Text(digits+1, 0, s.moveText(move), ink); list.flag != nil {
			flag := list.flag(index)
			place.Text(x, 0, flag.Text, tinted(ink, flag.Ink))
		}
		place.OnClick(func() { list.goTo(index + 1) })
	}
}
