package diagram

import (
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/picture"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

func recordOf(t *testing.T, spec, moves string) record.Record {
	t.Helper()
	rules, err := catalog.Load(spec)
	if err != nil {
		t.Fatal(err)
	}
	made := record.New(rules.Start(rand.New(rand.NewPCG(1, 1))), nil)
	for move := range strings.FieldsSeq(moves) {
		made.Moves = append(made.Moves, game.Move(move))
	}
	return made
}

func randomGame(t *testing.T, spec string) (record.Record, view.Board) {
	t.Helper()
	made, random := recordOf(t, spec, ""), rand.New(rand.NewPCG(2, 2))
	position, _ := made.StartPosition()
	for !position.Outcome().Over {
		legal := position.Legal()
		move := legal[random.IntN(len(legal))]
		position, _ = position.Play(move)
		made.Moves = append(made.Moves, move)
	}
	made.Settle(position.Outcome())
	return made, view.Of(position)
}

func draw(t *testing.T, drawn record.Record, options Options) picture.Picture {
	t.Helper()
	sheet, err := NewSheet(options)
	if err == nil {
		err = sheet.Add(drawn)
	}
	if err != nil {
		t.Fatal(err)
	}
	return sheet.Picture()
}

// seen reads a flat board back from its black and white picture: the piece and the text in each cell that has any.
func seen(t *testing.T, drawn record.Record, options Options) map[string]string {
	t.Helper()
	start, _ := drawn.StartPosition()
	g, cells := gridOf(view.Of(start)), map[string]string{}
	note := func(at point, text string) {
		for cell := range g.board.Cells {
			if centre := g.centre(cell); math.Hypot(at.X-centre.X, at.Y-centre.Y) < g.step*0.3 {
				cells[g.board.CellName(cell)] += text
			}
		}
	}
	card, _ := draw(t, drawn, options).Shapes[0].(picture.Group)
	for _, shape := range card.Shapes {
		if oval, is := shape.(picture.Oval); is && oval.RadiusX > g.step*0.405 {
			note(oval.Centre, map[picture.Paint]string{black: "●", white: "○"}[oval.Fill])
		} else if text, is := shape.(picture.Text); is {
			note(text.At, text.Text)
		}
	}
	return cells
}

func TestWhatADiagramShows(t *testing.T) {
	opening := recordOf(t, "othello", "f5 d6 c3")
	opening.Notes = []record.Note{
		{Ply: 1, Labels: []record.Label{{Cell: "d6", Text: "A"}, {Cell: "f5", Text: "甲"}}},
		{Ply: 2, Labels: []record.Label{{Cell: "a1", Text: "far too long a label"}}},
	}
	for name, test := range map[string]struct {
		drawn   record.Record
		options Options
		want    string
	}{
		"the end":      {opening, Options{Style: "print"}, "c3● d4● d5○ d6○ e4● e5● f5●"},
		"the start":    {opening, Options{Style: "PRINT", Ply: new(0)}, "d4○ d5● e4● e5○"},
		"labels":       {opening, Options{Style: "print", Ply: new(1)}, "d4○ d5● d6A e4● e5● f5●甲"},
		"a long label": {opening, Options{Style: "transcript", Ply: new(2)}, "a1far t… d4○ d5● d6○2 e4● e5○ f5●1"},
		"a transcript": {opening, Options{Style: "transcript"}, "c3●3 d4○ d5● d6○2 e4● e5○ f5●1"},
		"a pass": {
			recordOf(t, "othello", "d3 c3 b3 b2 f5 a3 a1 c1 pass e3"), Options{Style: "transcript"},
			"a1●7 a3○6 b2○4 b3●3 c1○8 c3○2 d3●1 d4○ d5● e3○9 e4● e5○ f5●5",
		},
		"stones":          {recordOf(t, "gomoku", "h8 a1"), Options{Style: "print"}, "a1○ h8●"},
		"numbered stones": {recordOf(t, "gomoku", "h8 a1"), Options{Style: "transcript"}, "a1○2 h8●1"},
	} {
		cells := seen(t, test.drawn, test.options)
		var got []string
		for _, cell := range slices.Sorted(maps.Keys(cells)) {
			got = append(got, cell+cells[cell])
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestNumbersGoWithPushedMarbles(t *testing.T) {
	drawn, end := randomGame(t, "cube:players=3")
	positions, _ := drawn.Replay()
	card := newCanvas(end, transcript)
	card.number(positions, drawn.Moves)
	if !slices.Equal(card.board.Cells, end.Cells) {
		t.Errorf("the marbles are %v, want %v", card.board.Cells, end.Cells)
	}
	for ply := range drawn.Moves {
		if cell := slices.Index(card.numbers, ply+1); cell < 0 || end.Cells[cell] != int(positions[ply].Turn()) {
			t.Errorf("move %d is not on its player's marble: %v", ply+1, card.numbers)
		}
	}
}

func TestPrintHasNoColour(t *testing.T) {
	for _, spec := range []string{"tictactoe", "renju", "othello", "cube:players=3"} {
		drawn, _ := randomGame(t, spec)
		for _, style := range Styles {
			file := string(draw(t, drawn, Options{Style: style}).SVG())
			hasColour := slices.ContainsFunc(regexp.MustCompile(`"#(\w\w)(\w\w)(\w\w)"`).FindAllStringSubmatch(file, -1), func(parts []string) bool {
				return parts[1] != parts[2] || parts[2] != parts[3]
			})
			if hasColour != (style == inColour) {
				t.Errorf("%s as %s: colour is %t", spec, style, hasColour)
			}
		}
	}
}

func TestAnEarlierPlyHidesTheResult(t *testing.T) {
	drawn := recordOf(t, "othello", "f5 d6 c3")
	drawn.Over, drawn.Winner, drawn.Score = true, 2, []int{20, 44}
	for ply, wantsResult := range map[int]bool{2: false, 3: true} {
		file := string(draw(t, drawn, Options{Ply: &ply}).SVG())
		if strings.Contains(file, ">44<") != wantsResult || strings.Contains(file, strconv.FormatInt(int64(colours.won), 16)) != wantsResult {
			t.Errorf("ply %d: %s", ply, file)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []Options{{Style: "oil"}, {Ply: new(-1)}, {Ply: new(2)}} {
		sheet, err := NewSheet(options)
		if err == nil {
			err = sheet.Add(recordOf(t, "othello", "f5"))
		}
		if !words.IsBadInput(err) {
			t.Errorf("%+v: %v", options, err)
		}
	}
}
