package club

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/compete/rating"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// maxHistory is the most results that a graph shows.
const maxHistory = 300

var ratingOperations = []*Operation{
	plain("GET /ratings/{game}", Insiders, (*call).showRatings, "The members' ratings in one game"),
	plain("GET /members/{name}/ratings", Insiders, (*call).showMemberRatings, "A member's ratings, with how they came about"),
	plain("GET /rooms/{id}/ratings", Visitors, (*call).showRoomRatings, "The ratings of a rated room's players, and what its result has changed"),
}

// Rating is a Glicko-2 rating, in whole points.
type Rating struct {
	Rating int `json:"rating"`
	// Deviation is the rating's standard error. It grows with each idle week.
	Deviation int `json:"deviation"`
	// Provisional tells that the deviation is too large to rely on the rating.
	Provisional bool `json:"provisional"`
}

// Scoreline counts rated results. A series is one.
type Scoreline struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// RatingRow is one member's line of a table.
type RatingRow struct {
	// Place is shared by equal ratings.
	Place  int        `json:"place"`
	Member MemberName `json:"member"`
	Rating
	Scoreline
}

// Ratings is the table of one game.
type Ratings struct {
	// Game is the spec. Each choice of options is a game of its own.
	Game string      `json:"game"`
	Rows []RatingRow `json:"rows"`
	// Games are the specs of all games that have a table.
	Games []string `json:"games"`
}

// MemberRatings are one member's, the most played first.
type MemberRatings struct {
	Ratings []GameRating `json:"ratings"`
}

// GameRating is a member's rating in one game.
type GameRating struct {
	Game string `json:"game"`
	Rating
	Scoreline
	// History holds the latest results, oldest first.
	History []RatingChange `json:"history"`
}

// RatingChange is what one result did to a rating.
type RatingChange struct {
	Date time.Time `json:"date"`
	// Rating and Deviation are as the result left them.
	Rating    int `json:"rating"`
	Deviation int `json:"deviation"`
	Change    int `json:"change"`
}

// RoomRatings has an entry for each seat of a rated room, and none for another room.
type RoomRatings struct {
	Seats []SeatRating `json:"seats"`
}

// SeatRating is the rating of the member in a seat: as the result left it, and until then the present one.
type SeatRating struct {
	Seat game.Seat `json:"seat"`
	Rating
	// Change is what the game or the series has added, and null until it is rated.
	Change *int `json:"change"`
}

func whole(points float64) int { return int(math.Round(points)) }

func ratingOf(exact rating.Glicko) Rating {
	return Rating{whole(exact.Rating), whole(exact.Deviation), exact.Provisional()}
}

func scorelineOf(stored store.Rating) Scoreline {
	return Scoreline{stored.Games, stored.Wins, stored.Draws, stored.Games - stored.Wins - stored.Draws}
}

// changeOf rounds both ends, so that the numbers that people see add up.
func changeOf(stored store.RatingChange) RatingChange {
	return RatingChange{stored.At.Truncate(time.Second), whole(stored.After), whole(stored.Deviation), whole(stored.After) - whole(stored.Before)}
}

// RatingTable is the ratings in the game of this spec, from first place to last.
func RatingTable(ctx context.Context, db *store.Store, spec string, now time.Time) ([]RatingRow, error) {
	stored, err := db.Ratings(ctx, spec, now)
	rows := make([]RatingRow, len(stored))
	for index, one := range stored {
		rows[index] = RatingRow{index + 1, nameOf(one.Member), ratingOf(one.Glicko), scorelineOf(one)}
		if index > 0 && rows[index-1].Rating.Rating == rows[index].Rating.Rating {
			rows[index].Place = rows[index-1].Place
		}
	}
	return rows, err
}

func (c *call) showRatings(service.Nothing) (answer Ratings, err error) {
	rules, err := catalog.Load(c.PathValue("game"))
	if err != nil {
		return answer, err
	}
	answer.Game = rules.Spec()
	if answer.Rows, err = RatingTable(c.ctx, c.Store, answer.Game, c.Time.Now()); err != nil {
		return answer, err
	}
	specs, err := c.Store.RatedGames(c.ctx)
	answer.Games = append([]string{}, specs...)
	return answer, err
}

func (c *call) showMemberRatings(service.Nothing) (MemberRatings, error) {
	answer := MemberRatings{[]GameRating{}}
	member, err := c.pathMember()
	if err != nil {
		return answer, err
	}
	ratings, err := c.Store.RatingsOf(c.ctx, member.ID, c.Time.Now())
	for _, one := range ratings {
		changes, err := c.Store.RatingHistory(c.ctx, member.ID, one.Game, maxHistory)
		if err != nil {
			return answer, err
		}
		history := make([]RatingChange, 0, len(changes))
		for _, change := range slices.Backward(changes) {
			history = append(history, changeOf(change))
		}
		answer.Ratings = append(answer.Ratings, GameRating{one.Game, ratingOf(one.Glicko), scorelineOf(one), history})
	}
	return answer, err
}

func (c *call) showRoomRatings(service.Nothing) (RoomRatings, error) {
	answer := RoomRatings{[]SeatRating{}}
	room, err := c.Lobby.Look(c.ctx, c.PathValue("id"), c.visitor)
	if err != nil || !room.State.Rated {
		return answer, err
	}
	state := room.State
	changes, err := c.Store.RatingChanges(c.ctx, room.ID, state.Round)
	if err != nil {
		return answer, err
	}
	ratings, err := c.Store.RatingsAmong(c.ctx, c.Time.Now(), state.Holders...)
	for seat := game.Seat(1); int(seat) <= len(state.Holders); seat++ {
		member := state.Holders[state.PlayerIn(seat)]
		shown := SeatRating{Seat: seat, Rating: ratingOf(ratings.Of(member, state.Setup.Game))}
		if at := slices.IndexFunc(changes, func(change store.RatingChange) bool { return change.Member == member }); at >= 0 {
			shown.Rating = ratingOf(rating.Glicko{Rating: changes[at].After, Deviation: changes[at].Deviation})
			shown.Change = new(changeOf(changes[at]).Change)
		}
		answer.Seats = append(answer.Seats, shown)
	}
	return answer, err
}
