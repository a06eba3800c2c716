package formats_test

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// vector is a line of expected.tsv: a file in the shape that some program or site writes, and what it holds.
//
// Where a sample differs from what its program's source writes, both are read, and the source's form is in othello_test.go:
//   - Edax 4.6 adds [Time "255.0.0"] to a PGN, and a space after each row of GGF's BO. It gives a game of an odd number of moves to the wrong side, so
//     edax-twodates-1.pgn would end in "0-1". It prints the side to move to the right of a row, not below, and "." on legal cells.
//   - Egaroucid sorts its keys as text, so that "10" comes first and the players last, and adds both clocks to each position.
//   - Othello Sensei scores every unfinished game 64-0 against the side to move.
type vector struct {
	file, hint, charset string
	// want holds the number of games, and the first one's game, start, moves, winner and players.
	want []string
}

func vectors(t *testing.T) (all []vector) {
	for line := range strings.Lines(readSample(t, "expected.tsv")) {
		if columns := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); line[0] != '#' {
			flag, value, _ := strings.Cut(columns[1], " ")
			given := map[string]string{flag: value}
			all = append(all, vector{columns[0], given["--game"], given["--encoding"], columns[2:]})
		}
	}
	return all
}

func readSample(t tester, name string) string {
	content, err := os.ReadFile(filepath.Join("testdata", "files", name))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(content)
}

func (v vector) require(t *testing.T, content string) {
	t.Helper()
	options := optionsOf(t, v.charset, "")
	options.Game = rulesOf(t, v.hint)
	games := collect(t, formats.Read(formats.Source{Name: v.file, Reader: strings.NewReader(content), Options: options})).sound(t)
	first, winner := games[0], ""
	if first.Over {
		winner = []string{"draw", "1", "2"}[first.Winner]
	}
	got := []string{
		strconv.Itoa(len(games)), first.Game, strings.ReplaceAll(first.Start, "/", ""), withoutPasses(first.Moves), winner, first.Name(1) + "," + first.Name(2),
	}
	want := slices.Clone(v.want)
	for _, free := range []int{1, 2, 5} {
		want[free] = cmp.Or(want[free], got[free])
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q\nfrom %s", got, want, content)
	}
}

// savings are the ways in which a text may have been saved again, by name.
func (v vector) savings(t *testing.T, content string) map[string]string {
	ways := map[string]string{
		"CRLF":             strings.ReplaceAll(content, "\n", "\r\n"),
		"no last line end": strings.TrimRight(content, "\n"),
		"a title":          "Club games, spring 2024\n\n" + content,
		"a ruled title":    "Round 2; board 1\n--------\n" + content,
	}
	// A byte-order mark comes with Unicode, and outranks --encoding.
	plain := content
	if v.charset != "" {
		plain = decoded(t, v.charset, content)
	}
	ways["a byte-order mark"] = "\uFEFF" + plain
	ways["all at once"] = "\uFEFFClub games\r\n" + strings.ReplaceAll(plain, "\n", "\r\n")

	// Names, tags and markup keep their spaces.
	parted := map[string]*regexp.Regexp{
		".csv": regexp.MustCompile(`(),()`),
		".sav": regexp.MustCompile(`(\d) (\d)`),
		".rec": regexp.MustCompile(`(),()`),
		".psq": regexp.MustCompile(`(?m)^(\d+),(\d+),`),
		".txt": regexp.MustCompile(`(?m)([-*O\d]\.?) +()`),
	}[filepath.Ext(v.file)]
	for name, separator := range map[string]string{"tabs": "\t", "semicolons": ";", "commas": ","} {
		switch {
		case filepath.Ext(v.file) == ".psq":
			ways[name] = parted.ReplaceAllString(content, "${1}"+separator+"${2}"+separator)
		case parted != nil && v.charset == "":
			ways[name] = parted.ReplaceAllString(content, "${1}"+separator+"${2}")
		case name == "tabs" && v.charset == "":
			ways[name] = regexp.MustCompile(`(\d\.?|[:,]) `).ReplaceAllString(content, "${1}\t")
		}
	}
	// Moves that were run together are parted too.
	if run := regexp.MustCompile(`(?i)([a-o]\d\d?){8,}`); !strings.HasPrefix(v.file, "link") && !strings.HasPrefix(v.file, "csv") {
		for name, separator := range map[string]string{"spaced moves": " ", "moves with commas": ", ", "moves with dashes": "-"} {
			ways[name] = run.ReplaceAllStringFunc(content, func(moves string) string {
				return strings.Join(regexp.MustCompile(`\D\d+`).FindAllString(moves, -1), separator)
			})
		}
	}
	maps.DeleteFunc(ways, func(_, saved string) bool { return saved == content })
	return ways
}

func decoded(t *testing.T, label, content string) string {
	charset, _ := scan.Charset(label)
	plain, err := charset.NewDecoder().String(content)
	if err != nil {
		t.Fatal(err)
	}
	return plain
}

func TestVectors(t *testing.T) {
	for _, each := range vectors(t) {
		t.Run(each.file, func(t *testing.T) {
			content := readSample(t, each.file)
			each.require(t, content)
			if extension := filepath.Ext(each.file); extension == ".lib" || extension == ".pos" {
				return
			}
			for way, saved := range each.savings(t, content) {
				t.Run(way, func(t *testing.T) { each.require(t, saved) })
			}
		})
	}
}
