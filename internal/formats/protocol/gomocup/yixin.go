package gomocup

import (
	"context"
	"fmt"
	"runtime"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol"
)

// This file holds the commands that Yixin-Board adds. It names each point by its row and
// then its column, so the engine plays on its board mirrored along the diagonal.

// unsupported has the commands of features that Parlor lacks, with what follows each. That must be read all the same.
var unsupported = map[string]sequel{
	"YXDRAW": nothing, "YXRESIGN": nothing, "YXPRINTFEATURE": nothing, "YXSHOWHASHUSAGE": nothing,
	"YXDBCHECK": nothing, "YXDBFIX": nothing, "YXSAVEDATABASE": nothing,
	"YXHASHDUMP": path, "YXHASHLOAD": path, "YXSETDATABASE": path, "YXDBTOPOS": path, "YXDBTOTXT": path, "YXDBTOTXTALL": path,
	"YXTXTTODB": path, "YXLIBTODB": path, "YXDBMERGE": path, "YXDBSPLIT": path,
	"YXQUERYDATABASEONE": points, "YXQUERYDATABASETEXT": points, "YXDELETEDATABASEONE": points, "YXDELETEDATABASEALL": points,
	"YXEDITLABELDATABASE": points, "YXEDITTVDDATABASE": points, "YXEDITTEXTDATABASE": points,
	"YXSETBESTMOVEDATABASE": points, "YXCLEARBESTMOVEDATABASE": points,
}

// sequel is what follows a command on further lines.
type sequel int

const (
	nothing sequel = iota + 1
	path
	points
)

func (s *server) answerYixin(ctx context.Context, line string) (string, error) {
	word, rest := split(line)
	switch number := numberIn(rest); word {
	case "YXSHOWINFO":
		s.settings.yixin = true
		return fmt.Sprintf("MESSAGE INFO MAX_THREAD_NUM %d\nMESSAGE INFO MAX_HASH_SIZE %d", runtime.NumCPU(), maxHashBits), nil
	case "YXBOARD":
		s.listStones(s.readOwned, func(context.Context) (string, error) {
			// Yixin-Board calls the side to move the engine's, also when its user is about to move.
			s.board.unsettled = s.settings.yixin
			return "", nil
		})
	case "YXSHOWFORBID":
		return s.showForbidden()
	case "YXHASHCLEAR":
		s.host.Forget()
	case "YXSTOP":
	case "YXNBEST":
		return s.bestLines(ctx, max(number, 1))
	case "YXSEARCHDEFEND":
		return s.bestLines(ctx, s.board.size.Size())
	case "YXBALANCEONE":
		return s.balance(ctx, 1, number)
	case "YXBALANCETWO":
		return s.balance(ctx, 2, number)
	case "YXBLOCK", "YXBLOCKUNDO", "YXBLOCKPATH", "YXBLOCKPATHUNDO":
		s.listPoints(func(_ context.Context, listed []point) (string, error) {
			s.blocks.change(word, listed)
			return "", nil
		})
	case "YXBLOCKRESET", "YXBLOCKPATHRESET":
		s.blocks.change(word, nil)
	case "YXFORBID":
		return "", s.blocks.forbid(rest)
	case "YXSWAP2STEP1", "YXSWAP2STEP2", "YXSWAP2STEP3", "YXSOOSORVSTEP1":
		return s.openingStep(ctx, word, s.board.points(), 0)
	case "YXSOOSORVSTEP2", "YXSOOSORVSTEP3", "YXSOOSORVSTEP4", "YXSOOSORVSTEP5", "YXSOOSORVSTEP6":
		s.listPoints(func(ctx context.Context, listed []point) (string, error) {
			return s.openingStep(ctx, word, listed, number)
		})
	case "YXQUERYDATABASEALL", "YXQUERYDATABASEALLT":
		// This comes after every move. An empty database has nothing to say.
		s.listPoints(func(context.Context, []point) (string, error) { return "", nil })
	default:
		return s.decline(line), nil
	}
	return "", nil
}

// numberIn is a command's one argument, or else 0.
func numberIn(text string) int {
	number, _ := strconv.Atoi(text)
	return number
}

// listPoints reads the points that follow a command. Yixin-Board also lists some that are off the board.
func (s *server) listPoints(done func(context.Context, []point) (string, error)) {
	var listed []point
	add := func(at point) error {
		listed = append(listed, at)
		return nil
	}
	s.listing = &listing{
		read: func(line string) error { return withPoint(line, add) },
		done: func(ctx context.Context) (string, error) { return done(ctx, listed) },
	}
}

// decline answers a command that is not carried out.
func (s *server) decline(line string) string {
	word, _ := split(line)
	switch follows := unsupported[word]; follows {
	case nothing:
	case path, points:
		s.listing = &listing{
			read: func(string) error { return nil }, done: func(context.Context) (string, error) { return "", nil }, single: follows == path,
		}
	default:
		return "UNKNOWN " + protocol.Brief(line)
	}
	return "MESSAGE " + words.English().Say("bots.serve.unsupported", "Command", word)
}

func (s *server) showForbidden() (string, error) {
	forbidden, err := s.board.forbidden(ruleOfCode(s.settings.rule))
	var text strings.Builder
	for _, at := range forbidden {
		fmt.Fprintf(&text, "%02d%02d", at.x, at.y)
	}
	return "FORBID " + text.String() + ".", err
}
