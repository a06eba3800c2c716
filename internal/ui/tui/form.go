package tui

import (
	"cmp"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/family"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/play/series"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/ui/tui/paint"
)

// form sets up a game or a series.
type form struct {
	baseScreen
	plan plan
	list chooser
	// input is the editor of the text that edited points to.
	input  editor
	edited *string
}

// field is one line of the form. One with neither a value nor a text is a gap.
type field struct {
	label, value string
	// change steps through the values, and text is typed. The value stands in for an empty text.
	change func(step int)
	text   *string
	about  string
}

func (f field) isGap() bool { return f.value == "" && f.text == nil }

// Setup opens the form, filled in as far as the draft goes.
func Setup(draft session.Setup) Start {
	return func(s *shell) error {
		s.push(&form{baseScreen: s.newBase(), plan: newPlan(draft)})
		return nil
	}
}

func cycle(values []string, value string, step int) string {
	return values[around(slices.Index(values, value)+step, len(values))]
}

func (f *form) fields() []field {
	p := &f.plan
	fields := []field{{label: f.say("web.setup.game"), value: f.say("game.title." + p.name), about: f.say("game.about." + p.name),
		change: func(step int) { p.setGame(cycle(catalog.Names(), p.name, step)) }}}
	for _, option := range games.Options(p.defaultRules()) {
		if option.Name == "size" {
			fields = append(fields, f.optionField("columns", option), f.optionField("rows", option))
		} else {
			fields = append(fields, f.optionField(option.Name, option))
		}
	}
	fields = append(fields, field{})
	for index := range p.seatCount() {
		fields = append(fields, f.seatFields(index)...)
	}
	return append(append(fields, field{}), f.termFields()...)
}

func (f *form) optionField(name string, option family.Option) field {
	options := f.plan.options
	if name == "neutrals" && f.plan.seatCount() > 2 {
		option.Default = "0"
	}
	value := cmp.Or(options[name], option.Default)
	made := field{label: f.say("web.option." + name), value: value, change: func(step int) {
		if number, err := strconv.Atoi(value); err == nil {
			options[name] = strconv.Itoa(min(max(number+step, *option.Min), *option.Max))
		} else {
			options[name] = cycle(option.Values, value, step)
		}
		if options[name] == option.Default {
			delete(options, name)
		}
	}}
	for _, area := range []string{"web.option.", "game.title."} {
		if words.Has(area + value) {
			made.value = f.say(area + value)
		}
	}
	return made
}

var levelNames = []string{"zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}

func (f *form) seatFields(index int) []field {
	const maxDepth = 9
	seat := &f.plan.seats[index]
	kind := field{label: f.say("web.setup.player", "Number", index+1), value: f.say("web.kind." + seat.kind),
		change: func(step int) { seat.kind = cycle(seatKinds, seat.kind, step) }}
	var detail field
	switch seat.kind {
	case "human":
		detail = field{label: f.say("web.setup.name"), text: &seat.name, value: f.say("web.setup.optional")}
	case "smart":
		detail = field{label: f.say("web.setup.level"), value: f.say("web.level." + levelNames[seat.level]), about: f.say("console.help.level"),
			change: func(step int) { seat.level = within(seat.level+step, int(engine.TopLevel)+1) }}
	case "minimax":
		detail = field{label: f.say("web.setup.depth"), value: strconv.Itoa(seat.depth), change: func(step int) { seat.depth = 1 + within(seat.depth-1+step, maxDepth) }}
	case otherKind:
		kind.value, kind.about = f.say("tui.setup.other"), f.say("tui.setup.about-spec")
		detail = field{label: f.say("tui.setup.spec"), text: &seat.spec, about: kind.about}
	default:
		kind.about = f.say("web.kind.about-" + seat.kind)
	}
	detail.label = "  " + detail.label
	return []field{kind, detail}
}

var defaultClocks = []string{"", "1m", "2m", "3m+2s", "5m", "5m+3s", "10m", "15m+10s", "30m"}

func (f *form) termFields() []field {
	p := &f.plan
	fields := []field{{label: f.say("tui.setup.clock"), text: &p.Clock, value: f.say("tui.setup.no-clock"), about: f.say("series.ask-clock-help"),
		change: func(step int) { p.Clock = cycle(defaultClocks, p.Clock, step) }}}
	// In a clock that was typed, the arrows move the cursor.
	if !slices.Contains(defaultClocks, p.Clock) {
		fields[0].change = nil
	}
	if rules := p.openingRules(); len(rules) > 1 && (!p.FromPosition() || p.OpeningRule != "") {
		opening := field{label: f.say("opening.label"), value: f.say("opening.free"), change: func(step int) { p.OpeningRule = cycle(rules, p.OpeningRule, step) }}
		if p.OpeningRule != "" {
			opening.value, opening.about = f.say(p.OpeningRule+".name"), f.say(p.OpeningRule+".about")
		}
		fields = append(fields, opening)
	}
	if p.FromPosition() {
		return fields
	}
	games := field{label: f.say("tui.setup.games"), value: f.say("tui.setup.single"), about: f.say("web.setup.about-series"),
		change: func(step int) { p.setGames(within(p.Series+2*step, series.MaxGames+1)) }}
	if p.Series > 0 {
		games.value = f.say("tui.setup.series", "Games", p.Series)
		return append(fields, games)
	}
	first := field{label: f.say("tui.setup.first"), value: f.say("web.setup.player", "Number", min(p.first+1, p.seatCount())),
		change: func(step int) { p.first = around(p.first+1+step, p.seatCount()+1) - 1 }}
	if p.first == byDice {
		first.value = f.say("tui.setup.dice")
	}
	return append(fields, games, first)
}

func (f *form) chosen() field {
	fields := f.fields()
	f.list.chosen = within(f.list.chosen, len(fields))
	return fields[f.list.chosen]
}

func (f *form) move(step int) {
	fields := f.fields()
	for f.list.chosen = around(f.list.chosen+step, len(fields)); fields[f.list.chosen].isGap(); {
		f.list.chosen += step
	}
}

func (f *form) change(step int) {
	if change := f.chosen().change; change != nil {
		change(step)
	}
}

func (f *form) start() { f.instead(f.plan.begin) }

func (f *form) title() string { return f.say("tui.setup.title") }

func (f *form) typed(pressed tea.KeyPressMsg) bool {
	chosen := f.chosen()
	switch {
	case chosen.text == nil, *chosen.text == "" && pressed.Text == "?":
		return false
	case chosen.change != nil && (pressed.String() == "left" || pressed.String() == "right"):
		return false
	}
	taken := f.editorOf(chosen.text).edit(pressed)
	*chosen.text = f.input.Value()
	return taken
}

// editorOf keeps the cursor's place for as long as the same text is edited.
func (f *form) editorOf(text *string) *editor {
	if f.edited != text || f.input.Value() != *text {
		f.input, f.edited = newEditor(*text), text
	}
	return &f.input
}

func (f *form) about() []words.Message { return view.Rules(f.plan.defaultRules()) }

func (f *form) actions() []action {
	return []action{
		on("enter", "tui.key.start", f.start),
		either("↑↓", "up k shift+tab", "down j tab", "tui.key.choose", f.move),
		either("←→", "left h", "right l space", "tui.key.change", f.change).when(f.chosen().change != nil),
		f.backKey().shownAs("esc"),
	}
}

func (f *form) draw(body paint.Area) {
	// besideLabel is room for the box, the pointer, the arrows and the longest value in any language.
	const besideLabel = 26
	fields, labelWidth := f.fields(), 0
	for _, shown := range fields {
		labelWidth = max(labelWidth, body.Measure(shown.label)+1)
	}
	panel, preview := splitList(body, max(min(body.Width()/2+2, 52), labelWidth+besideLabel))
	inside := panel.Box("")
	setup, err := f.plan.setup(1)
	caption := f.muted(f.chosen().about)
	if err != nil {
		caption = paint.Passage{Text: f.say("console.refused", "Reason", err), Ink: f.theme.Bad}
	}
	if inside.Height() > len(fields)+3 {
		_, inside = inside.CutTop(1)
	}
	lines, rest := inside.CutTop(min(len(fields), inside.Height()-1))
	f.list.draw(lines, f.theme, len(fields), func() {}, func(line paint.Area, index int, ink paint.Ink) {
		label, value := line.CutLeft(min(labelWidth, line.Width()*3/5))
		f.drawField(label, value, fields[index], index, ink)
	})
	f.drawButton(rest.Line(min(rest.Height()-1, 1)))
	line, err := setup.Line()
	if err != nil {
		preview.Box("").Write(caption)
		return
	}
	f.drawCaptioned(preview, fields[0].value, f.scene(view.Of(line.Position())), caption)
}

func (f *form) drawButton(line paint.Area) {
	label := f.say("web.setup.start")
	if f.plan.Series > 0 {
		label = f.say("web.setup.start-series")
	}
	button := line.Centre(line.Measure(label)+4, 1)
	button.Fill(f.theme.Banner)
	button.Middle(0, label, f.theme.Banner)
	button.OnClick(f.start)
}

func (f *form) drawField(label, value paint.Area, shown field, index int, ink paint.Ink) {
	if shown.isGap() {
		return
	}
	label.Text(0, 0, shown.label, tinted(ink, f.theme.Muted))
	chosen := index == f.list.chosen
	for side, arrow := range []string{f.theme.Glyphs.Less, f.theme.Glyphs.More} {
		if x := side * (value.Width() - 1); shown.change != nil {
			value.Text(x, 0, arrow, tinted(ink, f.theme.Border))
			value.Part(x-1, 0, 3, 1).OnClick(func() { f.list.chosen = index; shown.change(2*side - 1) })
		}
	}
	value = value.Part(2, 0, value.Width()-3, 1)
	switch {
	case shown.text == nil:
		value.Text(0, 0, shown.value, ink)
	case chosen && (*shown.text != "" || shown.change == nil):
		f.editorOf(shown.text).draw(value, ink, f.theme.Accent.Strong())
	case *shown.text == "":
		value.Text(0, 0, shown.value, tinted(ink, f.theme.Muted))
	default:
		value.Text(0, 0, *shown.text, ink)
	}
}
