package formats_test

import (
	"encoding/xml"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"pgregory.net/rapid"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
)

var (
	reversis   = []string{"othello", "reversi"}
	fives      = []string{"gomoku", "renju", "five", "five:rule=standard", "gomoku:rule=caro,size=9", "five:rule=caro6", "gomoku:size=26x6", "renju:size=7"}
	otherRows  = []string{"tictactoe", "tictactoe:k=4,size=5x4", "gomoku:k=6,size=8"}
	cubes      = []string{"cube", "cube:players=3", "cube:neutrals=3"}
	everyGame  = slices.Concat(reversis, fives, otherRows, cubes)
	gamesHeld  = map[string][]string{"jsonl": everyGame, "text": everyGame, "sgf": slices.Concat(reversis, fives, otherRows), "pgn": reversis, "ggf": reversis, "psq": fives}
	comments   = []string{"good", "a} b; (c) [d]\\", "one\n[Event \"two\"]\n(;GM[4];B[aa])\nGame: five", "% 小明 1-0 f5", "two\n\nparagraphs\n\n\n}"}
	hostileBit = []string{
		"]", "[", `\`, `"`, "'", ";)", "(;GM[4]", "]B[a1", `"]`, "{", "}", "%5D", "%", "#", "\n", "\r", "\x00", "\x1b[2J", "\u009b", "\u202e", "\u2028", "\ufeff", "\uffff",
		"<script>", "&amp;", " ", "8,8", "0", "-1", "0,Renju", "Piskvorky 9x9", "Result: X wins", "Game: cube", `{"format":1}`, "?", "Zoë", "小明", "Ana",
	}
)

func drawName(t *rapid.T) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(hostileBit), 0, 3).Draw(t, "name"), "")
}

// wander plays random moves.
func wander(position game.Position, plies int, random *rand.Rand) (game.Position, []game.Move) {
	moves := []game.Move{}
	for legal := position.Legal(); len(moves) < plies && len(legal) > 0; legal = position.Legal() {
		moves = append(moves, legal[random.IntN(len(legal))])
		position, _ = position.Play(moves[len(moves)-1])
	}
	return position, moves
}

// drawRecord makes a game with every field that a record can have.
func drawRecord(t *rapid.T, specs []string, anyStart bool) record.Record {
	rules := rulesOf(t, rapid.SampledFrom(specs).Draw(t, "game"))
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	start := rules.Start(random)
	if anyStart && random.IntN(2) == 0 {
		start, _ = wander(start, random.IntN(7), random)
	}
	made := record.New(start, make([]record.Player, rules.Seats()))
	for index := range made.Players {
		made.Players[index] = record.Player{Name: drawName(t), Spec: "engine:cmd=rm", Rating: []string{"", "3d"}[random.IntN(2)]}
	}
	last, moves := wander(start, random.IntN(100), random)
	made.Moves, made.Event, made.Thinking = moves, drawName(t), random.Int64N(3)
	made.Round, made.Site = []string{"", "1.2"}[random.IntN(2)], drawName(t)
	for ply := 0; ply <= len(moves) && !slices.Contains(cubes, rules.Spec()); ply += 1 + random.IntN(40) {
		note := record.Note{Ply: ply, Comment: rapid.SampledFrom(comments).Draw(t, "comment")}
		if random.IntN(2) == 0 {
			note.Glyphs, note.Labels = []int{1 + random.IntN(6)}, []record.Label{{Cell: "a1", Text: `a:"]}\`}, {Cell: "b3", Text: "△"}}
		}
		made.Notes = append(made.Notes, note)
	}
	made.Settle(last.Outcome())
	if ending := random.IntN(6); !made.Over && ending < 3 {
		made.Concede(game.Seat(1+random.IntN(rules.Seats())), []record.Reason{record.ByResignation, record.ByTime, record.ByForfeit}[ending])
	} else if !made.Over && ending == 3 {
		made.Over, made.Winner = true, game.Seat(random.IntN(rules.Seats()+1))
	}
	when := random.IntN(5)
	made.Date = []time.Time{{}, date(1977, 1, 1), date(2003, 12, 1), date(2024, 2, 29), date(2026, 12, 25).Add(36001 * time.Second)}[when]
	made.Precision = []record.Precision{"", record.ToYear, record.ToMonth, record.ToDay, ""}[when]
	if random.IntN(2) == 0 {
		made.Clock = clock.Control{Total: time.Duration(1+random.IntN(9000)) * 500 * time.Millisecond, Increment: time.Duration(random.IntN(3)) * 100 * time.Millisecond}
		for range moves {
			made.Times = append(made.Times, 1+random.Int64N(100_000))
		}
	}
	return made
}

func date(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// keptBy is what a format is documented to keep of a record.
func keptBy(format string, whole record.Record) record.Record {
	if format == "jsonl" {
		return whole
	}
	kept := whole
	kept.Thinking, kept.Players = 0, nil
	tidy := func(name string) string {
		switch format {
		case "sgf", "ggf":
			return draft.Stated(strings.TrimSpace(words.Plain(name)))
		case "pgn":
			return draft.Stated(words.Plain(name))
		}
		return name
	}
	for _, player := range whole.Players {
		if format == "text" || format == "psq" {
			player.Rating = ""
		}
		kept.Players = append(kept.Players, record.Player{Name: tidy(player.Name), Rating: player.Rating})
	}
	kept.Event, kept.Site = tidy(whole.Event), tidy(whole.Site)
	if format != "sgf" && format != "pgn" {
		kept.Notes = nil
	}
	if format == "psq" || format == "ggf" {
		kept.Round, kept.Site = "", ""
	}
	switch format {
	case "text", "pgn":
		kept.Times = nil
	case "psq":
		kept.Event, kept.Date, kept.Precision, kept.Clock = "", time.Time{}, "", clock.Control{}
	case "ggf":
		if kept.Reason == record.ByForfeit {
			kept.Reason, kept.Loser = "", game.NoSeat
		} else if kept.Over && kept.Winner == game.NoSeat && kept.Score == nil {
			kept.Score = []int{32, 32}
		}
	}
	return kept
}

func TestEveryFormatGivesItsGamesBack(t *testing.T) {
	for format, specs := range gamesHeld {
		t.Run(format, rapid.MakeCheck(func(t *rapid.T) {
			var records, want []record.Record
			for range rapid.IntRange(1, 2).Draw(t, "games") {
				records = append(records, drawRecord(t, specs, format != "psq"))
				want = append(want, keptBy(format, records[len(records)-1]))
			}
			file := mustWrite(t, format, records...)
			if steersTerminal(file) {
				t.Fatalf("the file would steer a terminal: %q", file)
			}
			read := load(t, file, "")
			if t.Log(file); len(read.warnings) > 0 {
				t.Fatalf("warnings: %q", read.warnings)
			}
			requireSame(t, read.sound(t), want)
		}))
	}
}

func steersTerminal(text string) bool {
	return strings.ContainsFunc(text, func(letter rune) bool {
		return letter != '\n' && unicode.IsControl(letter) || unicode.Is(unicode.Bidi_Control, letter)
	})
}

func TestAFormatRefusesWhatItCannotHold(t *testing.T) {
	for format, held := range gamesHeld {
		for _, spec := range everyGame {
			start := rulesOf(t, spec).Start(rand.New(rand.NewPCG(1, 1)))
			_, err := write(format, record.New(start, make([]record.Player, start.Rules().Seats())))
			if refused := words.IsBadInput(err) && strings.Contains(err.Error(), "cannot hold"); refused == slices.Contains(held, spec) {
				t.Errorf("%s as %s: %v", spec, format, err)
			}
		}
	}
	begun, _ := rulesOf(t, "gomoku").Start(nil).Play("h8")
	if _, err := write("psq", record.New(begun, nil)); !words.IsBadInput(err) {
		t.Errorf("a PSQ that begins with a stone: %v", err)
	}
}

// elementsOf parses a picture strictly, and counts its elements by name.
func elementsOf(t tester, picture string) map[string]int {
	counts := map[string]int{}
	for decoder := xml.NewDecoder(strings.NewReader(picture)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return counts
		} else if err != nil {
			t.Fatalf("%v in %s", err, picture)
		}
		if element, opens := token.(xml.StartElement); opens {
			counts[element.Name.Local]++
		}
	}
}

func TestAPictureIsOneSoundDocument(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		picture := mustWrite(t, "svg", drawRecord(t, everyGame, true), drawRecord(t, otherRows, true))
		if counts := elementsOf(t, picture); counts["svg"] != 1 || counts["title"] != 2 || counts["script"] != 0 || steersTerminal(picture) {
			t.Fatalf("elements: %v", counts)
		}
	})
}

func TestAPictureShowsEveryPieceAndName(t *testing.T) {
	picture := mustWrite(t, "svg", load(t, `[Black "Ana & <b>"]`+"\nf5 d6 c3", "").sound(t)...)
	// Each colour has one more disc beside its player's name.
	for piece, want := range map[string]int{"url(#black-disc)": 5 + 1, "url(#white-disc)": 2 + 1, ">Ana &amp; &lt;b&gt;<": 1} {
		if got := strings.Count(picture, piece); got != want {
			t.Errorf("%s occurs %d times, want %d", piece, got, want)
		}
	}
	_, err := write("svg", slices.Repeat(load(t, "a1", "tictactoe").sound(t), 101)...)
	if !errors.Is(err, formats.ErrFull) {
		t.Errorf("101 boards: %v", err)
	}
}

func TestNotesAndDetailsAreRead(t *testing.T) {
	for _, file := range []string{
		"(;GM[2]RO[3]PC[Paris]BR[1300]WR[1280]GC[Before];C[5ms\nWell\nplayed]B[fe]TE[1];W[df]LB[cc:A]BM[2])",
		"[Round \"3\"][Site \"Paris\"][BlackElo \"1300\"][WhiteRating \"1280\"]\n{Before} 1. f5! {Well} ; played\n(1. d3 {other}) d6 $4 {[%label c3\n\"A\"]} *",
	} {
		got := load(t, file, "").sound(t)[0]
		want := []record.Note{{Comment: "Before"}, {Ply: 1, Comment: "Well\nplayed", Glyphs: []int{1}}, {Ply: 2, Glyphs: []int{4}, Labels: []record.Label{{Cell: "c3", Text: "A"}}}}
		if !reflect.DeepEqual(got.Notes, want) || got.Round+got.Site+got.Rating(1)+got.Rating(2) != "3Paris13001280" {
			t.Errorf("%s: %+v", file, got)
		}
	}
}

func TestWrittenDatesAreLocal(t *testing.T) {
	timed, stated := load(t, "(;GM[2]DT[2026-12-24T22:00:00Z])", "").sound(t)[0], load(t, "(;GM[2]DT[2026-12-24])", "").sound(t)[0]
	for format, want := range map[string]string{"sgf": "DT[2026-12-25]", "pgn": `[Date "2026.12.25"]`, "ggf": "DT[2026.12.25_11:45:00+1345]", "text": "2026-12-25T11:45:00+13:45"} {
		if got := mustWrite(t, format, timed); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
	if got := stated.DayIn(time.FixedZone("", -8*3600), "-"); got != "2026-12-24" {
		t.Errorf("a stated day has become %s", got)
	}
}

func TestGamesAreAppendedInTheFilesOwnFormat(t *testing.T) {
	type file struct{ name, content string }
	want := map[file]string{
		{"a.PGN", ""}: "pgn", {"a.log", "\n"}: "jsonl", {"a.svg", ""}: "", {"a.wtb", ""}: "", {"a", wthorFile(1, twoMoves)}: "",
		{"a.txt", "f5d6\n"}: "", {"a.pgn", "[Black \"Ren\xe9\"]\n"}: "", {"a.jsonl", "Dear Ana"}: "",
	}
	for format := range gamesHeld {
		want[file{"a.pgn", cleanFiles(t, "Ana", "Bo")[format]}] = format
	}
	for given, format := range want {
		path := filepath.Join(t.TempDir(), given.name)
		if err := os.WriteFile(path, []byte(given.content), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := formats.ToAppend(path); got != format || words.IsBadInput(err) != (format == "") {
			t.Errorf("%q: %q, %v", given, got, err)
		}
	}
}
