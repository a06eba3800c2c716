package club

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// The bounds of what members choose, in characters.
const (
	minName, maxName       = 2, 24
	minPassword, maxSecret = 8, 128
	minCode                = 6
)

// MemberName is how a member is shown.
type MemberName struct {
	// Name is empty for a member who has deleted their account.
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
}

func nameOf(member store.Member) MemberName { return MemberName{member.Name, member.IsBot()} }

// named loads a member. To all but the host, one who is suspended does not exist.
func (c *call) named(name string) (store.Member, error) {
	member, err := c.Store.MemberNamed(c.ctx, name)
	if member.Suspended && !c.visitor.Host {
		return store.Member{}, store.ErrNoMember
	}
	return member, err
}

// checkName gives a new member's name in its written form.
func checkName(text string) (string, error) {
	name := strings.Join(strings.Fields(norm.NFKC.String(text)), " ")
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(name, func(letter rune) bool { return unicode.In(letter, scripts...) })
	}
	first, _ := utf8.DecodeRuneInString(name)
	switch length := utf8.RuneCountInString(name); {
	case length < minName || length > maxName:
		return "", words.Refusal("club.invalid.name-length", "Least", minName, "Most", maxName)
	case !unicode.In(first, unicode.L, unicode.Nd) || strings.ContainsFunc(name, isUnfit):
		return "", words.Refusal("club.invalid.name-letters")
	case has(unicode.Latin) && has(unicode.Cyrillic, unicode.Greek):
		// Such a name could look just like another.
		return "", words.Refusal("club.invalid.name-scripts")
	}
	return name, nil
}

func isUnfit(letter rune) bool {
	invisible := unicode.In(letter, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	return invisible || !unicode.In(letter, unicode.L, unicode.Mn, unicode.Mc, unicode.Nd) && !strings.ContainsRune(" -_.'’・", letter)
}

// checkPassword refuses a new password that is too short, or that anyone would try first.
func checkPassword(password, name string) error {
	if length := utf8.RuneCountInString(password); length < minPassword || length > maxSecret {
		return words.Refusal("club.invalid.password-length", "Least", minPassword, "Most", maxSecret)
	}
	key := store.NameKey(password)
	first, _ := utf8.DecodeRuneInString(key)
	if key == store.NameKey(name) || strings.Trim(key, string(first)) == "" || strings.Contains("01234567890 password123 qwertyuiop abcdefghij", key) {
		return words.Refusal("club.invalid.password-plain")
	}
	return nil
}
