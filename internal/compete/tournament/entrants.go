package tournament

import (
	"cmp"
	"slices"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// entrants are all who have ever played in a tournament, in the order in which they joined.
// The list only grows, so that a game keeps its number and a player their label.
type entrants struct {
	Specs []string `json:"players"`
	// Playing lists those who have not been dropped, in the order of the latest command. It is nil for all.
	Playing []int `json:"playing,omitempty"`
	// Stages holds how the tournament stood before each late entry.
	Stages []stage `json:"stages,omitempty"`
}

// stage counts the entrants, and the games for each pairing.
type stage struct {
	Entrants int `json:"entrants"`
	Games    int `json:"games"`
}

func (e entrants) playing() []int {
	if e.Playing != nil {
		return e.Playing
	}
	all := make([]int, len(e.Specs))
	for index := range all {
		all[index] = index
	}
	return all
}

// specOf is an entry as JSON keeps it, which mends text that is not UTF-8.
func specOf(entry roster.Entry) string { return string([]rune(entry.String())) }

// lineup is what a command makes of a tournament's entrants.
type lineup struct {
	entrants
	// players are the command's own entries for those who are playing.
	players []roster.Entry
	// The lists hold entrants. Those who are stillListed have been dropped, though the command names them as players.
	joined, replayed, dropped, stillListed []int
}

// lineUp finds the command's players among the entrants, who have so many games for each pairing.
// No result is lost unless the command has asked for that.
func (e entrants) lineUp(setup Setup, games int) (next lineup, err error) {
	known, err := roster.ParseAll(e.Specs)
	if err != nil {
		return next, err
	}
	labels, before := Labels(known), e.playing()
	replay, badReplay := e.named(setup.Name, setup.Replay, labels)
	drop, badDrop := e.named(setup.Name, setup.Drop, labels)
	if err := cmp.Or(badReplay, badDrop); err != nil {
		return next, err
	}
	next.Specs, next.Stages = slices.Clone(e.Specs), e.Stages
	for index, entrant := range e.identify(setup.Players, known, drop) {
		entry := setup.Players[index]
		switch spec := specOf(entry); {
		case slices.Contains(drop, entrant):
			next.stillListed = append(next.stillListed, entrant)
			continue
		case entrant < 0:
			entrant, next.Specs = len(next.Specs), append(next.Specs, spec)
		case spec != e.Specs[entrant] && slices.Contains(before, entrant) && !slices.Contains(replay, entrant):
			return next, words.Refusal("match.entrant.changed", "Name", setup.Name, "Player", labels[entrant], "Was", known[entrant].Spec(), "Now", entry.Spec())
		default:
			next.Specs[entrant] = spec
		}
		next.Playing, next.players = append(next.Playing, entrant), append(next.players, entry)
		if !slices.Contains(before, entrant) {
			next.joined = append(next.joined, entrant)
		}
	}
	next.replayed = replay
	if err := next.noteDropped(before, drop, setup.Name, labels); err != nil {
		return next, err
	}
	// A gauntlet and a test are about their first player.
	if len(before) > 0 && len(next.Playing) > 0 && next.Playing[0] != before[0] && (setup.Gauntlet || !setup.SPRT.IsZero()) {
		return next, refuseChange(setup.Name, words.Refusal("match.changed.first", "Was", labels[before[0]]))
	}
	if len(next.Specs) > len(e.Specs) && len(e.Specs) > 0 {
		next.Stages = append(slices.Clip(e.Stages), stage{len(e.Specs), games})
	}
	return next, nil
}

// noteDropped lists those who leave. It refuses a command that leaves a player out without dropping them.
func (l *lineup) noteDropped(before, drop []int, tournament string, labels []string) error {
	for _, entrant := range slices.Concat(before, l.replayed) {
		switch dropped := slices.Contains(drop, entrant); {
		case dropped && slices.Contains(l.replayed, entrant):
			return words.Refusal("match.entrant.both", "Player", labels[entrant])
		case dropped:
			l.dropped = append(l.dropped, entrant)
		case !slices.Contains(l.Playing, entrant):
			return words.Refusal("match.entrant.missing", "Name", tournament, "Player", labels[entrant])
		}
	}
	return nil
}

// named finds entrants by their labels, or else by their specs.
func (e entrants) named(tournament string, names, labels []string) (found []int, err error) {
	for _, name := range names {
		index := slices.Index(labels, name)
		if entry, err := roster.Parse(name); index < 0 && err == nil {
			index = slices.Index(e.Specs, specOf(entry))
			if index >= 0 && slices.Contains(e.Specs[index+1:], e.Specs[index]) {
				index = -1
			}
		}
		if index < 0 {
			return nil, words.Refusal("match.entrant.unknown", "Name", tournament, "Player", name, "Want", words.Choice(pick(labels, e.playing())))
		}
		if !slices.Contains(found, index) {
			found = append(found, index)
		}
	}
	return found, nil
}

// identify gives the entrant that each player is, or -1 for a new one. A player is known by
// their spec. Failing that, they are known by their name, or by their program's if that entrant is missing.
func (e entrants) identify(players, known []roster.Entry, drop []int) []int {
	// Of entrants who are alike, those who stay are taken first.
	var staying, others []int
	for entrant := range known {
		if slices.Contains(e.playing(), entrant) && !slices.Contains(drop, entrant) {
			staying = append(staying, entrant)
		} else {
			others = append(others, entrant)
		}
	}
	found, free := slices.Repeat([]int{-1}, len(players)), slices.Concat(staying, others)
	match := func(same func(player roster.Entry, entrant int) bool) {
		for index, player := range players {
			if found[index] >= 0 {
				continue
			}
			if at := slices.IndexFunc(free, func(entrant int) bool { return same(player, entrant) }); at >= 0 {
				found[index] = free[at]
				free = slices.Delete(free, at, at+1)
			}
		}
	}
	match(func(player roster.Entry, entrant int) bool { return specOf(player) == e.Specs[entrant] })
	match(func(player roster.Entry, entrant int) bool {
		return labelOf(player) == labelOf(known[entrant]) && (player.Name() != "" || slices.Contains(staying, entrant))
	})
	return found
}

// changes tells a person what has happened to the players.
func (l lineup) changes(labels []string) (told []words.Message) {
	tell := func(id string, entrants []int) {
		if len(entrants) > 0 {
			told = append(told, words.New(id, "Players", pick(labels, entrants)))
		}
	}
	tell("match.entrant.joins", l.joined)
	tell("match.entrant.replayed", l.replayed)
	tell("match.entrant.dropped", l.dropped)
	tell("match.entrant.still-listed", l.stillListed)
	return told
}
