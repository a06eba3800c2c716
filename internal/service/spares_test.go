package service

import (
	"testing"

	"github.com/parlor-games/parlor/internal/core/engine"
)

func TestSpareEngineServesOnlyItsOwnGame(t *testing.T) {
	var kept spares
	searcher := &struct{ engine.Engine }{}
	kept.put("othello", searcher)
	if kept.take("othello") != searcher || kept.take("othello") != nil {
		t.Error("an engine must serve its own game, once")
	}
	kept.put("othello", searcher)
	if kept.take("cube") != nil || kept.take("othello") != nil {
		t.Error("an engine must give way to one of another game")
	}
}
