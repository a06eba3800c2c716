package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// batch is how many games are read at a time.
const batch = 100

// gameList is the library, or the games of a file.
type gameList struct {
	baseScreen
	stored bool
	filter store.Filter
	// games are the first of the total that fit the filter.
	games   []store.Game
	total   int
	reading int
	list    chooser
	// widths fit every text shown so far, with a gap. They never shrink, so the columns stay still while scrolling.
	widths [columnCount]int
}

func openLibrary(s *shell) error {
	s.push(&gameList{baseScreen: s.newBase(), stored: true})
	return nil
}

// openFile numbers games by their place.
func openFile(s *shell, records []record.Record) error {
	l := &gameList{baseScreen: s.newBase(), total: len(records)}
	for index, rec := range records {
		l.games = append(l.games, store.Game{ID: int64(index + 1), Record: rec})
	}
	s.push(l)
	return nil
}

func (l *gameList) refresh() { l.read(0, max(len(l.games), batch)) }

// read replaces the games from an offset on.
func (l *gameList) read(offset, limit int) {
	if !l.stored {
		return
	}
	filter := l.filter
	l.reading++
	l.inOrder(func() {
		games, total, err := l.query(filter, offset, limit)
		l.then(func() {
			if l.reading--; !l.refuse(err) && filter == l.filter {
				l.games, l.total = append(l.games[:min(offset, len(l.games))], games...), total
				l.list.chosen = within(l.list.chosen, len(l.games))
			}
		})
	})
}

func (l *gameList) query(filter store.Filter, offset, limit int) (games []store.Game, total int, err error) {
	db, err := l.Open(l.ctx)
	if err == nil {
		games, err = db.Games(l.ctx, filter, offset, limit)
	}
	if err == nil {
		total, err = db.CountGames(l.ctx, filter)
	}
	return games, total, err
}

func (l *gameList) move(step int) {
	l.list.chosen = within(l.list.chosen+step, len(l.games))
	if l.reading == 0 && len(l.games) < l.total && l.list.chosen > len(l.games)-batch/2 {
		l.read(len(l.games), batch)
	}
}

// narrowBy sets one field of the filter.
func (l *gameList) narrowBy(field *string, value string) {
	*field, l.list.chosen = value, 0
	l.read(0, batch)
}

func (l *gameList) review() { l.open(Review([]record.Record{l.games[l.list.chosen].Record})) }

func (l *gameList) resumable() bool {
	return l.stored && len(l.games) > 0 && !l.games[l.list.chosen].Record.Over
}

func (l *gameList) openChosen() {
	if l.resumable() {
		l.resume(l.games[l.list.chosen].ID)
	} else {
		l.review()
	}
}

func (l *gameList) remove() {
	chosen := l.games[l.list.chosen]
	l.confirm(words.New("tui.library.delete", "ID", chosen.ID, "Players", view.PlayerNames(chosen.Record)), func() {
		l.inOrder(func() {
			db, err := l.Open(l.shell.ctx)
			if err == nil {
				err = db.DeleteGames(l.shell.ctx, chosen.ID)
			}
			l.finish(err, l.refresh)
		})
	})
}

func (l *gameList) title() string {
	if !l.stored {
		return l.say("tui.review.title")
	}
	return l.say("web.nav.library")
}

func (l *gameList) actions() []action {
	filled, filter := len(l.games) > 0, &l.filter
	return slices.Concat([]action{
		on("enter", "tui.key.go-on", l.openChosen).when(l.resumable()),
		on("enter e", "tui.key.review", l.review).when(filled && !l.resumable()),
		on("e", "tui.key.review", l.review).when(l.resumable()),
		on("/", "tui.key.player", func() {
			l.prompt = &prompt{shell: l.shell, label: l.say("library.column.player"), input: newEditor(filter.Player), verb: "tui.key.choose",
				submit: func(name string) { l.narrowBy(&filter.Player, strings.TrimSpace(name)) }}
		}).when(l.stored),
		on("g", "tui.key.game", func() { l.narrowBy(&filter.Game, cycle(append(catalog.Names(), ""), filter.Game, 1)) }).when(l.stored),
		on("r", "tui.key.result", func() { l.narrowBy(&filter.Result, cycle([]string{"", "unfinished", "draw"}, filter.Result, 1)) }).when(l.stored),
		on("a", "tree.key.analyse", func() { l.open(analyse(l.games[l.list.chosen].Record, 0)) }).when(filled),
		on("d delete", "tui.key.delete", l.remove).when(l.stored && filled),
	}, listKeys("tui.key.choose", l.move), []action{l.backKey()})
}

// heading counts the games, and names the filters.
func (l *gameList) heading() string {
	parts := []string{l.say("tui.library.count", "Count", l.total)}
	if l.filter.Game != "" {
		parts = append(parts, l.say("game.title."+l.filter.Game))
	}
	if l.filter.Result != "" {
		parts = append(parts, l.say("library.result."+l.filter.Result))
	}
	if l.filter.Player != "" {
		parts = append(parts, l.filter.Player)
	}
	return strings.Join(parts, " · ")
}

func (l *gameList) draw(body paint.Area) {
	const tableWidth, minPreview = 80, 36
	if body.Width() >= tableWidth+minPreview && len(l.games) > 0 {
		var preview paint.Area
		body, preview = body.CutLeft(max(tableWidth, body.Width()*3/5))
		l.drawEnd(preview, l.games[l.list.chosen].Record)
	}
	inside := body.Box(l.heading())
	switch {
	case len(l.games) > 0:
		l.drawTable(inside)
	case l.reading > 0:
		inside.Write(l.muted(l.say("web.loading")))
	case l.filter == store.Filter{}:
		inside.Write(l.muted(l.say("library.empty")))
	default:
		inside.Write(l.muted(l.say("library.no-match")))
	}
}

// The columns of the table.
const (
	idColumn = iota
	dateColumn
	gameColumn
	playersColumn
	resultColumn
	columnCount
)

func (l *gameList) cells(index int) [columnCount]string {
	rec := l.games[index].Record
	return [...]string{strconv.FormatInt(l.games[index].ID, 10), rec.Day("-"), l.tell(view.GameTitle(rec)), l.tell(view.PlayerNames(rec)), l.tell(view.ResultTitle(rec))}
}

func (l *gameList) drawTable(area paint.Area) {
	header, rows := area.CutTop(1)
	_, header = header.CutLeft(2)
	headings := [...]string{l.say("library.column.id"), l.say("library.column.date"), l.say("library.column.game"), l.say("library.column.players"), l.say("library.column.result")}
	first := paint.Follow(l.list.first, l.list.chosen, rows.Height(), len(l.games))
	table := [][columnCount]string{headings}
	for index := first; index < min(first+rows.Height(), len(l.games)); index++ {
		table = append(table, l.cells(index))
	}
	for _, cells := range table {
		for column, text := range cells {
			l.widths[column] = max(l.widths[column], area.Measure(text)+1)
		}
	}
	widths, limit := l.widths, header.Width()*2/5
	if area.Width() < narrow {
		widths[dateColumn], limit = 0, header.Width()/4
	}
	widths[gameColumn], widths[resultColumn] = min(widths[gameColumn], limit), min(widths[resultColumn], limit)
	// The players take what is left, with the gap that the last column does not need.
	widths[playersColumn] = max(header.Width()+1-widths[idColumn]-widths[dateColumn]-widths[gameColumn]-widths[resultColumn], 0)
	row := func(line paint.Area, ink paint.Ink, cells [columnCount]string) {
		for column, text := range cells {
			line.Part(0, 0, max(widths[column]-1, 0), 1).Text(0, 0, text, ink)
			_, line = line.CutLeft(widths[column])
		}
	}
	row(header, l.theme.Accent.Strong(), headings)
	l.list.draw(rows, l.theme, len(l.games), l.openChosen, func(line paint.Area, index int, ink paint.Ink) { row(line, ink, table[1+index-first]) })
}
