package service

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/session"
)

func TestAFrameHoldsTheSameRoomAsAnAnswer(t *testing.T) {
	for _, name := range catalog.Names() {
		owner, time := session.Visitor{ID: "ana"}, &clock.Fake{}
		state, err := session.Begin(session.Setup{Place: session.Place{Game: name}, Players: make([]session.Participant, 2)}, owner, words.English(), time.Now())
		if err != nil {
			t.Fatal(err)
		}
		snapshot := &Snapshot{State: state, Time: time, Story: []words.Message{words.Text("<&>")}}
		var frame bytes.Buffer
		snapshot.Encode(func(encoder *FrameEncoder) { encoder.Write(&frame, owner, words.English()) })
		answer, _ := json.Marshal(Frame{new(snapshot.For(owner, words.English()))})
		var got, want any
		if err := cmp.Or(json.Unmarshal(frame.Bytes(), &got), json.Unmarshal(answer, &want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v\n%s\n%s", name, err, frame.Bytes(), answer)
		}
	}
}
