package env

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/games"
)

// A message is one of these letters, the length of its body in four bytes, and the body.
const (
	hello     = 'H'
	reset     = 'R'
	step      = 'S'
	positions = 'P'
	refused   = 'E'
)

const (
	protocol   = 1
	maxRequest = 2 * MaxGames
)

// description is the body of hello.
type description struct {
	Protocol   int         `json:"protocol"`
	Game       string      `json:"game"`
	Seats      int         `json:"seats"`
	Shape      []int       `json:"shape"`
	Moves      []game.Move `json:"moves"`
	Symmetries []turned    `json:"symmetries"`
}

// turned says where a symmetry takes each cell and each action.
type turned struct {
	Cells   []int `json:"cells"`
	Actions []int `json:"actions"`
}

// Serve answers requests until its input ends. A bad request is answered with its reason in the
// language, and changes nothing. The seed holds until a reset gives another.
func Serve(ctx context.Context, options Options, seed uint64, language *words.Language, in io.Reader, out io.Writer) error {
	b := newBatch(options)
	defer b.close()
	if err := b.seed(seed); err != nil {
		return err
	}
	kind := byte(hello)
	body, err := json.Marshal(b.describe())
	for err == nil {
		if err = send(out, kind, body); err != nil {
			break
		}
		if kind, body, err = receive(in); err != nil {
			break
		}
		body, err = b.answer(ctx, kind, body)
		if bad, isBad := errors.AsType[badRequest](err); isBad {
			kind, body, err = refused, []byte(language.Explain(bad.error)), nil
		}
	}
	if errors.Is(err, errEnd) {
		return nil
	}
	return err
}

var errEnd = errors.New("end of input")

type badRequest struct{ error }

func refuse(id string, args ...any) error { return badRequest{words.Refusal(id, args...)} }

func send(out io.Writer, kind byte, body []byte) error {
	if _, err := out.Write(binary.LittleEndian.AppendUint32([]byte{kind}, uint32(len(body)))); err != nil {
		return err
	}
	_, err := out.Write(body)
	return err
}

func receive(in io.Reader) (kind byte, body []byte, err error) {
	var head [5]byte
	if _, err = io.ReadFull(in, head[:]); errors.Is(err, io.EOF) {
		return 0, nil, errEnd
	}
	if length := binary.LittleEndian.Uint32(head[1:]); err == nil && length <= maxRequest {
		body = make([]byte, length)
		if _, err = io.ReadFull(in, body); err == nil {
			return head[0], body, nil
		}
	}
	return 0, nil, words.Refusal("env.unreadable")
}

func (b *batch) answer(ctx context.Context, kind byte, body []byte) ([]byte, error) {
	switch {
	case kind == reset:
		return b.frame.bytes, b.answerReset(ctx, body)
	case kind != step && kind != positions:
		return nil, refuse("env.unreadable")
	case b.games[0].position == nil:
		return nil, refuse("env.reset-first")
	case kind == step:
		return b.frame.bytes, b.answerStep(ctx, body)
	}
	texts := make([]string, len(b.games))
	for index := range b.games {
		texts[index] = b.games[index].position.String()
	}
	return json.Marshal(texts)
}

func (b *batch) answerReset(ctx context.Context, body []byte) (err error) {
	var request struct {
		Seed     *uint64
		Position *string
	}
	if json.Unmarshal(body, &request) != nil {
		return refuse("env.bad-reset")
	}
	var from game.Position
	if request.Position != nil {
		if from, err = b.Rules.ParsePosition(*request.Position); err != nil {
			return badRequest{err}
		}
		if from.Outcome().Over {
			return refuse("env.over-at-once")
		}
	}
	if request.Seed != nil {
		if err := b.seed(*request.Seed); err != nil {
			return err
		}
	}
	return b.reset(ctx, from)
}

func (b *batch) answerStep(ctx context.Context, body []byte) error {
	actions := make([]uint16, b.Games)
	if read, _ := binary.Decode(body, binary.LittleEndian, actions); read == 0 || read != len(body) || int(slices.Max(actions)) >= len(b.frame.moves) {
		return refuse("env.bad-actions", "Games", b.Games, "Last", len(b.frame.moves)-1)
	}
	return b.step(ctx, actions)
}

func (b *batch) describe() description {
	board, moves := b.Rules.Board(), b.frame.moves
	described := description{
		Protocol: protocol, Game: b.Rules.Spec(), Seats: b.Rules.Seats(), Moves: moves,
		Shape: []int{b.frame.planes, board.Layers, board.Rows, board.Columns},
	}
	if board.Layers == 1 {
		described.Shape = slices.Delete(described.Shape, 1, 2)
	}
	for _, symmetry := range games.Of(b.Rules).Symmetries(board) {
		var images turned
		for cell := range board.Size() {
			images.Cells = append(images.Cells, symmetry.Cell(cell))
		}
		for _, move := range moves {
			images.Actions = append(images.Actions, slices.Index(moves, symmetry.Move(move)))
		}
		described.Symmetries = append(described.Symmetries, images)
	}
	return described
}
