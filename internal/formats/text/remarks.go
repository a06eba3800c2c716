package text

import (
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

var (
	// pairing is "Ana (B) 44:20 (W) Bo". The numbers are the discs on the board, whether or not the game is over.
	pairing = lazily(`^(.*?)[\s;,]*\(B\)[\s;,]+\d+:\d+[\s;,]+\(W\)[\s;,]*(.*)$`)
	ending  = lazily(`(?i)^(.+?)[\s;,]+(wins|won|resigns|resigned)\b(.*)$`)
	gap     = lazily(`\s{2,}|[\t;,]+|\s+(vs\.?|-)\s+`)
)

// readFact takes a "Key: value" line, such as Othello Sensei writes below the moves and others above.
func (r *listReader) readFact(text string) bool {
	name, value, isField := strings.Cut(text, ":")
	if !isField {
		return false
	}
	if match := pairing().FindStringSubmatch(text); match != nil {
		r.setFact("black", match[1])
		r.setFact("white", match[2])
		return true
	}
	key, value := factKey(name), strings.Trim(value, " \t;,")
	// "Black: f5" is a move with its colour, unless a whole game stands above it.
	isMove := (key == "black" || key == "white") && (r.current == nil || r.inPieces) && isLabelledMoves(text, r.rules)
	if key != "" && !isMove {
		r.setFact(key, value)
	}
	return key != "" && !isMove
}

func isLabelledMoves(text string, rules game.Rules) bool {
	parsed := parseLine(text, rules)
	return parsed.moves > 0 && parsed.words == 0
}

func (r *listReader) setFact(key, value string) {
	isEnding := key == "result" || key == "winner" || strings.HasSuffix(key, "discs") || key == "notes"
	if r.current == nil || r.current.facts[key] != "" || r.isNamedAbove && (!isEnding || len(r.above) > 0) {
		r.above[key], r.inNotes = value, false
	} else {
		r.current.facts[key], r.inNotes = value, key == "notes"
	}
	r.isClosed = r.current != nil && !r.current.isEmpty()
}

// readEnding takes a line such as "White resigns" or "Ana wins on time".
func (r *listReader) readEnding(text string) bool {
	if r.current == nil || r.inNotes || !strings.ContainsAny(text, " \t;,") || len(text) > scan.Ahead {
		return false
	}
	match := ending().FindStringSubmatch(text)
	if match == nil {
		return false
	}
	known := r.current.facts
	// Two words above the moves are known for the players once one of them is said to win.
	names := gap().Split(r.heading, 3)
	mayBePlayers := len(names) == 2 && known["black"] == "" && colours[strings.ToLower(names[0])] == game.NoSeat
	if mayBePlayers && (match[1] == names[0] || match[1] == names[1]) {
		known["black"], known["white"] = names[0], names[1]
	}
	seat, how := known.seatOf(match[1]), strings.ToLower(match[2]+match[3])
	if seat == game.NoSeat || len(r.current.replay.Players) != 2 {
		return false
	}
	r.current.playWaiting()
	switch r.isClosed = true; {
	case strings.HasPrefix(how, "resign"):
		r.current.concede(seat, record.ByResignation)
	case strings.Contains(how, "resign"):
		r.current.concede(seat.Next(2), record.ByResignation)
	case strings.Contains(how, "time"):
		r.current.concede(seat.Next(2), record.ByTime)
	case r.current.stated.Winner != seat:
		r.current.stated = draft.Win(seat, "")
	}
	return true
}
