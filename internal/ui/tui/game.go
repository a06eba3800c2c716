package tui

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/referee"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// gameView is what every game in progress shows, wherever its referee is.
type gameView struct {
	baseScreen
	picker picker
	state  referee.State
	// mine are the seats that are played from this keyboard, and held keeps them from moving.
	mine []game.Seat
	held bool
	// story tells what has happened since one of those seats last moved.
	story []words.Message
	// behind is how many plies before the present the board is.
	behind int
	tick   alarm
	// shown, if not nil, is called whenever the board may have changed.
	shown func()
	// choose is given a choice of the opening, and is to judge it.
	choose func(opening.Choice)
}

func (g *gameView) begin(s *shell, state referee.State, play func(text string), choose func(opening.Choice)) {
	g.baseScreen, g.picker, g.choose = s.newBase(), newPicker(s, state.Board(), play), choose
	g.hear(referee.Event{State: state, From: state.Ply()}, g.mine)
}

func (g *gameView) rules() game.Rules { return g.state.Position().Rules() }

func (g *gameView) onTurn() bool { return slices.Contains(g.mine, g.state.Actor()) }

// playing reports whether this keyboard has a part in the game as it is shown.
func (g *gameView) playing() bool {
	return len(g.mine) > 0 && g.behind == 0 && !g.state.Over() && !g.held
}

// hear takes in a change of the game, and the seats that are then played from this keyboard.
func (g *gameView) hear(event referee.Event, mine []game.Seat) {
	if event.Kind == referee.Began {
		g.story, g.behind = nil, 0
	}
	story := event.Story()
	switch {
	case len(story) == 0 && event.Kind != referee.Ended:
	case event.Kind == referee.Moved && len(g.mine) > 0 && !g.onTurn():
		g.story = append(g.story, story...)
	default:
		g.story = story
	}
	if g.behind > 0 && event.Kind == referee.Moved {
		g.behind += event.State.Ply() - g.state.Ply()
	} else if len(story) > 0 {
		g.behind = 0
	}
	g.state, g.mine = event.State, mine
	g.goTo(g.state.Ply() - g.behind)
	g.keepTime()
}

// goTo shows the board after so many plies.
func (g *gameView) goTo(ply int) {
	ply = within(ply, g.state.Ply()+1)
	g.behind = g.state.Ply() - ply
	if g.behind == 0 {
		g.picker.show(g.state.Position(), g.state.Board())
	} else {
		g.picker.show(g.state.Positions[ply], view.After(g.state.Positions, g.state.Record.Moves[:ply]))
	}
	g.picker.steerable = g.playing() && !g.choosing()
	g.picker.open = g.picker.steerable && g.onTurn()
	if g.shown != nil {
		g.shown()
	}
}

// lowTime is when a clock begins to show tenths.
const lowTime = 10 * time.Second

// keepTime wakes the screen when the running clock's face will change, and never otherwise.
func (g *gameView) keepTime() {
	g.tick.clear()
	left, unit := g.state.Left(g.state.Actor(), g.Time.Now()), time.Second
	if left < lowTime {
		unit /= 10
	}
	if g.state.Running() && left > 0 {
		g.tick.set(g.baseScreen, left%unit+time.Millisecond, g.keepTime)
	}
}

func (g *gameView) title() string {
	return g.withOpening(g.tell(view.GameName(g.rules())), g.state.Positions[:g.state.Ply()-g.behind+1])
}

func (g *gameView) typed(pressed tea.KeyPressMsg) bool { return g.picker.typed(pressed) }

func (g *gameView) about() []words.Message {
	if g.state.Record.Opening().Rule == nil {
		return g.picker.about()
	}
	return append(g.picker.about(), words.New(g.state.Record.Opening().Rule.Name()+".rules"))
}

func (g *gameView) moves() moveList {
	return moveList{moves: g.state.Record.Moves, start: g.state.Positions[0], ply: g.state.Ply() - g.behind, goTo: g.goTo}
}

// actionsWith sets a game's own keys among those that every game has.
func (g *gameView) actionsWith(own ...action) []action {
	present := on("esc", "tui.key.present", func() { g.goTo(g.state.Ply()) }).when(g.behind > 0)
	return slices.Concat(g.choiceKeys(), g.picker.actions(), []action{present}, own, g.picker.browseKeys(g.moves()), g.orientKeys(), []action{on("q", "tui.key.leave", g.back)})
}

func (g *gameView) reviewKey() action {
	return on("e", "tui.key.review", func() { g.open(Review([]record.Record{g.state.Record})) }).when(g.state.Over())
}

// analysisKey opens the analysis board at the move that is shown. Letters up to o are columns.
func (g *gameView) analysisKey() action {
	key := on("y", "tree.key.analyse", func() { g.open(analyse(g.state.Record, g.state.Ply()-g.behind)) })
	key.minor = !g.state.Over()
	return key
}

// drawKey offers a draw.
const drawKey = "="

// resignKey is for the seat on turn or, against a computer, at any time. Resign is given the seat that the player began in.
func (g *gameView) resignKey(resign func(game.Seat)) action {
	return on("x", "tui.key.resign", func() {
		seat := g.mine[0]
		if g.onTurn() {
			seat = g.state.Actor()
		}
		// The seats may change while the question is open.
		began := g.state.Record.Opening().Reseat(seat)
		g.confirm(words.New("tui.game.resign", "Player", g.state.Name(seat)), func() { resign(began) })
	}).when(g.playing())
}

// gamePanel is what one kind of game adds beside the board.
type gamePanel struct {
	// status, if not empty, stands in place of whose turn it is.
	status string
	news   []paint.Passage
	// note gives a word to set beside a player's name, or none.
	note func(game.Seat) string
	// top, which may be nil, draws at the top of an area and gives the rest.
	top func(paint.Area) paint.Area
}

func (g *gameView) drawWith(body paint.Area, own gamePanel) {
	seats := g.rules().Seats()
	board, panel := split(body, seats+3)
	g.picker.draw(board)
	if body.Width() < narrow {
		players, rest := panel.Part(1, 0, panel.Width()-2, panel.Height()).CutTop(seats)
		g.drawSeats(players, own.note)
		if g.choosing() {
			own.status = g.choiceLine()
		}
		rest.Write(g.told(own)...)
		if g.picker.pushing() {
			g.picker.drawPushes(panel)
		}
		return
	}
	players, panel := panel.CutTop(seats + 2)
	g.drawSeats(players.Box(g.say("tui.game.seats")), own.note)
	if own.top != nil {
		panel = own.top(panel)
	}
	panel = g.drawChoices(g.picker.drawPushes(panel))
	g.drawMoves(g.drawTold(panel, min(panel.Height()/3, 6), g.told(own)...), g.moves())
}

func (g *gameView) told(own gamePanel) []paint.Passage {
	status, story := strong(g.tell(g.state.Status()), g.theme.Accent), g.story
	switch ply := g.state.Ply() - g.behind; {
	case g.behind > 0:
		status.Text, story = g.say("web.game.looking-back"), nil
		if ply > 0 {
			story = []words.Message{view.PlayedAt(g.state.Record, g.state.Positions[ply-1], ply-1)}
		}
	case g.state.Record.Over:
		status.Ink = g.theme.Good.Strong()
	case own.status != "":
		status.Text = own.status
	}
	told := append([]paint.Passage{status}, own.news...)
	if len(story) > 0 {
		told = append(told, g.muted(g.tell(story...)))
	}
	return told
}

// pointed is the seat that acts next on the board that is shown.
func (g *gameView) pointed() game.Seat {
	if g.behind > 0 {
		return g.state.Mover(g.state.Ply() - g.behind)
	}
	return g.state.Actor()
}

func (g *gameView) drawSeats(area paint.Area, note func(game.Seat) string) {
	board := g.picker.board
	for index := range board.Seats {
		seat, line, ink := game.Seat(index+1), area.Line(index), paint.Ink{}
		if !board.Over && g.pointed() == seat {
			ink = g.theme.Accent.Strong()
			line.Text(0, 0, g.theme.Glyphs.Pointer, ink)
		} else if board.Winner == seat {
			ink = g.theme.Good.Strong()
			line.Text(0, 0, g.theme.Glyphs.Star, ink)
		}
		if g.state.Stage().Settled() {
			_, line = line.CutLeft(line.Token(2, 0, board, int(seat)) + 1)
		} else {
			_, line = line.CutLeft(line.Text(2, 0, "?", g.theme.Muted) + 1)
		}
		if left := g.state.Left(seat, g.Time.Now()); !g.state.Record.Clock.IsZero() && left < lowTime {
			line = line.Right(0, clock.Face(left), g.theme.Bad.Strong())
		} else if !g.state.Record.Clock.IsZero() {
			line = line.Right(0, clock.Face(left), ink)
		}
		if len(board.Counts) > index {
			line = line.Right(0, strconv.Itoa(board.Counts[index]), paint.Ink{Bold: true})
		}
		name := g.tell(view.Name(g.state.Record.Players[index]))
		if name == "" {
			name = g.tell(view.SeatName(g.rules(), seat))
		}
		if x := line.Text(0, 0, name, ink) + 1; x+line.Measure(note(seat)) <= line.Width() {
			line.Text(x, 0, note(seat), g.theme.Muted)
		}
	}
}
