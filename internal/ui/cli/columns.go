package cli

import (
	"fmt"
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

// headings phrases the first row of a table.
func (a *app) headings(ids ...string) []string {
	row := make([]string, len(ids))
	for index, id := range ids {
		row[index] = a.language.Say(id)
	}
	return row
}
