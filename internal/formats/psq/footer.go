package psq

import (
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// footer is what may follow the moves, in this order.
type footer struct {
	names                []string
	code, league, result string
	rest                 []string
	isDraw               bool
}

// cutFooter parts a game's lines after the last one that looks like a move.
func cutFooter(lines []string) (moves []string, foot footer) {
	end := len(lines)
	for end > 0 && (!moveShape().MatchString(lines[end-1]) || isLeagueLine(lines[end-1])) {
		end--
	}
	moves, foot.rest = lines[:end], lines[end:]
	take := func(fits func(line string) bool) (line string) {
		if len(foot.rest) > 0 && fits(foot.rest[0]) {
			line, foot.rest = foot.rest[0], foot.rest[1:]
		}
		return line
	}
	for range 2 {
		if line := take(func(line string) bool { return !isCode(line) && !isLeagueLine(line) }); line != "" {
			foot.names = append(foot.names, scan.Unquote(line))
		}
	}
	foot.code = take(isCode)
	if line := take(isLeagueLine); line != "" {
		foot.league, foot.isDraw = leagueShape().FindStringSubmatch(line)[1], line[0] == '0'
	}
	if line := take(isResult); line != "" {
		foot.result = strings.TrimSpace(line[len(resultMark):])
	}
	return moves, foot
}

func isCode(line string) bool { return strings.Trim(line, "-0123456789") == "" }

func isLeagueLine(line string) bool { return leagueShape().MatchString(line) }

func isResult(line string) bool {
	return len(line) >= len(resultMark) && strings.EqualFold(line[:len(resultMark)], resultMark)
}

func closesGame(line string) bool { return isCode(line) || isLeagueLine(line) || isResult(line) }

// forfeit is how the code says that the side to move lost, if it does. A bare
// 15 may be a move that is cut short.
func (f footer) forfeit() record.Reason {
	switch {
	case f.code == timeoutCode && (f.names != nil || f.league != ""):
		return record.ByTime
	case f.code == faultCode:
		return record.ByForfeit
	}
	return ""
}

func (f footer) finish(replay *draft.Draft) draft.Game {
	if len(f.rest) > 0 {
		replay.Skip(f.rest[0])
	}
	var stated draft.Result
	var err error
	switch position := replay.Position(); {
	case f.result != "":
		if stated, err = draft.ParseEnding(f.result, position.Rules()); err != nil {
			return draft.Failed(err)
		}
	case position.Outcome().Over:
	case f.forfeit() != "":
		stated = draft.Win(position.Turn().Next(2), f.forfeit())
	case f.code == refereeCode && f.isDraw:
		stated = draft.Win(game.NoSeat, "")
	// The referee leaves out the forbidden move that lost the game.
	case f.code == refereeCode && f.league != "":
		stated = draft.Win(position.Turn().Next(2), record.ByForfeit)
	case f.code == "" && len(replay.Moves) == 0:
		replay.FailCut()
	case f.league == "" && f.names == nil && f.code != "0":
		replay.Warn(words.New("files.warning.unfinished"))
	}
	return replay.Finish(stated)
}
