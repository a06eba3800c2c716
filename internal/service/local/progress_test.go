package local_test

import (
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/service/local"
)

func TestProgressMovesToAnotherBrowser(t *testing.T) {
	const saveAll = "GET /export?format=jsonl&studies=true"
	here, elsewhere := openTab(t, &local.Memory{}), openTab(t, &local.Memory{})
	ask[service.Study](here, "POST /studies?title=Mine", "f5 f6")
	drilled := ask[service.Study](here, "POST /studies?title=Mine", "f5 d6 c3").ID
	ask[service.DrillLine](here, "POST /studies/"+drilled+"/drill/answer", `{"seat":1,"moves":[],"move":"f5"}`)
	here.try("POST /puzzle/answer", `{"game":"tictactoe","id":"1","move":"a2"}`)
	here.try("POST /puzzle/answer", `{"game":"othello","lesson":"1","move":"b5"}`)

	file := string(here.try(saveAll, "").Content)
	_, learned, _ := strings.Cut(file, `{"format":1,"progress"`)
	here.equal("solved and drilled", []int{strings.Count(learned, `"solved"`), strings.Count(learned, `"run":1`)}, []int{2, 1})
	for range 2 {
		imported := ask[service.Imported](elsewhere, "POST /library", file)
		elsewhere.equal("imported", []any{imported.Added, imported.Refused, imported.Progress}, []any{0, 0, true})
		_, moved, _ := strings.Cut(string(elsewhere.try(saveAll, "").Content), `{"format":1,"progress"`)
		elsewhere.equal("the progress", moved, learned)
	}
}

func TestMadeUpProgressIsNotStored(t *testing.T) {
	tab := openTab(t, &local.Memory{})
	imported := ask[service.Imported](tab, "POST /library", `{"progress":{"collection":"tictactoe","solved":["none"]}}
{"progress":{"collection":"chess","solved":["1"]}}
{"progress":{"study":"Mine","cards":[{"key":"1","seat":1,"run":-3}]}}`)
	tab.equal("refused", imported.Refused, 1)
	tab.equal("stored", string(tab.try("GET /export?format=jsonl&studies=true", "").Content), "")
}
