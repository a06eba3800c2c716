package session

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
)

// The ID of a visitor who is a member of the club begins with one of these.
const (
	MemberPrefix = "member-"
	BotPrefix    = "bot-"
)

// IsMember reports whether a visitor's ID is a member's. A bot is a member too.
func IsMember(id string) bool { return strings.HasPrefix(id, MemberPrefix) || IsBot(id) }

// IsBot reports whether a visitor's ID is that of a member's bot.
func IsBot(id string) bool { return strings.HasPrefix(id, BotPrefix) }

// IsMember reports whether a player is a member, and so has the member's name.
// People who share a member's screen are not, since nothing tells which of them it is.
func (t Table) IsMember(player int) bool {
	return IsMember(t.Holders[player]) && t.onlyPlayerOf(t.Holders[player]) == player
}

// onlyPlayerOf is the player whom a visitor moves for, or -1 if there are none or several.
func (t Table) onlyPlayerOf(visitor string) int {
	player := slices.Index(t.Holders, visitor)
	if player < 0 || slices.Contains(t.Holders[player+1:], visitor) {
		return -1
	}
	return player
}

// IsPrivate reports whether a link is not enough to see the table's games once its seats are taken.
func (t Table) IsPrivate() bool {
	return !t.Online || !t.Setup.Public && slices.ContainsFunc(t.Holders, IsMember)
}

// Admits reports whether a visitor who has the table's link may see it.
func (t Table) Admits(visitor Visitor) bool {
	if !t.Online {
		return t.OwnedBy(visitor)
	}
	return !t.IsPrivate() || visitor.Host || t.OwnedBy(visitor) || slices.Contains(t.Holders, visitor.ID) || len(t.Open()) > 0
}

// nameMember gives a member's player the member's name, and gives that player or -1.
func (t *Table) nameMember(member Visitor) int {
	player := t.onlyPlayerOf(member.ID)
	if player < 0 || !IsMember(member.ID) {
		return -1
	}
	t.Setup.Players = slices.Clone(t.Setup.Players)
	t.Setup.Players[player].Name = member.Name
	return player
}

// HandedOver is the session with a member in the place of a visitor. A member without a name has been deleted.
func (s State) HandedOver(visitor string, member Visitor) State {
	if s.Owner.ID == visitor {
		s.Owner.ID = member.ID
	}
	s.Holders = slices.Clone(s.Holders)
	for player, holder := range s.Holders {
		if holder == visitor {
			s.Holders[player] = member.ID
		}
	}
	player := s.nameMember(member)
	if player < 0 {
		return s
	}
	before, after := s.Game.Record.Name(s.SeatOf(player)), cmp.Or(member.Name, words.For(s.Language).Tell(view.FormerMember))
	renamed := func(rec record.Record) record.Record {
		rec.Players = slices.Clone(rec.Players)
		if at := slices.IndexFunc(rec.Players, func(named record.Player) bool { return named.Name == before }); at >= 0 {
			rec.Players[at].Name = after
		}
		return rec
	}
	s.Game.Record, s.Earlier = renamed(s.Game.Record), slices.Clone(s.Earlier)
	for index, rec := range s.Earlier {
		s.Earlier[index] = renamed(rec)
	}
	return s
}
