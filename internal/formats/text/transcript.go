package text

import (
	"cmp"
	"iter"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// OpensTranscript reports whether the line is the first of a transcript. A
// title such as "Game: club night" or "Game: 2" is not.
func OpensTranscript(line string) bool {
	key, value := cutField(line)
	name, _, _ := strings.Cut(value, ":")
	return key == "game" && strings.TrimLeft(name, "#0123456789") != "" && !strings.Contains(name, " ")
}

// cutField reads "Key: value". The key is in lower case, and empty if the line has none.
func cutField(line string) (key, value string) {
	key, value, isField := strings.Cut(line, ":")
	isNotLetter := func(char rune) bool { return char|0x20 < 'a' || char|0x20 > 'z' }
	if key = strings.TrimSpace(key); !isField || strings.ContainsFunc(key, isNotLetter) {
		return "", line
	}
	return strings.ToLower(key), strings.TrimSpace(value)
}

// ReadTranscripts yields a game for each "Game:" line.
func ReadTranscripts(text *scan.Text, _ game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		var current *transcript
		for line, err := range text.Lines(func() bool { return current != nil && current.isClosed }) {
			key, value := cutField(line)
			if current != nil && (key == "game" || err != nil && current.result != "") && !yield(current.finish()) {
				return
			}
			switch {
			case err != nil:
				yield(draft.Failed(err))
				return
			case key == "game":
				current = newTranscript(value)
			case current != nil && current.err == nil && !strings.HasPrefix(line, "#"):
				current.read(key, value)
			}
		}
		if current != nil {
			yield(current.finish())
		}
	}
}

type transcript struct {
	rules         game.Rules
	start, result string
	// fields waits for the replay, which begins with the first move.
	fields map[string]string
	replay *draft.Draft
	err    error
	// isClosed tells that the result has come after the moves.
	isClosed bool
}

func newTranscript(spec string) *transcript {
	rules, err := catalog.Load(spec)
	return &transcript{rules: rules, err: err, fields: map[string]string{}}
}

func (t *transcript) read(key, value string) {
	switch {
	case key == "start" && t.replay != nil:
		t.err = words.Refusal("files.text.late-start")
	case key == "start":
		t.start = value
	case key == "result":
		t.result, t.isClosed = value, t.replay != nil
	case key == "event", key == "round", key == "site", key == "date", key == "clock", draft.SeatOf(key, t.rules) != game.NoSeat:
		t.fields[key] = scan.Unquote(value)
	case key == "moves", key == "" && (t.result == "" || parseLine(value, t.rules).holdsMoves(value)):
		if t.begin() {
			for move := range scan.Moves(value) {
				t.replay.PlayListed(move)
			}
		}
	case t.isClosed:
		t.replay.Skip(strings.TrimPrefix(key+": "+value, ": "))
	}
}

func (t *transcript) begin() bool {
	if t.replay == nil && t.err == nil {
		var start game.Position
		if start, t.err = draft.Start(t.rules, t.start); t.err == nil {
			t.replay = draft.Begin(start)
		}
	}
	return t.err == nil
}

func (t *transcript) finish() draft.Game {
	if !t.begin() {
		return draft.Failed(t.err)
	}
	replay := t.replay
	for key, name := range t.fields {
		if seat := draft.SeatOf(key, t.rules); seat != game.NoSeat {
			replay.Players[seat-1].Name = name
		}
	}
	replay.Event, replay.Round, replay.Site = t.fields["event"], t.fields["round"], t.fields["site"]
	replay.SetDate(t.fields["date"])
	if t.result == "" && !replay.Position().Outcome().Over {
		replay.Fail(words.Refusal("files.text.no-result"))
	}
	stated, resultErr := draft.ParseEnding(cmp.Or(t.result, "unfinished"), t.rules)
	control, clockErr := clock.Parse(t.fields["clock"])
	if err := cmp.Or(replay.Err(), resultErr, clockErr); err != nil {
		return draft.Failed(err)
	}
	replay.Clock = control
	return replay.Finish(stated)
}
