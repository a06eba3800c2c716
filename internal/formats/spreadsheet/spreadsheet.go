// Package spreadsheet makes people's text safe in a CSV file.
package spreadsheet

import "regexp"

// formula also looks behind a semicolon, at which a spreadsheet in much of Europe begins a new cell.
var formula = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

// Text keeps a spreadsheet from taking a name for a formula.
func Text(text string) string { return formula.ReplaceAllString(text, "$1'$2") }
