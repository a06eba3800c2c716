package local_test

import (
	"testing"

	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/service/local"
)

func TestAStudyIsEditedInTwoTabsAndMovesToAnotherBrowser(t *testing.T) {
	disk := &local.Memory{}
	first, second, elsewhere := openTab(t, disk), openTab(t, disk), openTab(t, &local.Memory{})
	study := "/studies/" + ask[service.Study](first, "POST /studies?title=Tiger", "f5 d6 c3").ID
	ask[service.Study](second, "POST "+study+"/edits", `{"revision":1,"edits":[{"op":"add","path":["f5","f6"]}]}`)
	merged := ask[service.Study](first, "POST "+study+"/edits", `{"revision":1,"edits":[{"op":"add","path":["f5","f4"]}]}`)
	first.equal("variations", len(merged.Record.Variations), 2)

	first.try("DELETE "+study, "")
	second.equal("a deleted study", second.refusal("GET "+study, ""), service.NotFound)
	ask[service.Study](second, "POST "+study+"/restore", "")

	file := first.try("GET /export?format=jsonl&studies=true", "").Content
	ask[service.Imported](elsewhere, "POST /library", string(file))
	moved := ask[service.Studies](elsewhere, "GET /studies", "").Studies[0]
	elsewhere.equal("the study", []any{moved.Name, moved.Moves, len(elsewhere.library())}, []any{"Tiger", 5, 0})
}

func TestUndoingAnImportTakesItsUnchangedStudies(t *testing.T) {
	tab := openTab(t, &local.Memory{})
	named := func(name string) string { return `{"game":"tictactoe","moves":["b2"],"study":"` + name + `"}` + "\n" }
	ask[service.Imported](tab, "POST /library?import=other", named("Other"))
	added := ask[service.Imported](tab, "POST /library?import=one", named("Edited")+named("Untouched")).Studies
	ask[service.Study](tab, "POST /studies/"+added[0]+"/edits", `{"revision":1,"edits":[{"op":"add","path":["a1"]}]}`)

	ask[service.Deleted](tab, "DELETE /imports/one", "")
	tab.equal("the untouched study", tab.refusal("GET /studies/"+added[1], ""), service.NotFound)
	tab.equal("the others", len(ask[service.Studies](tab, "GET /studies", "").Studies), 2)
}
