package formats_test

import (
	"bytes"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/ccgc"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/egaroucid"
	"github.com/parlor-games/parlor/internal/formats/ggf"
	"github.com/parlor-games/parlor/internal/formats/jsonl"
	"github.com/parlor-games/parlor/internal/formats/pgn"
	"github.com/parlor-games/parlor/internal/formats/psq"
	"github.com/parlor-games/parlor/internal/formats/quest"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/renlib"
	"github.com/parlor-games/parlor/internal/formats/rif"
	"github.com/parlor-games/parlor/internal/formats/scan"
	"github.com/parlor-games/parlor/internal/formats/sgf"
	"github.com/parlor-games/parlor/internal/formats/text"
	"github.com/parlor-games/parlor/internal/formats/wthor"
	"github.com/parlor-games/parlor/internal/formats/yixin"
)

var fuzzHints = []string{"", "renju", "reversi", "tictactoe", "cube", "cube:players=3"}

// fuzzReader holds a reader to this: whatever it is given, each game is
// either refused in words or a record that its own format gives back.
func fuzzReader(f *testing.F, format string, read func(*scan.Text, game.Rules) iter.Seq[draft.Game], seeds ...string) {
	for _, seed := range append(seeds, cleanFiles(f, `A\]"`, "Zoë")[format]) {
		f.Add([]byte(seed), uint8(0))
		f.Add([]byte(seed), uint8(1))
	}
	f.Fuzz(func(t *testing.T, data []byte, hint uint8) {
		for got := range read(scan.Decode(bytes.NewReader(data), nil), rulesOf(t, fuzzHints[int(hint)%len(fuzzHints)])) {
			requireSound(t, got, format)
		}
	})
}

func requireSound(t *testing.T, read draft.Game, format string) {
	// formats.Read bounds the texts for every reader.
	if err := read.Record.CheckTexts(); err != nil {
		read = draft.Failed(err)
	}
	if read.Err != nil {
		if !words.IsBadInput(read.Err) || steersTerminal(words.English().Explain(read.Err)) {
			t.Fatalf("error %q", read.Err)
		}
		return
	}
	if _, err := read.Record.Replay(); err != nil {
		t.Fatalf("%+v does not replay: %v", read.Record, err)
	}
	native := mustWrite(t, "jsonl", read.Record)
	if again := mustWrite(t, "jsonl", load(t, native, "").sound(t)...); again != native {
		t.Fatalf("%s comes back as %s", native, again)
	}
	file, err := write(format, read.Record)
	if err == nil && !slices.EqualFunc(load(t, file, "").sound(t), []record.Record{read.Record}, isSameGame) {
		t.Fatalf("%s does not come back from %s", native, file)
	}
}

func isSameGame(a, b record.Record) bool {
	return a.Game == b.Game && a.Start == b.Start && slices.Equal(a.Moves, b.Moves) && a.Over == b.Over && a.Winner == b.Winner
}

func FuzzJSONL(f *testing.F) {
	fuzzReader(f, "jsonl", jsonl.Read, `{"game":"cube:players=3","moves":["000R"],"times":[3],"over":true,"loser":2,"reason":"time","clock":"5m+1s"}`)
}

func FuzzTranscript(f *testing.F) {
	fuzzReader(f, "text", text.ReadTranscripts, "Game: cube:players=3\nB: \"a\\n\"\nClock: 5m\nMoves: 000R\nResult: B loses, time")
}

func FuzzList(f *testing.F) {
	fuzzReader(f, "text", text.ReadLists, "1. f5 d6\n2. c3 d3 34-30\nf5d6\n", beforePass+" PA e3", "0,0, 1,-1\n5 6", "XO-/-X-/--- O; a2:+1\nc3")
}

func FuzzPastedText(f *testing.F) {
	seeds := []string{"Black: f5\nW[d6] ●c3\nWhite resigns", "8/8/8/3ppp2/3Pp3/8/8/8 w", "http://a.org/?game=five&moves=e5+e6"}
	for _, file := range []string{"diagram-1", "labelled-moves-1", "link-1", "numbered-columns-1", "position-spelling-1", "resign-1", "sensei-1"} {
		seeds = append(seeds, readSample(f, file+".txt"))
	}
	fuzzReader(f, "text", text.ReadLists, seeds...)
}

func FuzzTable(f *testing.F) {
	fuzzReader(f, "text", text.ReadTable, readSample(f, "csv-1.csv"), "black;notes;moves;score\nAna;\"a\n\"\"b\";f5 d6 c3;20-44")
}

func FuzzQuest(f *testing.F) { fuzzReader(f, "pgn", quest.Read, readSample(f, "quest-1.json")) }

func FuzzEgaroucid(f *testing.F) {
	fuzzReader(f, "pgn", egaroucid.Read, readSample(f, "egaroucid-1.json"))
}

func FuzzSGF(f *testing.F) {
	fuzzReader(f, "sgf", sgf.Read, "(;GM[4]CA[gb2312]SZ[15:9]RU[4]TM[60]OT[3 fischer]AB[ia:ib]PL[B]"+doubleThree+"C[5ms\nwhy]LB[aa:A]TR[ab:bb]TE[2](;W[])(;W[tt]))")
}

func FuzzPGN(f *testing.F) {
	fuzzReader(f, "pgn", pgn.Read, "[Variant \"tictactoe\"][FEN \"X--/---/--- O\"]\n[TimeControl \"60+1\"]\n1... b2 {x [%label a1 \"A\"]} (c3 $1) 2. c1! ; y\n1/2-1/2", playOKTop+"1. h8 i9 2. g8 black 3. i8 (j9) 1-0")
}

func FuzzGGF(f *testing.F) {
	fuzzReader(f, "ggf", ggf.Read, "1 (;GM[Othello]DT[2003.12.15_12:33:18.MST]TI[05:00//02:00]TY[8r]RE[+2.000]"+crossed+"B[d3/1/0.01]W[c5];)")
}

func FuzzPSQ(f *testing.F) {
	fuzzReader(f, "psq", psq.Read, "Piskvorky 20x20, 7:7, 1\n10,10,456\n11,12\na.exe\nb.zip\n15\n2,Caro\n")
}

func FuzzWTHOR(f *testing.F) {
	f.Add([]byte(wthorFile(2, twoMoves, []byte{0, 0, 0, 0, 0, 0, 64, 64, 34, 33, 32, 24, 15, 64, 74, 35, 46})))
	f.Fuzz(func(t *testing.T, data []byte) {
		if wthor.Opens(data) {
			for got := range wthor.Read(bytes.NewReader(data), nil, "") {
				requireSound(t, got, "pgn")
			}
		}
	})
}

func FuzzRIF(f *testing.F) { fuzzReader(f, "sgf", rif.Read, fiveFiles["rif"]) }

func FuzzSav(f *testing.F) { fuzzReader(f, "sgf", yixin.ReadSav, savFile, "15\n2\n1\n6 8\n") }

func FuzzRec(f *testing.F) { fuzzReader(f, "psq", psq.ReadRec, recFile) }

func FuzzCCGC(f *testing.F) {
	fuzzReader(f, "sgf", ccgc.Read, ccgcFile, "{[C5]["+strings.Repeat("a", 300)+"];B(H,8)}")
}

func FuzzPos(f *testing.F) {
	f.Add([]byte("\x03\x70\x00\xe0"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for got := range yixin.ReadPos(bytes.NewReader(data), nil) {
			requireSound(t, got, "sgf")
		}
	})
}

func FuzzRenLib(f *testing.F) {
	f.Add([]byte(branchedLib))
	f.Add([]byte("\x78\x20p\xfd\x00\x80\x69\x40\x01\x43\x00\x01A\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for got := range renlib.Read(bytes.NewReader(data), nil, nil) {
			if requireSound(t, got, "sgf"); got.Err != nil {
				continue
			}
			nodes, _ := countTree(got.Record.Tree())
			if again, _ := countTree(load(t, mustWrite(t, "renlib", got.Record), "").sound(t)[0].Tree()); again != nodes {
				t.Fatalf("%d nodes come back as %d", nodes, again)
			}
		}
	})
}

// FuzzAnyFile covers the telling of encodings and formats.
func FuzzAnyFile(f *testing.F) {
	for _, clean := range cleanFiles(f, "Zoë", "小明") {
		f.Add([]byte("A title\r\n" + clean))
	}
	f.Add([]byte("f5d6\n(;GM[2];B[fe])[Event \"?\"]\nf5 *\nGame: five\nResult: draw\n"))
	f.Add([]byte("\xff\xfef\x005\x00"))
	f.Add([]byte("(;GM[1]CA[Big5]PB[\xa4\x70\xa9\xfa];B[hh])"))
	f.Fuzz(func(t *testing.T, data []byte) {
		read := loadFrom(t, bytes.NewReader(data), "")
		if len(read.records)+len(read.errors) == 0 {
			t.Fatal("the file gave neither a game nor an error")
		}
		for _, got := range read.records {
			elementsOf(t, mustWrite(t, "svg", got))
		}
	})
}
