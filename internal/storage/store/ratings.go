package store

import (
	"cmp"
	"context"
	"time"

	"github.com/parlor-games/parlor/internal/compete/rating"
)

// Rating is a member's in one game.
type Rating struct {
	Member Member
	// Game is the game's spec.
	Game string
	rating.Glicko
	Games, Wins, Draws int
}

// RatingChange is what one result did to a member's rating.
type RatingChange struct {
	Member, Game             string
	Before, After, Deviation float64
	At                       time.Time
}

// rate changes both players' ratings, unless it has for this result. The room's claim keeps two from trying at once.
func (tx *Tx) rate(room string, result Result, now time.Time) error {
	if done, err := scanValue[bool](tx.queryRow(`SELECT EXISTS (SELECT 1 FROM rating_changes WHERE room_id = $1 AND round = $2)`, room, result.Round)); err != nil || done {
		return err
	}
	// Two games that end together lock their players in the same order.
	first := flag(result.Players[1] < result.Players[0])
	var before [2]rating.Glicko
	for _, player := range []int{first, 1 - first} {
		var err error
		if before[player], err = tx.lockRating(result.Players[player], result.Game, now); err != nil {
			return err
		}
	}
	for player, member := range result.Players {
		points := result.Points[player]
		after := before[player].Update(rating.Result{Opponent: before[1-player], Points: points})
		number, err := scanValue[int](tx.queryRow(`UPDATE ratings
			SET rating = $3, deviation = $4, volatility = $5, rated_at = $6, games = games + 1, wins = wins + $7, draws = draws + $8
			WHERE member = $1 AND game = $2 RETURNING games`,
			member, result.Game, after.Rating, after.Deviation, after.Volatility, now.UnixMicro(), flag(points == 1), flag(points == 0.5)))
		if err == nil {
			_, err = tx.exec(`INSERT INTO rating_changes (room_id, round, member, game, number, points, before, rating, deviation, rated_at)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`,
				room, result.Round, member, result.Game, number, points, before[player].Rating, after.Rating, after.Deviation, now.UnixMicro())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lockRating gives a rating as it stands now. Its update changes nothing, but locks a row that was there already.
func (tx *Tx) lockRating(member, game string, now time.Time) (found rating.Glicko, err error) {
	var ratedAt int64
	start := rating.Unrated
	err = tx.queryRow(`INSERT INTO ratings (member, game, rating, deviation, volatility, rated_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (game, member) DO UPDATE SET games = ratings.games RETURNING rating, deviation, volatility, rated_at`,
		member, game, start.Rating, start.Deviation, start.Volatility, now.UnixMicro()).
		Scan(&found.Rating, &found.Deviation, &found.Volatility, &ratedAt)
	return found.Idle(now.Sub(time.UnixMicro(ratedAt))), err
}

// Ratings is a game's table as it stands now, from the highest down, without suspended members.
func (s *Store) Ratings(ctx context.Context, game string, now time.Time) ([]Rating, error) {
	return s.read(ctx).ratings(now, `game = $1 AND suspended = 0 ORDER BY rating DESC, name_key`, game)
}

// RatingsOf lists a member's ratings, the most played first.
func (s *Store) RatingsOf(ctx context.Context, member string, now time.Time) ([]Rating, error) {
	return s.read(ctx).ratings(now, `member = $1 ORDER BY games DESC, game`, member)
}

// RatingSet holds ratings by member and game.
type RatingSet map[[2]string]rating.Glicko

// Of is a member's rating in a game, or that of a newcomer.
func (r RatingSet) Of(member, game string) rating.Glicko {
	return cmp.Or(r[[2]string{member, game}], rating.Unrated)
}

// RatingsAmong loads all the ratings of some members.
func (s *Store) RatingsAmong(ctx context.Context, now time.Time, members ...string) (RatingSet, error) {
	set := RatingSet{}
	return set, s.read(ctx).eachAmong(func(row scanner) error {
		found, err := scanRating(row, now)
		set[[2]string{found.Member.ID, found.Game}] = found.Glicko
		return err
	}, selectRatings+`member IN `, members)
}

const selectRatings = `SELECT ` + memberColumns + `, game, rating, deviation, volatility, games, wins, draws, rated_at
	FROM ratings JOIN members ON members.id = member WHERE `

func scanRating(row scanner, now time.Time) (found Rating, err error) {
	var ratedAt time.Time
	err = row.Scan(append(found.Member.fields(),
		&found.Game, &found.Rating, &found.Deviation, &found.Volatility, &found.Games, &found.Wins, &found.Draws, (*microTime)(&ratedAt))...)
	found.Glicko = found.Idle(now.Sub(ratedAt))
	return found, err
}

func (s session) ratings(now time.Time, where string, args ...any) ([]Rating, error) {
	return collect(s, func(row scanner) (Rating, error) { return scanRating(row, now) }, selectRatings+where, args...)
}

// RatedGames lists the specs of the games in which somebody has a rating.
func (s *Store) RatedGames(ctx context.Context) ([]string, error) {
	return collect(s.read(ctx), scanValue[string], `SELECT DISTINCT game FROM ratings ORDER BY game`)
}

// RatingHistory lists the latest changes of a member's rating in one game, latest first.
func (s *Store) RatingHistory(ctx context.Context, member, game string, limit int) ([]RatingChange, error) {
	return s.read(ctx).ratingChanges(`member = $1 AND game = $2 ORDER BY number DESC LIMIT $3`, member, game, limit)
}

// RatingChanges lists what the result of one round of a room has changed.
func (s *Store) RatingChanges(ctx context.Context, room string, round int) ([]RatingChange, error) {
	return s.read(ctx).ratingChanges(`room_id = $1 AND round = $2`, room, round)
}

func (s session) ratingChanges(where string, args ...any) ([]RatingChange, error) {
	return collect(s, func(row scanner) (found RatingChange, err error) {
		err = row.Scan(&found.Member, &found.Game, &found.Before, &found.After, &found.Deviation, (*microTime)(&found.At))
		return found, err
	}, `SELECT member, game, before, rating, deviation, rated_at FROM rating_changes WHERE `+where, args...)
}
