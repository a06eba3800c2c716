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
	second.equal("after deleting", training(), service.Training{Games: []string{}, Unreviewed: []service.Game{}, Unclaimed: []service.Game{}})
}
