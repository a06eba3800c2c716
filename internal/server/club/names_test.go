package club

import (
	"net/url"
	"testing"

	"github.com/parlor-games/parlor/internal/play/roster"
	"github.com/parlor-games/parlor/internal/storage/store"
)

func TestNames(t *testing.T) {
	for text, want := range map[string]string{
		"  Ana   María ": "Ana María", "Jose\u0301": "José", "Ｂｏ": "Bo", "O'Neil-2": "O'Neil-2", "さくら": "さくら", "Дима": "Дима", "किरण": "किरण",
		"": "", "A": "", "..": "", "a/b": "", "<b>": "", "=1+1": "", "Ana #1": "", "An\u200ba": "", "An\u3164a": "", "Ana\ufe0f": "",
		"Ana\x00": "", "\xff\xfe": "", "\u0410na": "", "abcdefghijklmnopqrstuvwxy": "",
	} {
		if got, err := checkName(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestNamesThatAreOne(t *testing.T) {
	for pair, same := range map[[2]string]bool{
		{"José", "JOSE"}: true, {"Strauß", "STRAUSS"}: true, {"Łukasz", "lukasz"}: true, {"Søren", "SOREN"}: true, {"İpek", "ipek"}: true,
		{"Νίκος", "ΝΙΚΟΣ"}: true, {"Đức", "duc"}: true, {"ｶﾅ", "カナ"}: true, {"O’Neil", "o'neil"}: true,
		{"かき", "かぎ"}: false, {"कुल", "कल"}: false, {"Ana", "Anna"}: false, {"Ana B", "AnaB"}: false,
	} {
		if got := store.NameKey(pair[0]) == store.NameKey(pair[1]); got != same {
			t.Errorf("%q are one name: %v", pair, got)
		}
	}
}

func TestPasswordsThatAnyoneWouldTry(t *testing.T) {
	for password, good := range map[string]bool{
		"three green marbles": true, "緑のビー玉が三つ": true, "seven77": false, "Password": false, "12345678": false, "aaaaaaaa": false, "        ": false, "ANA MARIA": false,
	} {
		if err := checkPassword(password, "Ana María"); (err == nil) != good {
			t.Errorf("%q: got %v", password, err)
		}
	}
}

// A name that is accepted can sit at a table, stand in a path, and be found again.
func FuzzName(f *testing.F) {
	for _, seed := range []string{"Ana María", "Ｂｏ", "किरण", "ﷺ", "a\u0301\u0301"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		name, err := checkName(text)
		if err != nil {
			return
		}
		again, _ := checkName(name)
		entry, err := roster.Human().Named(name)
		path, _ := url.JoinPath("/", url.PathEscape(name))
		if again != name || err != nil || entry.Name() != name || store.NameKey(name) == "" || path != "/"+url.PathEscape(name) {
			t.Errorf("%q has become %q and %q: %v", text, name, again, err)
		}
	})
}
