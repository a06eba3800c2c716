package event

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/internal/core/words"
)

// MaxNameLength is in letters, for an event or a player.
const MaxNameLength = 80

// Player is someone who has entered.
type Player struct {
	Name string
	// Member is the id of the member, if the player is one.
	Member    string
	Withdrawn bool
}

// tidyName undoes what differs unseen between two ways to type or paste a name.
func tidyName(name string) string {
	visible := strings.Map(func(letter rune) rune {
		if strings.ContainsRune("\u00AD\u200B\u2060\uFEFF", letter) || unicode.Is(unicode.Bidi_Control, letter) {
			return -1
		}
		return letter
	}, name)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

func cleanName(name string) (string, error) {
	switch tidy := tidyName(name); {
	case !utf8.ValidString(name) || words.Plain(tidy) != tidy:
		return "", words.Refusal("roster.control-name")
	case tidy == "":
		return "", words.Refusal("event.invalid.no-name")
	case utf8.RuneCountInString(tidy) > MaxNameLength:
		return "", words.Refusal("roster.long-name", "Length", utf8.RuneCountInString(tidy), "Most", MaxNameLength)
	default:
		return tidy, nil
	}
}

// NameKey is the same for names that differ only by letter case or spacing.
func NameKey(name string) string { return strings.ToLower(words.Plain(tidyName(name))) }

func (e *Event) named(name string) (number int) {
	return 1 + slices.IndexFunc(e.Players, func(player Player) bool { return strings.EqualFold(player.Name, name) })
}

// Find gives the number of the player with this name, in any letter case.
func (e *Event) Find(name string) (number int, err error) {
	if number = e.named(tidyName(name)); number == 0 {
		return 0, words.Refusal("event.not-found.player", "Name", words.Excerpt(name))
	}
	return number, nil
}

// FindMember gives the number of a member, or 0.
func (e *Event) FindMember(id string) (number int) {
	return 1 + slices.IndexFunc(e.Players, func(player Player) bool { return id != "" && player.Member == id })
}

// Add enters a player for the rounds that are not yet paired, or brings back one who has withdrawn.
func (e *Event) Add(player Player) (err error) {
	if player.Name, err = cleanName(player.Name); err != nil {
		return err
	}
	known := e.FindMember(player.Member)
	if player.Member == "" {
		known = e.named(player.Name)
	}
	switch {
	case known != 0 && e.Players[known-1].Withdrawn:
		e.Players[known-1].Withdrawn = false
		return nil
	case known != 0:
		return words.Refusal("event.conflict.entered", "Name", e.Players[known-1].Name)
	case len(e.Players) == e.maxPlayers():
		return words.Refusal("event.conflict.full", "Most", e.maxPlayers())
	case e.System != Arena && e.Round() > 0 && e.Round() == e.LastRound():
		return words.Refusal("event.conflict.too-late")
	case e.System == RoundRobin && e.Round() > 0 && len(e.Players)%2 == 0:
		return words.Refusal("event.conflict.table-full")
	}
	e.Players = append(e.Players, player)
	// The newcomer takes a round robin's free place, so those who have rested have now missed a game through no fault of theirs.
	for index, board := range e.Boards {
		if board.Result.Outcome == Rest {
			e.Boards[index].Result.Outcome = Bye
		}
	}
	return nil
}

func (e *Event) maxPlayers() int {
	if e.System == RoundRobin {
		return MaxRounds / e.cycles()
	}
	return MaxPlayers
}

// Withdraw leaves a player out of the rounds that are not yet paired. Before the first, it removes them.
func (e *Event) Withdraw(number int) error {
	switch {
	case number < 1 || number > len(e.Players):
		return words.Refusal("event.not-found.player", "Name", number)
	case e.Players[number-1].Withdrawn:
		return words.Refusal("event.conflict.withdrawn", "Name", e.Players[number-1].Name)
	case len(e.Boards) == 0:
		e.Players = slices.Delete(e.Players, number-1, number)
	default:
		e.Players[number-1].Withdrawn = true
	}
	return nil
}

// WithdrawNamed is [Event.Withdraw] by a name.
func (e *Event) WithdrawNamed(name string) error {
	number, err := e.Find(name)
	if err != nil {
		return err
	}
	return e.Withdraw(number)
}

// Rename corrects a player's name.
func (e *Event) Rename(old, name string) error {
	number, unknown := e.Find(old)
	name, badName := cleanName(name)
	if err := cmp.Or(unknown, badName); err != nil {
		return err
	}
	if other := e.named(name); other != 0 && other != number {
		return words.Refusal("event.conflict.entered", "Name", e.Players[other-1].Name)
	}
	e.Players[number-1].Name = name
	return nil
}

// Active counts the players who have not withdrawn.
func (e *Event) Active() (count int) {
	for _, player := range e.Players {
		if !player.Withdrawn {
			count++
		}
	}
	return count
}
