package event

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/parlor-games/parlor/internal/core/words"
)

func namesIn(text string) (names []string, err error) {
	listed, err := ReadNames(strings.NewReader(text), nil)
	if err != nil {
		return nil, err
	}
	e, err := FromList("Cup", Terms{Game: "othello", System: Swiss}, listed, time.Time{})
	for _, player := range e.Players {
		names = append(names, player.Name)
	}
	return names, err
}

var savedLists = []string{
	"Ana Núñez\nBo Li",
	"\uFEFFAna Núñez\r\n\r\n  Bo\u00A0Li \t\r\n\x1a",
	"\xff\xfeA\x00n\x00a\x00 \x00N\x00\xfa\x00\xf1\x00e\x00z\x00\r\x00B\x00o\x00 \x00L\x00i\x00",
	"# Tuesday\nAna Nu\u0301n\u0303ez\n# Cy is ill\nBo Li\u200B\n",
	"1. Ana Núñez\n2) Bo Li\n",
	"- Ana Núñez\n- Bo Li\n",
	"Name\n\"Ana Núñez\"\n\"Bo Li\"\n\"\"\n",
	"Class 4b\n\nPlayers:\nAna Núñez\nBo Li\n",
	"Ana Núñez,,\n,,\nBo Li,,\n",
	"1\tAna Núñez\t1500\n2\tBo Li\t\n",
	"sep=;\nClass 4b;;\n#;Nombre;Apellidos\n1;Ana;Núñez\n2;Bo;Li\n",
	"Note,Name\n\"late,\nby bus\",Ana Núñez\n5\" tall,Bo Li\nTotal,2\n",
	"place,player,points,buchholz,withdrawn\n1,Ana Núñez,2,1,false\n2,Bo Li,1,2,true\n",
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	for _, text := range savedLists {
		equal(t, text, must(namesIn(text)), []string{"Ana Núñez", "Bo Li"})
	}
}

func TestOddNamesAreKept(t *testing.T) {
	for _, names := range [][]string{
		{"Núñez, Ana", "Li, Bo"}, {"1", "2"}, {"Ana", "Player", "1. FC Bo", "#1 fan", `Cy "Ace" O'Neil`, "Di; Ed", "=1+1", "- Flo"},
	} {
		equal(t, "names", must(namesIn(strings.Join(names, "\n"))), names)
	}
	equal(t, "quoted names", must(namesIn("\"Núñez, Ana\"\nBo\n")), []string{"Núñez, Ana", "Bo"})
}

func TestBadListsAreRefusedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"Ana\n\nBo\nANA\n":                    `line 4 of the players: "Ana" is in the event already`,
		"Ana\nN\xfa\xf1ez\n":                  "line 2 of the players: the text is not in the expected charset",
		"Ana\tLeeds\nBo\tYork\n":              "line 1 of the players: there are several columns",
		"Name,Club\nAna,Leeds\n,York\n":       "line 3 of the players: the name is empty",
		"Ana\n" + strings.Repeat("o", 100000): "line 2 of the players: it is far too long",
		"Name\nAna\n":                         "at least two names",
	} {
		if _, err := namesIn(text); !words.IsBadInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzReadNames(f *testing.F) {
	for _, text := range savedLists {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		names, err := namesIn(text)
		if err != nil && !words.IsBadInput(err) {
			t.Fatal(err)
		}
		for _, name := range names {
			if name == "" || words.Plain(name) != name || !utf8.ValidString(name) {
				t.Errorf("%q is a name", name)
			}
		}
	})
}
