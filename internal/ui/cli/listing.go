package cli

import (
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// filterFlags pick games from the library.
type filterFlags struct {
	factFlags
	Position string `placeholder:"TEXT" help:"library.flag.position"`
	Moves    string `placeholder:"LIST" help:"library.flag.moves"`
}

// factFlags are the filters but for the position, which in the explorer is the question itself.
type factFlags struct {
	Game   string `placeholder:"GAME" help:"library.flag.game"`
	Player string `placeholder:"NAME" help:"library.flag.player"`
	Side   string `placeholder:"X|O" help:"library.flag.side"`
	Event  string `placeholder:"NAME" help:"library.flag.event"`
	Date   string `placeholder:"DATE" help:"library.flag.date"`
	Since  string `placeholder:"DATE" help:"library.flag.since"`
	Until  string `placeholder:"DATE" help:"library.flag.until"`
	Result string `placeholder:"RESULT" help:"library.flag.result"`
	Origin string `placeholder:"ORIGIN" help:"library.flag.origin"`
}

func (f factFlags) facts() (store.Filter, error) {
	switch {
	case f.Date != "" && f.Since != "":
		return store.Filter{}, conflict("--date", "--since")
	case f.Date != "" && f.Until != "":
		return store.Filter{}, conflict("--date", "--until")
	case f.Date != "":
		f.Since, f.Until = f.Date, f.Date
	}
	return store.Filter{Game: f.Game, Player: f.Player, Side: f.Side, Event: f.Event,
		Since: f.Since, Until: f.Until, Result: f.Result, Origin: store.Origin(strings.ToLower(f.Origin))}, nil
}

func (f filterFlags) filter(a *app) (store.Filter, error) {
	filter, err := f.facts()
	if err != nil || f.Position == "" && f.Moves == "" {
		return filter, err
	} else if f.Game == "" {
		return filter, words.Refusal("library.which-game")
	}
	line, err := positionFlags{f.Position, f.Moves}.load(a, f.Game)
	if err == nil {
		filter.Position = line.Position().String()
	}
	return filter, err
}

// ids reads the ID arguments, which take the place of these flags.
func (f filterFlags) ids(texts []string) (ids []int64, err error) {
	if len(texts) > 0 && f != (filterFlags{}) {
		return nil, words.Refusal("library.ids-and-filter")
	}
	ids = make([]int64, len(texts))
	for index, text := range texts {
		if ids[index], err = archive.ParseID(text); err != nil {
			return nil, err
		}
	}
	return ids, nil
}
