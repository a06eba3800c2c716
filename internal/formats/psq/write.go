package psq

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Append adds a game of five in a row to out.
func Append(out []byte, written record.Record) ([]byte, error) {
	start, err := draft.StartFor("psq", written)
	if err != nil {
		return out, err
	}
	rules := start.Rules()
	if start.String() != rules.Start(nil).String() {
		return out, words.Refusal("files.set-start", "Format", "PSQ")
	}
	out = fmt.Appendf(out, "Piskvorky %dx%d, 0:0, 0\n", rules.Board().Columns, rules.Board().Rows)
	for ply, move := range written.Moves {
		column, row, _ := notation.GridPoint(move)
		var took int64
		if ply < len(written.Times) {
			took = written.Times[ply]
		}
		out = fmt.Appendf(out, "%d,%d,%d\n", column+1, row+1, took)
	}
	if written.Name(1)+written.Name(2) != "" {
		out = fmt.Appendf(out, "%s\n%s\n", nameLine(written.Name(1)), nameLine(written.Name(2)))
	}
	league := leagueOf(rules)
	if event := written.Event; draft.IsPlainRow(rules) && draft.RuleIn(event) == draft.RuleOf(rules) && isLeague(event) {
		league = event
	}
	out = fmt.Appendf(out, "0\n0,%s\n", league)
	if written.Over && written.Reason != record.ByRules {
		out = fmt.Appendf(out, "%s %s\n", resultMark, draft.Ending(written, rules.Board()))
	}
	return out, nil
}

// leagueOf is the league that tells a game's rule and nothing else.
func leagueOf(rules game.Rules) string {
	if draft.IsPlainRow(rules) {
		return draft.RuleName(draft.RuleOf(rules))
	}
	return rules.Spec()
}

// isLeague reports whether an event is named as Gomocup's leagues are: "Freestyle15_1".
func isLeague(event string) bool {
	return isLeagueLine("0,"+event) && !strings.ContainsFunc(event, func(letter rune) bool {
		return !unicode.IsLetter(letter) && !unicode.IsDigit(letter) && letter != '_'
	})
}

// nameLine quotes a name that could be taken for any other line.
func nameLine(name string) string {
	isAmbiguous := name == "" || strings.ContainsAny(name[:1], "0123456789+-,`([{") ||
		Opens(name) || strings.HasPrefix(strings.ToLower(name), "game")
	return scan.Quote(name, isAmbiguous)
}
