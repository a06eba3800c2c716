package tui

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/library"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/study/puzzle"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// menu is a list of things to do, beside a picture of the chosen one.
type menu struct {
	baseScreen
	heading string
	items   []item
	list    chooser
	// resumes is set if the menu offers unfinished games, and offered counts those items, which come first.
	resumes bool
	offered int
	// steered is set once the person has moved the choice, which then stays put when those items arrive.
	steered bool
}

// item is one line of a menu. One that does nothing is a heading or a gap.
type item struct {
	label   string
	run     func()
	preview func(paint.Area)
}

// Menu opens the main menu.
func Menu(s *shell) error {
	m := &menu{baseScreen: s.newBase(), heading: s.say("console.menu.title"), resumes: true, items: []item{{label: s.say("tui.menu.play")}}}
	for _, name := range catalog.Names() {
		m.items = append(m.items, m.gameItem(name, func(rules game.Rules) { m.open(Setup(session.Setup{Place: session.Place{Game: rules.Spec()}})) }))
	}
	m.items = append(m.items, item{}, item{label: s.say("tui.menu.more")},
		item{s.say("console.menu.lessons"), func() { m.open(CourseMenu) }, m.picture("tictactoe", "lesson.about")},
		item{s.say("console.menu.puzzles"), func() { m.open(PuzzleMenu(m.Puzzles)) }, m.picture("five", "tui.menu.puzzles")},
		item{s.say("web.nav.analysis"), func() { m.open(openStudies) }, m.picture("renju", "tree.about")},
		item{s.say("series.offer"), func() { m.open(Setup(session.Setup{Series: series.DefaultGames})) }, m.picture("cube", "web.setup.about-series")},
		item{s.say("web.nav.library"), func() { m.open(openLibrary) }, m.picture("othello", "tui.menu.library")},
		item{s.say("tui.menu.quit"), s.quit, m.picture("tictactoe", "console.menu.goodbye")})
	m.move(0)
	s.push(m)
	return nil
}

// PuzzleMenu opens the choice among the games that have puzzles, and then the set that is given for the chosen one.
func PuzzleMenu(setOf func(game.Rules) (puzzle.Set, error)) Start {
	return func(s *shell) error {
		s.push(newPuzzleMenu(s, setOf))
		return nil
	}
}

func newPuzzleMenu(s *shell, setOf func(game.Rules) (puzzle.Set, error)) *menu {
	m := &menu{baseScreen: s.newBase(), heading: s.say("web.nav.puzzles"), items: []item{{label: s.say("console.setup.game")}}}
	for _, name := range puzzle.Games() {
		m.items = append(m.items, m.gameItem(name, func(rules game.Rules) {
			m.fetch(func() (Start, error) {
				set, err := setOf(rules)
				return Puzzles(set), err
			})
		}))
	}
	m.move(0)
	return m
}

// resume opens an unfinished game, or the series that it belongs to.
func (b baseScreen) resume(id int64) {
	b.resumeBy(func(from library.Resumer) (library.Session, error) { return from.Any(b.ctx, id) })
}

func (b baseScreen) resumeBy(find func(library.Resumer) (library.Session, error)) {
	seed := b.Random.Uint64()
	b.fetch(func() (Start, error) {
		db, err := b.Open(b.ctx)
		if err != nil {
			return nil, err
		}
		resumed, err := find(library.Resumer{Store: db, Owner: session.Visitor{Host: true}, Language: b.Language, Seed: seed})
		return Resume(resumed), err
	})
}

func (m *menu) gameItem(name string, run func(game.Rules)) item {
	return item{m.say("game.title." + name), func() {
		if rules, err := catalog.Load(name); !m.refuse(err) {
			run(rules)
		}
	}, m.picture(name, "game.about."+name)}
}

// sampleStart is the same each time, and draws nothing from the generator that --seed repeats.
func sampleStart(rules game.Rules) game.Position { return rules.Start(rand.New(rand.NewPCG(1, 1))) }

func (m *menu) picture(name, captionID string) func(paint.Area) {
	return func(area paint.Area) {
		rules, err := catalog.Load(name)
		if err != nil {
			return
		}
		// A move that does not fit only ends the picture early.
		position, _, _ := notation.PlayList(sampleStart(rules), games.Of(rules).Showcase)
		board := view.Of(position)
		board.Legal = nil
		m.drawCaptioned(area, m.items[m.list.chosen].label, m.scene(board), m.muted(m.say(captionID)))
	}
}

// refresh offers the last unfinished game and series. A store that fails is reported once there is a move to save.
func (m *menu) refresh() {
	if !m.resumes {
		return
	}
	m.inOrder(func() {
		if m.Unused() {
			return
		}
		if db, err := m.Open(m.ctx); err == nil {
			offers := m.unfinished(db)
			m.then(func() { m.offer(offers) })
		}
	})
}

func (m *menu) unfinished(db *store.Store) (offers []item) {
	if last, err := db.LastUnfinished(m.ctx); err == nil {
		offers = append(offers, item{m.say("tui.menu.game"), func() { m.resume(last.ID) }, func(area paint.Area) { m.drawEnd(area, last.Record) }})
	}
	if last, err := library.LastSeries(m.ctx, db); err == nil {
		find := func(from library.Resumer) (library.Session, error) { return from.Series(m.ctx, last.Saved.Room) }
		offers = append(offers, item{m.say("tui.menu.series"), func() { m.resumeBy(find) }, func(area paint.Area) { m.drawEnd(area, last.State.Game.Record) }})
	}
	if len(offers) > 0 {
		offers = append(offers, item{})
	}
	return offers
}

func (m *menu) offer(offers []item) {
	if m.list.chosen < m.offered || !m.steered {
		m.list.chosen = 0
	} else {
		m.list.chosen += len(offers) - m.offered
	}
	m.items, m.offered = slices.Concat(offers, m.items[m.offered:]), len(offers)
	m.move(0)
}

// move goes on past headings, and turns back at the top.
func (m *menu) move(step int) {
	m.steered = m.steered || step != 0
	chosen := within(m.list.chosen+step, len(m.items))
	for step < 0 && chosen > 0 && m.items[chosen].run == nil {
		chosen--
	}
	for m.items[chosen].run == nil {
		chosen++
	}
	m.list.chosen = chosen
}

func (m *menu) run() {
	m.steered = true
	m.items[m.list.chosen].run()
}

func (m *menu) title() string { return m.heading }

func (m *menu) actions() []action {
	return append(listKeys("tui.key.choose", m.move), on("enter space right l", "tui.key.open", m.run), m.backKey())
}

func (m *menu) draw(body paint.Area) {
	list, preview := splitList(body, min(body.Width()*2/5, 40))
	inside := list.Box("")
	if inside.Height() > len(m.items)+1 {
		_, inside = inside.CutTop(1)
	}
	m.list.draw(inside, m.theme, len(m.items), m.run, func(line paint.Area, index int, ink paint.Ink) {
		if m.items[index].run == nil {
			ink = m.theme.Accent.Strong()
		}
		line.Text(0, 0, m.items[index].label, ink)
	})
	for y := range min(inside.Height(), len(m.items)) {
		inside.Line(y).OnTouch(func(click bool) { m.touch(m.list.first+y, click) })
	}
	m.items[m.list.chosen].preview(preview)
}

func (m *menu) touch(index int, click bool) {
	if index < len(m.items) && m.items[index].run != nil {
		if m.list.chosen, m.steered = index, true; click {
			m.run()
		}
	}
}
