package web

import (
	"testing"

	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/games/swap2"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

func withSwap2(setup session.Setup) session.Setup {
	setup.Swap2 = true
	return setup
}

func (r testRoom) choice(choice opening.Choice) session.Action {
	return r.now(session.Decide, "").Deciding(opening.Decision{Choice: choice})
}

func TestSwap2Online(t *testing.T) {
	site := newSite(t, shared)
	ana, bo := site.online(withSwap2(setupOf("five", "human:name=Ana", "invited")))
	ana.play("a1")
	bo.refused(bo.actions(), bo.now(session.Move, "b1"), "conflict", "not that player's turn")
	ana.play("b1", "c1")
	ana.do(session.Undo)
	site.restart()
	due := bo.look()
	expect(t, "the choice", []any{due.Actor, due.Stage, due.Choices, due.Can, due.Board.Legal}, `[2,"first-choice",["black","white","add"],["decide","undo","resign","draw","abort","decline"],[]]`)
	bo.refused(bo.actions(), bo.now(session.Move, "d1"), "invalid", "A choice is due")
	ana.refused(ana.actions(), ana.choice(swap2.Black), "conflict", "not that player's turn")
	taking := bo.choice(swap2.Black)
	bo.act(taking)
	bo.act(taking)

	site.restart()
	swapped := ana.look()
	expect(t, "after the swap", []any{swapped.Seats[1].Name, swapped.Seats[1].Mine, swapped.Status, swapped.Offer}, `["Ana",true,"Ana (White) to move.",null]`)
	alternate("d1 e1", ana, bo)
	ana.do(session.Resign)
	expect(t, "the winner", bo.look().Record.Winner, "1")

	ana.do(session.Rematch)
	bo.do(session.Rematch)
	again := bo.look()
	expect(t, "the rematch", []any{again.Stage, again.Actor, again.Seats[0].Mine}, `["setting",1,true]`)
}

func TestSwap2SeriesCountsByPlayer(t *testing.T) {
	room := newSite(t).visitor().create(timed(withSwap2(setupOf("five", "human:name=Ana", "human:name=Bo")), "2m", 2))
	room.play("a1", "b1", "c1")
	room.act(room.choice(swap2.Black))
	room.do(session.Resign)
	score := room.look().Series
	expect(t, "after Ana resigned as White", []any{score.Seats, score.Wins, score.Results}, `[[2,1],[0,1],[2]]`)
	room.do(session.Next)
	expect(t, "the second game", room.look().Status, "Swap2: Bo to set stone 1 of 3, a black one.")
}

func TestSwap2AgainstTheComputer(t *testing.T) {
	room := newSite(t).visitor().create(withSwap2(setupOf("gomoku", "smart:level=1", "human")))
	seen := room.watch()
	seen.until(atPly(3))
	if hint := ask[service.Advice](room.testVisitor, "POST /rooms/"+room.id+"/hint", nil); hint.Move != "" || hint.Text == "" {
		t.Errorf("the hint for a choice is %+v", hint)
	}
	room.act(room.choice(swap2.Black))
	expect(t, "the computer's move as White", seen.until(atPly(4)).Seats[0].Mine, "true")
	room.do(session.Undo)
	expect(t, "after an undo", []any{room.look().Stage, room.look().Seats[1].Mine}, `["first-choice",true]`)
}

func TestSwap2IsRefusedWhereItMakesNoSense(t *testing.T) {
	visitor := newSite(t).visitor()
	visitor.refused("POST /rooms", withSwap2(setupOf("othello", "human", "human")), "invalid", "not for othello")
	visitor.refused("POST /rooms", timed(withSwap2(setupOf("tictactoe", "human", "human")), "2m", 2), "invalid", "not for tictactoe")
	late := withSwap2(setupOf("five", "human", "human"))
	late.Moves = []string{"e5"}
	visitor.refused("POST /rooms", late, "invalid", "empty board")
}
