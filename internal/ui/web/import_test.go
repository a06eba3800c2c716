package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
	"github.com/parlor-games/parlor/internal/storage/storetest"
)

func TestImportIsShownStoredAndUndone(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		names := fmt.Sprintf("%16s%-20s%16s%-26s", "", "Heiberg", "", "World")
		const beside = "beside=WTH.JOU:36/WTH.TRN:42"
		for _, visitor := range []*testVisitor{site.host(), site.visitor()} {
			total := func(query string) int { return ask[gamePage](visitor, "GET /library?"+query, nil).Total }
			bare := ask[service.Preview](visitor, "POST /library/preview", wthorFile())
			expect(t, "advice", strings.Contains(bare.Warnings[0], "choose the .trn file"), "true")
			shown := ask[service.Preview](visitor, "POST /library/preview?"+beside, names+wthorFile())
			expect(t, "shown", []any{shown.Counts, shown.First.Record.Event, shown.Warnings, total("")}, `[{"othello":1},"World",[],0]`)

			visitor.must("POST /library", wthorFile())
			visitor.must("POST /library?import=one&"+beside, names+wthorFile())
			visitor.must("POST /library?import=one", recordLine("Ana", 1))
			expect(t, "stored", []int{total(""), total("player=heib")}, `[2,1]`)
			expect(t, "undone by a stranger", ask[service.Deleted](site.visitor(), "DELETE /imports/one", nil).Deleted, "0")
			expect(t, "undone", ask[service.Deleted](visitor, "DELETE /imports/one", nil).Deleted, "1")
			expect(t, "left", []int{total(""), total("player=heib")}, `[1,0]`)

			visitor.refused("POST /library?import=a-b", wthorFile(), "invalid", "64 letters")
			visitor.refused("POST /read?beside=WTH.JOU:999", wthorFile(), "invalid", "beside")
		}
	})
}

func TestListIsDeletedButForGamesThatVisitorsPlay(t *testing.T) {
	storetest.Run(t, func(t *testing.T, db *store.Store) {
		site := newSite(t, shared, onStore(db))
		host, guest := site.host(), site.visitor()
		for _, visitor := range []*testVisitor{host, guest} {
			room := visitor.create(setupOf("tictactoe", "human", "human"))
			alternate("b2", room)
		}
		host.must("POST /library", recordLine("Ana", 1))
		visited := func(visitor *testVisitor, id string) bool {
			return ask[service.Game](visitor, "GET /library/"+id, nil).Visited
		}
		expect(t, "visited", []bool{visited(host, "1"), visited(host, "2"), visited(guest, "2"), visited(host, "3")}, `[false,true,false,false]`)

		host.refused("DELETE /library", nil, "conflict", "total is 3")
		host.refused("DELETE /library?reslut=unfinished&total=2", nil, "conflict", "total is 3")
		expect(t, "deleted", ask[service.Deleted](host, "DELETE /library?result=unfinished&total=2", nil).Deleted, "1")
		host.refused("GET /library/1", nil, "not-found", "no game 1")
		expect(t, "left", ask[gamePage](host, "GET /library", nil).Total, "2")
		expect(t, "the host's rooms", strings.Contains(host.must("GET /rooms", nil), `"id"`), "false")
	})
}

func TestExportTellsWhatItLeavesOut(t *testing.T) {
	host := newSite(t).host()
	host.must("POST /library", strings.Repeat(recordLine("Ana", 1), 101))
	host.must("POST /library", "f5d6c3")
	for format, want := range map[string]string{"svg": "[100,2,1]", "pgn": "[1,101,1]", "psq": "[0,102,1]", "jsonl": "[102,0,0]"} {
		summary := ask[service.ExportSummary](host, "GET /export/summary?format="+format, nil)
		expect(t, format, []int{summary.Written, summary.LeftOut, len(summary.Remarks)}, want)
	}
}

func TestConvertTakesAResult(t *testing.T) {
	visitor := newSite(t).visitor()
	file := visitor.must("POST /convert?format=text&result=O+wins,+resignation", "f5d6c3")
	expect(t, "the result is written", strings.Contains(file, "Result: O wins, resignation"), "true")
	visitor.refused("POST /convert?format=text&result=maybe", "f5d6c3", "invalid", "maybe")
}
