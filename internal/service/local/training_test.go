package local_test

import (
	"testing"

	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/service/local"
)

func TestAReviewIsKeptUntilItsGameIsDeleted(t *testing.T) {
	disk := new(local.Memory)
	first, second := openTab(t, disk), openTab(t, disk)
	first.play(first.open(`"game":"tictactoe",`+twoPeople), 0, "b2 b1 a1 c3 a3 c1 a2")
	training := func() service.Training { return ask[service.Training](second, "GET /training", "") }
	second.equal("unreviewed", len(training().Unreviewed), 1)
	ask[any](first, "POST /library/1/review", "")
	ask[any](first, "POST /library/1/side", `{"seat":2}`)
	second.equal("puzzles", len(training().Progress.Puzzles), 1)
	ask[any](first, "DELETE /library/1", "")
	second.equal("after deleting", training(), service.Training{Games: []string{}, Unreviewed: []service.Game{}, Unclaimed: []service.Game{}, Drills: []service.ListedDrill{}})
}

func TestADrillIsKeptAndHiddenWithItsStudy(t *testing.T) {
	disk := new(local.Memory)
	first, second := openTab(t, disk), openTab(t, disk)
	study := "/studies/" + ask[service.Study](first, "POST /studies", "f5d6c3").ID
	ask[any](first, "POST "+study+"/drill/answer", `{"seat":1,"move":"f5"}`)
	ask[any](first, "POST "+study+"/drill/answer", `{"seat":1,"moves":["f5","d6"]}`)
	drills := func() []service.ListedDrill { return ask[service.Training](second, "GET /training", "").Drills }
	second.equal("sides, and what is due", []int{len(drills()), drills()[0].Due}, []int{1, 1})
	ask[any](first, "DELETE "+study, "")
	second.equal("sides once it is deleted", len(drills()), 0)
}
