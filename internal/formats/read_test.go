package formats_test

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/parlor-games/parlor/internal/formats"
)

const (
	// wipeout is the shortest game of Othello: Black takes every disc.
	wipeout = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
	// beforePass leaves Black without a move after c1.
	beforePass = "d3 c3 b3 b2 f5 a3 a1 c1"
	crossed    = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
	// doubleThree ends on h8, which would make two open threes for X.
	doubleThree = ";B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh]"
	assumed     = "freestyle is assumed"
)

type fileCase struct {
	name, content, hint     string
	games, warnings, errors []string
}

func list(items ...string) []string { return items }

func runCases(t *testing.T, cases []fileCase) {
	for _, test := range cases {
		t.Run(test.name, func(t *testing.T) {
			read := load(t, test.content, test.hint)
			var games []string
			for _, got := range read.records {
				games = append(games, gist(t, got))
			}
			if !slices.Equal(games, test.games) {
				t.Errorf("games\n got %q\nwant %q", games, test.games)
			}
			requireMentions(t, "warnings", read.warnings, test.warnings...)
			requireMentions(t, "errors", read.errors, test.errors...)
		})
	}
}

func TestListsOfMoves(t *testing.T) {
	opening := list("othello|||f5 d6 c3 d3|unfinished")
	runCases(t, []fileCase{
		{name: "run together", content: "f5d6c3d3", games: opening},
		{name: "numbered pairs", content: "1. F5 D6\n2. C3 D3\n", games: opening},
		{name: "numbers without stops", content: "1 f5 d6\n2 c3 d3\n", games: opening},
		{name: "one to a line", content: "f5\nd6\n3 3\nd3\n", games: opening},
		{name: "wrapped", content: "f5d6c3d3c4\nf4c5b3", games: list("othello|||f5 d6 c3 d3 c4 f4 c5 b3|unfinished")},
		{name: "a game to a line", content: "# two\nf5d6c3d3\nf5d6c3d3 # again", games: slices.Repeat(opening, 2)},
		{name: "numbered games", content: "1. f5d6c3d3\n2. f5d6c3d3", games: slices.Repeat(opening, 2)},
		{name: "numbering starts again", content: "1. f5 d6\n2. c3 d3\n1. f5 d6 2. c3 d3", games: slices.Repeat(opening, 2)},
		{name: "passes written or left out", content: beforePass + " e3\n" + beforePass + " PA e3\n" + beforePass + " -- e3", games: slices.Repeat(list("othello|||"+beforePass+" pass e3|unfinished"), 3)},
		{name: "a closing score", content: "f5d6c3 20-44", games: list("othello|||f5 d6 c3|O wins, 20-44")},
		{name: "a note between games", content: "f5d6c3d3\nsecond round\nf5d6c3d3", games: slices.Repeat(opening, 2), warnings: list(`"second round" holds no moves`)},
		{name: "a bad game among good ones", content: "f5d6c3d3\nf5d6c3d3c4a1\nf5d6c3d3", games: slices.Repeat(opening, 2), errors: list("f, game 2: move 6: a1 flips nothing")},
		{name: "cut within a move", content: "f5d6c3d3c", errors: list(`game 1: move 5: "c" is not a move`)},
		{name: "a damaged line of one move", content: "h8\nzz\ni9", hint: "gomoku", errors: list(`move 2: "zz" is not a move`)},
		{name: "no Othello", content: "a1b2", errors: list("name another with --game")},
		{name: "openings", content: "h8i9\ng7g8", hint: "renju", games: list("renju|||h8 i9|unfinished", "renju|||g7 g8|unfinished")},
		{name: "offsets", content: "0,0, 1,-2\n-7,7", hint: "gomoku", games: list("gomoku|||h8 i6|unfinished", "gomoku|||a15|unfinished")},
		{name: "offsets on an even board", content: "0,0, 9,-10", hint: "gomoku:size=20", games: list("gomoku:size=20|||k11 t1|unfinished")},
		{name: "offsets need a size", content: "0,0, 1,1\n0,0, 1,2", errors: list("f: the file does not name its game; name it with --game")},
		{name: "bad offsets", content: "n/a,0, 1,1\n0,0, 8,0\n0,0, 1", hint: "gomoku", errors: list(`game 1: move 1: "n/a,0" is not a pair`, "game 2: move 2: 8,0 is off the board", `game 3: move 2: "1" is not a pair`)},
		{name: "offsets from a spreadsheet", content: "０;0;1.0;−2\n\"0\"\t\"0\"\t1\t-2", hint: "gomoku", games: slices.Repeat(list("gomoku|||h8 i6|unfinished"), 2)},
		{name: "a damaged first move is no title", content: "zzd6c3d3c4\nf5d6c3d3", games: opening, errors: list("game 1: move 1:")},
		{name: "cell numbers", content: "1\n4\n2\n5\n3", hint: "tictactoe", games: list("tictactoe|||a1 a2 b1 b2 c1|X wins")},
		{name: "a cube without its layout", content: "000R 220U", hint: "cube", errors: list("random layout")},
		{name: "a cube after its layout", content: "---------/----B----/--------- R\n000R 220D", hint: "cube", games: list("cube|||000R 220D|unfinished")},
		{name: "a position and its moves", content: strings.Repeat(strings.Repeat("-", 27)+"OX------XO"+strings.Repeat("-", 27)+" X;F5D6\n", 2) + "d3 c3", games: list("othello|||f5 d6|unfinished", "othello|||f5 d6|unfinished", "othello|||d3 c3|unfinished")},
		{name: "moves among words are no title", content: "Ana and Bo played it so in the end f5d6c3d3\nf5d6c3d3", games: opening, errors: list("game 1: move 1:")},
		{name: "OBF", content: strings.Repeat("-", 27) + "OX------XO" + strings.Repeat("-", 27) + " X; F5:+0; D3:+0;", games: list("othello||||unfinished")},
	})
}

func TestTranscripts(t *testing.T) {
	runCases(t, []fileCase{
		{name: "typed by hand", content: "game: Five\nx: Ana\ne5 e6\nresult: O loses, time", games: list("five|Ana||e5 e6|X wins, time")},
		{name: "cut short", content: "Game: five\nMoves: e5 e6", errors: list(`game 1: move 3: the game has no "Result:" line`)},
		{name: "an unknown game", content: "Game: chess\nMoves: e4\nGame: five\nResult: draw", games: list("five||||draw"), errors: list(`game 1: "chess" is not known`)},
		{name: "a late start", content: "Game: tictactoe\nMoves: a1\nStart: ---/-X-/--- O\nResult: draw", errors: list("must come before the moves")},
		{name: "no result", content: "Game: five\nResult: X wi", errors: list(`"X wi" is not a result`)},
		{name: "the file outranks the hint", content: "Game: five\nResult: draw", hint: "renju", games: list("five||||draw"), warnings: list("--game renju does not apply")},
	})
}

func TestSGF(t *testing.T) {
	runCases(t, []fileCase{
		{name: "Othello as letter pairs", content: "(;GM[2]PB[Ana]PW[Bo]RE[W+R];B[fe];W[df])", games: list("othello|Ana|Bo|f5 d6|O wins, resignation")},
		{name: "Othello as squares, from the root", content: "(;GM[2]RE[B+10]B[F5];W[d6])", games: list("othello|||f5 d6|X wins, 37-27")},
		{name: "Othello without GM", content: "(;B[fe];W[df])", games: list("othello|||f5 d6|unfinished")},
		{name: "the parallel start", content: "(;GM[2]AB[dd:de]AW[ed][ee];B[fd])", games: list("reversi|||f4|unfinished")},
		{name: "passes", content: "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[e3])(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])",
			games: slices.Repeat(list("othello|||"+beforePass+" pass e3|unfinished"), 2)},
		{name: "the rule is assumed once", content: "(;GM[1];B[hh])(;GM[5];B[hi])", games: list("gomoku|||h8|unfinished", "gomoku|||h9|unfinished"), warnings: list(assumed)},
		{name: "the hint gives the rule, the file the size", content: "(;GM[4]SZ[19];B[ss])", hint: "renju", games: list("renju:size=19|||s19|unfinished"), warnings: list("does not apply")},
		{name: "a manager's rule number", content: "(;GM[4]RU[1]SZ[20];B[tt])", games: list("gomoku:rule=standard,size=20|||t20|unfinished")},
		{name: "variations", content: "(;GM[4]RU[Renju];B[hh](;W[ih](;B[aa])(;B[bb]))(;W[ig]))", games: list("renju|||h8 i8 a1|unfinished")},
		{name: "long names of old", content: "(;GaMe[2]PlayerBlack[Ana];Black[fe])", games: list("othello|Ana||f5|unfinished")},
		{name: "a game quoted in a comment", content: "(;GM[2]C[see\n(;GM[2\\];B[aa\\])];B[fe])", games: list("othello|||f5|unfinished")},
		{name: "ends on a forbidden point", content: "(;GM[4]RU[4]" + doubleThree + ")", games: list("renju|||f8 a1 g8 a3 h6 a5 h7 a7|O wins, forfeit"), warnings: list("move 9: h8 is forbidden")},
		{name: "goes on after a forbidden point", content: "(;GM[4]RU[4]" + doubleThree + ";W[ai])", errors: list("game 1: move 9: h8 is forbidden")},
		{name: "out of turn", content: "(;GM[4]RU[0];B[hh];B[ii])", errors: list("move 2: i9 is given to X, but it is O's turn")},
		{name: "stones added late", content: "(;GM[4]RU[0];B[hh];AB[aa])", errors: list("move 2: pieces are added")},
		{name: "draws", content: "(;GM[4]RU[0]RE[B+Draw])(;GM[4]RU[0]RE[w+ draw])(;GM[4]RU[0]RE[B+0])(;GM[4]RU[0]RE[D])", games: slices.Repeat(list("gomoku||||draw"), 4)},
		{name: "no results", content: "(;GM[2]RE[B+Void])(;GM[2]RE[?]PB[?])(;GM[2]RE[黑胜])", games: slices.Repeat(list("othello||||unfinished"), 3), warnings: list(`game 3: the result "黑胜" is not understood`)},
		{name: "Go", content: "(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[pd])(;SZ[9]RU[Chinese];B[aa])(;GM[1]HA[2];W[aa])", errors: slices.Repeat(list("a game of Go"), 3)},
		{name: "Go, under a hint for another board", content: "(;GM[1]SZ[19]KM[6.5];B[pd])", hint: "renju", errors: list("--game gomoku:size=19")},
		{name: "five in a row from an editor for Go", content: "(;GM[1]SZ[19]KM[6.5];B[pd])(;GM[1]SZ[15]KM[6.5];B[hh])", hint: "gomoku:size=19", games: list("gomoku:size=19|||p4|unfinished", "gomoku|||h8|unfinished"), warnings: list("does not apply")},
		{name: "chess", content: "(;GM[3];B[e2e4])", errors: list(`"GM[3]" is unsupported`)},
		{name: "sizes", content: "(;GM[2]SZ[10])(;GM[4]SZ[99])", errors: list("size 10 is unsupported", `"99" is not the size`)},
		{name: "cut short", content: "(;GM[2];B[fe])(;GM[2];B[fe];W[d", games: list("othello|||f5|unfinished"), errors: list("game 2: move 2: the game breaks off")},
		{name: "cut, with more games joined on", content: "(;GM[2];B[fe];W[d\n(;GM[2];B[fe]\n(;GM[2];B[fe])", games: list("othello|||f5|unfinished"), errors: list("game 1: move 2: the game breaks off", "game 2: move 2: the game breaks off")},
		{name: "a lost head", content: "(;GM[2];B[fe]) B[fe];W[df]) (;GM[2];B[fe])", games: slices.Repeat(list("othello|||f5|unfinished"), 2), errors: list("game 2: moves stand outside")},
	})
}

func TestPGN(t *testing.T) {
	runCases(t, []fileCase{
		{name: "the replay outranks the result", content: "[Result \"0-1\"]\n" + wipeout, games: list("othello|||" + wipeout + "|X wins, 13-0"), warnings: list("differs from that of the moves")},
		{name: "the result stands where moves stop", content: "[Black \"Ana\"]\n[Termination \"Time forfeit\"]\n1. f5 d6 0-1", games: list("othello|Ana||f5 d6|O wins, time")},
		{name: "no blank lines", content: "[Black \"A\"]\n1. f5\n[Black \"B\"] [White \"C \"D\" E\"] 1. d3 *", games: list("othello|A||f5|unfinished", `othello|B|C "D" E|d3|unfinished`)},
		{name: "comments and variations", content: "[Event \"?\"]\n1. f5! {good (\n[really]} $1 (1. d3 (1. c4)) 1... d6 ; a1\n2.c3 *", games: list("othello|||f5 d6 c3|unfinished")},
		{name: "Edax writes the date twice", content: "[Date \"2025\"]\n[Date \"0.0.0\"]\n1. f5 *", games: list("othello|||f5|unfinished")},
		{name: "a long dash", content: "[Result \"0–1\"]\n1. f5 *", games: list("othello|||f5|O wins")},
		{name: "a result in words", content: "[Result \"Ana\"]\n1. f5 *", games: list("othello|||f5|unfinished"), warnings: list("is not understood")},
		{name: "another game by hint", content: "[Event \"?\"]\n1. h8 i9 1-0", hint: "gomoku", games: list("gomoku|||h8 i9|X wins")},
		{name: "chess", content: "[Event \"?\"]\n1. e4 e5 2. Nf3 *", errors: list("name another with --game")},
		{name: "a bad game among good ones", content: "[Event \"?\"]\nf5 d6 c3 d3 c4 c4 f4\n[Event \"?\"]\nf5 *", games: list("othello|||f5|unfinished"), errors: list("game 1: move 6: c4 is taken")},
		{name: "cut in a tag", content: "[Event \"?\"]\nf5\n[Event \"?\"]\n[Black \"An", games: list("othello|||f5|unfinished"), errors: list(`game 2: the tag [Black "An is not whole`)},
		{name: "a long first tag", content: `[Event "` + strings.Repeat("x", 900_000) + "\"]\n[Black \"A\"]\nf5 *", errors: list("900000")},
		{name: "a broken first tag", content: "[Event \"Cup\n[Black \"A\"]\nf5 *", errors: list(`the tag [Event "Cup is not whole`)},
		{name: "cut after the tags", content: "[Result \"34-30\"]\n", errors: list("game 1: move 1: the game breaks off")},
		{name: "cut in a site's only game", content: "[Site \"edax\"]\n1. f5 d6", errors: list("game 1: move 3: the game breaks off")},
		{name: "cut after a closed game", content: "[Event \"?\"]\nf5 *\n[Event \"?\"]\nf5 d6\n", games: list("othello|||f5|unfinished"), errors: list("(1 whole game before it is kept)")},
		{name: "cut in a comment", content: "[Event \"?\"]\nf5 {go", errors: list("game 1: move 2: the game breaks off")},
		{name: "perhaps cut", content: "[Result \"34-30\"]\n1. f5 d6", games: list("othello|||f5 d6|X wins, 34-30"), warnings: list("may be cut short")},
	})
}

func TestGGF(t *testing.T) {
	runCases(t, []fileCase{
		{name: "a count, evaluations and komi moves", content: "2 (;GM[Othello]PB[Ana]TY[s8r20]RE[-64.000:t]" + crossed + "KB[1.5]KW[2]B[F5/-1.2/3]W[d6//];)(;GM[Othello]RE[?]" + crossed + ";)",
			games: list("othello|Ana||f5 d6|O wins, time", "othello||||unfinished")},
		{name: "Edax's unfinished game", content: "(;GM[othello]PB[?]RE[-127.000]" + crossed + "B[F5];)", games: list("othello|||f5|unfinished")},
		{name: "a pass after the end", content: "(;GM[Othello]" + crossed + "B[d3]W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4]W[PA];)", games: list("othello|||" + wipeout + "|X wins, 13-0")},
		{name: "variants", content: "(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *];)(;GM[Othello]TY[8kr20]" + crossed + ";)(;GM[Othello]TY[8a]" + crossed + ";)(;GM[Amazons]TY[10];)(;GM[Othello]BO[10 -];)",
			errors: list("size 4 is unsupported", "komi (type 8kr20) are unsupported", "fewest discs", `"Amazons" is unsupported`, "size 10 is unsupported")},
		{name: "cut short", content: "(;GM[Othello]" + crossed + "B[f5]W[d6//0.", errors: list("game 1: move 2: the game breaks off")},
	})
}

func TestPSQ(t *testing.T) {
	const header = "Piskvorky 15x15, 11:11, 0\n"
	runCases(t, []fileCase{
		{name: "the league tells the rule", content: header + "8,8,0\n9,7\nAna\nBo\n-1\n2,Standard1\n", games: list("gomoku:rule=standard|Ana|Bo|h8 i7|O wins, forfeit")},
		{name: "the judge's draw", content: header + "8,8,0\nAna\nBo\n-1\n0,Renju\n", games: list("renju|Ana|Bo|h8|draw")},
		{name: "forfeits on a taken point", content: header + "8,8,0\n8,8,5\nAna\nBo\n-2\n1,Renju\n" + header + "8,8,0\n9,9\n8,8,5\nAna\nBo\n15\n1,Renju\n",
			games: list("renju|Ana|Bo|h8|X wins, forfeit", "renju|Ana|Bo|h8 i9|O wins, time")},
		{name: "no league", content: header + "8,8,0\n0\n", games: list("gomoku|||h8|unfinished"), warnings: list(assumed)},
		{name: "the second name opens", content: "Piskvorky 20x15, 1:1, 1\n20,15,0\nAna\nBo\n0\n1,Fastgame", games: list("gomoku:size=20x15|Bo|Ana|t15|unfinished")},
		{name: "a timeout", content: header + "8,8,0\nAna\nBo\n15\n", hint: "renju", games: list("renju|Ana|Bo|h8|X wins, time")},
		{name: "ends on a forbidden point", content: header + "6,8\n1,1\n7,8\n1,3\n8,6\n1,5\n8,7\n1,7\n8,8\n-1\n1,Renju", games: list("renju|||f8 a1 g8 a3 h6 a5 h7 a7|O wins, forfeit"), warnings: list("forbidden")},
		{name: "bad moves", content: header + "8,8\n16,1\n" + header + "8,8\n8,x\n9,9\n" + header + "8,8\n9,\n", hint: "gomoku", errors: list("game 1: move 2: p1 is off the board", `game 2: move 2: "8,x" is not a move`, `game 3: move 2: "9," is not a move`)},
		{name: "cut within a line", content: header + "8,8,0\n9,1", hint: "gomoku", errors: list("the game breaks off")},
		{name: "perhaps cut", content: header + "8,8,0\n9,9,1\n", hint: "gomoku", games: list("gomoku|||h8 i9|unfinished"), warnings: list("may be cut short")},
		{name: "too large", content: "Piskvorky 100x100, 0:0, 0\n", errors: list(`"100x100" is not the size`)},
	})
}

func TestJSONL(t *testing.T) {
	line := func(fields string) string { return `{"format":1,"game":"tictactoe"` + fields + "}\n" }
	runCases(t, []fileCase{
		{name: "put in written form", content: `{"game":"Gomoku:rule=RENJU","moves":["H8"]}`, games: list("renju|||h8|unfinished")},
		{name: "the replay outranks the result", content: line(`,"moves":["a1","a2","b1","b2","c1"],"over":true,"winner":2`), games: list("tictactoe|||a1 a2 b1 b2 c1|X wins"), warnings: list("differs")},
		{name: "a newer format", content: `{"format":2,"moves":{}}` + "\n" + line(""), games: list("tictactoe||||unfinished"), errors: list("game 1: the record has format 2")},
		{name: "bad fields", content: line(`,"winner":3`) + line(`,"players":[{}]`) + line(`,"moves":"a1"`) + line(`,"times":[1]`) + line(`,"date":"soon"`) + line(`,"clock":"x"`) + line(`,"moves":["a1","a1"]`) + `{"format":1}`,
			errors: list(`"winner"`, `"players"`, `"moves"`, `"times"`, `"date"`, "is not a clock", "game 7: move 2: a1 is taken", `no field "game"`)},
		{name: "copied from a chat", content: "```json\n" + line(`,"date":"2026-12-25"`) + "```", games: list("tictactoe||||unfinished")},
		{name: "an array", content: "[" + line("") + "]", errors: list("not one record on each line")},
		{name: "indented", content: "{\n  \"format\": 1\n}", errors: list("not one record on each line")},
		{name: "cut short", content: line("") + `{"format":1,"ga`, games: list("tictactoe||||unfinished"), errors: list("game 2: the line is not a whole JSON record")},
	})
}

var twoMoves = []byte{1, 0, 1, 0, 2, 0, 40, 40, 56, 64}

func TestWTHOR(t *testing.T) {
	game, noNames := list("othello|#1|#2|f5 d6|X wins, 40-24"), list("no .trn file", "no .jou file")
	runCases(t, []fileCase{
		{name: "without names", content: wthorFile(2, twoMoves, twoMoves), games: slices.Repeat(game, 2), warnings: noNames},
		{name: "fewer games than promised", content: wthorFile(3, twoMoves), games: game, warnings: noNames, errors: list("game 2: the file ends after 1 of the 3 games")},
		{name: "cut within a game", content: wthorFile(1, twoMoves)[:16+9], errors: list("game 1: move 2: the game breaks off")},
		{name: "a bad square", content: wthorFile(2, append(twoMoves[:9:9], 99), twoMoves), games: game, warnings: noNames, errors: list("game 1: move 2: 99 is not the code")},
	})
}

func TestWTHORFindsItsNames(t *testing.T) {
	file := func(width int, names ...string) *fstest.MapFile {
		data := make([]byte, 16+width*len(names))
		for index, name := range names {
			copy(data[16+index*width:], name)
		}
		return &fstest.MapFile{Data: data}
	}
	var folder fs.FS = fstest.MapFS{"WTHOR.Jou": file(20, "?", "Zo\xeb"), "a.jou": file(20, "x", "y", "z"), "other.TRN": file(26, "?", "Paris")}
	read := collect(t, formats.Read(formats.Source{Name: "wth_1999.wtb", Reader: strings.NewReader(wthorFile(1, twoMoves)), Folder: folder}))
	if got := read.sound(t)[0]; got.Name(1) != "Zoë" || got.Name(2) != "#2" || got.Event != "Paris" || got.Day("-") != "1999" {
		t.Errorf("got %+v", got)
	}
	requireMentions(t, "warnings", read.warnings, "no .jou file with all the names")
}

func TestFilesWithoutGames(t *testing.T) {
	runCases(t, []fileCase{
		{name: "empty", errors: list("f: no game was found")},
		{name: "prose", content: "Dear Ana,\nsee you at 8 (or so).\n", errors: list("f: no game was found")},
		{name: "a picture", content: "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR f5d6", errors: list("f: no game was found")},
		{name: "full-width moves in GBK", content: "\xa3\xe6\xa3\xb5", errors: list("--encoding")},
		{name: "an archive", content: "PK\x03\x04\x14\x00", errors: list("unpack it first")},
	})
	requireMentions(t, "errors", collect(t, formats.ReadFile(t.TempDir(), formats.Options{})).errors, "is a folder")
	requireMentions(t, "errors", collect(t, formats.ReadFile("no such file", formats.Options{})).errors, "does not exist")
}

func TestDatesAreNoFinerThanTheFile(t *testing.T) {
	for given, want := range map[string]string{
		"1977": "1977 ", "1977.??.??": "1977 ", "1977-06": "1977-06 ", "2024年04月25日": "2024-04-25 ", "25.04.2024": "2024-04-25 ", "01/02/2024": "2024 ",
		"20240425": "2024-04-25 ", "1996-05-06,07": "1996-05-06 ", "2024-02-30": "2024-02 ", "????.??.??": " ", "soon": " ", "2026-12-25 10:00:00-0530": "2026-12-25 15:30:00",
		"2003.12.15_20:04:35.MST": "2003-12-16 03:04:35", "1071516798": "2003-12-15 19:33:18", "2026-12-25T10:00:00+01:00": "2026-12-25 09:00:00",
	} {
		read := load(t, "(;GM[2]DT["+given+"])", "").sound(t)[0]
		got := read.DayIn(time.UTC, "-") + " "
		if read.HasTime() {
			got += read.Date.Format(time.TimeOnly)
		}
		if got != want {
			t.Errorf("%s is read as %q, want %q", given, got, want)
		}
	}
}

// The fixture is never to be changed: every later release must read it as it stands.
func TestARecordFileOfVersion1(t *testing.T) {
	fixture, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	read := load(t, string(fixture), "")
	if got := mustWrite(t, "jsonl", read.sound(t)...); got != string(fixture) || read.warnings != nil {
		t.Errorf("warnings %q, and written again:\n%s", read.warnings, got)
	}
}
