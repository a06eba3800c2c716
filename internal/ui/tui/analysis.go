package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/study/study"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// analysisScreen is a board over a tree of moves. The tree is stored as a study from its first edit on.
type analysisScreen struct {
	baseScreen
	picker picker
	name   string
	tree   *study.Tree
	shape  *shape
	// path leads to the move in hand. Line plays it, as far as it is legal, and illegal is why no further.
	path    []game.Move
	line    session.Line
	illegal error
	// undone is what redo brings back.
	done, undone []change

	keeper   studyKeeper
	analyst  analyst
	deepener deepener
	twins    twinFinder
}

// change is the edits that take a step back or forward, with the paths to the move in hand before and after them.
type change struct {
	edits    []study.Edit
	from, to []game.Move
}

// analyse opens a record's tree, after so many plies of its main line.
func analyse(rec record.Record, ply int) Start {
	return func(s *shell) error {
		tree, err := study.NewTree(rec)
		if err != nil {
			return err
		}
		s.openAnalysis(study.Study{Info: study.Info{Name: study.NameFor(rec, s.Language)}, Tree: tree}, rec.Moves[:ply])
		return nil
	}
}

// openAnalysis shows a study, which is not stored yet unless it has an id.
func (s *shell) openAnalysis(shown study.Study, path []game.Move) {
	a := &analysisScreen{baseScreen: s.newBase(), name: shown.Name, tree: shown.Tree}
	a.picker = newPicker(s, view.Of(shown.Start), a.play)
	a.keeper = studyKeeper{screen: a, id: shown.ID, revision: shown.Revision}
	a.analyst, a.deepener, a.twins = analyst{screen: a, on: true}, deepener{screen: a}, twinFinder{screen: a}
	a.goTo(path)
	a.reshape()
	s.push(a)
}

// reshape takes in a change of the tree.
func (a *analysisScreen) reshape() {
	a.shape = shapeOf(a.tree)
	a.deepener.refresh()
	a.twins.find()
}

func (a *analysisScreen) node() *record.Node { return a.tree.Root.At(a.path) }

// goTo shows the end of a path, or of as much of it as the tree has.
func (a *analysisScreen) goTo(path []game.Move) {
	for a.tree.Root.At(path) == nil {
		path = path[:len(path)-1]
	}
	a.path, a.illegal = slices.Clip(slices.Clone(path)), nil
	a.line = session.Line{Positions: []game.Position{a.tree.Start}}
	for _, move := range a.path {
		next, err := a.line.Position().Play(move)
		if a.illegal = err; err != nil {
			break
		}
		a.line.Positions, a.line.Moves = append(a.line.Positions, next), append(a.line.Moves, move)
	}
	board := view.After(a.line.Positions, a.line.Moves)
	board.Offered = a.forks(board)
	a.picker.show(a.line.Position(), board)
	a.picker.labels = a.labels()
	a.picker.open = a.illegal == nil && !board.Over
	a.picker.steerable = a.picker.open
	a.analyst.follow()
}

// forks are the cells of the tree's next moves, where it has several.
func (a *analysisScreen) forks(board view.Board) (cells []int) {
	node := a.node()
	if a.illegal != nil || node.Child == nil || node.Child.Sibling == nil {
		return nil
	}
	for _, step := range board.Legal {
		if step.Cell != view.NoCell && node.After(step.Move) != nil {
			cells = append(cells, step.Cell)
		}
	}
	return cells
}

// inHand is the path, and the main line that follows it.
func (a *analysisScreen) inHand() []game.Move {
	moves := a.path
	for node := a.node().Child; node != nil; node = node.Child {
		moves = append(moves, node.Move)
	}
	return moves
}

// play follows a move, which is added if it is new, with a pass that it forces.
func (a *analysisScreen) play(text string) {
	move, err := view.ReadMove(a.line.Position(), text)
	if a.refuse(err) {
		return
	}
	next, path, err := notation.Advance(a.line.Position(), a.path, move)
	if a.refuse(err) {
		return
	}
	if notation.MustPass(next) {
		path = append(path, game.Pass)
	}
	a.edit(study.Edit{Op: study.Add, Path: path}, path)
}

// edit changes the tree, and shows the end of a path.
func (a *analysisScreen) edit(edit study.Edit, path []game.Move) {
	if back := a.apply(change{[]study.Edit{edit}, a.path, path}); len(back.edits) > 0 {
		a.done, a.undone = append(a.done, back), nil
	}
}

// apply makes a change, and gives the one that undoes it.
func (a *analysisScreen) apply(wanted change) change {
	undo, err := a.tree.Apply(wanted.edits...)
	a.refuse(err)
	if a.goTo(wanted.to); len(undo) > 0 {
		a.keeper.save(wanted.edits)
		a.reshape()
	}
	return change{undo, wanted.to, wanted.from}
}

// revert takes the last change from one history, and puts its reverse on the other.
func (a *analysisScreen) revert(from, to *[]change) {
	last := len(*from) - 1
	*to = append(*to, a.apply((*from)[last]))
	*from = (*from)[:last]
}

// adopt shows a tree that someone else has changed too.
func (a *analysisScreen) adopt(merged study.Study) {
	a.name, a.tree = merged.Name, merged.Tree
	a.goTo(a.path)
	a.reshape()
}

// rivals are the moves that the tree has in the place of the one in hand, that one included.
func (a *analysisScreen) rivals() []*record.Node {
	if len(a.path) == 0 {
		return nil
	}
	return slices.Collect(a.tree.Root.At(a.before()).Children)
}

func (a *analysisScreen) before() []game.Move { return slices.Clip(a.path[:len(a.path)-1]) }

func (a *analysisScreen) switchVariation(step int) {
	rivals := a.rivals()
	a.goTo(append(a.before(), rivals[around(slices.Index(rivals, a.node())+step, len(rivals))].Move))
}

func (a *analysisScreen) onMainLine() bool {
	node := a.tree.Root
	for _, move := range a.path {
		if node = node.Child; node.Move != move {
			return false
		}
	}
	return true
}

func (a *analysisScreen) remove() {
	a.edit(study.Edit{Op: study.Remove, Path: a.path, Line: new(a.node().Line())}, a.before())
	a.notice = a.say("studio.analysis.removed")
}

func (a *analysisScreen) actions() []action {
	if a.picker.pushing() {
		return append(a.picker.actions(), on("q", "tui.key.back", a.back))
	}
	inHand := a.inHand()
	moves := moveList{moves: inHand, ply: len(a.path), goTo: func(ply int) { a.goTo(inHand[:ply]) }}
	best, hasBest := a.analyst.best()
	return slices.Concat(a.picker.browseKeys(moves), []action{
		either("{ }", "{ <", "} >", "tree.key.variation", a.switchVariation).when(len(a.rivals()) > 1).inHelpOnly(),
		on("p", "tree.key.promote", func() { a.edit(study.Edit{Op: study.Promote, Path: a.path}, a.path) }).when(!a.onMainLine()),
		on("u", "tree.key.undo", func() { a.revert(&a.done, &a.undone) }).when(len(a.done) > 0),
		on("r", "tree.key.redo", func() { a.revert(&a.undone, &a.done) }).when(len(a.undone) > 0).inHelpOnly(),
		a.deepener.key(), a.twins.key(),
	}, a.noteKeys(), []action{
		on("x delete", "tui.key.delete", a.remove).when(len(a.path) > 0),
		on("+", "tree.key.best", func() { a.play(string(best)) }).when(hasBest).inHelpOnly(),
		on("v", "tree.key.engine", a.analyst.toggle),
	}, a.picker.actions(), a.orientKeys(), []action{a.backKey()})
}

func (a *analysisScreen) typed(pressed tea.KeyPressMsg) bool { return a.picker.typed(pressed) }

func (a *analysisScreen) title() string { return a.withOpening(a.name, a.line.Positions) }

// about begins with the comment, which the panel may have had to cut.
func (a *analysisScreen) about() (about []words.Message) {
	for _, paragraph := range a.comment() {
		about = append(about, words.Text(paragraph))
	}
	return slices.Concat(about, []words.Message{words.New("tree.values")}, a.picker.about())
}

func (a *analysisScreen) leave() {
	a.cancel()
	a.keeper.close()
}

func (a *analysisScreen) draw(body paint.Area) {
	board, panel := split(body, 8)
	a.picker.draw(board)
	switch {
	case a.picker.pushing():
		panel = a.picker.drawPushes(panel)
	case a.deepener.working != nil && body.Width() < narrow:
		// Both would leave no room for the moves.
		panel = a.deepener.draw(panel)
	default:
		panel = a.deepener.draw(a.analyst.draw(panel))
	}
	told := a.theme.Wrap(panel.Width()-paint.BoxMargin, a.told()...)
	// The moves keep at least half of the room, and what is told lies below, so that they stay still.
	if lines := min(len(told), panel.Height()/2-2); lines > 0 {
		var note paint.Area
		panel, note = panel.CutTop(panel.Height() - lines - 2)
		note.Box("").Lines(told)
	}
	a.drawVariations(panel)
}

func (a *analysisScreen) told() (told []paint.Passage) {
	if a.illegal != nil {
		told = append(told, strong(a.say("console.refused", "Reason", a.illegal), a.theme.Bad))
	} else {
		told = append(told, strong(a.tell(view.Status(a.line.Record(), a.line.Position())), a.theme.Accent))
	}
	for _, paragraph := range a.comment() {
		told = append(told, plain(paragraph))
	}
	if listed := a.listLabels(); listed != "" {
		told = append(told, a.muted(listed))
	}
	return append(told, a.twins.told()...)
}
