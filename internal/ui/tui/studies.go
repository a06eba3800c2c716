package tui

import (
	"context"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/study/study"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// studyMenu offers a new analysis board for each game, and then the stored studies.
type studyMenu struct {
	menu
	// fixed counts the items before the studies.
	fixed   int
	studies []study.Info
	// deleted holds the ids that undo brings back.
	deleted []string
}

func openStudies(s *shell) error {
	m := &studyMenu{menu: menu{baseScreen: s.newBase(), heading: s.say("web.nav.analysis"), items: []item{{label: s.say("tree.new")}}}}
	for _, name := range catalog.Names() {
		m.items = append(m.items, m.gameItem(name, func(rules game.Rules) {
			m.open(analyse(record.New(rules.Start(m.Random), make([]record.Player, rules.Seats())), 0))
		}))
	}
	m.items = append(m.items, item{}, item{label: s.say("tree.studies")})
	m.fixed = len(m.items)
	m.items = append(m.items, m.placeholder("web.loading"))
	m.move(0)
	s.push(m)
	return nil
}

// placeholder stands where there is no study to list.
func (m *studyMenu) placeholder(id string) item {
	return item{m.say(id), func() {}, m.picture("renju", "tree.about")}
}

func (m *studyMenu) refresh() {
	m.inOrder(func() {
		studies, err := m.read()
		m.finish(err, func() { m.show(studies) })
	})
}

func (m *studyMenu) read() ([]study.Info, error) {
	if m.Unused() {
		return nil, nil
	}
	shelf, err := m.shelf(m.ctx)
	if err != nil {
		return nil, err
	}
	return shelf.List(m.ctx)
}

// change does something to a study, even if the menu is left meanwhile.
func (m *studyMenu) change(do func(study.Shelf, context.Context, string) (study.Study, error), id string) {
	m.inOrder(func() {
		shelf, err := m.shelf(m.shell.ctx)
		if err == nil {
			_, err = do(shelf, m.shell.ctx, id)
		}
		m.finish(err, m.refresh)
	})
}

func (m *studyMenu) show(studies []study.Info) {
	chosen, was := m.chosen()
	m.studies, m.items = studies, m.items[:m.fixed]
	for index, info := range studies {
		m.items = append(m.items, item{info.Name, func() { m.openStudy(info.ID) }, func(area paint.Area) { m.describe(area, info) }})
		if was && info.ID == chosen.ID {
			m.list.chosen = m.fixed + index
		}
	}
	if len(studies) == 0 {
		m.items = append(m.items, m.placeholder("tree.none"))
	}
	m.move(0)
}

func (m *studyMenu) describe(area paint.Area, info study.Info) {
	rules, err := catalog.Load(info.Game)
	if err != nil {
		return
	}
	inside := area.Box("")
	inside.Write(strong(info.Name, m.theme.Accent), plain(m.tell(view.GameName(rules))), plain(m.say("tree.moves", "Count", info.Moves)),
		m.muted(info.Updated.Local().Format("2006-01-02 15:04")))
}

func (m *studyMenu) openStudy(id string) {
	m.fetch(func() (Start, error) {
		shelf, err := m.shelf(m.ctx)
		if err != nil {
			return nil, err
		}
		opened, err := shelf.Open(m.ctx, id)
		return func(s *shell) error {
			s.openAnalysis(opened, nil)
			return nil
		}, err
	})
}

func (m *studyMenu) chosen() (study.Info, bool) {
	if index := m.list.chosen - m.fixed; index >= 0 && index < len(m.studies) {
		return m.studies[index], true
	}
	return study.Info{}, false
}

func (m *studyMenu) actions() []action {
	chosen, isStudy := m.chosen()
	all := m.menu.actions()
	return slices.Insert(all, len(all)-1,
		on("x d delete", "tui.key.delete", func() {
			m.deleted, m.notice = append(m.deleted, chosen.ID), m.say("tree.deleted", "Name", chosen.Name)
			m.change(study.Shelf.Delete, chosen.ID)
		}).when(isStudy),
		on("u", "tree.key.undo", func() {
			id := m.deleted[len(m.deleted)-1]
			m.deleted = m.deleted[:len(m.deleted)-1]
			m.change(study.Shelf.Restore, id)
		}).when(len(m.deleted) > 0))
}
