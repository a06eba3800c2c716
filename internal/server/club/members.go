package club

import (
	"time"

	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

var memberOperations = []*Operation{
	plain("GET /me", Anyone, (*call).showMe, "Who is signed in, and what signing up takes"),
	plain("POST /members", Visitors, (*call).signUp, "Makes the visitor a member, with the games played so far").creating(),
	plain("POST /sign-in", Anyone, (*call).signIn, "Signs a member in"),
	plain("DELETE /sign-in", Account, (*call).signOut, "Signs out here, or everywhere"),
	plain("POST /reset", Anyone, (*call).resetPassword, "Sets a password by a link from the host, and signs in"),
	plain("POST /me/password", Account, (*call).changePassword, "Changes the password, and ends the other sign-ins"),
	plain("GET /me/export", Account, (*call).exportOwn, "The member's games as a file"),
	plain("POST /me/deletion", Account, (*call).deleteOwn, "Deletes the member's account"),

	plain("GET /members", Insiders, (*call).listMembers, "A page of the members"),
	plain("GET /members/{name}", Insiders, (*call).showProfile, "A member's profile"),
	plain("GET /members/{name}/games", Insiders, (*call).listMemberGames, "A page of those of a member's games that the viewer may see"),

	plain("GET /bots", People, (*call).listBots, "The member's bots"),
	plain("POST /bots", People, (*call).addBot, "Makes a bot, and gives its token").creating(),
	plain("POST /bots/{name}/token", People, (*call).renewBotToken, "Gives a bot a token in place of its last"),
	plain("DELETE /bots/{name}/token", People, (*call).revokeBotToken, "Revokes a bot's token"),
	plain("DELETE /bots/{name}", People, (*call).deleteBot, "Deletes a bot"),

	plain("POST /members/{name}/reset", Host, (*call).issueReset, "A link by which a member can set a password, once"),
	plain("POST /members/{name}/suspension", Host, (*call).suspend, "Suspends a member"),
	plain("DELETE /members/{name}/suspension", Host, (*call).reinstate, "Lifts a suspension"),
	plain("DELETE /members/{name}", Host, (*call).deleteNamed, "Deletes a member's account"),
	plain("POST /sign-up-code", Host, (*call).setCode, "Closes sign-up to all but those with a code"),
	plain("DELETE /sign-up-code", Host, (*call).clearCode, "Opens sign-up to all"),
}

// Member is a person or a bot of the club.
type Member struct {
	MemberName
	Joined    time.Time `json:"joined"`
	Suspended bool      `json:"suspended,omitempty"`
}

func memberOf(member store.Member) Member {
	return Member{nameOf(member), member.Joined, member.Suspended}
}

// MembersRequest asks for some of the members.
type MembersRequest struct {
	// Search is a part of a name. Case and accents do not matter.
	Search string `json:"search,omitempty"`
	service.Paging
}

// MemberPage is a part of the list of members, by name. Only the host's has the suspended.
type MemberPage struct {
	Members []Member `json:"members"`
	Total   int      `json:"total"`
}

// Profile is what the club knows of a member.
type Profile struct {
	Member
	// Owner is the member whose bot this is.
	Owner string `json:"owner,omitempty"`
	// Results count the finished games that the viewer may see.
	Results []store.Tally `json:"results"`
}

func (c *call) listMembers(request MembersRequest) (MemberPage, error) {
	limit, err := request.Size()
	if err != nil {
		return MemberPage{}, err
	}
	members, total, err := c.Store.FindMembers(c.ctx, request.Search, c.visitor.Host, request.Offset, limit)
	page := MemberPage{make([]Member, len(members)), total}
	for index, member := range members {
		page.Members[index] = memberOf(member)
	}
	return page, err
}

// pathMember loads the member whom the path names.
func (c *call) pathMember() (store.Member, error) { return c.named(c.PathValue("name")) }

// viewer is the visitor whose own games count beside the public ones. It is empty for the host, who sees all.
func (c *call) viewer() string {
	if c.visitor.Host {
		return ""
	}
	return c.visitor.ID
}

func (c *call) showProfile(service.Nothing) (Profile, error) {
	member, err := c.pathMember()
	if err != nil {
		return Profile{}, err
	}
	var owner store.Member
	if member.IsBot() {
		if owner, err = c.Store.Member(c.ctx, member.Owner); err != nil {
			return Profile{}, err
		}
	}
	results, err := c.Store.MemberResults(c.ctx, member.ID, c.viewer())
	return Profile{memberOf(member), owner.Name, append([]store.Tally{}, results...)}, err
}

func (c *call) listMemberGames(request service.Paging) (service.GamePage, error) {
	limit, err := request.Size()
	if err != nil {
		return service.GamePage{}, err
	}
	member, err := c.pathMember()
	if err != nil {
		return service.GamePage{}, err
	}
	games, total, err := c.Store.MemberGames(c.ctx, member.ID, c.viewer(), request.Offset, limit)
	if err != nil {
		return service.GamePage{}, err
	}
	return service.NewGamePage(games, total, c.language)
}
