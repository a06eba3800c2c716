package psq

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	// timeoutCode closes a game in which the side to move ran out of time.
	timeoutCode = "15"
	// faultCode closes one in which it failed in some other way.
	faultCode = "-2"
	// refereeCode closes one that the referee ended. The digit before the league is then 0 for a draw.
	refereeCode = "-1"
	// resultMark opens Parlor's own last line, for a result that the moves do not show.
	resultMark = "Result:"
	// maxLines is beyond a full board of the largest size with all that may follow it.
	maxLines = 700
)

var (
	headerShape = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^piskvorky\s+(\d+)\s*x\s*(\d+)(?:\s*,[^,]*,\s*(\d))?`)
	})
	leagueShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[0-2],\s*(\pL.*)$`) })
	// A spreadsheet saves the lines again with its own separator.
	respacedShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?\d+[;\t]`) })
	commas        = strings.NewReplacer(";", ",", "\t", ",")
	moveShape     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?\d+\s*,`) })
)

// Opens reports whether the line is a header.
func Opens(line string) bool { return headerShape().MatchString(line) }

// Read yields a game for each header. The hint may be nil.
func Read(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		// The rule comes last, so a game's lines are gathered before it is replayed.
		var lines []string
		isBetweenGames := func() bool { return lines != nil && closesGame(lines[len(lines)-1]) }
		for line, err := range text.Lines(isBetweenGames) {
			if Opens(line) || respacedShape().MatchString(line) {
				line = commas.Replace(line)
			}
			switch {
			case err != nil:
				yield(draft.Failed(err))
				return
			case Opens(line):
				if lines != nil && !yield(replay(lines, hint)) {
					return
				}
				lines = []string{line}
			case lines != nil && len(lines) < maxLines:
				lines = append(lines, line)
			}
		}
		switch {
		case lines == nil:
		// Every program ends the line of a move.
		case text.EndsMidLine && !closesGame(lines[len(lines)-1]) && moveShape().MatchString(lines[len(lines)-1]):
			yield(draft.Failed(words.Refusal("files.cut")))
		default:
			yield(replay(lines, hint))
		}
	}
}

func replay(lines []string, hint game.Rules) draft.Game {
	header := headerShape().FindStringSubmatch(lines[0])
	moves, foot := cutFooter(lines[1:])
	rules, assumptions, err := rulesOf(header[1], header[2], foot.league, hint)
	if err != nil {
		return draft.Failed(err)
	}
	replay := draft.Begin(rules.Start(nil))
	replay.Assume(assumptions...)
	for index, name := range foot.names {
		replay.Players[index].Name = name
	}
	// The header's last number tells which of the two names opened.
	if header[3] == "1" {
		slices.Reverse(replay.Players)
	}
	if !strings.EqualFold(foot.league, leagueOf(rules)) {
		replay.Event = foot.league
	}
	playAll(replay, moves, foot, 1)
	return foot.finish(replay)
}

// playAll plays moves whose columns and rows count from origin.
func playAll(replay *draft.Draft, moves []string, foot footer, origin int) {
	for index, line := range moves {
		// The move that forfeits a game may lie on a taken point.
		if index == len(moves)-1 && foot.forfeit() != "" && slices.ContainsFunc(moves[:index], func(other string) bool { return pointIn(other) == pointIn(line) }) {
			break
		}
		play(replay, line, origin)
	}
	if !slices.ContainsFunc(replay.Times, func(took int64) bool { return took > 0 }) {
		replay.Times = nil
	}
}

func rulesOf(width, height, league string, hint game.Rules) (game.Rules, []words.Message, error) {
	columns, _ := strconv.Atoi(width)
	rows, _ := strconv.Atoi(height)
	if min(columns, rows) < 3 || max(columns, rows) > notation.MaxSide {
		return nil, nil, words.Refusal("files.bad-size", "Size", words.Excerpt(width+"x"+height))
	}
	// Parlor writes a game's spec as the league where its size and rule would not find it.
	if named, err := mnk.Load(league); err == nil && strings.EqualFold(league, leagueOf(named)) {
		if board := named.Board(); board.Columns == columns && board.Rows == rows {
			return named, nil, nil
		}
	}
	rule := draft.RuleIn(league)
	if strings.HasPrefix(strings.ToLower(league), "fast") {
		rule = cmp.Or(rule, mnk.Freestyle)
	}
	return draft.InARow{Columns: columns, Rows: rows, Rule: rule}.Rules(hint)
}

// pointIn is a move's line without its time.
func pointIn(line string) [2]string {
	fields := strings.Split(strings.ReplaceAll(asCommas.Replace(line), " ", "")+",", ",")
	return [2]string(fields)
}

// play reads "x,y" or "x,y,milliseconds".
func play(replay *draft.Draft, line string, origin int) {
	var numbers []int
	fields := strings.SplitN(strings.TrimSuffix(asCommas.Replace(line), ","), ",", 4)
	for _, field := range fields {
		if number, err := strconv.Atoi(strings.TrimSpace(field)); err == nil {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) < max(2, len(fields)) || min(numbers[0], numbers[1]) < origin || max(numbers[0], numbers[1]) >= notation.MaxSide+origin {
		replay.Fail(words.Refusal("files.psq.move", "Line", words.Excerpt(line), "First", origin))
		return
	}
	replay.Play(game.NoSeat, notation.GridMove(numbers[0]-origin, numbers[1]-origin))
	if len(numbers) > 2 {
		replay.Took(int64(numbers[2]))
	}
}
