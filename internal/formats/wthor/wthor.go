package wthor

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"iter"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// HeaderSize is the length of the header that every WTHOR file has.
const HeaderSize = 16

type header struct {
	// Written is the century, the year, the month and the day of the file.
	Written            [4]uint8
	Games              uint32
	Names, Year        uint16
	Side, IsSolitaires uint8
	_                  [2]byte
}

func readHeader(data []byte) (head header, ok bool) {
	if _, err := binary.Decode(data, binary.LittleEndian, &head); err != nil {
		return head, false
	}
	century, month, day := head.Written[0], head.Written[2], head.Written[3]
	return head, century <= 21 && month <= 12 && day <= 31 && head.Games < 1<<24 && head.Year < 3000 &&
		(head.Side == 0 || head.Side == 8 || head.Side == 10) && (head.Games > 0 || head.Names > 0 || head.Year > 0) &&
		(century == 0 || century >= 19)
}

// Opens reports whether a file that begins with these bytes is WTHOR's.
func Opens(data []byte) bool {
	_, ok := readHeader(data)
	return ok
}

// A game is three numbers of names, two scores, and then its moves.
const (
	scoreAt  = 6
	movesAt  = 8
	gameSize = 68
)

// Read yields the games of a file that [Opens]. The folder holds its name
// files, and may be nil; of several, those that share the file's stem are taken.
func Read(file io.Reader, folder fs.FS, fileName string) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		head, err := checkHeader(file)
		if err != nil {
			yield(draft.Failed(&scan.Fatal{Cause: err}))
			return
		}
		base := database{year: int(head.Year), players: loadNames(folder, fileName, ".jou", 20), events: loadNames(folder, fileName, ".trn", 26)}
		data := make([]byte, gameSize)
		for count := 0; ; count++ {
			size, err := io.ReadFull(file, data)
			switch {
			case errors.Is(err, io.EOF) && count < int(head.Games):
				yield(draft.Failed(words.Refusal("files.wthor.missing", "Found", count, "Promised", int(head.Games))))
			case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF) && count >= int(head.Games) && len(bytes.Trim(data[:size], "\x00\x1a \r\n")) == 0:
			case errors.Is(err, io.ErrUnexpectedEOF):
				replay := playMoves(data[min(size, movesAt):size])
				replay.FailCut()
				yield(draft.Failed(replay.Err()))
			case err != nil:
				yield(draft.Failed(&scan.Fatal{Cause: err}))
			case yield(base.replay(data)):
				continue
			}
			return
		}
	}
}

func checkHeader(file io.Reader) (header, error) {
	data := make([]byte, HeaderSize)
	if _, err := io.ReadFull(file, data); err != nil {
		return header{}, err
	}
	switch head, _ := readHeader(data); {
	case head.IsSolitaires == 1:
		return head, words.Refusal("files.wthor.solitaires")
	case head.Games == 0 && head.Names > 0:
		return head, words.Refusal("files.wthor.names")
	case head.Side == 10:
		return head, words.Refusal("files.reversi-size", "Size", int(head.Side))
	default:
		return head, nil
	}
}

type database struct {
	year            int
	players, events names
}

func (d database) replay(data []byte) draft.Game {
	replay := playMoves(data[movesAt:])
	replay.Event = d.events.at(binary.LittleEndian.Uint16(data), replay)
	replay.Players[0].Name = d.players.at(binary.LittleEndian.Uint16(data[2:]), replay)
	replay.Players[1].Name = d.players.at(binary.LittleEndian.Uint16(data[4:]), replay)
	if d.year >= 1000 {
		replay.Date, replay.Precision = time.Date(d.year, time.January, 1, 0, 0, 0, 0, time.UTC), record.ToYear
	}
	const discs = 64
	if black := int(data[scoreAt]); black <= discs {
		return replay.Finish(draft.ByScore(black, discs-black))
	}
	return replay.Finish(draft.Result{})
}

// playMoves reads squares as ten times the row plus the column, padded with zeros.
func playMoves(codes []byte) *draft.Draft {
	replay := draft.Begin(draft.Othello().Start(nil))
	for _, code := range bytes.TrimRight(codes, "\x00") {
		column, row := int(code%10)-1, int(code/10)-1
		if min(column, row) < 0 || max(column, row) >= 8 {
			replay.Fail(words.Refusal("files.wthor.square", "Code", int(code)))
			break
		}
		replay.Play(game.NoSeat, notation.GridMove(column, row))
	}
	return replay
}
