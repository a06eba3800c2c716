package formats_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	rifTables = `<?xml version="1.0"?>
<database version="1.0"><!-- &copy; -->
<cities><city id="1" name="Tallinn" /></cities>
<rules><rule id="1" name="RIF" category="1"><info>About</info></rule><rule id="7" name="Pro" category="2" /></rules>
<players><player id="1" name="Ana" surname="Lind" /><player id="2" name="" surname="Bo &amp; Co" /></players>
<tournaments><tournament id="1" name="Cup" city="1" year="2024" start="2024-04-06" /><tournament id="2" name="Old" year="1989" start="0000-00-00" /></tournaments>
<games>
`
	rifGame = `<game id="1" tournament="1" round="2" rule="1" black="1" white="2" bresult="0" alt="g7, j10,51,h8,i7" swap="R">
<move>h8 i9 g8 i8 i7 j6</move>
<info>Caf&eacute; & more</info>
</game>
`
	rifEnd    = "</games>\n</database>\n"
	savFile   = "15\n20\n2\n7 7\n0 19\n"
	recFile   = "Ana\nBo\n8,8,0\n19,0,40\n15\n"
	ccgcFile  = "{[C5][甲][乙][后手胜][2024.08.03 09:30 南京][校赛];B(H,8)MARK[2];W(I,10)MARK[-1]}\n"
	playOKTop = "[Black \"ana\"]\n[White \"bo\"]\n[GameType \"61,15\"]\n\n"
)

// details is what a gist leaves out.
func details(read record.Record) string {
	return strings.Join([]string{read.Event, read.Round, read.Site, read.Date.Format("2006-01-02 15:04"), notation.List(read.Offered), outline(read.Tree())}, "|")
}

func requireDetails(t *testing.T, content, want string) {
	t.Helper()
	if got := details(load(t, content, "").sound(t)[0]); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// Unlike the usual sample, the real database also holds Gomoku, under the rules
// of category 2, and its alt may be a number that is no move.
func TestRIF(t *testing.T) {
	const first = "renju|Ana Lind|Bo & Co|h8 i9 g8 i8 i7 j6|O wins"
	of := func(games ...string) string { return rifTables + strings.Join(games, "") + rifEnd }
	runCases(t, []fileCase{
		{name: "joined by ids", content: of(rifGame), games: list(first)},
		{name: "gomoku", content: of(`<game rule="7" bresult="0.5"><move>h8</move></game>`), games: list("gomoku:rule=standard|||h8|draw")},
		{name: "a pass", content: of(`<game bresult="1"><move>h8 i9 -- j9</move></game>`), games: list("renju|||h8 i9|X wins"), warnings: list("move 3 is a pass")},
		{name: "no moves, and a control character", content: of("<game bresult='1'><move/><info>\x0b</info></game>"), games: list("renju||||X wins")},
		{name: "unknown ids", content: of(`<game black="9"></game><game white="8" bresult="x"/>`), games: list("renju|#9|||unfinished", "renju||#8||unfinished"), warnings: list("numbers stand", `"x" is not understood`)},
		{name: "a bad game among good ones", content: of(`<game><move>h8 h8</move></game>`, rifGame), games: list(first), errors: list("game 1: move 2: h8 is taken")},
		{name: "damaged", content: of(rifGame, "<game <", rifGame), games: list(first), errors: list("damaged in its line 12")},
		{name: "cut between games", content: rifTables + rifGame + rifGame, games: list(first, first), errors: list("cut short (2 whole games before it are kept)")},
		{name: "a declared charset", content: "<?xml version=\"1.0\" encoding=\"windows-1252\"?><database><player id='1' name='Ren\xe9'/><game black='1'/></database>", games: list("renju|René|||unfinished")},
		{name: "no charset is guessed", content: "<database><player id='1' name='Ren\xe9'/><game black='1'/></database>", errors: list("--encoding")},
	})
	requireDetails(t, of(rifGame), "Cup|2|Tallinn|2024-04-06 00:00|i7 g7 j10|{Café & more} h8 i9 g8 i8 i7 j6")
	requireDetails(t, of(`<game tournament="2"/>`), "Old|||1989-01-01 00:00||")
}

// Early versions of Yixin-Board wrote the size and the rule, where later ones write the height and the width.
func TestYixinBoard(t *testing.T) {
	runCases(t, []fileCase{
		{name: "rows from the top", content: savFile, games: list("gomoku:size=20x15|||h8 t15|unfinished"), warnings: list(assumed)},
		{name: "an early version", content: "15\n2\n1\n6 8\n", games: list("renju|||i9|unfinished")},
		{name: "an empty board", content: "15\n15\n0\n", hint: "renju", games: list("renju||||unfinished")},
		{name: "off the board", content: "15\n15\n2\n7 7\n15 0\n", hint: "renju", errors: list(`move 2: "15 0" is not a point`)},
		{name: "more than announced", content: "15\n15\n1\n7 7\n6 8\n", hint: "renju", errors: list("announces 1 move")},
		{name: "pos", content: "\x03\x70\x00\xe0", hint: "renju", games: list("renju|||h8 a15 o1|unfinished")},
		{name: "a pos that is all letters", content: "\x0apqab`_^]PQ", hint: "gomoku", games: list("gomoku|||h8 h7 g8 g7 g9 g10 g11 g12 f10 f9|unfinished")},
		{name: "text that is as long as a pos", content: "\nf5d6c3\t \r\n", games: list("othello|||f5 d6 c3|unfinished")},
		{name: "a cut pos", content: "\x03\x70\x7e", hint: "renju", errors: list("move 3: the game breaks off")},
	})
}

// Piskvork writes -1 for a game that is saved by hand, so without a league it is no forfeit, as it is from Gomocup's judge.
func TestRec(t *testing.T) {
	runCases(t, []fileCase{
		{name: "a loss on time", content: recFile, games: list("gomoku:size=20|Ana|Bo|i9 t1|O wins, time"), warnings: list(assumed)},
		{name: "saved by hand", content: "Ana\nBo\n7,7,0\n-1\n", hint: "renju", games: list("renju|Ana|Bo|h8|unfinished")},
		{name: "a forfeit on a taken point", content: "Ana\nBo\n7;7;0\n7;7;5\n-2", hint: "renju", games: list("renju|Ana|Bo|h8|X wins, forfeit")},
		{name: "a bad move", content: "Ana\nBo\n7,7,0\n7,x,0\n0\n", hint: "renju", errors: list("write the column and the row from 0")},
	})
}

func TestChineseContests(t *testing.T) {
	runCases(t, []fileCase{
		{name: "joined on a line", content: strings.Repeat(strings.TrimSpace(ccgcFile), 2), games: slices.Repeat(list("gomoku|甲|乙|h8 i10|O wins"), 2), warnings: list(assumed)},
		{name: "few fields, over lines", content: "{[c5][A][B][平局];\nb(h, 8);\nW（I，9）;\n}", hint: "renju", games: list("renju|A|B|h8 i9|draw")},
		{name: "Connect6", content: "{[C6][A][B][先手胜];B(J,10)}", errors: list(`"C6" is unsupported`)},
		{name: "a bad move", content: "{[C5][A][B][];B(H,8);W(9)}", hint: "renju", errors: list(`move 2: "W(9)" is not a move`)},
		{name: "GBK", content: "{[C5][\xbc\xd7][B][];B(H,8)}", errors: list("--encoding")},
	})
	requireDetails(t, ccgcFile, "校赛||南京|2024-08-03 09:30||h8 $3 i10 $2")
}

func TestPlayOKsSwap(t *testing.T) {
	const standard = "gomoku:rule=standard|"
	for moves, want := range map[string]string{
		"1. h8 i9 2. g8 white 3. -- i8 1-0":                "ana|bo|h8 i9 g8 i8|X wins white",
		"1. h8 i9 2. g8 black 3. i8 1-0":                   "bo|ana|h8 i9 g8 i8|O wins black",
		"1. h8 i9 2. g8 white 0-1":                         "ana|bo|h8 i9 g8|O wins white",
		"1. h8 i9 2. g8 i8 3. i7 -- 4. white -- 5. j6 0-1": "bo|ana|h8 i9 g8 i8 i7 j6|X wins add white",
		"1. h8 i9 2. g8 i8 3. i7 -- 4. black j6 1-0":       "ana|bo|h8 i9 g8 i8 i7 j6|X wins add black",
		"1. h8 i9 2. g8 i8 1/2-1/2":                        "ana|bo|h8 i9 g8 i8|draw",
	} {
		read := load(t, playOKTop+moves, "")
		played := read.sound(t)[0]
		got := gist(t, played)
		for _, chosen := range played.Opening().Choices {
			got += " " + string(chosen.Choice)
		}
		if got != standard+want || read.warnings != nil {
			t.Errorf("%s: %s, warnings %q", moves, got, read.warnings)
		}
		requireSame(t, load(t, mustWrite(t, "jsonl", played), "").sound(t), read.records)
	}
}

// RenLib's source also reads 5A as labels such as g9, whose rows run against those of the letter pairs.
func TestRenjuFromServers(t *testing.T) {
	const moves = ";B[hh];W[hi];B[jj];W[ii];B[kg]"
	runCases(t, []fileCase{
		{name: "the rule in the title", content: "(;GM[5]GN[A-B(B) : Yamaguchi rule (Rated)];B[hh];)\n---", games: list("renju|||h8|unfinished")},
		{name: "a name is no rule", content: "(;GM[5]GN[Sakata-Rif(B) : Free];B[hh])", games: list("gomoku|||h8|unfinished"), warnings: list(assumed)},
		{name: "a resignation as a move", content: "(;GM[4]RU[Soosyrv8]RE[B+R];B[hh];W[resign])", games: list("renju|||h8|X wins, resignation")},
		{name: "play after a pass", content: "(;GM[4]RU[Renju]RE[W+R];B[hh];W[tt];B[aa];W[aa])", games: list("renju|||h8|O wins, resignation"), warnings: list("move 2 is a pass")},
	})
	for _, offered := range []string{"5A[gg][ii][kg]", "5A[g9,k9]", "XO[kg][gg]"} {
		file := "(;GM[5]" + offered + "RU[RIF]" + moves + ")"
		requireDetails(t, file, "|||0001-01-01 00:00|k7 g7|h8 h9 j10 i9 k7")
		read := load(t, file, "").sound(t)
		requireSame(t, load(t, mustWrite(t, "sgf", read...), "").sound(t), read)
	}
}

// fiveFiles holds a whole file of each text format that only five in a row has.
var fiveFiles = map[string]string{"rif": rifTables + rifGame + rifEnd, "sav": savFile, "rec": recFile, "ccgc": ccgcFile}

func TestFilesOfFiveJoinAndAreCut(t *testing.T) {
	for format, file := range fiveFiles {
		whole := load(t, file, "").sound(t)
		requireSame(t, loadAs(t, "A title\n"+file, "", format).sound(t), whole)
		for _, other := range []string{file, "(;GM[2];B[fe])\n", fiveFiles["rif"], fiveFiles["rec"]} {
			requireSame(t, load(t, file+other+file, "").sound(t), slices.Concat(whole, load(t, other, "").sound(t), whole))
		}
		// Nothing shows a cut within the last number.
		for length := len(file) / 2; length < len(file)-len("9\n"); length++ {
			read := load(t, file+file[:length], "")
			if len(read.errors) != 1 || len(read.records) == 0 {
				t.Fatalf("%s cut to %q: %q", format, file[:length], read.errors)
			}
			requireSame(t, read.records, slices.Repeat(whole, len(read.records)))
		}
	}
}

func TestADatabaseIsStreamed(t *testing.T) {
	games := &endless{text: rifGame}
	for entry := range formats.Read(formats.Source{Reader: io.MultiReader(strings.NewReader(rifTables), games)}) {
		if entry.Err != nil || games.read > 8*scan.Window {
			t.Fatalf("%v after %d bytes", entry.Err, games.read)
		}
		if entry.Number == 20 {
			break
		}
	}
}
