package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// printColumns prints rows of plain text in columns that line up in any script.
func (a *app) printColumns(rows [][]string) {
	widths := map[int]int{}
	for _, row := range rows {
		for column, text := range row {
			widths[column] = max(widths[column], ansi.StringWidth(text))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for column, text := range row {
			line.WriteString(text + strings.Repeat(" ", widths[column]-ansi.StringWidth(text)+2))
		}
		fmt.Fprintln(a.Out, strings.TrimRight(line.String(), " "))
	}
}

// headings phrases the first row of a table, from the messages AREA.column.NAME.
func (a *app) headings(area string, names ...string) (row []string) {
	for _, name := range names {
		row = append(row, a.language.Say(area+".column."+name))
	}
	return row
}

// printTable prints a row for each value, and nothing if there are none.
func printTable[T any](a *app, headings []string, values []T, row func(T) []string) {
	rows := [][]string{headings}
	for _, value := range values {
		rows = append(rows, row(value))
	}
	if len(values) > 0 {
		a.printColumns(rows)
	}
}

func printLines(out io.Writer, indent string, lines []string) {
	for _, line := range lines {
		fmt.Fprintln(out, indent+line)
	}
}
