package view

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// numberMark stands between a name and the number that tells it from its equal.
const numberMark = " #"

// Numbered tells equal names apart by their places in the list, since results and standings have no colours.
func Numbered(players []record.Player) []record.Player {
	numbered := slices.Clone(players)
	for index, player := range players {
		same := func(other record.Player) bool { return other.Name == player.Name }
		if slices.ContainsFunc(players[:index], same) || slices.ContainsFunc(players[index+1:], same) {
			numbered[index].Name += numberMark + strconv.Itoa(index+1)
		}
	}
	return numbered
}

// FormerMember stands in records for the name of a member who has been deleted.
var FormerMember = words.New("member.deleted")

// Name is what a player is called. A default name, which a record holds in the language
// in which its game began, follows the reader's.
func Name(player record.Player) words.Message {
	name, number, numbered := strings.Cut(player.Name, numberMark)
	kind, _, _ := strings.Cut(player.Spec, ":")
	title, isDefault := defaultNames()[record.Player{Name: name, Spec: kind}]
	switch {
	case !isDefault:
		return words.Text(player.Name)
	case numbered:
		return words.New("series.numbered", "Name", title, "Number", number)
	}
	return title
}

// IsDefaultName reports whether a player has the name that Parlor gives to any of their kind.
func IsDefaultName(player record.Player) bool { return Name(player).ID != words.Text("").ID }

// defaultNames holds the title of each kind of player, by what it is in each language.
var defaultNames = sync.OnceValue(func() map[record.Player]words.Message {
	names := map[record.Player]words.Message{}
	add := func(kind string, title words.Message) {
		for _, code := range words.Codes() {
			names[record.Player{Name: words.For(code).Tell(title), Spec: kind}] = title
		}
	}
	add("human", FormerMember)
	add(record.BotSpec, FormerMember)
	for _, kind := range []string{"random", "dumb", "minimax", "smart", "script"} {
		add(kind, words.New("roster.title."+kind))
	}
	for digit := range 10 {
		add("human", words.New("roster.title.human", "Number", digit))
		add("smart", words.New("roster.title.level", "Level", digit))
	}
	return names
})
