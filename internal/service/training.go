package service

import (
	"slices"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/engines"
	"github.com/parlor-games/parlor/internal/formats/archive"
	"github.com/parlor-games/parlor/internal/study/training"
)

// maxWaiting bounds each list of games that wait for the visitor.
const maxWaiting = 6

// TrainingRequest names the game whose progress is asked for.
type TrainingRequest struct {
	// Game is one of the answer's. Any other stands for the first of those.
	Game string `json:"game,omitempty"`
}

// Training is what the reviews of the visitor's own games have found.
type Training struct {
	// Games are the specs of those that count, from the one played last.
	Games []string `json:"games"`
	// Progress is missing until a game counts.
	Progress *GameProgress `json:"progress,omitempty"`
	// Unreviewed are the visitor's latest games that await a review.
	Unreviewed []Game `json:"unreviewed"`
	// Unclaimed are the latest reviewed games in which the visitor's side is not known.
	Unclaimed []Game `json:"unclaimed"`
	// Drills begin with the one that has most due.
	Drills []ListedDrill `json:"drills"`
}

// GameProgress is how the visitor has played one game.
type GameProgress struct {
	Game     string `json:"game"`
	Reviewed int    `json:"reviewed"`
	// Loss says what the phases' values measure.
	Loss   string  `json:"loss"`
	Phases []Phase `json:"phases"`
	// Habits begin with the one that comes in most games.
	Habits []Habit `json:"habits"`
	// Puzzles were made of the visitor's mistakes, and begin with the game played last.
	Puzzles []ListedPuzzle `json:"puzzles"`
}

// Phase is the loss per move in a part of the game.
type Phase struct {
	Name string `json:"name"`
	// Moves says which belong to it.
	Moves string         `json:"moves"`
	Trend training.Trend `json:"trend"`
}

// Habit is a kind of mistake that the visitor has made.
type Habit struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Count is how often, and Games in how many games.
	Count int `json:"count"`
	Games int `json:"games"`
	// Trend is of the mistakes per game.
	Trend training.Trend `json:"trend"`
}

// OwnSide is the visitor's side in a reviewed game.
type OwnSide struct {
	// Seat is 0 if they did not play, or if that is not known.
	Seat int `json:"seat"`
}

// NotedSide is the side for which a game counts in the visitor's progress.
type NotedSide struct {
	OwnSide
	// Choices are the seats that may have been the visitor's. There are none unless their review of the game is kept.
	Choices []game.Seat `json:"choices"`
}

// MistakeSource is where the mistake was made that a puzzle comes from.
type MistakeSource struct {
	LibraryID int64 `json:"library_id"`
	// Number is the move's, from 1, passes included.
	Number  int    `json:"number"`
	Preface string `json:"preface"`
}

var phaseNames = [training.Phases]string{"training.phase.opening", "training.phase.middle", "training.phase.ending"}

func (c *call) journal() training.Journal {
	return training.Journal{Store: c.Library, Visitor: c.visitor}
}

func (c *call) showTraining(request TrainingRequest) (Training, error) {
	all, err := c.journal().Read(c.ctx)
	if err != nil {
		return Training{}, err
	}
	answer := Training{Games: append([]string{}, all.Games()...)}
	if len(answer.Games) > 0 {
		if answer.Progress, err = c.progressIn(all, answer.Games[max(slices.Index(answer.Games, request.Game), 0)]); err != nil {
			return Training{}, err
		}
	}
	unreviewed, err := c.journal().Unreviewed(c.ctx, all, maxWaiting)
	if err != nil {
		return Training{}, err
	}
	var unclaimed []archive.Game
	for _, entry := range slices.Backward(all) {
		if entry.IsUnclaimed() && len(unclaimed) < maxWaiting {
			unclaimed = append(unclaimed, entry.Game)
		}
	}
	waiting, err := NewGamePage(slices.Concat(unreviewed, unclaimed), 0, c.language)
	if err != nil {
		return Training{}, err
	}
	answer.Unreviewed, answer.Unclaimed = waiting.Games[:len(unreviewed)], waiting.Games[len(unreviewed):]
	answer.Drills, err = c.listDrills()
	return answer, err
}

func (c *call) progressIn(all training.Entries, spec string) (*GameProgress, error) {
	rules, err := catalog.Load(spec)
	if err != nil {
		return nil, err
	}
	own := all.Own(spec)
	progress := &GameProgress{Game: spec, Reviewed: len(own), Loss: c.language.Say("training.loss.chances"), Habits: []Habit{}, Puzzles: []ListedPuzzle{}}
	if engines.Of(rules).Margins {
		progress.Loss = c.language.Say("training.loss.discs")
	}
	for phase, name := range phaseNames {
		length := training.PhaseLength(rules)
		moves := words.New("training.phase.between", "First", phase*length+1, "Last", (phase+1)*length)
		if phase == training.Phases-1 {
			moves = words.New("training.phase.from", "First", phase*length+1)
		}
		progress.Phases = append(progress.Phases, Phase{c.language.Say(name), c.language.Tell(moves), own.Loss(phase)})
	}
	for _, habit := range own.Habits() {
		progress.Habits = append(progress.Habits, Habit{string(habit.Kind), c.language.Tell(habit.Kind.Name()), habit.Count, habit.Games, habit.Trend})
	}
	mistakes, err := own.Mistakes(rules)
	for _, one := range mistakes.Puzzles {
		progress.Puzzles = append(progress.Puzzles, c.listed(shelf{solved: mistakes.Solved}, one))
	}
	return progress, err
}

func (c *call) showSide(Nothing) (NotedSide, error) {
	stored, err := c.storedGame()
	if err != nil {
		return NotedSide{}, err
	}
	all, err := c.journal().Read(c.ctx)
	entry, _ := all.Find(stored.ID)
	return NotedSide{OwnSide{int(entry.Side)}, append([]game.Seat{}, training.People(entry.Game.Record)...)}, err
}

func (c *call) chooseSide(request OwnSide) (Nothing, error) {
	id, err := c.gameID()
	if err != nil {
		return Nothing{}, err
	}
	return Nothing{}, c.journal().Claim(c.ctx, id, game.Seat(request.Seat))
}

func (c *call) findMistake(request Attempt) (found solving, err error) {
	if request.ID != "" || request.Position != "" || request.Goal != "" || request.Lesson != "" {
		return found, words.Refusal("training.invalid.alone")
	}
	rules, err := catalog.Load(request.Game)
	if err != nil {
		return found, err
	}
	all, err := c.journal().Read(c.ctx)
	if err != nil {
		return found, err
	}
	mistakes, err := all.Mistakes(rules)
	if err != nil {
		return found, err
	}
	source, known := mistakes.Sources[request.Mistake]
	if !known {
		return found, words.Refusal("training.not-found.mistake")
	}
	found.shelf = shelf{mistakes.Collection, mistakes.Solved, func(string) error { return c.journal().Solve(c.ctx, source) }}
	found.source = &MistakeSource{source.Game.ID, source.Ply + 1, c.language.Tell(source.Preface())}
	found.Puzzle, err = mistakes.Find(request.Mistake)
	return found, err
}
