package text

import (
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/draft"
)

// side is the number of rows and of columns in Reversi.
const side = 8

// isPosition reports whether the text is made of a position's letters alone,
// and is more than a word or a rule of dashes.
func isPosition(text string, board game.Board) bool {
	const shortest = 9
	text = strings.ToUpper(text)
	return len(text) > shortest && strings.Trim(text, board.Letters+"-._/* \t") == "" && strings.ContainsAny(text, board.Letters)
}

// cellOf is Parlor's letter for a sign that some program has for a cell of Reversi, or 0.
func cellOf(sign rune) byte {
	switch {
	case strings.ContainsRune("-._+·・□", sign):
		return '-'
	case strings.ContainsRune("XxBb*●⚫", sign):
		return 'X'
	case strings.ContainsRune("OoWw○⚪", sign):
		return 'O'
	}
	return 0
}

// betweenCells may stand between signs. The last is the mark that turns ⚫ into an emoji.
const betweenCells = " \t,;/|│\uFE0F"

// cutCells reads up to so many cells from the start of a text. Where digits count, 0 is Black and 1 White, as in Egaroucid.
func cutCells(text string, count int, digitsCount bool) (cells, rest string) {
	var read []byte
	for rest = text; len(read) < count; {
		next := strings.TrimLeft(rest, betweenCells)
		sign, size := utf8.DecodeRuneInString(next)
		cell := cellOf(sign)
		if digitsCount && (sign == '0' || sign == '1') {
			cell = "XO"[sign-'0']
		}
		if cell == 0 {
			break
		}
		read, rest = append(read, cell), next[size:]
	}
	return string(read), rest
}

var (
	positionLead = lazily(`(?i)^(setboard\s+|(bo)?\[\s*8?|8\s|\[?fen\s+"?|")`)
	positionTurn = lazily(`(?i)^[\s,;/]*(` + colour + `|[01])(\s+to (move|play))?([]";,\s]+|$|([a-h][1-8]))`)
)

// cutPosition reads a position of Reversi in any program's signs, or as Edax's
// FEN, and writes it in Parlor's. One with a cell too few or too many, or
// without the side to move, is left for the rules to refuse.
func cutPosition(text string) (position, rest string, ok bool) {
	const shortestFEN = len("8/8/8/8/8/8/8/8 b")
	if len(text) < shortestFEN {
		return "", "", false
	}
	text = text[len(positionLead().FindString(text)):]
	if fen := draft.FromFEN(text); fen != text {
		return fen, "", true
	}
	cells, rest := cutCells(text, side*side, true)
	// A row of zeros and ones is no board, and nor is a rule of dashes.
	isBinary := strings.Trim(text[:len(text)-len(rest)], "01"+betweenCells) == ""
	if len(cells) < side*(side-1) || isBinary || !strings.ContainsAny(cells, "XO") {
		return "", "", false
	}
	if match := positionTurn().FindStringSubmatch(rest); match != nil {
		after := rest[len(match[0])-len(match[5]):]
		if extra, end := cutCells(after, 1, false); extra == "" || strings.Trim(end, "] ") != "" {
			if match[1] == "1" || colours[strings.ToLower(match[1])] == 2 {
				return cells + " O", after, true
			}
			return cells + " X", after, true
		}
	}
	more, _ := cutCells(rest, side, true)
	if all := cells + more; len(all) != side*side {
		return all[:len(all)-1] + " " + all[len(all)-1:], "", true
	}
	return cells, "", true
}

func isSpelled(text string) bool {
	_, _, ok := cutPosition(text)
	return ok
}

// beginAt begins a game at a position in Parlor's notation, or without one at the usual start.
func beginAt(position string, hint game.Rules) (*listed, error) {
	if position == "" {
		return newListed(hint)
	}
	start, err := orOthello(hint).ParsePosition(position)
	if err != nil {
		return nil, err
	}
	return listedAt(start), nil
}
