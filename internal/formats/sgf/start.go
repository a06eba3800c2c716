package sgf

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/tree"
	"github.com/parlor-games/parlor/internal/games"
)

// The values of GM. Programs for five in a row also write that of Go, and 5.
const (
	goNumber      = "1"
	reversiNumber = "2"
	rowNumber     = "4"
	otherRow      = "5"
)

// gomocupRules are the rule numbers that tournament managers write in RU.
var gomocupRules = map[string]mnk.Rule{"0": mnk.Freestyle, "1": mnk.Standard, "2": mnk.Renju, "4": mnk.Renju, "8": mnk.Caro6, "9": mnk.Caro}

func rulesOf(written tree.Game, hint game.Rules) (game.Rules, []words.Message, error) {
	if named, err := catalog.Load(written.Get(tree.SpecProperty)); err == nil && numberOf(named) != "" {
		return named, nil, nil
	}
	size := written.Get("SZ")
	columns, rows, isSize := sizeOf(size)
	fitsReversi := size == "" || columns == 8 && rows == 8
	switch number := written.Get("GM"); {
	case number == reversiNumber && !fitsReversi:
		return nil, nil, words.Refusal("files.reversi-size", "Size", size)
	case number == reversiNumber, number == "" && fitsReversi && looksLikeReversi(written, hint):
		return draft.Othello(), nil, nil
	case !slices.Contains([]string{"", goNumber, rowNumber, otherRow}, number):
		return nil, nil, words.Refusal("files.other-game", "Game", "GM["+number+"]")
	case cmp.Or(number, goNumber) == goNumber && isGo(written, hint):
		return nil, nil, words.Refusal("files.sgf.go", "Size", cmp.Or(size, goSize))
	case size != "" && !isSize:
		return nil, nil, words.Refusal("files.bad-size", "Size", size)
	}
	return draft.InARow{Columns: columns, Rows: rows, Rule: ruleOf(written)}.Rules(hint)
}

func ruleOf(written tree.Game) mnk.Rule {
	return cmp.Or(gomocupRules[written.Get("RU")], draft.RuleIn(written.Get("RU")), ruleByOpening(written.Get("RU")), ruleInTitle(written.Get("GN")))
}

// renjuOpenings finds the names of the opening rules that only Renju has.
var renjuOpenings = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(rif|yamaguchi|sakata|tarannikov|taraguchi|soosyrv|soosõrv|jonsson)(\b|\d)`)
})

func ruleByOpening(name string) mnk.Rule {
	if name != "" && renjuOpenings().MatchString(name) {
		return mnk.Renju
	}
	return ""
}

// ruleInTitle reads a server's title, such as "Bo-Ana(B) : RIF rule". What stands before the colon is names.
func ruleInTitle(title string) mnk.Rule {
	if _, rule, hasNames := strings.Cut(title, ":"); hasNames {
		return cmp.Or(draft.RuleIn(rule), ruleByOpening(rule))
	}
	if strings.Contains(strings.ToLower(title), " rule") {
		return cmp.Or(draft.RuleIn(title), ruleByOpening(title))
	}
	return ""
}

const goSize = "19"

var goRules = []string{"japanese", "chinese", "korean", "aga", "goe", "ing", "nz", "new zealand", "tromp-taylor"}

// isGo tells a game of Go by a board of Go with something that only Go has.
// Editors for Go write a komi into any game, so a hint for that very board outranks it.
func isGo(written tree.Game, hint game.Rules) bool {
	size := cmp.Or(written.Get("SZ"), goSize)
	columns, _, _ := sizeOf(size)
	isHinted := numberOf(hint) == rowNumber && (written.Get("SZ") == "" || hint.Board().Columns == columns)
	if !slices.Contains([]int{9, 13, 19}, columns) || ruleOf(written) != "" || isHinted {
		return false
	}
	komi, _ := strconv.ParseFloat(written.Get("KM"), 64)
	handicap, _ := strconv.Atoi(written.Get("HA"))
	return komi != 0 || handicap > 1 || slices.Contains(goRules, strings.ToLower(written.Get("RU"))) ||
		strings.HasSuffix(written.Get("RE"), ".5") || written.Get("TB")+written.Get("TW") != ""
}

// numberOf is a game's value of GM. It is empty for a game that SGF has none for, and for nil rules.
func numberOf(rules game.Rules) string { return games.InFiles(rules).SGF }

// sizeOf reads "15" or "15:20".
func sizeOf(text string) (columns, rows int, ok bool) {
	first, second, _ := strings.Cut(text, ":")
	columns, _ = strconv.Atoi(first)
	rows, _ = strconv.Atoi(cmp.Or(second, first))
	return columns, rows, min(columns, rows) >= 3 && max(columns, rows) <= notation.MaxSide
}

// looksLikeReversi settles a file without GM: by the hint, or else by a legal Othello replay.
func looksLikeReversi(written tree.Game, hint game.Rules) bool {
	if hint != nil {
		return numberOf(hint) == reversiNumber
	}
	start, err := setUp(written, draft.Othello(), nil)
	if err != nil {
		return false
	}
	trial := draft.Begin(start)
	playMoves(trial, written)
	return trial.Err() == nil && len(trial.Moves) > 0
}

var addedPieces = map[string]game.Piece{"AB": 1, "AW": 2, "AE": game.Empty}

func isSetUp(property tree.Property) bool {
	_, adds := addedPieces[property.Name]
	return adds
}

// setUp lays what stands before the first move on the usual start. Unless PL
// names the side to move, the first move does.
func setUp(written tree.Game, rules, hint game.Rules) (game.Position, error) {
	if written.Get(tree.SpecProperty) != "" {
		hint = rules
	} else if numberOf(rules) == reversiNumber && numberOf(hint) == reversiNumber {
		rules = hint
	}
	cells, turn := rules.Start(nil).Cells(), game.NoSeat
	for _, property := range written.Properties {
		if seat := tree.Mover(property); seat != game.NoSeat {
			turn = cmp.Or(turn, seat)
			break
		}
		if property.Name == "PL" {
			turn = map[string]game.Seat{"B": 1, "1": 1, "W": 2, "2": 2}[strings.ToUpper(property.Value)]
		} else if isSetUp(property) && property.Value != "" {
			filled, err := cellsOf(rules.Board(), property.Value)
			if err != nil {
				return nil, err
			}
			for _, cell := range filled {
				cells[cell] = addedPieces[property.Name]
			}
		}
	}
	if turn = cmp.Or(turn, 1); numberOf(rules) == reversiNumber {
		return draft.ReversiAt(cells, turn, hint)
	}
	return rules.ParsePosition(notation.Position(rules.Board(), cells, turn))
}

func pointOf(board game.Board, value string) game.Move {
	return game.Move(strings.ToLower(moveText(board, value)))
}

// cellsOf reads one point, or a rectangle given by two corners as in "aa:cc".
func cellsOf(board game.Board, value string) (cells []int, err error) {
	first, second, _ := strings.Cut(value, ":")
	var columns, rows [2]int
	for index, corner := range []string{first, cmp.Or(second, first)} {
		cell, err := notation.GridCell(board, pointOf(board, corner))
		if err != nil {
			return nil, err
		}
		columns[index], rows[index] = cell%board.Columns, cell/board.Columns
	}
	for row := min(rows[0], rows[1]); row <= max(rows[0], rows[1]); row++ {
		for column := min(columns[0], columns[1]); column <= max(columns[0], columns[1]); column++ {
			cells = append(cells, row*board.Columns+column)
		}
	}
	return cells, nil
}
