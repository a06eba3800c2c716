package rif

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

const (
	// MaxRows bounds the rules, cities, players and tournaments together, and maxTableBytes their texts.
	MaxRows       = 1_000_000
	maxTableBytes = 64 << 20

	side = 15
	// gomokuCategory is that of the rules without forbidden points, under which exactly five wins.
	gomokuCategory = "2"
)

// key names a row of a table.
type key struct{ table, id string }

// row is what games need of one. Only a tournament has a date and a city.
type row struct{ name, date, city string }

// database holds the tables, and the game that is being read.
type database struct {
	hint game.Rules
	rows map[key]row
	size int
	// starts caches the empty board of each rule.
	starts map[mnk.Rule]game.Position
	game   *entry
	// field is where the text of the open element goes, if anywhere.
	field *[]byte
}

type entry struct {
	attributes
	moves, info []byte
}

type attributes []xml.Attr

func (a attributes) get(name string) string {
	for _, attribute := range a {
		if isNamed(attribute.Name, name) {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}

func newDatabase(hint game.Rules) *database {
	return &database{hint: hint, rows: map[key]row{}, starts: map[mnk.Rule]game.Position{}}
}

func (d *database) open(element xml.StartElement) error {
	stated, table := attributes(element.Attr), strings.ToLower(element.Name.Local)
	var added row
	switch {
	case table == "game":
		d.game, d.field = &entry{attributes: stated}, nil
	case d.game != nil && table == "move":
		d.game.moves = append(d.game.moves, ' ')
		d.field = &d.game.moves
	case d.game != nil && table == "info":
		d.field = &d.game.info
	case table == "rule":
		added.name = string(ruleOf(stated))
	case table == "player", table == "city":
		added.name = strings.TrimSpace(stated.get("name") + " " + stated.get("surname"))
	case table == "tournament":
		added = row{stated.get("name"), stated.get("start"), stated.get("city")}
		if added.date == "" || added.date[0] == '0' {
			added.date = stated.get("year")
		}
	}
	if added == (row{}) {
		return nil
	}
	id := stated.get("id")
	if d.size += len(id) + len(added.name) + len(added.date) + len(added.city); d.size > maxTableBytes || len(d.rows) == MaxRows {
		return words.Refusal("files.rif.tables", "Rows", MaxRows, "Most", maxTableBytes)
	}
	d.rows[key{table, id}] = added
	return nil
}

func ruleOf(stated attributes) mnk.Rule {
	name := stated.get("name")
	if stated.get("category") == gomokuCategory || strings.Contains(strings.ToLower(name), "gomoku") {
		return cmp.Or(draft.RuleIn(name), mnk.Standard)
	}
	return mnk.Renju
}

func (d *database) addText(text []byte) {
	if d.field != nil {
		*d.field = append(*d.field, text...)
	}
}

// finish replays the game that has been read.
func (d *database) finish() draft.Game {
	stated := d.game
	d.game = nil
	rule := cmp.Or(mnk.Rule(d.rows[key{"rule", stated.get("rule")}].name), draft.RuleOf(d.hint), mnk.Renju)
	if d.starts[rule] == nil {
		rules, _, err := draft.InARow{Columns: side, Rows: side, Rule: rule}.Rules(nil)
		if err != nil {
			return draft.Failed(err)
		}
		d.starts[rule] = rules.Start(nil)
	}
	replay := draft.Begin(d.starts[rule])
	for index, colour := range []string{"black", "white"} {
		replay.Players[index].Name = d.find(replay, "player", stated.get(colour)).name
	}
	tournament := d.find(replay, "tournament", stated.get("tournament"))
	replay.Event, replay.Round, replay.Site = tournament.name, stated.get("round"), d.rows[key{"city", tournament.city}].name
	replay.SetDate(tournament.date)
	replay.Comment(string(stated.info))
	for move := range scan.Moves(string(stated.moves)) {
		replay.PlayListed(move)
	}
	replay.Offer(slices.Collect(scan.Moves(strings.ReplaceAll(stated.get("alt"), ";", " "))))
	return replay.Finish(resultOf(stated.get("bresult")))
}

// find lets an id stand for the name of a row that has not come before its game.
func (d *database) find(replay *draft.Draft, table, id string) row {
	found, isKnown := d.rows[key{table, id}]
	if !isKnown && id != "" && id != "0" {
		replay.Assume(words.New("files.warning.no-rows"))
		found.name = "#" + id
	}
	return found
}

// resultOf reads Black's score.
func resultOf(text string) draft.Result {
	score, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if winner, isScore := map[float64]game.Seat{1: 1, 0: 2, 0.5: game.NoSeat}[score]; isScore && err == nil {
		return draft.Win(winner, "")
	}
	return draft.Result{Unread: text}
}
