package service

import (
	"bytes"
	"encoding/json"
	"strconv"
	"sync"

	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
)

// Frames are most of a busy server's work and garbage, and a board's legal
// moves are most of a frame. So a snapshot's board is encoded once for all its viewers.

var encoders = sync.Pool{New: func() any { return new(FrameEncoder) }}

// FrameEncoder writes the frames of one snapshot.
type FrameEncoder struct {
	snapshot *Snapshot
	board    view.Board
	text     bytes.Buffer
}

// Encode lends an encoder for the length of a call.
func (s *Snapshot) Encode(use func(*FrameEncoder)) {
	encoder := encoders.Get().(*FrameEncoder)
	defer encoders.Put(encoder)
	encoder.snapshot = s
	s.State.Game.Draw(&encoder.board)
	encoder.text.Reset()
	encoder.encodeBoard()
	use(encoder)
}

// Write adds a visitor's [Frame] to a buffer.
func (e *FrameEncoder) Write(frame *bytes.Buffer, visitor session.Visitor, language *words.Language) {
	frame.WriteString(`{"room":`)
	writeUnclosed(frame, new(e.snapshot.withoutBoard(visitor, language)))
	frame.WriteString(`,"board":`)
	frame.Write(e.text.Bytes())
	frame.WriteString("}}")
}

// encodeBoard spells out plain placements, of which a board has hundreds, in a fifth of the encoder's time.
func (e *FrameEncoder) encodeBoard() {
	writeUnclosed(&e.text, struct {
		*view.Board
		Legal struct{} `json:"legal,omitzero"`
	}{Board: &e.board})
	e.text.WriteString(`,"legal":[`)
	for index := range e.board.Legal {
		if index > 0 {
			e.text.WriteByte(',')
		}
		step := &e.board.Legal[index]
		if _, _, onGrid := notation.GridPoint(step.Move); onGrid && len(step.Flips)+len(step.Direction)+len(step.Lane) == 0 {
			plain := append(append(e.text.AvailableBuffer(), `{"move":"`...), step.Move...)
			e.text.Write(strconv.AppendInt(append(plain, `","cell":`...), int64(step.Cell), 10))
		} else {
			writeUnclosed(&e.text, step)
		}
		e.text.WriteByte('}')
	}
	e.text.WriteString(`]}`)
}

// writeUnclosed writes an object without its last brace.
func writeUnclosed(text *bytes.Buffer, object any) {
	_ = json.NewEncoder(text).Encode(object) // Neither a board nor a room holds what cannot be encoded.
	text.Truncate(text.Len() - len("}\n"))
}
