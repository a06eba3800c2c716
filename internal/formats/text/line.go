package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// maxMoves is beyond the longest game on the largest board.
const maxMoves = 1000

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// colour is a pattern for the keys of colours.
const colour = `black|white|dark|light|negras|blancas|schwarz|weiß|noir|blanc|[bwxo*●○⚫⚪黒黑白]`

var colours = map[string]game.Seat{
	"black": 1, "dark": 1, "negras": 1, "schwarz": 1, "noir": 1, "b": 1, "x": 1, "*": 1, "●": 1, "⚫": 1, "黒": 1, "黑": 1,
	"white": 2, "light": 2, "blancas": 2, "weiß": 2, "blanc": 2, "w": 2, "o": 2, "○": 2, "⚪": 2, "白": 2,
}

// concessions are the words that stand in the place of the loser's move.
var concessions = map[string]record.Reason{
	"resign": record.ByResignation, "resigns": record.ByResignation, "resigned": record.ByResignation, "投了": record.ByResignation, "认输": record.ByResignation,
	"timeout": record.ByTime, "forfeit": record.ByForfeit,
}

var (
	moveNumber   = lazily(`^\(?(\d{1,3})(\.+|[):]|$)`)
	runOfMoves   = lazily(`(?i)([a-z]\d\d?){4}`)
	dashedMoves  = lazily(`(?i)^[a-z]\d\d?([-/_→][a-z]\d\d?)+$`)
	withPS       = lazily(`(?i)^([a-h][1-8]|ps)+$`)
	asideShape   = lazily(`^\((\pL{3,}|[-+]?\d+[:.]\d+s?|[-+]\d+|\d+m?s)\):?$`)
	labelledMove = lazily(`(?i)^(` + colour + `)[-:=[(]?([a-z]\d\d?|pass|pa)[])]?$`)
)

// step is a move, or a word in its place, with the number and the colour that stand before it.
type step struct {
	text   string
	number int
	seat   game.Seat
}

// line is one line of a list, cut into its moves.
type line struct {
	steps []step
	// moves counts the steps that have the shape of a move, and words those that have not.
	moves, words int
	// number is the move number that opens the line, or 0.
	number int
	// isPiece tells that the line is a move, or a pair with space between:
	// more likely a piece of a game than a whole one.
	isPiece bool
	result  draft.Result
}

func isSeparator(letter rune) bool {
	return unicode.IsSpace(letter) || strings.ContainsRune(`,;|"、`, letter)
}

func parseLine(text string, rules game.Rules) line {
	// The forms made of bare numbers, such as "5 6" and "0 1 0 r", stand one to a line.
	if move, err := rules.ParseMove(text); err == nil {
		return line{steps: []step{{text: string(move)}}, moves: 1, isPiece: true}
	}
	parser := lineParser{hasColours: draft.SeatOf("o", rules) == 2}
	if strings.HasPrefix(text, "[") && strings.IndexByte(text, ']') == len(text)-1 {
		text = text[1 : len(text)-1]
	}
	fields := strings.FieldsFunc(strings.ReplaceAll(text, "]", "] "), isSeparator)
	if len(fields) > 1 && strings.EqualFold(fields[0], "move") {
		fields = fields[1:]
	}
	if last := len(fields) - 1; last >= 0 {
		if result, isResult := draft.ParseScore(fields[last]); isResult {
			fields, parser.result = fields[:last], result
		}
	}
	for index, field := range fields {
		// A rule of dashes is no run of passes.
		if isRule := len(field) > len("--") && strings.Trim(field, "-:") == ""; !isRule && len(parser.steps) < maxMoves {
			parser.read(field, index+1 < len(fields) && !unicode.IsDigit(rune(fields[index+1][0])))
		}
	}
	parsed, count := parser.line, len(parser.steps)
	parsed.isPiece = count < 2 || count == 2 && len(fields) > 1 || parser.isLabelled
	// One number before a long run of moves counts games, not moves.
	if count > 0 && (count <= 2 || parsed.steps[0].number != parsed.steps[count-1].number) {
		parsed.number = parsed.steps[0].number
	}
	return parsed
}

type lineParser struct {
	line
	// next holds the number and the colour of the move to come.
	next                   step
	hasColours, isLabelled bool
}

// read takes a field. A bare number counts moves only where a word follows it.
func (p *lineParser) read(field string, isBeforeWord bool) {
	if !scan.IsMove(field) && (field[0] == '(' || unicode.IsDigit(rune(field[0]))) && !isAside(field) {
		if match := moveNumber().FindStringSubmatch(field); match != nil && (match[2] != "" || isBeforeWord) {
			p.next.number, _ = strconv.Atoi(match[1])
			if field = field[len(match[0]):]; len(match[2]) > 1 && p.hasColours {
				p.next.seat = 2
			}
		}
	}
	if p.hasColours && !scan.IsMove(field) {
		field = p.cutColour(field)
	}
	isVerb := p.next.seat != game.NoSeat && slices.Contains([]string{"plays", "played", "moves", "at"}, strings.ToLower(field))
	if isVerb || isAside(field) {
		return
	}
	// Edax and Egaroucid take PS for a pass.
	if strings.ContainsAny(field, "sS") && withPS().MatchString(field) {
		field = strings.ReplaceAll(strings.ToLower(field), "ps", "pa")
	}
	if strings.ContainsAny(field, "-/_→") && dashedMoves().MatchString(field) {
		field = strings.Join(strings.FieldsFunc(field, func(letter rune) bool { return strings.ContainsRune("-/_→", letter) }), " ")
	}
	for move := range scan.Moves(strings.TrimRight(field, ".…!?")) {
		if scan.IsMove(move) || concessions[strings.ToLower(move)] != "" {
			p.moves++
		} else {
			p.words++
		}
		p.next.text = move
		if p.steps, p.next.seat = append(p.steps, p.next), game.NoSeat; len(p.steps) == maxMoves {
			return
		}
	}
}

// isAside reports whether a field is a name, a time or a value in parentheses.
func isAside(field string) bool {
	return strings.HasPrefix(field, "(") && asideShape().MatchString(field)
}

// cutColour reads "Black:", "B[f5]" or "●f5" as the colour of the next move, and "f5 (Black)" as that of the last.
func (p *lineParser) cutColour(field string) (rest string) {
	const longest = len("blancas[pass]")
	if len(field) > longest {
		return field
	}
	if seat := colours[strings.ToLower(strings.Trim(field, ":()[]"))]; seat != game.NoSeat {
		if last := len(p.steps) - 1; last >= 0 && field[0] == '(' && p.steps[last].seat == game.NoSeat {
			p.steps[last].seat = seat
		} else {
			p.next.seat = seat
		}
		p.isLabelled = true
		return ""
	}
	if match := labelledMove().FindStringSubmatch(field); match != nil {
		p.next.seat, p.isLabelled = colours[strings.ToLower(match[1])], true
		return match[2]
	}
	return field
}

// holdsMoves tells moves from a title: at least half of the words are moves,
// or the text holds a run of them.
func (l line) holdsMoves(text string) bool {
	return l.moves > 0 && l.moves >= l.words || runOfMoves().MatchString(text)
}

// isPlain reports whether the line has a move on the board, and no other words.
func (l line) isPlain() bool {
	for _, each := range l.steps {
		if scan.IsMove(each.text) && !notation.IsPass(each.text) {
			return l.words == 0
		}
	}
	return false
}
