package pgn

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

var knownTags = []string{
	"event", "site", "round", "date", "time", "utcdate", "utctime", "black", "white", "result", "termination", "timecontrol", "variant", "fen",
	"blackelo", "whiteelo", "blackrating", "whiterating", "gametype",
}

// terminations are the values of the Termination tag, each with a word that tells it.
var terminations = []struct {
	reason     record.Reason
	text, word string
}{
	{record.ByTime, "time forfeit", "time"},
	{record.ByResignation, "resignation", "resign"},
	{record.ByForfeit, "rules infraction", "infraction"},
	{record.ByForfeit, "abandoned", "abandon"},
	{record.ByForfeit, "forfeit", "forfeit"},
	{record.ByAbsence, "absence", "absence"},
	{record.ByAgreement, "agreement", "agreement"},
}

// edaxClosing is the comment that Edax ends every game with: "? wins -31-95" if it is unfinished.
var edaxClosing = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.* wins|Draw) -?\d+-\d+$`) })

// section is the tags and the moves of one game.
type section struct {
	hint game.Rules
	tags map[string]string
	// replay begins with the first move, once the tags have told the start.
	replay  *draft.Draft
	err     error
	preface strings.Builder
	first   string
	// closing is the result after the moves.
	closing                     draft.Result
	isClosed, isLast, isGuessed bool
	// looksCut tells that the last game does not end as its writer would end it.
	looksCut bool
	// before is the place before the latest move, and forks holds the lines that wait for a variation to end.
	before draft.Place
	forks  []fork
	// swap is nil unless the game is Gomoku from PlayOK.
	swap *playOK
}

func newSection(hint game.Rules) *section { return &section{hint: hint, tags: map[string]string{}} }

func (s *section) isEmpty() bool { return len(s.tags) == 0 && s.replay == nil && s.err == nil }

func (s *section) set(name, value string) {
	// A dash stands for a round or a rating that does not apply.
	if value == "-" && name != "black" && name != "white" && name != "event" {
		value = ""
	}
	if _, isSet := s.tags[name]; !isSet && slices.Contains(knownTags, name) {
		s.tags[name] = draft.Stated(value)
	}
}

// comment holds back what stands before the first move, since more tags may follow.
func (s *section) comment(text string) {
	if s.tags["site"] == "edax" && edaxClosing().MatchString(strings.TrimSpace(text)) {
		return
	}
	if s.replay != nil {
		comment(s.replay, text)
	} else if s.preface.Len() <= scan.MaxLine {
		s.preface.WriteString(strings.TrimSpace(text) + "\n")
	} else {
		s.err = words.Refusal("files.tree.long-value", "Most", scan.MaxLine)
	}
}

// blankLine takes an empty comment, by which Parlor parts paragraphs.
func (s *section) blankLine() {
	if s.replay != nil {
		s.replay.BlankLine()
	} else if s.preface.Len() > 0 {
		s.comment("")
	}
}

func (s *section) begin() *draft.Draft {
	if s.replay != nil {
		return s.replay
	}
	rules := s.hint
	if named, err := catalog.Load(s.tags["variant"]); err == nil {
		rules = named
	}
	if named, err := playOKRules(s.tags["gametype"], s.hint); named != nil || err != nil {
		rules, s.swap, s.err = named, &playOK{}, cmp.Or(s.err, err)
	}
	if s.isGuessed = rules == nil || rules.Seats() != 2; s.isGuessed {
		rules = draft.Othello()
	}
	start, err := draft.Start(rules, draft.FromFEN(s.tags["fen"]))
	if err != nil {
		s.err, start = cmp.Or(s.err, err), draft.Othello().Start(nil)
	}
	if s.tags["fen"] == "" {
		start = draft.OpenedBy(start, s.first)
	}
	s.replay = draft.Begin(start)
	s.before = s.replay.Here()
	comment(s.replay, s.preface.String())
	return s.replay
}

func (s *section) play(field string) {
	if s.replay == nil {
		// Dots stand in Black's column of a game that White begins.
		if s.first = strings.Trim(field, "!?.…"); s.first == "" {
			return
		}
	}
	replay := s.begin()
	if result, isResult := draft.ParseScore(field); isResult {
		if !replay.InVariation() {
			s.closing, s.isClosed = result, true
		}
		return
	}
	move := strings.TrimRight(field, "!?")
	if strings.HasPrefix(field, "$") {
		move = ""
	}
	if strings.Trim(move, ".…") != "" && (s.swap == nil || !s.swap.take(move, replay)) {
		s.before = replay.Here()
		replay.PlayListed(move)
	}
	if number := draft.ParseGlyph(field[len(move):]); number > 0 {
		replay.Glyph(number)
	}
}

func (s *section) finish() draft.Game {
	hasMoves := s.replay != nil
	replay := s.begin()
	if s.err != nil {
		return draft.Failed(s.err)
	}
	if s.isGuessed && replay.Err() != nil && len(replay.Moves) < draft.Convincing {
		return draft.NotOthello(replay.Err())
	}
	stated := s.result()
	switch mayBeCut := s.isLast && !s.isClosed; {
	case mayBeCut && (!hasMoves || s.looksCut && !replay.Position().Outcome().Over):
		replay.FailCut()
	case mayBeCut && stated.Over && !replay.Position().Outcome().Over:
		replay.Warn(words.New("files.warning.stops-early"))
	}
	for index, side := range []string{"black", "white"} {
		replay.Players[index] = record.Player{Name: s.tags[side], Rating: cmp.Or(s.tags[side+"elo"], s.tags[side+"rating"])}
	}
	replay.Event, replay.Round, replay.Site = s.tags["event"], s.tags["round"], s.tags["site"]
	if s.tags["utctime"] != "" {
		replay.SetDate(cmp.Or(s.tags["utcdate"], s.tags["date"]) + " " + s.tags["utctime"])
	} else {
		replay.SetDate(cmp.Or(s.tags["date"], s.tags["utcdate"]) + " " + s.tags["time"])
	}
	total, increment, _ := strings.Cut(s.tags["timecontrol"], "+")
	replay.SetClock(total, increment)
	if s.swap != nil {
		stated = s.swap.seat(replay, stated)
	}
	return replay.Finish(stated)
}

func (s *section) result() draft.Result {
	result, isRead := draft.ParseScore(s.tags["result"])
	if !result.Over {
		result = s.closing
	}
	if !result.Over && !isRead {
		result.Unread = s.tags["result"]
	}
	for _, termination := range terminations {
		if strings.Contains(strings.ToLower(s.tags["termination"]), termination.word) {
			result.Reason = termination.reason
			break
		}
	}
	return result
}
