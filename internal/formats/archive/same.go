package archive

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// eventAndYear parts two facts, since WTHOR's own PGN files have "Cup - 1980" where its database has "Cup".
var eventAndYear = regexp.MustCompile(`^(.*?)(?: - (\d{4}))?$`)

// factsOf lists what a record states beside its moves, in a fixed order. A
// field that it does not state is empty. Records with the same start and moves
// are one game unless a fact that both state differs.
//
// Times, notes and the way a game ended are no such facts, since formats round and reword them.
func factsOf(rec record.Record) []string {
	var day [3]string
	copy(day[:], strings.Split(rec.Day("-"), "-"))
	var moment, winner, control string
	if !rec.Date.IsZero() && rec.Precision == "" {
		moment = strconv.FormatInt(rec.Date.Unix(), 10)
	}
	if rec.Over {
		winner = strconv.Itoa(int(rec.Winner))
	}
	if rec.Clock != (clock.Control{}) {
		control = rec.Clock.String()
	}
	event := eventAndYear.FindStringSubmatch(nameFact(rec.Event))
	facts := []string{rec.Game, day[0], day[1], day[2], moment, winner, control, event[1], event[2], record.Squeeze(rec.Round), record.Squeeze(rec.Site)}
	for _, player := range rec.Players {
		facts = append(facts, nameFact(player.Name), record.Squeeze(player.Rating))
	}
	return facts
}

func nameFact(name string) string {
	if !record.IsStated(name) {
		return ""
	}
	return record.Squeeze(name)
}

// FillIn adds to a stored record all that only a copy of the same game states.
func FillIn(stored, copied record.Record) record.Record {
	fuller := func(own, other string) string {
		if !record.IsStated(own) && record.IsStated(other) {
			return other
		}
		return own
	}
	stored.Players = slices.Clone(stored.Players)
	for seat, other := range copied.Players {
		own := &stored.Players[seat]
		own.Name, own.Spec, own.Rating = fuller(own.Name, other.Name), cmp.Or(own.Spec, other.Spec), cmp.Or(own.Rating, other.Rating)
	}
	stored.Event, stored.Round, stored.Site = fuller(stored.Event, copied.Event), cmp.Or(stored.Round, copied.Round), cmp.Or(stored.Site, copied.Site)
	if len(copied.Day("-")) > len(stored.Day("-")) || copied.HasTime() && !stored.HasTime() {
		stored.Date, stored.Precision = copied.Date, copied.Precision
	}
	if copied.Over && (!stored.Over || stored.Reason == "" && copied.Reason != "") {
		stored.Over, stored.Winner, stored.Reason, stored.Loser = true, copied.Winner, copied.Reason, copied.Loser
	}
	if stored.Score == nil {
		stored.Score = copied.Score
	}
	if stored.Times == nil {
		stored.Times = copied.Times
	}
	stored.Clock, stored.Given = cmp.Or(stored.Clock, copied.Clock), cmp.Or(stored.Given, copied.Given)
	if stored.Opening().Rule == nil && (stored.Offered == nil || copied.Opening().Rule != nil) {
		stored.Offered = copied.Offered
	}
	stored.FillOpening(copied)
	if len(copied.Notes)+len(copied.Variations) > 0 {
		tree := stored.Tree()
		tree.Add(copied.MainLine())
		stored.SetTree(tree)
	}
	return stored
}

// Fingerprint is the same for games with the same start and moves.
func Fingerprint(rec record.Record) int64 {
	text := append(make([]byte, 0, 512), rec.Start...)
	for _, move := range rec.Moves {
		text = append(append(text, ' '), move...)
	}
	return Hash(text)
}

// Hash gives keys that are stored, so it must never change.
func Hash(text []byte) int64 {
	sum := sha256.Sum256(text)
	return int64(binary.BigEndian.Uint64(sum[:]))
}
