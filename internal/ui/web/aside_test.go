package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/core/engine"
)

func TestPanicAsideReachesTheCaller(t *testing.T) {
	defer func() {
		expect(t, "the fault is told", strings.HasPrefix(fmt.Sprint(recover()), "broken"), "true")
	}()
	_ = aside(goHumbly, func() error { panic("broken") })
}

func TestSpareEngineServesOnlyItsOwnGame(t *testing.T) {
	var kept spares
	searcher := &struct{ engine.Engine }{}
	kept.put("othello", searcher)
	expect(t, "for its game, and then again", []bool{kept.take("othello") == searcher, kept.take("othello") == nil}, "[true,true]")
	kept.put("othello", searcher)
	expect(t, "for another, to which it gives way", []bool{kept.take("cube") == nil, kept.take("othello") == nil}, "[true,true]")
}
