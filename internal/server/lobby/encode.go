package lobby

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/service"
)

// Encoding rooms is most of a busy server's work and garbage, and a board's
// legal moves are most of that. So a board is encoded once, into a used buffer.

var (
	boards  = sync.Pool{New: func() any { return new(view.Board) }}
	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

// encoding is what the viewers of a snapshot share. The first who needs it makes it.
type encoding struct {
	once  sync.Once
	board *bytes.Buffer
	err   error
	// told is in that first viewer's language.
	told narration
	// readers counts the watchers that have yet to send the snapshot.
	readers atomic.Int32
}

// JSON is the [View] of one visitor. It holds nothing that identifies anyone.
func (s *Snapshot) JSON(visitor service.Visitor, language *words.Language) (json.RawMessage, error) {
	var text bytes.Buffer
	err := s.WriteJSON(&text, visitor, language)
	return text.Bytes(), err
}

// WriteJSON adds [Snapshot.JSON] to a buffer.
func (s *Snapshot) WriteJSON(text *bytes.Buffer, visitor service.Visitor, language *words.Language) error {
	s.once.Do(func() {
		s.board, s.told = buffers.Get().(*bytes.Buffer), s.narrate(language)
		s.board.Reset()
		s.err = s.writeBoard(s.board)
	})
	if s.err != nil {
		return s.err
	}
	told := s.told
	if told.language != language {
		told = s.narrate(language)
	}
	if err := writeUnclosed(text, s.viewWithoutBoard(visitor, told)); err != nil {
		return err
	}
	text.WriteString(`,"board":`)
	text.Write(s.board.Bytes())
	return text.WriteByte('}')
}

// sent tells that one more watcher is done with the snapshot.
func (s *Snapshot) sent() {
	if s.readers.Add(-1) == 0 && s.board != nil {
		buffers.Put(s.board)
	}
}

func (s *Snapshot) writeBoard(text *bytes.Buffer) error {
	board := boards.Get().(*view.Board)
	defer boards.Put(board)
	s.state.Draw(board)
	if err := writeUnclosed(text, struct {
		*view.Board
		Legal struct{} `json:"legal,omitzero"`
	}{Board: board}); err != nil {
		return err
	}
	text.WriteString(`,"legal":[`)
	for index := range board.Legal {
		if index > 0 {
			text.WriteByte(',')
		}
		if err := writeStep(text, &board.Legal[index]); err != nil {
			return err
		}
	}
	text.WriteString(`]}`)
	return nil
}

// writeStep spells out a plain placement, of which a board has hundreds, in a fifth of the encoder's time.
func writeStep(text *bytes.Buffer, step *view.Step) error {
	needsCare := func(letter rune) bool { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') }
	if len(step.Flips)+len(step.Direction)+len(step.Lane) > 0 || strings.ContainsFunc(string(step.Move), needsCare) {
		err := writeUnclosed(text, step)
		text.WriteByte('}')
		return err
	}
	plain := append(append(text.AvailableBuffer(), `{"move":"`...), step.Move...)
	text.Write(append(strconv.AppendInt(append(plain, `","cell":`...), int64(step.Cell), 10), '}'))
	return nil
}

// writeUnclosed writes an object without its last brace.
func writeUnclosed(text *bytes.Buffer, object any) error {
	err := json.NewEncoder(text).Encode(object)
	if err == nil {
		text.Truncate(text.Len() - len("}\n"))
	}
	return err
}
