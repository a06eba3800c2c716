package web

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

type gamePage struct {
	Games []service.Game
	Total int
}

// recordLine is a finished game of tic-tac-toe, as a line of jsonl.
func recordLine(winner string, day int) string {
	return fmt.Sprintf(`{"format":1,"game":"tictactoe","start":"---/---/--- X","players":[{"name":%q},{"name":"Bo"}],`+
		`"moves":["b2","a1","b1","c1","b3"],"over":true,"winner":1,"date":"2026-03-%02dT10:00:00Z"}`+"\n", winner, day)
}

func TestLibrary(t *testing.T) {
	visitor := newSite(t).visitor()
	file := recordLine("Ana", 1) + recordLine("Cy", 2) + "{broken\n" + recordLine("Ana", 3)
	first, second := ask[service.Imported](visitor, "POST /library?name=club.jsonl", file), ask[service.Imported](visitor, "POST /library", file)
	expect(t, "imports", []int{first.Added, first.Refused, second.Added, second.Known}, `[3,1,0,3]`)
	if !strings.HasPrefix(first.Problems[0], "club.jsonl, game 3: ") {
		t.Errorf("got the problem %q", first.Problems[0])
	}

	page := ask[gamePage](visitor, "GET /library?player=ana&offset=1&limit=1", nil)
	expect(t, "page", []any{page.Total, len(page.Games), page.Games[0].ID, page.Games[0].Status}, `[2,1,1,"Ana (X) wins with the line b1, b2, b3."]`)
	expect(t, "since", ask[gamePage](visitor, "GET /library?since=2026-03-02", nil).Total, "2")
	visitor.refused("GET /library?since=yesterday", nil, "invalid", "is no date")
	visitor.refused("GET /library?limit=1000", nil, "invalid", "from 1 to 100")

	expect(t, "exported by id", strings.Count(visitor.must("GET /export?format=jsonl&ids=1,3", nil), "Ana"), "2")
	expect(t, "exported by filter", strings.Count(visitor.must("GET /export?format=jsonl&player=cy", nil), "\n"), "1")
	visitor.refused("GET /export?format=ggf", nil, "invalid", "cannot hold")
	visitor.refused("GET /export?format=doc", nil, "invalid", "choose jsonl")

	visitor.must("DELETE /library/2", nil)
	visitor.refused("GET /library/2", nil, "not-found", "no game 2")
	visitor.refused("DELETE /library/2", nil, "not-found", "no game 2")
	visitor.refused("GET /library/two", nil, "invalid", "id of a game")
	visitor.refused("POST /library/1/room", nil, "invalid", "over")
}

func TestEveryFormatIsWrittenAndRead(t *testing.T) {
	visitor := newSite(t).visitor()
	othello := ask[service.FileGames](visitor, "POST /read", "f5d6c3").Games[0].Record
	gomoku := ask[service.FileGames](visitor, "POST /read?game=gomoku", "h8 i9 h9").Games[0].Record
	for _, format := range formats.Writable() {
		written := othello
		if format == "psq" || format == "renlib" {
			written = gomoku
		}
		file := visitor.must("POST /convert?format="+format, written)
		if format == "svg" {
			expect(t, "a picture", strings.Contains(file, "<svg"), "true")
			continue
		}
		expect(t, format, fmt.Sprint(ask[service.FileGames](visitor, "POST /read", file).Games[0].Record.Moves), fmt.Sprint(written.Moves))
	}
	expect(t, "games stored", ask[gamePage](visitor, "GET /library", nil).Total, "0")
}

// wthorFile has one game, whose players and tournament have the number 0.
func wthorFile() string {
	wthor := make([]byte, 16+68)
	copy(wthor, []byte{20, 26, 1, 1})
	binary.LittleEndian.PutUint32(wthor[4:], 1)
	binary.LittleEndian.PutUint16(wthor[10:], 2026)
	wthor[12] = 8
	copy(wthor[16+6:], []byte{40, 40, 56, 64, 33})
	return string(wthor)
}

func TestBinaryFileIsRead(t *testing.T) {
	read := ask[service.FileGames](newSite(t).visitor(), "POST /read", wthorFile())
	if len(read.Games) != 1 {
		t.Fatalf("got %+v", read)
	}
	expect(t, "moves", read.Games[0].Record.Moves, `["f5","d6","c3"]`)
}

func TestLongFileIsReadInPart(t *testing.T) {
	read := ask[service.FileGames](newSite(t).visitor(), "POST /read", recordLine("Ana", 1)+strings.Repeat("{broken\n", 50)+strings.Repeat(recordLine("Ana", 1), 200))
	expect(t, "counts", []int{len(read.Games), len(read.Problems), read.Refused, len(read.Warnings)}, `[200,20,50,1]`)
}

func TestVisitorImportsAsTheHostDoes(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		file := strings.Repeat(recordLine("Ana", 1), 12)
		for _, visitor := range []*testVisitor{site.host(), site.visitor(), site.visitor()} {
			first, second := ask[service.Imported](visitor, "POST /library", file), ask[service.Imported](visitor, "POST /library", file)
			expect(t, "imports", []int{first.Added, first.Known, second.Added, second.Known}, `[12,0,0,12]`)
			expect(t, "games", ask[gamePage](visitor, "GET /library", nil).Total, "12")
		}
	})
}

func TestRemarksNameNoFlag(t *testing.T) {
	visitor := newSite(t).visitor()
	for _, each := range [][3]string{
		{"", "0,0, 1,1, -1,2", "choose one for it"},
		{"", "d4 a1 b2", "read as Othello, but you can choose another"},
		{"", "h8 i9 j8", "such as Renju"},
		{"", "(;GM[2]PB[Ren\xe9])", "choose the right one"},
		{"", "(;GM[1]SZ[19]KM[6.5])", "a game of Go"},
		{"?encoding=latin1", "(;GM[2]PB[Ren\xe9])", `"René"`},
		{"?from=list", "Game: final\nf5d6", `["f5","d6"]`},
		{"", "(;GM[4]SZ[15];B[hh])", "such as Renju"},
		{"?game=renju", recordLine("Ana", 1), "your choice of renju"},
	} {
		if answer := visitor.must("POST /read"+each[0], each[1]); !strings.Contains(answer, each[2]) || strings.Contains(answer, " --") {
			t.Errorf("%s: got %.400s, want %q", each[1], answer, each[2])
		}
	}
}

func TestDatesAreTheVisitors(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.must("POST /library", "(;GM[2]DT[2025-03-09T22:00:00Z];B[fe])")
	for zone, day := range map[string]string{"Asia/Tokyo": "2025-03-10", "America/Lima": "2025-03-09"} {
		if file := visitor.must("GET /export?format=sgf&since="+day+"&until="+day+"&zone="+zone, nil); !strings.Contains(file, "DT["+day+"]") {
			t.Errorf("in %s: %s", zone, file)
		}
	}
	// These zones are 25 hours apart, so they never share a day.
	daily := func(zone string) string {
		return ask[service.Collection](visitor, "GET /puzzles/othello?zone="+zone, nil).Daily.ID
	}
	if east, west := daily("Pacific/Kiritimati"), daily("Pacific/Pago_Pago"); east == west {
		t.Errorf("both have puzzle %s", east)
	}
}

func TestGameIsSafeToDeleteTwiceAtOnce(t *testing.T) {
	room := newSite(t).visitor().create(setupOf("five", "human", "human"))
	room.play("e5")
	var requests sync.WaitGroup
	for range 8 {
		requests.Go(func() {
			if status, answer := room.send("DELETE /library/1", nil); status >= http.StatusInternalServerError {
				t.Errorf("got %d %s", status, answer)
			}
		})
	}
	requests.Wait()
	room.refused("GET /library/1", nil, "not-found", "no game 1")
}

func TestDamagedLibraryIsExportedAsFarAsItCanBeRead(t *testing.T) {
	const games, pageSize = 100, 4096
	place := storetest.SQLite(t)
	sound := newSite(t, onStore(storetest.Open(t, place)))
	var file strings.Builder
	for number := range games {
		file.WriteString(recordLine(fmt.Sprintf("Player %d.", number), 1))
	}
	sound.host().must("POST /library", file.String())
	sound.server.Load().Close()
	_ = sound.config.Store.Close()

	path := filepath.Join(place.Folder, store.FileName)
	content, _ := os.ReadFile(path)
	for page := range slices.Chunk(content, pageSize) {
		if bytes.Contains(page, []byte("Player 50.")) {
			clear(page)
		}
	}
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	host := newSite(t, onStore(storetest.Open(t, place))).host()
	written := strings.Count(host.must("GET /export?format=jsonl", nil), "\n")
	told := ask[service.ExportSummary](host, "GET /export/summary?format=jsonl", nil)
	if written < games/2 || told.Written != written || told.LeftOut != games-written || len(told.Remarks) != 1 || !strings.Contains(told.Remarks[0], "is damaged") {
		t.Errorf("the file has %d games, and its summary is %+v", written, told)
	}
}
