package event

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Listed is a name in a list.
type Listed struct {
	Line int
	Name string
}

const (
	// maxListLines leaves room for headings and comments.
	maxListLines = 4 * MaxPlayers
	// maxTitleLines is how far down a table's headings may be.
	maxTitleLines = 5
	separators    = "\t;,"
)

var (
	// nameHeading matches what stands over a column of names, or of parts of names.
	nameHeading = regexp.MustCompile(`(?i)^((full|first|given|last|family|player|student)[ _]?)?names?:?$|` +
		`^((sur|fore)name|players|player|student|nombres?|apellidos?|jugador(es)?|名前|氏名|参加者|姓名|名字|选手|姓|名):?$`)
	totalLabel = regexp.MustCompile(`(?i)^(totals?|合計|合计|总计):?$`)
	comment    = regexp.MustCompile(`^(#($|[^\d,;\t])|sep=.$)`)
	bullet     = regexp.MustCompile(`^\s*(\d+[.)、]\s*|[-*]\s+|[•・]\s*)`)
)

// ReadNames reads a name a line, as an editor or a spreadsheet saves them. Its charset may be nil.
func ReadNames(file io.Reader, charset encoding.Encoding) ([]Listed, error) {
	lines, err := readLines(file, charset)
	if err == nil {
		lines, err = nameColumn(lines)
	}
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(lines, func(line Listed) bool { return !bullet.MatchString(line.Name) }) {
		for index, line := range lines {
			lines[index].Name = bullet.ReplaceAllString(line.Name, "")
		}
	}
	return lines, nil
}

func badLine(line int, reason error) error {
	return words.Refusal("event.invalid.line", "Line", line, "Reason", reason)
}

// readLines leaves out comments, and lines and rows that are blank.
func readLines(file io.Reader, charset encoding.Encoding) (lines []Listed, err error) {
	scanner := bufio.NewScanner(scan.Decode(file, charset))
	number := 1
	for ; scanner.Scan(); number++ {
		switch text := strings.Trim(scanner.Text(), " "); {
		case !utf8.ValidString(text):
			return nil, badLine(number, scan.WrongCharset())
		case number > maxListLines:
			return nil, words.Refusal("event.conflict.full", "Most", MaxPlayers)
		case strings.Trim(tidyName(text), separators+`" `) != "" && !comment.MatchString(text) && !scan.IsFence(text):
			lines = append(lines, Listed{number, text})
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return nil, badLine(number, words.Refusal("event.invalid.long-line"))
	}
	return lines, scanner.Err()
}

// cells splits a line of a table. It is open if it ends within quotes.
func cells(line string, separator rune) (row []string, open bool) {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	row, err := reader.Read()
	if err != nil {
		// The quotes are part of a name.
		row = strings.Split(line, string(separator))
	}
	return row, errors.Is(err, csv.ErrQuote) && strings.Count(line, `"`)%2 == 1
}

// nameColumn takes the names out of the lines: from the columns whose headings
// say so, else from the only column with letters, and else the whole lines.
func nameColumn(lines []Listed) ([]Listed, error) {
	for index, line := range lines[:min(len(lines), maxTitleLines)] {
		for _, separator := range separators {
			row, _ := cells(line.Name, separator)
			columns := columnsWith(row, func(cell string) bool { return nameHeading.MatchString(tidyName(cell)) })
			standsApart := index == 0 || line.Line > lines[index-1].Line+1
			if len(columns) > 0 && len(row) > 1 {
				return pick(lines[index+1:], separator, columns), nil
			} else if len(columns) > 0 && standsApart {
				return withoutHeadings(lines[index+1:])
			}
		}
	}
	return withoutHeadings(lines)
}

func withoutHeadings(lines []Listed) ([]Listed, error) {
	for _, separator := range separators {
		var lettered []int
		isTable := len(lines) > 0
		for _, line := range lines {
			row, _ := cells(line.Name, separator)
			isTable = isTable && len(row) > 1
			lettered = append(lettered, columnsWith(row, func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) })...)
		}
		switch lettered = slices.Compact(slices.Sorted(slices.Values(lettered))); {
		case isTable && len(lettered) == 1:
			return pick(lines, separator, lettered), nil
		// A comma may be part of every name, as in "Núñez, Ana".
		case isTable && separator != ',':
			return nil, badLine(lines[0].Line, words.Refusal("event.invalid.columns"))
		}
	}
	for index, line := range lines {
		lines[index].Name = strings.TrimRight(line.Name, separators+" ")
		if row, _ := cells(lines[index].Name, ','); len(row) == 1 {
			lines[index].Name = row[0]
		}
	}
	return lines, nil
}

func columnsWith(row []string, matches func(cell string) bool) (columns []int) {
	for column, cell := range row {
		if matches(cell) {
			columns = append(columns, column)
		}
	}
	return columns
}

// pick joins these columns of each row, but for a last row of totals.
func pick(lines []Listed, separator rune, columns []int) (names []Listed) {
	for index := 0; index < len(lines); index++ {
		line := lines[index]
		row, open := cells(line.Name, separator)
		// A cell may hold line breaks.
		for open && index+1 < len(lines) && len(line.Name) < bufio.MaxScanTokenSize {
			index++
			line.Name += " " + lines[index].Name
			row, open = cells(line.Name, separator)
		}
		if index == len(lines)-1 && slices.ContainsFunc(row, totalLabel.MatchString) {
			break
		}
		var parts []string
		for column, cell := range row {
			if slices.Contains(columns, column) {
				parts = append(parts, cell)
			}
		}
		names = append(names, Listed{line.Line, strings.Join(parts, " ")})
	}
	return names
}

// FromList makes an event over the board. A Swiss without rounds gets [DefaultRounds].
func FromList(name string, terms Terms, players []Listed, now time.Time) (Event, error) {
	terms.Online, terms.Rounds = false, cmp.Or(terms.Rounds, DefaultRounds(len(players)))
	e, err := New(name, terms)
	if err != nil {
		return Event{}, err
	}
	for _, player := range players {
		if err := e.Add(Player{Name: player.Name}); err != nil {
			return Event{}, badLine(player.Line, err)
		}
	}
	if e.Created = now; len(e.Players) < 2 {
		return Event{}, words.Refusal("event.invalid.short-list")
	}
	return e, nil
}
