package cli

import (
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// filterFlags pick games from the library.
type filterFlags struct {
	Game   string `placeholder:"GAME" help:"library.flag.game"`
	Player string `placeholder:"NAME" help:"library.flag.player"`
	Date   string `placeholder:"DATE" help:"library.flag.date"`
	Since  string `placeholder:"DATE" help:"library.flag.since"`
	Until  string `placeholder:"DATE" help:"library.flag.until"`
	Result string `placeholder:"RESULT" help:"library.flag.result"`
	Origin string `placeholder:"ORIGIN" help:"library.flag.origin"`
}

func (f filterFlags) filter() (store.Filter, error) {
	switch {
	case f.Date != "" && f.Since != "":
		return store.Filter{}, conflict("--date", "--since")
	case f.Date != "" && f.Until != "":
		return store.Filter{}, conflict("--date", "--until")
	case f.Date != "":
		f.Since, f.Until = f.Date, f.Date
	}
	origin := store.Origin(strings.ToLower(f.Origin))
	return store.Filter{Game: f.Game, Player: f.Player, Since: f.Since, Until: f.Until, Result: f.Result, Origin: origin}, nil
}

// ids reads the ID arguments, which take the place of these flags.
func (f filterFlags) ids(texts []string) (ids []int64, err error) {
	if len(texts) > 0 && f != (filterFlags{}) {
		return nil, words.Refusal("library.ids-and-filter")
	}
	ids = make([]int64, len(texts))
	for index, text := range texts {
		if ids[index], err = parseGameID(text); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

func parseGameID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil || id < 1 {
		return 0, words.Refusal("library.bad-id", "Text", text)
	}
	return id, nil
}
