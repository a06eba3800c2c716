package text

import (
	"bytes"
	"encoding/csv"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	separators = "\t;,|"
	// sampleRows is how many rows are looked at to find the column of moves.
	sampleRows = 8
	// minMovesInCell is the moves that make a cell a transcript, and not an id that happens to look like one.
	minMovesInCell = 3
)

// layout is how a table is written.
type layout struct {
	separator rune
	// column is that of the moves.
	column int
}

func cellsOf(row string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(row))
	reader.Comma, reader.LazyQuotes = separator, true
	cells, _ := reader.Read() // with lazy quotes, only an empty row fails
	for index, cell := range cells {
		cells[index] = strings.TrimSpace(cell)
	}
	return cells
}

// movesIn counts the moves of a cell that is a transcript or a link to one.
func movesIn(cell string) int {
	if found, isLink := linkIn(cell); isLink {
		return found.moves.moves
	}
	parsed := parseLine(width.Fold.String(cell), draft.Othello())
	if len(parsed.steps) == 0 || parsed.moves <= parsed.words || isOnlyNumbers(cell) {
		return 0
	}
	if first := parsed.steps[0].text; scan.IsMove(first) && !notation.IsPass(first) {
		return parsed.moves
	}
	return 0
}

// layoutOf finds the separator and the column of moves in the first rows of a text.
func layoutOf(text []byte) (found layout, ok bool) {
	first, _, _ := bytes.Cut(text, []byte("\n"))
	for _, separator := range separators {
		if bytes.ContainsRune(first, separator) {
			if column, ok := columnOf(text, separator); ok {
				return layout{separator, column}, true
			}
		}
	}
	return layout{}, false
}

// columnOf picks the column with the most moves, so that of an opening and a whole game it is the game.
func columnOf(text []byte, separator rune) (column int, ok bool) {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.LazyQuotes = separator, true
	var totals []int
	for range sampleRows {
		// A row of another length than the first ends the sample.
		cells, err := reader.Read()
		if err != nil || len(cells) < 2 {
			break
		}
		counts := make([]int, len(cells))
		for index, cell := range cells {
			counts[index] = movesIn(strings.TrimSpace(cell))
		}
		// Moves with commas between them are a list, and so are numbered ones.
		longest := slices.Max(counts)
		isList := longest > 0 && longest < minMovesInCell || !slices.Contains(counts, 0)
		if isFirstRow := totals == nil; isFirstRow && isList {
			return 0, false
		}
		totals = append(totals, make([]int, len(cells)-len(totals))...)
		for index, count := range counts {
			if count >= minMovesInCell {
				totals[index], ok = totals[index]+count, true
			}
		}
	}
	if !ok {
		return 0, false
	}
	return slices.Index(totals, slices.Max(totals)), true
}

// OpensTable reports whether a table with a column of transcripts begins at the line.
func OpensTable(line string, text []byte) bool {
	if !strings.ContainsAny(line, separators) || line[0] == '#' || line[0] == '%' {
		return false
	}
	// Lists have these too: a position before its moves, offsets, and a comment or a label with a comma in it.
	before, _, _ := strings.Cut(line, "#")
	label, _, isLabelled := strings.Cut(line, ":")
	isFact := isLabelled && factKey(label) != ""
	isOffsets := strings.Trim(line, "0123456789-, \t") == ""
	if isFact || isOffsets || isSpelled(line) || !strings.ContainsAny(before, separators) {
		return false
	}
	_, ok := layoutOf(text)
	return ok
}

// ReadTable yields a game for each row of a CSV file. The hint may be nil.
func ReadTable(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		head, _ := text.Peek(scan.Ahead)
		found, ok := layoutOf(head)
		if !ok {
			yield(draft.Failed(&scan.Fatal{Cause: words.Refusal("files.not-format", "Format", "csv")}))
			return
		}
		table := table{layout: found, hint: hint, series: series{enough: 1}}
		// A quoted cell may go on over several lines.
		var open strings.Builder
		isOutside := func() bool {
			ahead, _ := text.Peek(scan.Ahead)
			next, _, isWhole := bytes.Cut(ahead, []byte("\n"))
			return open.Len() == 0 && !bytes.ContainsRune(next, table.separator) && (isWhole || table.column > 0)
		}
		for line, err := range text.Rows(isOutside) {
			if open.WriteString(line + "\n"); err == nil && open.Len() > scan.MaxLine {
				err = &scan.Fatal{Cause: words.Refusal("files.tree.long-value", "Most", scan.MaxLine)}
			}
			if err != nil {
				yield(draft.Failed(err))
				return
			}
			if table.follow(line); !table.inQuotes {
				read, isGame := table.read(cellsOf(open.String(), table.separator), text.EndsMidLine)
				if open.Reset(); isGame && !yield(read) {
					return
				}
			}
		}
		if table.inQuotes {
			yield(draft.Failed(words.Refusal("files.cut")))
		}
	}
}

type table struct {
	layout
	hint     game.Rules
	headings []string
	series   series
	// width is the cells of the first game's row.
	width    int
	inQuotes bool
}

// follow notes whether a line leaves a quoted cell open.
func (t *table) follow(line string) {
	previous, hasClosed := t.separator, false
	for _, letter := range line {
		opens := !t.inQuotes && (previous == t.separator || hasClosed)
		if hasClosed = letter == '"' && t.inQuotes; letter == '"' {
			t.inQuotes = opens
		}
		previous = letter
	}
}

func (t *table) read(cells []string, endsMidLine bool) (read draft.Game, isGame bool) {
	moves := ""
	if t.column < len(cells) {
		moves = cells[t.column]
	}
	filled := len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }))
	switch hasMoves := movesIn(moves) > 0 || runOfMoves().MatchString(moves); {
	case endsMidLine && len(cells) < t.width:
		return draft.Failed(words.Refusal("files.cut")), true
	case slices.Equal(cells, t.headings), filled < 2 && !hasMoves:
		return read, false
	// Of several rows of words above the first game, the last has the headings.
	case !hasMoves && t.width == 0 && (t.headings == nil || moves != "" && !strings.ContainsAny(moves, "0123456789")):
		t.headings = cells
		return read, false
	case moves == "":
		return draft.Failed(words.Refusal("files.text.empty-row", "Line", words.Excerpt(strings.Join(cells, string(t.separator))))), true
	}
	if t.width == 0 {
		t.width = len(cells)
	}
	current, err := t.replay(cells)
	if err != nil {
		return draft.Failed(err), true
	}
	mayBeCut := endsMidLine && t.column == len(cells)-1
	// Even the first row is cut if it names a winner whom its moves do not reach.
	if mayBeCut && current.facts["winner"]+current.facts["result"] != "" {
		t.series.enough = 0
	}
	return t.series.finish(current, mayBeCut), true
}

func (t *table) replay(cells []string) (current *listed, err error) {
	known, start := facts{}, ""
	for index, cell := range cells {
		if position, _, isSpelled := cutPosition(cell); isSpelled && index < t.column {
			start = position
		} else if index < len(t.headings) && index != t.column {
			known[factKey(t.headings[index])] = cell
		} else if score, _ := draft.ParseScore(cell); t.headings == nil && score.Over {
			known["result"] = cell
		}
	}
	// Other tables number the winner in other ways.
	if len(t.headings) > 0 && strings.EqualFold(t.headings[0], "eOthello_game_id") {
		known["winner"] = map[string]string{"1": "black", "-1": "white", "0": "draw"}[known["winner"]]
	}
	if found, isLink := linkIn(cells[t.column]); isLink {
		current, err = found.replay(t.hint)
	} else if current, err = beginAt(start, t.hint); err == nil {
		current.add(parseLine(width.Fold.String(cells[t.column]), orOthello(t.hint)))
	}
	if err == nil {
		current.facts = known
	}
	return current, err
}
