package web

import (
	"fmt"
	"testing"

	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
)

func TestTheHostRunsAnEventOverTheBoard(t *testing.T) {
	site := newSite(t, shared)
	host, terms := site.host(), club.NewEvent{Name: "Cup", Game: "othello", System: event.Swiss, Players: "Name\tClass\nAna\t4b\n=Bo\t4b\nCy\t5a\n"}
	path := fmt.Sprint("/events/", ask[event.Sheet](host, "POST /events", terms).ID)
	host.refused("POST /events", terms, service.Conflict, "already an event")
	host.refused("GET /events/cup", nil, service.NotFound, "no such event")
	changes := "POST " + path + "/changes"

	host.must(changes, `{"action":"pair"}`)
	expect(t, "round 1, asked for twice", ask[event.Sheet](host, changes, `{"action":"pair"}`).Pairings, `[{"round":1,"boards":[{"board":1,"players":["Ana","=Bo"]}],"byes":["Cy"]}]`)
	for _, change := range []string{`"unpair"`, `"add","player":"Di"`, `"rename","player":"di","new_name":"Dí"`, `"pair"`} {
		host.must(changes, `{"action":`+change+`}`)
	}
	host.refused(changes, `{"action":"result","round":1,"board":1,"result":"1-0","players":["Ana","=Bo"]}`, service.Conflict, "other players")
	host.refused(changes, `{"action":"result","round":1,"board":3,"result":"1-0"}`, service.NotFound, "no board 3")
	host.refused(changes, `{"action":"result","round":1,"board":1,"result":"won"}`, service.Invalid, "not a result")
	host.refused(changes, `{"action":"shuffle"}`, service.Invalid, "action")
	for _, change := range []string{
		`"result","round":1,"board":1,"result":"40-24","players":["Ana","Cy"]`, `"result","round":1,"board":2,"result":"-+"`,
		`"withdraw","player":"Dí"`, `"rounds","round":1`,
	} {
		host.must(changes, `{"action":`+change+`}`)
	}
	expect(t, "finished", ask[club.EventList](host, "GET /events", nil).Events[0].Finished, "true")
	expect(t, "the file", host.must("GET "+path+"/csv", nil),
		"\uFEFFplace,player,points,brightwell,buchholz,withdrawn\n1,Ana,1,40,0,false\n2,'=Bo,1,38,0,false\n3,Cy,0,30,1,false\n4,Dí,0,6,1,true\n")
	host.must("DELETE "+path, nil)
	expect(t, "events", ask[club.EventList](host, "GET /events", nil).Events, "[]")
}

func TestAnOnlineEventIsNotChangedByHand(t *testing.T) {
	site := newSite(t, shared)
	online, err := site.config.Store.CreateEvent(t.Context(), event.Event{Name: "Blitz", Terms: event.Terms{Game: "othello", System: event.Arena, Online: true}})
	if err != nil {
		t.Fatal(err)
	}
	site.host().refused(fmt.Sprint("POST /events/", online.ID, "/changes"), `{"action":"add","player":"Ana"}`, service.Conflict, "played online")
}
