package tui

import (
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// picker is a board on which a person chooses a move: by cursor, by mouse or by typing.
type picker struct {
	shell    *shell
	position game.Position
	board    view.Board
	// open is set while a move may be made, and steerable while the cursor may be moved.
	open, steerable bool
	// play is given a move as text, which may be illegal.
	play func(text string)

	cursor int
	scroll image.Point
	// hints and stable are cells that an engine has pointed out.
	hints, stable []int
	// labels are an annotator's, by cell.
	labels map[int]string
	// push counts from 1 among the pushes of the chosen cell of the cube, and is 0 while none is chosen.
	push int
	// letter is the key just pressed if it was one of hjkl, which may yet turn out to be a column.
	letter string
}

func newPicker(s *shell, board view.Board, play func(string)) picker {
	p := picker{shell: s, board: board, play: play, cursor: board.Rows/2*board.Columns + board.Columns/2, scroll: image.Pt(-1, -1)}
	if board.ShowsLegal {
		p.nextLegal(1)
	}
	return p
}

func (p *picker) show(position game.Position, board view.Board) {
	if board.Position != p.board.Position {
		p.push, p.hints, p.stable = 0, nil, nil
	}
	p.position, p.board = position, board
}

// steps are the legal moves that begin at the cursor.
func (p *picker) steps() []view.Step {
	return slices.DeleteFunc(slices.Clone(p.board.Legal), func(step view.Step) bool { return step.Cell != p.cursor })
}

func (p *picker) isCube() bool { return p.board.Layers > 1 }

func (p *picker) pushing() bool { return p.open && p.push > 0 }

// aim sets the cursor on a move.
func (p *picker) aim(move game.Move) {
	if index := slices.IndexFunc(p.board.Legal, func(step view.Step) bool { return step.Move == move }); index >= 0 && move != game.Pass {
		if p.cursor = p.board.Legal[index].Cell; p.isCube() {
			p.push = 1 + slices.IndexFunc(p.steps(), func(step view.Step) bool { return step.Move == move })
		}
	}
}

// steer moves the cursor as the board is drawn. In the cube, it goes on from one layer to the next.
func (p *picker) steer(right, down int) {
	seen := p.shell.orientation
	size, place, layer := seen.Size(p.board), seen.Place(p.board, p.cursor), p.board.Columns*p.board.Rows
	row := within(p.cursor/layer*size.Y+place.Y+down, size.Y*p.board.Layers)
	p.cursor = row/size.Y*layer + seen.Cell(p.board, image.Pt(within(place.X+right, size.X), row%size.Y))
}

// orientKeys turn and mirror every board that is drawn from then on.
func (s *shell) orientKeys() []action {
	return []action{
		on("@", "tui.key.turn", func() { s.orientation = s.orientation.Turned() }).inHelpOnly(),
		on("|", "tui.key.mirror", func() { s.orientation = s.orientation.Mirrored() }).inHelpOnly(),
	}
}

func (p *picker) nextLegal(step int) {
	for range p.board.Cells {
		if p.cursor = around(p.cursor+step, len(p.board.Cells)); len(p.steps()) > 0 {
			return
		}
	}
}

// choose plays at the cursor. In the cube, it first offers the cell's pushes.
func (p *picker) choose() {
	switch steps := p.steps(); {
	case !p.isCube():
		p.play(p.board.CellName(p.cursor))
	case p.pushing():
		move := steps[p.push-1].Move
		p.push = 0
		p.play(string(move))
	case len(steps) == 0:
		p.shell.notice = p.shell.say("web.cube.no-push", "Cell", p.board.CellName(p.cursor))
	case p.open:
		p.push = 1
	}
}

func (p *picker) touch(cell int, click bool) {
	if !p.steerable || (!click && (p.pushing() || p.shell.prompt != nil)) {
		return
	}
	if cell != p.cursor {
		p.cursor, p.push = cell, 0
	}
	if click {
		p.shell.prompt = nil
		p.choose()
	}
}

func (p *picker) actions() []action {
	if p.pushing() {
		return []action{
			on("enter space", "tui.key.push", p.choose),
			either("↑↓", "up left k h shift+tab", "down right j l tab", "tui.key.other-push", func(step int) { p.push = 1 + around(p.push-1+step, len(p.steps())) }),
			on("esc backspace", "tui.key.cancel", func() { p.push = 0 }),
		}
	}
	if !p.steerable {
		return nil
	}
	layer := p.board.Columns * p.board.Rows
	return []action{
		on("enter space", "tui.key.play", p.choose).when(!p.isCube()),
		on("enter space", "tui.key.pick", p.choose).when(p.isCube()),
		either("←→ h l", "left h", "right l", "tui.key.cursor", func(step int) { p.steer(step, 0) }).inHelpOnly(),
		either("↑↓ k j", "up k", "down j", "tui.key.cursor", func(step int) { p.steer(0, step) }).inHelpOnly(),
		either("tab", "shift+tab", "tab", "tui.key.legal", p.nextLegal).inHelpOnly(),
		either("pgup pgdn", "pgup", "pgdown", "tui.key.layer", func(step int) { p.cursor = around(p.cursor+step*layer, len(p.board.Cells)) }).when(p.isCube()).inHelpOnly(),
		on(": /", "tui.key.type", func() { p.beginTyping("") }).inHelpOnly(),
	}
}

// typed lets a move be typed without a key before it. Letters up to o are
// columns, which is why no command has one; h, j, k and l are if a digit follows.
func (p *picker) typed(pressed tea.KeyPressMsg) bool {
	text, letter := view.Fold(pressed.Text), p.letter
	p.letter = ""
	switch {
	case !p.steerable || text == "":
		return false
	case len(pressed.Text) == 1 && strings.Contains("hjkl", pressed.Text):
		p.letter = text
		return false
	case text[0] >= '0' && text[0] <= '9' && !p.isCube():
		text = letter + text
	case text[0] >= '0' && text[0] <= '9':
	case p.isCube() || text[0] < 'a' || text[0] > 'z' || (text == pressed.Text && len(text) == 1 && text[0] > 'o'):
		return false
	}
	p.beginTyping(text)
	return true
}

func (p *picker) beginTyping(text string) {
	follow := func(text string) {
		p.push = 0
		if move, err := view.ReadMove(p.position, text); err == nil {
			p.aim(move)
		}
	}
	submit := func(text string) {
		if p.push = 0; strings.TrimSpace(text) != "" {
			p.play(strings.TrimSpace(text))
		}
	}
	p.shell.prompt = &prompt{shell: p.shell, label: p.shell.say("tui.game.move"), verb: "tui.key.play", input: newEditor(text), changed: follow, submit: submit}
	follow(text)
}

func (p *picker) about() []words.Message {
	about := []words.Message{words.Text(p.shell.tell(view.Rules(p.position.Rules())...))}
	if legal := p.board.Legal; len(legal) > 0 && p.steerable {
		about = append(about, words.New("tui.help.typing", "Move", legal[len(legal)/2].Move))
	}
	if p.shell.theme.Bracketed() {
		about = append(about, words.New("tui.help.marks"))
	}
	return about
}

// scene is a board that is only looked at.
func (s *shell) scene(board view.Board) paint.Scene {
	names := [3]string{s.say("console.layer.0"), s.say("console.layer.1"), s.say("console.layer.2")}
	return paint.Scene{Board: board, Orientation: s.orientation, Cursor: view.NoCell, Flat: s.Flat, LayerNames: names}
}

func (p *picker) draw(area paint.Area) {
	scene := p.shell.scene(p.board)
	scene.Hints, scene.Stable, scene.Scroll, scene.Touch = p.hints, p.stable, &p.scroll, p.touch
	if scene.Labels = p.labels; p.steerable {
		scene.Cursor = p.cursor
	}
	switch steps := p.steps(); {
	case !p.open:
		scene.Legal = nil
	case p.pushing():
		scene.Preview = &steps[p.push-1]
		if after, err := p.position.Play(scene.Preview.Move); err == nil {
			scene.Board = view.Of(after)
			scene.Last = scene.Preview
		}
	case len(steps) > 0 && !p.isCube():
		scene.Preview = &steps[0]
	}
	area.Board(scene)
}

// drawPushes lists the pushes at the cursor at the top of a panel, and gives the rest of it.
func (p *picker) drawPushes(panel paint.Area) paint.Area {
	const maxPushes = 3
	if !p.isCube() || !p.steerable || (panel.Height() < 4*maxPushes && !p.pushing()) {
		return panel
	}
	box, rest := panel.CutTop(maxPushes + 2)
	inside, theme := box.Box(p.shell.say("web.cube.pushes")), p.shell.theme
	if !p.open {
		return rest
	}
	if len(p.steps()) == 0 {
		inside.Write(p.shell.muted(p.shell.say("web.cube.no-push", "Cell", p.board.CellName(p.cursor))))
	}
	for index, step := range p.steps() {
		line, ink := inside.Line(index), paint.Ink{}
		if index+1 == p.push {
			ink = theme.Selection
			line.Fill(ink)
			line.Text(0, 0, theme.Glyphs.Pointer, ink)
		}
		line.Text(2, 0, theme.Arrow(step, p.shell.orientation)+" "+p.shell.tell(view.MoveName(step.Move)), ink)
		line.OnTouch(func(click bool) {
			if p.aim(step.Move); click && p.pushing() {
				p.choose()
			}
		})
	}
	return rest
}

// browseKeys step through moves. They take the arrows too while the cursor has no use for them.
func (p *picker) browseKeys(list moveList) []action {
	if p.steerable {
		return list.keys("[ ]", "[ ,", "] .")
	}
	return list.keys("←→", "left h [ ,", "right l ] .")
}
