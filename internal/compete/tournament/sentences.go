package tournament

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// About tells in a line what is played, within which limits, and how far it has come.
func (t *Tournament) About(language *words.Language, report Report) string {
	parts := []string{language.Tell(view.GameName(t.Rules))}
	if t.Time > 0 {
		parts = append(parts, language.Say("match.about.time", "Time", clock.Short(t.Time)))
	}
	if !t.Clock.IsZero() {
		parts = append(parts, language.Say("match.about.clock", "Clock", t.Clock.String()))
	}
	count := words.New("match.about.games", "Count", report.Games)
	if !t.Over() && t.SPRT.IsZero() {
		count = words.New("match.about.unfinished", "Done", report.Games, "Total", t.Total())
	}
	return strings.Join(append(parts, language.Tell(count)), " · ")
}

// Notes go under the standings.
func (r Report) Notes() []words.Message {
	notes := []words.Message{words.New("match.report.scale")}
	note := func(id string, count int) {
		if count > 0 {
			notes = append(notes, words.New(id, "Count", count, "Total", r.Games))
		}
	}
	note("match.report.repeated", r.Repeated)
	note("match.report.unplayed", r.Unplayed)
	note("match.report.earlier", r.Earlier)
	return notes
}

// Duel tells of the lead and the test, in a tournament of two.
func (t *Tournament) Duel(report Report) (told []words.Message) {
	if len(report.Standings) != 2 {
		return nil
	}
	say := func(id string, args ...any) { told = append(told, words.New(id, args...)) }
	first, lead, test := t.Labels[0], report.Lead(), t.SPRT
	if lead.Known {
		say("match.report.difference", "First", first, "Second", t.Labels[1], "Elo", SignedElo(lead.Elo), "Error", WholeElo(lead.Error))
		say("match.report.pairs", "Player", first, "Counts", strings.Fields(strings.Trim(fmt.Sprint(report.Pairs), "[]")))
	}
	if test.IsZero() {
		return told
	}
	lower, upper := test.Bounds()
	say("match.report.ratio", "Elo0", test.Elo0, "Elo1", test.Elo1,
		"Ratio", hundredths(test.LLR(report.Pairs)), "Lower", hundredths(lower), "Upper", hundredths(upper))
	if report.Exhausted {
		say("match.report.exhausted")
	} else {
		say("match.report."+string(report.Verdict), "Player", first, "Elo0", test.Elo0, "Elo1", test.Elo1)
	}
	return told
}

// Sentence tells of the habit, and of its first case.
func (h Habit) Sentence(label string) words.Message {
	id := "match.report.habit"
	if h.First.Reason == Unplayed {
		id = "match.report.no-start"
	}
	return words.New(id, "Player", label, "Count", h.Count, "Kind", words.New("match.kind."+string(h.Fault.Kind)), "Number", h.First.Number, "Reason", h.Fault.Detail)
}

// hundredths never gives a negative zero.
func hundredths(value float64) float64 { return math.Round(value*100)/100 + 0 }

// PointsText writes points, which among three players come in thirds.
func PointsText(points float64) string { return strconv.FormatFloat(hundredths(points), 'f', -1, 64) }

// CPUText writes seconds of processor time.
func CPUText(seconds float64) string { return fmt.Sprintf("%.2fs", seconds) }

// WholeElo rounds a rating or its error.
func WholeElo(elo float64) int { return int(math.Round(elo)) }

// SignedElo writes a rating.
func SignedElo(elo float64) string {
	if WholeElo(elo) == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", WholeElo(elo))
}

// EloText writes a rating with its error, or a dash if it is not known.
func EloText(fitted rating.Rating) string {
	if !fitted.Known {
		return "-"
	}
	return fmt.Sprintf("%s ±%d", SignedElo(fitted.Elo), WholeElo(fitted.Error))
}
