package queue

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// maxForThree bounds the programs of a worker that takes games between three
// of them, as every fetch names each set that the worker can play.
const maxForThree = 40

// The options of an outside program that do not say which program it is. A
// tournament's limits hold on every worker; each worker may set its own timeouts.
var (
	limitOptions = []string{"time", "nodes", "depth"}
	waitOptions  = []string{"margin", "timeout"}
)

// Programs are the outside programs and scripts that one worker may run, by their keys.
type Programs map[string]roster.Entry

// NewPrograms checks a worker's configuration. Parlor's own players need no
// place in it and are passed over, so that a tournament's list of players will do.
func NewPrograms(entries []roster.Entry) (Programs, error) {
	programs := Programs{}
	for _, entry := range entries {
		if !entry.ReachesOut() {
			continue
		}
		if err := checkPresent(entry); err != nil {
			return nil, err
		}
		if other, taken := programs[keyOf(entry)]; taken && identity(other) != identity(entry) {
			return nil, words.Refusal("worker.same-name", "Name", entry.Name())
		}
		programs[keyOf(entry)] = entry
	}
	if len(programs) > tournament.MaxPlayers {
		return nil, words.Refusal("worker.too-many", "Most", tournament.MaxPlayers)
	}
	return programs, nil
}

// checkPresent looks for a script or a program. Whether it suits the game is told once that is known.
func checkPresent(entry roster.Entry) error {
	options := specOf(entry).Options
	if path, isScript := options["file"]; isScript {
		_, err := os.Stat(path)
		return err
	}
	command, _ := outside.SplitCommand(options["cmd"]) // The entry has been read already.
	if _, err := outside.Locate(outside.Config{Command: command, Dir: options["dir"]}); err != nil {
		return words.Failure("match.bad-player", "Player", tournament.Labels([]roster.Entry{entry})[0], "Reason", err)
	}
	return nil
}

func specOf(entry roster.Entry) notation.Spec {
	spec, _ := notation.ParseSpec(entry.Spec()) // It is the written form.
	return spec
}

// identity is the part of a spec that says what is run.
func identity(entry roster.Entry) string {
	spec := specOf(entry)
	for _, option := range slices.Concat(limitOptions, waitOptions, []string{"memory"}) {
		delete(spec.Options, option)
	}
	return spec.String()
}

// keyOf knows a program by its name, or by its command if it has none.
func keyOf(entry roster.Entry) string {
	if entry.Name() != "" {
		return digest("name " + entry.Name())
	}
	return digest(identity(entry))
}

func digest(text string) string {
	const length = 8
	sum := sha256.Sum256([]byte(strings.ToValidUTF8(text, "\uFFFD")))
	return hex.EncodeToString(sum[:length])
}

// kindOf is the kind of the jobs that need just these programs.
func kindOf(keys ...string) string {
	return "game-" + digest(strings.Join(slices.Compact(slices.Sorted(slices.Values(keys))), " "))
}

func jobOf(fixture tournament.Fixture) job {
	var keys []string
	for _, seated := range fixture.Players {
		if entry, err := roster.Parse(seated.Spec); err == nil && entry.ReachesOut() {
			keys = append(keys, keyOf(entry))
		}
	}
	return job{Fixture: fixture, kind: kindOf(keys...)}
}

// kinds lists the kinds of job that need some of these programs, and no others.
func (p Programs) kinds() (kinds []string) {
	keys := slices.Sorted(maps.Keys(p))
	for first := range keys {
		kinds = append(kinds, kindOf(keys[first]))
		for second := range first {
			kinds = append(kinds, kindOf(keys[first], keys[second]))
			for third := 0; third < second && len(keys) <= maxForThree; third++ {
				kinds = append(kinds, kindOf(keys[first], keys[second], keys[third]))
			}
		}
	}
	return kinds
}

// entry is the player that this worker seats for one that the database names.
// No command and no path is ever taken from there.
func (p Programs) entry(named record.Player) (roster.Entry, error) {
	asked, err := roster.Parse(named.Spec)
	switch {
	case err != nil:
		return roster.Entry{}, err
	case asked.IsHuman():
		return roster.Entry{}, words.Refusal("match.human")
	case !asked.ReachesOut():
		return asked, nil
	}
	own, offered := p[keyOf(asked)]
	if !offered {
		return roster.Entry{}, words.Failure("worker.not-offered", "Player", named.Name)
	}
	spec := specOf(own)
	if spec.Name != asked.Kind() {
		return own, nil
	}
	for _, option := range limitOptions {
		delete(spec.Options, option)
	}
	for option, value := range specOf(asked).Options {
		if slices.Contains(limitOptions, option) || slices.Contains(waitOptions, option) && spec.Options[option] == "" {
			spec.Options[option] = value
		}
	}
	// The worker's limit of memory guards its machine, so a tournament can only lower it.
	ours, limited := outside.ParseSize(spec.Options["memory"])
	if theirs, given := outside.ParseSize(specOf(asked).Options["memory"]); given && (!limited || theirs < ours) {
		spec.Options["memory"] = outside.WriteSize(theirs)
	}
	return roster.Parse(spec.String())
}

// entries seats a whole game, or tells why this worker cannot play it.
func (p Programs) entries(fixture tournament.Fixture) ([]roster.Entry, error) {
	rules, err := catalog.Load(fixture.Game)
	if err != nil {
		return nil, err
	}
	entries := make([]roster.Entry, len(fixture.Players))
	for index, named := range fixture.Players {
		if entries[index], err = p.entry(named); err != nil {
			return nil, err
		}
	}
	return entries, tournament.CheckPlayers(rules, entries)
}
