package formats_test

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/formats"
)

// afterF5 is the board after Black's first move, and whiteBegins the usual one with White to move.
const (
	afterF5     = "--------/--------/--------/---OX---/---XXX--/--------/--------/-------- O"
	whiteBegins = "--------/--------/--------/---OX---/---XO---/--------/--------/-------- O"
	opening     = "othello|||f5 d6 c3 d3|unfinished"
)

func TestMovesWithColoursAndNumbers(t *testing.T) {
	var cases []fileCase
	for _, content := range []string{
		"Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\n", "1. Black f5\n1. White d6\n2. Black c3\n2. White d3", "1: B F5\n2: W D6\n3: B C3\n4: W D3",
		"B f5 W d6 B c3 W d3", "B:f5, W:d6, B:c3, W:d3", "B[f5]W[d6]" + "B[c3]W[d3]", "●f5 ○d6 ●c3 ○d3", "黒：ｆ５\n白：ｄ６\n黒 c3\n白 d3", "X f5\nO d6\nX c3\nO d3",
		"f5 (Black)\nd6 (White)\nc3 (Black)\nd3 (White)", "Black: f5  White: d6\nBlack: c3  White: d3", "1. f5\n1... d6\n2. c3\n2... d3",
		"1 f5  3 c3\n2 d6  4 d3", "1. f5 2. d6\n3. c3 4. d3", "1. f5 d6 3. c3 d3", "move,black,white\n1,f5,d6\n2,c3,d3", "| 1 | f5 | d6 |\n| 2 | c3 | d3 |",
		"Move 1: Black plays f5\nMove 2: White plays d6\nMove 3: Black plays c3\nMove 4: White plays d3", "Negras (Ana): f5 (0:12)\nBlancas (Bob): d6! (+2)\nNegras: c3\nBlancas: d3",
		"(1) f5 (2) d6 (3) c3 (4) d3", `["f5", "d6", "c3", "d3"]`,
		"f5-d6-c3-d3", "f5;d6;c3;d3", `"f5d6c3d3"`, "Zugfolge: f5d6c3d3", "Game 1: f5 d6 c3 d3", "Best: e6\nf5d6c3d3", "Moves: f5 d6 c3 d3.",
	} {
		cases = append(cases, fileCase{name: content, content: content, games: list(opening)})
	}
	runCases(t, append(cases, []fileCase{
		{name: "pairs in columns", content: "1. d3 c3   3. e1 d6   5. f4\n2. b3 d2   4. d7 e3", games: list("othello|||" + wipeout + "|X wins, 13-0")},
		{name: "a pass left out", content: "B d3 W c3 B b3 W b2 B f5 W a3 B a1 W c1 W e3", games: list("othello|||" + beforePass + " pass e3|unfinished")},
		{name: "PS", content: strings.ReplaceAll(beforePass, " ", "") + "PSe3", games: list("othello|||" + beforePass + " pass e3|unfinished")},
		{name: "a variation is no aside", content: "f5 d6 c3 d3 (c4)", errors: list("move 5:")},
		{name: "the wrong colour", content: "B f5 W d6 B c3 W d3 W c4", errors: list("move 5: c4 is given to O, but it is X's turn")},
		{name: "a lost line", content: "1. h8 i9\n2. g8 i8\n5. a1 a2", hint: "renju", errors: list("move 5: the numbers go from 2 to 5")},
		{name: "the cube's B is no colour", content: "---------/----B----/--------- R\n1. 000R 220D", hint: "cube", games: list("cube|||000R 220D|unfinished")},
	}...))
}

func TestHowAListEnds(t *testing.T) {
	runCases(t, []fileCase{
		{name: "in the loser's place", content: "f5 d6 c3 resign", games: list("othello|||f5 d6 c3|X wins, resignation")},
		{name: "on a line of its own", content: "f5d6c3d3\nResigns\nf5d6c3d3", games: list("othello|||f5 d6 c3 d3|O wins, resignation", opening)},
		{name: "out of turn", content: "1. f5 d6\n2. c3\nBlack resigns.", games: list("othello|||f5 d6 c3|O wins, resignation")},
		{name: "after the moves", content: "f5 d6 c3 Black resigns", games: list("othello|||f5 d6 c3|O wins, resignation")},
		{name: "the winner's name", content: "Ana Lind   Bo\n1. f5 d6\nBo wins on time", games: list("othello|Ana Lind|Bo|f5 d6|O wins, time")},
		{name: "somebody else", content: "Club   night\n1. f5 d6\nBo wins", games: list("othello|||f5 d6|unfinished"), warnings: list("holds no moves")},
		{name: "moves after it", content: "f5 d6 c3 d3 resign c4", errors: list("move 5:")},
		{name: "cut among whole games", content: strings.Repeat(wipeout+"\n", 2) + "d3 c3", games: slices.Repeat(list("othello|||"+wipeout+"|X wins, 13-0"), 2),
			errors: list("game 3: the game breaks off here; the file may be cut short (2 whole games before it are kept)")},
	})
}

func TestAListThatNamesNoGame(t *testing.T) {
	runCases(t, []fileCase{
		{name: "from the centre", content: "h8 h7 g7", games: list("gomoku|||h8 h7 g7|unfinished"), warnings: list(assumed)},
		{name: "beyond 8x8", content: "f5\nj10\nk11\nf6", games: list("gomoku|||f5 j10 k11 f6|unfinished"), warnings: list(assumed)},
		{name: "in columns", content: "1 H8 2 H9\n3 J10 4 resign", games: list("gomoku|||h8 h9 j10|X wins, resignation"), warnings: list(assumed)},
		{name: "Othello with a slip", content: "f5d9c3d3", errors: list("name another with --game")},
		{name: "a larger board", content: "k11 t20 j10", errors: list("name another with --game")},
	})
}

func TestNamesAroundAList(t *testing.T) {
	sensei := func(moves, black string, discs int) string {
		return fmt.Sprintf("%s\nRound: 2\nBlack: %s\nWhite: Bo\nTournament: Cup, day 1\nYear: 2024\nBlack disks: %d\nWhite disks: %d\nNotes: try f5f6e6f4\nor not\n", moves, black, discs, 64-discs)
	}
	runCases(t, []fileCase{
		{name: "Sensei's, joined", content: sensei("f5d6c3", "b2", 64) + sensei("d3c5", "", 20), games: list("othello|b2|Bo|f5 d6 c3|X wins, resignation", "othello||Bo|d3 c5|O wins, 20-44")},
		{name: "above the moves", content: "Black: Ana\nWhite: Bo\nf5d6c3\nResult: 0-1\nBlack: Cy\nWhite: Di\nd3c5", games: list("othello|Ana|Bo|f5 d6 c3|O wins", "othello|Cy|Di|d3 c5|unfinished")},
		{name: "discs so far are no result", content: "Moves: f5d6c3\nAna  (B)  5:2  (W)  Bo", games: list("othello|Ana|Bo|f5 d6 c3|unfinished")},
	})
	got := load(t, sensei("f5d6c3", "Ana", 64), "").sound(t)[0]
	if got.Event != "Cup, day 1" || got.Round != "2" || got.Day("-") != "2024" || got.MainLine().NoteAt(3).Comment != "try f5f6e6f4\nor not" {
		t.Errorf("got %+v", got)
	}
}

func TestLinks(t *testing.T) {
	var cases []fileCase
	for _, content := range []string{
		"https://example.org/v2/play?id=a1&t=F5D6C3D3&lang=en", "See <http://example.org/#f5d6c3d3>.", "www.example.org/kifu/f5d6c3d3/", "example.org/?m=f5%20d6+c3%2Cd3",
		"https://example.org/#/board?kifu=f5-d6-c3-d3", "[my game](https://example.org/?f5d6c3d3)", "Made with https://example.org/a1\nf5d6c3d3",
	} {
		cases = append(cases, fileCase{name: content, content: content, games: list(opening)})
	}
	runCases(t, append(cases, []fileCase{
		{name: "Parlor's own", content: "http://localhost:7337/analysis?game=tictactoe&position=X--%2F---%2F---+O&moves=b2", games: list("tictactoe|||b2|unfinished")},
		{name: "Gomocalc's is never Othello", content: "https://gomocalc.com/#/f5d6\nhttps://gomocalc.com/#/h8", games: list("gomoku|||f5 d6|unfinished", "gomoku|||h8|unfinished"), warnings: list(assumed)},
		{name: "a fault", content: "https://example.org/?t=f5d6c3d3c4f4c5b3c", errors: list(`move 9: "c" is not a move`)},
		{name: "only an id", content: "https://example.org/game/8d1c2", errors: list("Parlor fetches nothing")},
	}...))
}

// printed draws the board after f5, a row to a line.
func printed(row func(number int, cells []string) string) string {
	var text strings.Builder
	for index, cells := range strings.Split(afterF5[:len(afterF5)-2], "/") {
		text.WriteString(row(index+1, strings.Split(cells, "")) + "\n")
	}
	return text.String()
}

func TestPositionsInOtherSigns(t *testing.T) {
	cells := strings.ReplaceAll(afterF5[:len(afterF5)-2], "/", "")
	spelled := func(signs ...string) string {
		return strings.NewReplacer("X", signs[0], "O", signs[1], "-", signs[2]).Replace(cells)
	}
	plain := printed(func(_ int, row []string) string { return strings.Join(row, "") })
	numbered := printed(func(number int, row []string) string { return fmt.Sprint(number, " ", strings.Join(row, " ")) })
	fromEight := slices.Collect(strings.Lines(numbered))
	slices.Reverse(fromEight)
	for content, moves := range map[string]string{
		spelled("B", "W", ".") + " W": "", spelled("b", "w", "-") + "w;d6c3": "d6 c3", spelled("0", "1", "-") + " 1": "", spelled("●", "○", "・") + " 白": "",
		spelled("*", "O", "-") + " White to move\nd6 c3": "d6 c3", cells + " O d6c3": "d6 c3", cells + "Od6": "d6", "setboard " + cells + " O": "", "BO[8 " + cells + " O]": "",
		"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1": "", "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1. d6 c3 *": "d6 c3", "https://example.org/?board=" + cells + "O&moves=d6": "d6",
		"start,moves\n" + cells + " O,d6c3d3": "d6 c3 d3",
		plain + "O":                           "", "White to move\n" + plain: "", "Puzzle\n--------\n" + numbered + "Turn: white\n1... d6 2. c3": "d6 c3", strings.Join(fromEight, "") + "白番": "",
		printed(func(number int, row []string) string {
			return fmt.Sprint(number, " | ", strings.ReplaceAll(strings.Join(row, " | "), "-", " "), " |\n  +---+---+---+---+---+---+---+---+")
		}) + "O to move": "",
		// Edax's two boards, as its source prints them.
		`  A B C D E F G H
1 - - - - - - - - 1
2 - - - - - - - - 2 O to move
3 - - - - - - - - 3
4 - - - O * . - - 4 O: discs =  1    moves =  3
5 - - - * * * - - 5 *: discs =  4    moves =  3
6 - - - . - . - - 6  empties = 59      ply =  2
7 - - - - - - - - 7
8 - - - - - - - - 8
  A B C D E F G H`: "",
		`  A B C D E F G H            BLACK            A  B  C  D  E  F  G  H
1 - - - - - - - - 1         0:00.000       1 |  |  |  |  |  |  |  |  | 1
2 - - - - - - - - 2    4 discs   3 moves   2 |  |  |  |  |  |  |  |  | 2
3 - - - - - - - - 3                        3 |  |  |  |  |  |  |  |  | 3
4 - - - O * . - - 4  ply  2 (59 empties)   4 |  |  |  |()|##|  |  |  | 4
5 - - - * * * - - 5    White's turn (O)    5 |  |  |  |##|()| 1|  |  | 5
6 - - - . - . - - 6                        6 |  |  |  |  |  |  |  |  | 6
7 - - - - - - - - 7    1 discs   3 moves   7 |  |  |  |  |  |  |  |  | 7
8 - - - - - - - - 8         0:00.000       8 |  |  |  |  |  |  |  |  | 8
  A B C D E F G H            WHITE            A  B  C  D  E  F  G  H`: "",
	} {
		if read := load(t, content, ""); len(read.records) != 1 || read.errors != nil || read.records[0].Start != afterF5 || withoutPasses(read.records[0].Moves) != moves {
			t.Errorf("%s\ngives %+v", content, read)
		}
	}
	runCases(t, []fileCase{
		{name: "two boards", content: numbered + "O to move\n" + plain + "X to move", games: slices.Repeat(list("othello||||unfinished"), 2)},
		{name: "no side to move", content: numbered, errors: list("does not say whose turn it is")},
		{name: "no side after the cells", content: spelled("B", "W", "."), errors: list("side to move")},
		{name: "a cell too many", content: "." + spelled("B", "W", ".") + " W", errors: list("65")},
		{name: "a board cut short", content: numbered + "O to move\n" + numbered[:5*18], games: list("othello||||unfinished"), errors: list("has 5 rows and not 8; it may be cut short (1 whole game")},
		{name: "a damaged row", content: strings.Replace(numbered, "3 -", "3 ?", 1) + "O to move", errors: list("above row 4")},
		{name: "a rule above rows without numbers", content: "--------\n" + plain + "O to move", errors: list("has 9 rows")},
	})
}

func TestAGameThatWhiteBegins(t *testing.T) {
	for _, content := range []string{
		"e3f5e6", "1. ... e3\n2. f5 e6", "White: e3\nBlack: f5\nWhite: e6", "id,moves\n1,e3f5e6", "https://example.org/#e3f5e6",
		"[Event \"?\"]\n1... e3 2. f5 e6 *", "[Event \"?\"]\n1. ... e3 2. f5 e6 *", "(;GM[2];W[e3];B[f5];W[e6])", "(;GM[Othello]W[e3]B[f5]W[e6];)",
	} {
		if read := load(t, content, ""); len(read.records) != 1 || read.records[0].Start != whiteBegins || withoutPasses(read.records[0].Moves) != "e3 f5 e6" {
			t.Errorf("%s gives %+v", content, read)
		}
	}
}

func TestTables(t *testing.T) {
	runCases(t, []fileCase{
		{name: "any heading, and names", content: "Partie;Black Player;white_name;Score\n\"f5 d6 c3\";\"Lind; Ana\";\"Bo \"\"B\"\"\";20-44\n;;;\nd3c5;Cy;Di;\n",
			games: list(`othello|Lind; Ana|Bo "B"|f5 d6 c3|O wins, 20-44`, "othello|Cy|Di|d3 c5|unfinished")},
		{name: "no headings", content: "7,f5d6c3d3\n8,f5d6c3,0-1\n", games: list(opening, "othello|||f5 d6 c3|O wins")},
		{name: "an empty first cell", content: "\tblack\tgame\n0\tAna\tf5d6c3\n\tBo\tf5d6c3\n", games: list("othello|Ana||f5 d6 c3|unfinished", "othello|Bo||f5 d6 c3|unfinished")},
		{name: "a spreadsheet's title", content: "Club night,,\n,,\nwinner,black,moves\nAna,Ana,\"f5,d6,c3\"\n", games: list("othello|Ana||f5 d6 c3|X wins")},
		{name: "an opening beside the game", content: "opening,game\nf5d6c3,f5d6c3d3\n", games: list(opening)},
		{name: "notes over lines", content: "notes,moves\n\"one,\nf5f6e6f4\",f5d6c3d3\n5\" discs,f5d6c3d3\n", games: list(opening, opening)},
		{name: "links", content: "id,link\n1,https://example.org/#f5d6c3d3\n", games: list(opening)},
		{name: "eOthello's winners", content: "eOthello_game_id,winner,game_moves\n1,-1,f5d6c3\n", games: list("othello|||f5 d6 c3|O wins")},
		{name: "another's numbers", content: "id,winner,moves\n1,0,f5d6c3\n", games: list("othello|||f5 d6 c3|unfinished"), warnings: list("not understood")},
		{name: "five in a row", content: "id,moves\n1,h8i9g8\n", hint: "renju", games: list("renju|||h8 i9 g8|unfinished")},
		{name: "bad rows", content: "id,who,moves\n1,Ana,\n2,Bo,f5d6c3d3a1\n3,Cy,f5d6c3d3\n", games: list(opening), errors: list(`game 1: the row "1,Ana," has no moves`, "game 2: move 5: a1")},
		{name: "joined", content: "id,moves\n1,f5d6c3d3\nid,moves\n2,f5d6c3d3\nf5d6c3d3\n", games: list(opening, opening, opening)},
		{name: "cut in a row", content: "moves,id\nf5d6c3d3,1\nf5d6", games: list(opening), errors: list("cut short (1 whole game")},
		{name: "cut in the last cell", content: "id,moves\n1," + wipeout + "\n2,d3 c3", games: list("othello|||" + wipeout + "|X wins, 13-0"), errors: list("cut short (1 whole game")},
		{name: "cut in the first row", content: "winner,moves\nblack,f5d6c3", errors: list("cut short")},
		{name: "cut in a move", content: "id,moves\n1,f5d6c3d3\n2,f5d", games: list(opening), errors: list("cut short (1 whole game")},
		{name: "two rows of headings", content: "Who,What\nblack,moves\nAna,f5d6c3\n", games: list("othello|Ana||f5 d6 c3|unfinished")},
		{name: "cut in quotes", content: "id,moves\n1,f5d6c3d3\n2,\"f5 d6", games: list(opening), errors: list("cut short (1 whole game")},
	})
}

func TestOthelloQuest(t *testing.T) {
	game := func(moves, last string) string {
		return `{"gtype":"reversi1","players":[{"id":"ana"},{"id":"bo","name":"Bo"}],"position":{"moves":[{"m":"` + strings.ReplaceAll(moves, " ", `"},{"m":"`) + `"` + last + "}]}}"
	}
	runCases(t, []fileCase{
		{name: "a pass, and a loss on time", content: game(beforePass+" - e3", `},{"s":"LOSE:TIMEUP"`), games: list("othello|ana|Bo|" + beforePass + " pass e3|O wins, time")},
		{name: "the opponent has gone", content: game("f5", `},{"s":"WIN:DISCONNECT"`), games: list("othello|ana|Bo|f5|O wins, absence")},
		{name: "played out", content: game(wipeout, `,"s":"SCORE:64"`), games: list("othello|ana|Bo|" + wipeout + "|X wins, 13-0")},
		{name: "an array over lines", content: "[\n" + game("f5", "") + ",\n" + game("d3", "") + "\n]\nf5d6c3d3", games: list("othello|ana|Bo|f5|unfinished", "othello|ana|Bo|d3|unfinished", opening)},
		{name: "an array cut short", content: "[" + game("f5", "") + ",", games: list("othello|ana|Bo|f5|unfinished"), errors: list("cut short (1 whole game")},
		{name: "a game cut short", content: game("f5", "") + "\n" + game("f5 d6", "")[:95], games: list("othello|ana|Bo|f5|unfinished"), errors: list("cut short (1 whole game")},
		{name: "others", content: `{"gtype":"go9"}` + "\n" + `{"gtype":"reversi","games":[]}` + "\n" + `{"gtype":"reversi","players":3}` + "\n" + `{"gtype":"reversi",}`,
			errors: list(`"go9" is unsupported`, "holds no moves", `"players"`, "is damaged")},
	})
	const xot = `{"gtype":"reversix","created":"2026-06-06T12:32:03.842Z","tcb":300000,"players":[{"oldR":1712.6}],"position":{"startPos":"f5d6c3","moves":[{"m":"d3","t":900}]}}`
	got := load(t, xot, "").sound(t)[0]
	if gist(t, got) != opening || got.Given != 3 || !slices.Equal(got.Times, []int64{0, 0, 0, 900}) || got.Rating(1) != "1713" || got.Clock.Total != 5*time.Minute || got.DayIn(time.UTC, "-") != "2026-06-06" {
		t.Errorf("got %+v", got)
	}
}

// egaroucidFile is a game as Egaroucid's source saves it: keys in the order of their text, and no position for a pass.
func egaroucidFile(t tester, moves string, skipped ...int) string {
	positions, _ := load(t, moves, "").sound(t)[0].Replay()
	byDiscs := map[string]string{}
	for _, position := range positions {
		var boards [3]uint64
		for cell, piece := range position.Cells() {
			boards[piece] |= 1 << (63 - cell)
		}
		if turn, discs := position.Turn(), bits.OnesCount64(^boards[0]); !slices.Contains(skipped, discs) {
			byDiscs[strconv.Itoa(discs)] = fmt.Sprintf(`{"black_time_msec":0,"board_opponent":%d,"board_player":%d,"player":%d,"value":-12}`, boards[turn.Next(2)], boards[turn], turn-1)
		}
	}
	text := "{\n"
	for _, key := range slices.Sorted(maps.Keys(byDiscs)) {
		text += fmt.Sprintf("  %q: %s,\n", key, byDiscs[key])
	}
	return text + `  "black_discs": -1, "black_player": "Ana", "date": "2023_01_02_03_04_05", "memo": "a {memo", "white_discs": -1, "white_player": "Bo"` + "\n}"
}

func TestEgaroucid(t *testing.T) {
	withPass := egaroucidFile(t, beforePass+" e3")
	runCases(t, []fileCase{
		{name: "a pass", content: withPass, games: list("othello|Ana|Bo|" + beforePass + " pass e3|unfinished")},
		{name: "a stated score", content: strings.NewReplacer(`"black_discs": -1`, `"black_discs": 0`, `"white_discs": -1`, `"white_discs": 64`).Replace(egaroucidFile(t, "f5")), games: list("othello|Ana|Bo|f5|O wins, 0-64")},
		{name: "from a position", content: egaroucidFile(t, "f5d6c3", 4), games: list("othello|Ana|Bo|d6 c3|unfinished")},
		{name: "an edited board", content: egaroucidFile(t, "f5d6c3", 5), games: list("othello|Ana|Bo|c3|unfinished"), warnings: list("with 6 discs")},
		{name: "a wrong board", content: `{"4":{"board_player":3}}`, errors: list(`the field "4"`)},
		{name: "cut short", content: withPass + withPass[:300], games: list("othello|Ana|Bo|" + beforePass + " pass e3|unfinished"), errors: list("cut short (1 whole game")},
	})
	if got := load(t, withPass, "").sound(t)[0]; got.Day("-") != "2023-01-02" || got.HasTime() || got.MainLine().NoteAt(0).Comment != "a {memo" {
		t.Errorf("got %+v", got)
	}
}

func TestWhatEarlierReleasesWroteStillOpens(t *testing.T) {
	const sgf = "(;FF[4]CA[UTF-8]GM[2]SZ[8]AB[ed][de]AW[dd][ee]PL[B]\n;B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca];B[];W[ec])\n"
	const pgn = "[Event \"?\"]\n[SetUp \"1\"]\n[FEN \"" + afterF5 + "\"]\n1... d6 2. c3 $1 d3 *\n"
	runCases(t, []fileCase{{name: "SGF and PGN", content: sgf + pgn, games: list("othello|||"+beforePass+" pass e3|unfinished", "othello|||d6 c3 d3|unfinished")}})
}

func TestAFileThatFitsTwoFormatsAsksWhich(t *testing.T) {
	// The names are moves too.
	const content = "R2\nD2\n7,7,0\n8,8,40\n-1\n"
	requireMentions(t, "errors", load(t, content, "").errors, "could be list or rec; say which with --from")
	if got := gist(t, loadAs(t, content, "", "rec").sound(t)[0]); !strings.Contains(got, "|R2|D2|h8 i9|") {
		t.Errorf("got %s", got)
	}
}

func TestEveryFormatCanBeNamed(t *testing.T) {
	for format, file := range map[string]string{"csv": "csv-1.csv", "quest": "quest-1.json", "egaroucid": "egaroucid-1.json", "list": "diagram-1.txt"} {
		requireSame(t, loadAs(t, "A title\n"+readSample(t, file), "", format).sound(t), load(t, readSample(t, file), "").sound(t))
	}
	for _, format := range formats.Readable() {
		if read := loadAs(t, "Dear Ana\n", "", format); len(read.errors) != 1 || read.records != nil {
			t.Errorf("%s: %+v", format, read)
		}
	}
}
