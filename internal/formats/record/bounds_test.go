package record

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/core/words"
)

func TestEveryTextIsBounded(t *testing.T) {
	for field, test := range map[string]struct {
		maxLength int
		with      func(string) Record
	}{
		"event":   {MaxText, func(text string) Record { return Record{Event: text} }},
		"round":   {MaxText, func(text string) Record { return Record{Round: text} }},
		"site":    {MaxText, func(text string) Record { return Record{Site: text} }},
		"name":    {MaxText, func(text string) Record { return Record{Players: []Player{{}, {Name: text}}} }},
		"rating":  {MaxText, func(text string) Record { return Record{Players: []Player{{Rating: text}, {}}} }},
		"spec":    {MaxSpec, func(text string) Record { return Record{Players: []Player{{Spec: text}}} }},
		"comment": {MaxNotes / 2, func(text string) Record { return Record{Notes: []Note{{Comment: text}, {Comment: text}}} }},
		"label":   {MaxNotes - 2, func(text string) Record { return Record{Notes: []Note{{Labels: []Label{{Cell: "a1", Text: text}}}}} }},
	} {
		longest := strings.Repeat("碁", test.maxLength)
		if fits, over := test.with(longest).CheckTexts(), test.with(longest+"x").CheckTexts(); fits != nil || !words.IsBadInput(over) {
			t.Errorf("%s: got %v at the limit, and %v beyond it", field, fits, over)
		}
	}
}
