package tui

import (
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

func (s *shell) muted(text string) paint.Passage {
	return paint.Passage{Text: text, Ink: s.theme.Muted}
}

func plain(text string) paint.Passage { return paint.Passage{Text: text} }

func strong(text string, ink paint.Ink) paint.Passage {
	return paint.Passage{Text: text, Ink: ink.Strong()}
}

// narrow is the width below which there is no room for a panel beside the board.
const narrow = 62

// split divides the body into a board and a panel. In a narrow window the panel is below, and lines high.
func split(body paint.Area, lines int) (board, panel paint.Area) {
	if body.Width() < narrow {
		return body.CutTop(body.Height() - min(lines, body.Height()/2))
	}
	board, panel = body.CutLeft(body.Width() - min(max(body.Width()*2/5, 28), 46))
	return board.Box(""), panel
}

// splitList divides the body into a list and a preview. A narrow window has no preview.
func splitList(body paint.Area, width int) (list, preview paint.Area) {
	if body.Width() < narrow {
		width = body.Width()
	}
	return body.CutLeft(width)
}

// drawTold draws passages in a box at the top of an area, and returns the rest of the area.
func (s *shell) drawTold(area paint.Area, minLines int, passages ...paint.Passage) paint.Area {
	lines := s.theme.Wrap(area.Width()-paint.BoxMargin, passages...)
	height := max(len(lines), minLines) + 2
	// A box without a line inside it is of no use, so this one takes its room.
	if area.Height()-height < 3 {
		height = area.Height()
	}
	box, rest := area.CutTop(height)
	if box.Height() > 2 {
		box = box.Box("")
	}
	box.Lines(lines)
	return rest
}

// drawCaptioned draws a box with a board over some text.
func (s *shell) drawCaptioned(area paint.Area, title string, scene paint.Scene, caption ...paint.Passage) {
	inside := area.Box(title)
	lines := s.theme.Wrap(inside.Width(), caption...)
	board, text := inside.CutTop(inside.Height() - max(len(lines), 2))
	board.Board(scene)
	for y, line := range lines {
		text.Middle(y, line.Text, line.Ink)
	}
}

// drawEnd draws a game's last position, with its status below.
func (s *shell) drawEnd(area paint.Area, rec record.Record) {
	if area.Width() == 0 {
		return
	}
	positions, err := rec.Replay()
	if err != nil {
		area.Box("").Write(s.muted(s.say("console.refused", "Reason", err)))
		return
	}
	board := view.After(positions, rec.Moves)
	board.Legal = nil
	s.drawCaptioned(area, s.tell(view.GameTitle(rec)), s.scene(board), s.muted(s.tell(view.Status(rec, positions[len(rec.Moves)]))))
}
