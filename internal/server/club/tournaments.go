package club

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/service"
	"github.com/parlor-games/parlor/internal/storage/store"
)

const (
	// tournamentPoll is how often a followed tournament is read. Any process on any machine may be playing it.
	tournamentPoll = time.Second
	latestGames    = 6
)

var tournamentOperations = []*Operation{
	plain("GET /tournaments", Host, (*call).listTournaments, "The stored tournaments of bots"),
	stream("GET /tournaments/{id}", Host, (*call).followTournament, "How a tournament of bots stands, at once and after every change"),
}

// TournamentList begins with the tournament that was begun last.
type TournamentList struct {
	Tournaments []TournamentEntry `json:"tournaments"`
}

// TournamentEntry is a tournament of bots in a list.
type TournamentEntry struct {
	ID int64 `json:"id"`
	tournament.Overview
	// Title is the game's.
	Title string `json:"title"`
}

// TournamentState is how a tournament of bots stands.
type TournamentState struct {
	Name string `json:"name"`
	// About tells the game, the limits and how many games are played.
	About string `json:"about"`
	Games int    `json:"games"`
	// Total is null in a test, which ends when it has decided.
	Total    *int `json:"total"`
	Finished bool `json:"finished"`
	// Standings go from first place to last.
	Standings []BotStanding `json:"standings"`
	// Notes go under the standings, and Faults tell each player's faults of each kind.
	Notes  []string `json:"notes"`
	Faults []string `json:"faults"`
	// Latest holds the last few games that reached the library, the latest first.
	Latest []service.Game `json:"latest"`
}

// BotStanding is one player's results in a tournament of bots.
type BotStanding struct {
	Place    int     `json:"place"`
	Player   string  `json:"player"`
	Points   float64 `json:"points"`
	Wins     int     `json:"wins"`
	Draws    int     `json:"draws"`
	Losses   int     `json:"losses"`
	Forfeits int     `json:"forfeits"`
	// Rating is null until games link the player to the others.
	Rating *BotRating `json:"rating"`
	// Against follows the order of the standings.
	Against []tournament.Score `json:"against"`
}

// BotRating is measured from the average of the players.
type BotRating struct {
	Elo int `json:"elo"`
	// Margin is half of a 95% interval.
	Margin int `json:"margin"`
}

func (c *call) listTournaments(service.Nothing) (TournamentList, error) {
	stored, err := c.Store.Tournaments(c.ctx)
	list := TournamentList{Tournaments: []TournamentEntry{}}
	for _, listed := range stored {
		summary, err := tournament.Summarize(listed)
		if err != nil {
			return list, err
		}
		list.Tournaments = append(list.Tournaments, TournamentEntry{listed.ID, summary, c.language.Tell(view.GameTitle(record.Record{Game: summary.Game}))})
	}
	return list, err
}

// followTournament lasts until the visitor leaves, since a finished tournament may gain players or games.
func (c *call) followTournament(_ service.Nothing, send func(TournamentState)) error {
	id, _ := strconv.ParseInt(c.PathValue("id"), 10, 64) // No tournament has the id 0.
	var followed followedTournament
	for {
		began := time.Now()
		switch changed, err := followed.update(c.ctx, c.Store, id); {
		case errors.Is(err, record.ErrTournamentChanged):
		case err != nil:
			return err
		case changed:
			state, err := c.stateOf(&followed)
			if err != nil {
				return err
			}
			send(state)
		}
		// The ratings of a large tournament take a while, and the bots need the processor more.
		const restPerWork = 10
		select {
		case <-c.ctx.Done():
			return nil
		case <-time.After(max(tournamentPoll, min(restPerWork*time.Since(began), restPerWork*tournamentPoll))):
		}
	}
}

// followedTournament keeps the standings, so that only new results need be read.
type followedTournament struct {
	stored record.Tournament
	match  *tournament.Tournament
	latest []tournament.Played
}

func (f *followedTournament) update(ctx context.Context, db *store.Store, id int64) (changed bool, err error) {
	stored, err := db.TournamentByID(ctx, id)
	if err != nil || stored.ID == 0 {
		return false, cmp.Or(err, words.Refusal("match.not-found.tournament"))
	}
	if stored.TournamentKey == f.stored.TournamentKey && stored.Games == f.stored.Games {
		added, err := f.match.Refresh(ctx)
		return added > 0, err
	}
	match, err := tournament.Restore(db, stored)
	if err != nil {
		return false, err
	}
	*f = followedTournament{stored: stored, match: match}
	match.Arrived = f.arrived
	return true, match.Load(ctx)
}

func (f *followedTournament) arrived(played tournament.Played) {
	if played.ID != 0 {
		f.latest = append(f.latest, played)
		slices.SortFunc(f.latest, func(a, b tournament.Played) int { return cmp.Compare(b.ID, a.ID) })
		f.latest = f.latest[:min(len(f.latest), latestGames)]
	}
}

func (c *call) stateOf(followed *followedTournament) (TournamentState, error) {
	match, report := followed.match, followed.match.Report()
	state := TournamentState{
		Name: match.Name, About: match.About(c.language, report), Games: report.Games, Finished: match.Over(),
		Faults: []string{}, Latest: []service.Game{},
	}
	if match.SPRT.IsZero() {
		state.Total = new(match.Total())
	}
	ranking := report.Ranking()
	for _, player := range ranking {
		standing := report.Standings[player]
		row := BotStanding{
			Place: standing.Place, Player: match.Labels[player], Points: standing.Points,
			Wins: standing.Wins, Draws: standing.Draws, Losses: standing.Losses, Forfeits: standing.Forfeits,
		}
		if standing.Known {
			row.Rating = &BotRating{tournament.WholeElo(standing.Elo), tournament.WholeElo(standing.Error)}
		}
		for _, opponent := range ranking {
			row.Against = append(row.Against, standing.Against[opponent])
		}
		state.Standings = append(state.Standings, row)
	}
	for _, note := range slices.Concat(report.Notes(), match.Duel(report)) {
		state.Notes = append(state.Notes, c.language.Tell(note))
	}
	for _, habit := range report.Habits {
		state.Faults = append(state.Faults, c.language.Tell(habit.Sentence(match.Labels[habit.Player])))
	}
	for _, played := range followed.latest {
		shown, err := service.GameOf(archive.Game{ID: played.ID, Origin: archive.FromTournament, Record: played.Record}, c.language)
		if err != nil {
			return state, err
		}
		state.Latest = append(state.Latest, shown)
	}
	return state, nil
}
