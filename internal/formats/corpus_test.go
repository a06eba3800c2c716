package formats_test

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/corpustest"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// sample gives the bytes of a sample, to check a reader against, and its games.
func sample(t *testing.T, path, hint string) (string, []record.Record) {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	options := formats.Options{Game: rulesOf(t, hint)}
	if strings.HasSuffix(path, "is-gbk.sgf") {
		options = optionsOf(t, "gbk", "")
	}
	read := collect(t, formats.ReadFile(path, options))
	for _, warning := range read.warnings {
		if !strings.Contains(warning, assumed) {
			t.Error(warning)
		}
	}
	return string(content), read.sound(t)
}

// placed is the moves without the passes, run together.
func placed(records ...record.Record) string {
	var text strings.Builder
	for _, played := range records {
		for _, move := range played.Moves {
			if move != game.Pass {
				text.WriteString(string(move))
			}
		}
	}
	return text.String()
}

// found gives the first group of each match.
func found(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

func TestCorpusWTHOR(t *testing.T) {
	total, years := 0, "*"
	if testing.Short() {
		years = "197?"
	}
	for _, path := range corpustest.Glob(t, "othello/wthor/WTH_"+years+".wtb") {
		content, records := sample(t, path, "")
		for index, got := range records {
			raw := content[16+68*index:][:68]
			var moves []byte
			for _, code := range []byte(strings.TrimRight(raw[8:], "\x00")) {
				moves = append(moves, 'a'-1+code%10, '0'+code/10)
			}
			black, _, isScored := draft.FullScore(got)
			if placed(got) != string(moves) || !isScored || black != int(raw[6]) || got.Name(1) == "" || !strings.HasSuffix(path, got.Day("-")+".wtb") {
				t.Fatalf("%s, game %d: %+v, but Black scored %d", path, index+1, got, raw[6])
			}
		}
		total += len(records)
	}
	if !testing.Short() && total != 134_628 {
		t.Errorf("%d games", total)
	}
}

func TestCorpusPGNAgreesWithWTHOR(t *testing.T) {
	gists := func(path string) (all []string) {
		_, records := sample(t, path, "")
		for _, got := range records {
			all = append(all, got.Day("-")+gist(t, got))
		}
		return slices.Sorted(slices.Values(all))
	}
	for _, path := range corpustest.Glob(t, "othello/pgn/WTH*") {
		year := found(`(\d{4})\.pgn`, path)[0]
		got, want := gists(path), gists(corpustest.Glob(t, "othello/wthor/WTH_"+year+".wtb")[0])
		if !slices.Equal(got, want) {
			t.Errorf("%s has %d games, the database %d; only here: %q", path, len(got), len(want),
				slices.DeleteFunc(got, func(gist string) bool { return slices.Contains(want, gist) }))
		}
	}
}

func TestCorpusOnlinePGN(t *testing.T) {
	for name, ending := range map[string]string{"playok_normal.pgn": "X wins, 47-17", "flyordie_2025.pgn": "O wins"} {
		content, records := sample(t, corpustest.Glob(t, "othello/pgn/"+name)[0], "")
		got := gist(t, records[0])
		if !strings.HasPrefix(got, "othello|player-one|player-two|") || !strings.HasSuffix(got, "|"+ending) || placed(records...) != strings.Join(found(`\b([a-h][1-8])\b`, content), "") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestCorpusGGF(t *testing.T) {
	for _, path := range corpustest.Glob(t, "othello/ggf/*") {
		content, records := sample(t, path, "")
		lines := strings.Split(strings.TrimSpace(content), "\n")
		if len(records) != len(lines) {
			t.Fatalf("%s: %d games", path, len(records))
		}
		for index, got := range records {
			black, white, _ := draft.FullScore(got)
			moves := strings.ToLower(strings.Join(found(`\b[BW]\[([a-hA-H]\d)`, lines[index]), ""))
			for _, want := range []string{"PB[" + got.Name(1) + "]", "PW[" + got.Name(2) + "]", fmt.Sprintf("RE[%+d.000]", black-white)} {
				if !strings.Contains(lines[index], want) || placed(got) != moves {
					t.Errorf("%s, game %d: %s", path, index+1, gist(t, got))
				}
			}
		}
	}
}

func TestCorpusSGF(t *testing.T) {
	for name, want := range map[string][]string{
		"gowrite-variations": {"h8i8"},
		"says-utf8-is-gbk":   {"h8i8g9"},
		"zjrenju-no-size":    {"h8i7i9g7j9g8j7g9g10h6"},
		"two-games-gm1-gm5":  {"h8i7i9g7j9g8j7g9g6j8k9l9k10k8j10i8", "h8h7h10i6i10i7g7g8j5i9i8"},
	} {
		_, records := sample(t, corpustest.Glob(t, "gomoku/sgf/"+name+".sgf")[0], "")
		if !slices.EqualFunc(records, want, func(got record.Record, moves string) bool { return got.Game == "gomoku" && placed(got) == moves }) {
			t.Errorf("%s: %+v", name, records)
		}
	}
	content, records := sample(t, corpustest.Glob(t, "gomoku/sgf/c-gomoku-cli-match.sgf")[0], "")
	var headers []string
	for _, got := range records {
		if got.Reason == record.ByRules {
			headers = append(headers, fmt.Sprintf("PB[%s]PW[%s]RE[%c", got.Name(1), got.Name(2), " BW"[got.Winner]))
		}
	}
	if want := found(`(PB\[\w+\]PW\[\w+\]RE\[.)`, content); !slices.Equal(headers, want) {
		t.Errorf("got %q, want %q", headers, want)
	}
}

func TestCorpusPSQ(t *testing.T) {
	for name, want := range map[string]string{
		"2024-Caro-0_0_1_1": "gomoku:rule=caro", "2024-Freestyle15_1-0_6_1_0": "gomoku", "2024-Renju-0_11_1_1": "renju",
		"2024-Standard1-0_0_1_1": "gomoku:rule=standard", "online-sample": "gomoku:size=20",
	} {
		content, records := sample(t, corpustest.Glob(t, "gomoku/psq/"+name+".psq")[0], "")
		got, winner := records[0], game.Seat(2)
		// A Gomocup file's name ends in the winning seat.
		if strings.HasPrefix(name, "2024") {
			winner = game.Seat(name[len(name)-1] - '0')
		}
		if got.Game != want || got.Reason != record.ByRules || got.Winner != winner || len(got.Moves) != len(found(`(?m)^(\d+,\d+,\d+)`, content)) ||
			!slices.Equal(list(got.Name(1), got.Name(2)), found(`(?mi)^(.*\.(?:zip|exe))`, content)) {
			t.Errorf("%s: %s", name, gist(t, got))
		}
	}
}

func TestCorpusOpenings(t *testing.T) {
	content, records := sample(t, corpustest.Glob(t, "othello/xot-small.txt")[0], "")
	if !slices.EqualFunc(records, strings.Fields(content), func(got record.Record, line string) bool { return placed(got) == line }) {
		t.Error("the XOT openings differ")
	}
	for _, test := range []struct{ name, game, first string }{
		{"gomocup2024-renju", "renju", "j8i7l8i8i6"},
		{"gomocup2024-standard", "gomoku:rule=standard", "a13c15a12d15a11e15f15a10g15a9h15a8f14"},
		{"offset_freestyle_20x20", "gomoku:size=20", "s8q7p7o8m3j6"},
	} {
		content, records := sample(t, corpustest.Glob(t, "gomoku/openings/"+test.name+".txt")[0], test.game)
		isWhole := func(got record.Record, line string) bool { return 2*len(got.Moves) == strings.Count(line, ",")+1 }
		if !slices.EqualFunc(records, strings.Split(strings.TrimSpace(content), "\n"), isWhole) || placed(records[0]) != test.first {
			t.Errorf("%s: %+v", test.name, records)
		}
	}
	for _, path := range corpustest.Glob(t, "othello/problems/*.obf") {
		content, records := sample(t, path, "")
		isSame := func(got record.Record, position string) bool {
			return strings.ReplaceAll(got.Start, "/", "") == position
		}
		if !slices.EqualFunc(records, found(`([-XO]{64} [XO])`, content), isSame) {
			t.Errorf("%s: the positions differ", path)
		}
	}
}

func BenchmarkConvertWTHOR(b *testing.B) {
	paths := corpustest.Glob(b, "othello/wthor/*.wtb")
	for _, format := range []string{"jsonl", "text", "sgf", "pgn", "ggf"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				out, _ := formats.NewWriter(format, io.Discard)
				for _, path := range paths {
					for entry := range formats.ReadFile(path, formats.Options{}) {
						if err := cmp.Or(entry.Err, out.Write(entry.Record)); err != nil {
							b.Fatal(err)
						}
					}
				}
			}
		})
	}
}
