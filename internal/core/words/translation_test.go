package words

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// eachTranslation runs a check on every language but English.
func eachTranslation(t *testing.T, check func(t *testing.T, code string, english, translated map[string]Forms)) {
	t.Helper()
	english := readLanguage(t, "en")
	for _, code := range Codes() {
		if code != English().Code() {
			t.Run(code, func(t *testing.T) { check(t, code, english, readLanguage(t, code)) })
		}
	}
}

// isCommandLines reports whether a message is a command's examples, which are
// typed alike in every language and so fall back to English.
func isCommandLines(id string, english Forms) bool {
	return strings.HasSuffix(id, ".examples") && strings.Contains(english["other"], "parlor")
}

func TestEveryMessageIsTranslated(t *testing.T) {
	eachTranslation(t, func(t *testing.T, _ string, english, translated map[string]Forms) {
		for _, id := range slices.Sorted(maps.Keys(english)) {
			if translated[id] == nil && !isCommandLines(id, english[id]) {
				t.Errorf("%s is missing; in English it is %q", id, english[id]["other"])
			}
		}
	})
}

func TestNoTranslationOutlivesItsEnglish(t *testing.T) {
	eachTranslation(t, func(t *testing.T, _ string, english, translated map[string]Forms) {
		for _, id := range slices.Sorted(maps.Keys(translated)) {
			if english[id] == nil {
				t.Errorf("%s is not a message in English", id)
			}
		}
	})
}

// The page fills in nothing but bare arguments, so any other action in a
// template is taken for one here, and fails to match.
var action = regexp.MustCompile(`\{\{.*?\}\}`)

// argumentsOf lists the arguments that one form of a message uses. The form
// "one" may spell its count out or leave it unsaid.
func argumentsOf(form, text string) []string {
	arguments := slices.Compact(slices.Sorted(slices.Values(action.FindAllString(text, -1))))
	return slices.DeleteFunc(arguments, func(argument string) bool { return form == "one" && argument == "{{.Count}}" })
}

func TestTranslationsKeepTheArguments(t *testing.T) {
	eachTranslation(t, func(t *testing.T, _ string, english, translated map[string]Forms) {
		for _, id := range slices.Sorted(maps.Keys(translated)) {
			for form, text := range translated[id] {
				original, known := english[id][form]
				if got, want := argumentsOf(form, text), argumentsOf(form, original); known && !slices.Equal(got, want) {
					t.Errorf("%s (%s) has the arguments %v, and in English %v", id, form, got, want)
				}
			}
		}
	})
}

func TestTranslationsHaveTheirPluralForms(t *testing.T) {
	hasSingular := map[string]bool{"es": true}
	eachTranslation(t, func(t *testing.T, code string, english, translated map[string]Forms) {
		for _, id := range slices.Sorted(maps.Keys(translated)) {
			want := []string{"other"}
			if hasSingular[code] && english[id]["one"] != "" {
				want = []string{"one", "other"}
			}
			if got := slices.Sorted(maps.Keys(translated[id])); !slices.Equal(got, want) {
				t.Errorf("%s has the forms %v, want %v", id, got, want)
			}
		}
	})
}

func TestSentencesComposeInEveryLanguage(t *testing.T) {
	for code, want := range map[string]string{
		"en": "1 move is taken back. 2 moves are taken back. a, b or c",
		"es": "Se deshace 1 jugada. Se deshacen 2 jugadas. a, b o c",
		"ja": "1手戻しました。2手戻しました。a、bまたはc",
		"zh": "已退回 1 手。已退回 2 手。a、b 或 c",
	} {
		got := For(code).TellAll(New("referee.undone", "Count", 1), New("referee.undone", "Count", 2), New("common.text", "Text", Choice{"a", "b", "c"}))
		if got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}
