package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// listOpenings is "games --openings".
func (a *app) listOpenings(db *store.Store, filter store.Filter) error {
	found, err := archive.Repertoire(a.ctx, db, filter)
	switch {
	case err != nil:
		return err
	case a.JSON:
		return printEachJSON(a, service.PlayedOpenings(found, words.English()))
	case len(found) == 0:
		a.note("library.openings.none")
		return nil
	}
	played := service.PlayedOpenings(found, a.language)
	printTable(a, a.headings("library", "opening", "side", "games", "wins", "draws", "losses", "score", "moves"), played, func(each service.PlayedOpening) []string {
		return slices.Concat([]string{each.Name, each.Colour, strconv.Itoa(each.Games)}, resultCells(each.Results), []string{strings.ReplaceAll(each.Moves, " ", "")})
	})
	var weak []words.Message
	for _, each := range played {
		if each.Weak {
			weak = append(weak, words.New("library.openings.as", "Name", each.Name, "Seat", each.Colour))
		}
	}
	if len(weak) > 0 {
		a.say("library.openings.weak", "Openings", weak)
	}
	return a.noteNamesakes(db, filter)
}

// noteNamesakes keeps several players' results from being taken for one's.
func (a *app) noteNamesakes(db *store.Store, filter store.Filter) error {
	sentences, err := archive.Namesakes(a.ctx, db, filter)
	for _, sentence := range sentences {
		a.notice(sentence)
	}
	return err
}
