// Package family is the contract by which a family of games declares its facts.
// Shared code asks these, and never which game it has before it.
//
// The public catalog is built on the facts, so they import nothing but Go's
// standard library and Parlor's rules.
package family

import (
	"io/fs"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/base/symmetry"
)

// Family is the games that share one implementation of the rules. ID, Games,
// Load and Text are needed. Every other field has a default.
type Family struct {
	// ID is the key of the family's own engine, if it has one.
	ID string
	// Games are in the order in which menus offer them.
	Games []Game
	// Load reads the spec of any of the games.
	Load func(spec string) (game.Rules, error)
	// Text holds the family's sentences, as text/LANGUAGE/AREA.toml.
	Text fs.FS

	// Options are what a form offers. The default is none.
	Options func(game.Rules) []Option
	// Explain tells the rules. The default is the sentence game.rules.NAME.
	Explain func(game.Rules) []Sentence
	// Moves lists every move but a pass. Learning programs number their actions by it, so its order
	// never changes. The default is [EveryCell].
	Moves func(game.Board) []game.Move
	// Step describes a legal move other than a pass. The default is [Place].
	Step func(game.Position, game.Move) Step
	// Symmetries are those of the board that the rules keep. The default is [symmetry.None].
	Symmetries func(game.Board) []symmetry.Symmetry
	// InFiles says how files and protocols name a game. By default, only Parlor's own formats hold it.
	InFiles func(game.Rules) FileNames
	// Openings names the opening rules that suit a game. The default is none.
	Openings func(game.Rules) []string
	// Names gives the openings that players know by name. The default is none.
	Names func(game.Rules) *Names
	// StartPlies is the length of a tournament's random openings. The default is [ShortStart].
	StartPlies func(game.Rules) int
	// Traps are move lists after which a tempting move is illegal, to test bots with. The default is none.
	Traps func(game.Rules) []string
	// Handicapped reports whether the first seat is given a head start. By default it is not.
	Handicapped func(game.Rules) bool
	// OpenerWins reports whether the first to move can force a win, so that one plain game is no fair contest. By default they cannot.
	OpenerWins func(game.Rules) bool
	// Tiebreak decides a series with equal wins. The default is [ByMoves].
	Tiebreak Tiebreak
	// TwoGamePairings makes each pairing of an event a series of two games. By default it is one game.
	TwoGamePairings bool
	// ShowsLegal marks the legal moves, for games in which few empty cells are.
	ShowsLegal bool
	// ShowsForbidden marks the empty cells that are not legal moves.
	ShowsForbidden bool
	// Course teaches the games to a beginner, under the sentences lesson.ID.title and .about. The default is none.
	Course []Lesson
}

// Game is one entry of the menus.
type Game struct {
	Name string
	Look Look
	// Showcase is a few moves to picture the game by.
	Showcase string
	// ForThree is the spec of the same game for three players, if it has one.
	ForThree string
	// DiceFirst makes dice the default way to choose who moves first.
	DiceFirst bool
	// KeepsSeats has people keep their colour against the computer, whoever moves first.
	KeepsSeats bool
	// StartReach, if not 0, keeps the moves of a random opening so near to the centre.
	StartReach int
}

// Sentence is a message's id and arguments, and converts to a words.Message.
type Sentence struct {
	ID   string
	Args []any
}

// Option is what a form offers for one option. Whether several go together is for the rules to say.
type Option struct {
	Name    string   `json:"name"`
	Default string   `json:"default"`
	Min     *int     `json:"least,omitempty"`
	Max     *int     `json:"most,omitempty"`
	Values  []string `json:"values,omitempty"`
	// Needs has the values that other options must have for this one to apply, and ValueNeeds those for single values.
	Needs      map[string]string            `json:"needs,omitempty"`
	ValueNeeds map[string]map[string]string `json:"value_needs,omitempty"`
}

// Range is an option that is a number.
func Range(name string, defaultValue, low, high int) Option {
	return Option{Name: name, Default: strconv.Itoa(defaultValue), Min: &low, Max: &high}
}

// FileNames are what other programs call a game.
type FileNames struct {
	// Formats lists the file formats and engine protocols of other programs that hold the game.
	Formats []string
	// SGF is the value of SGF's GM property.
	SGF string
	// Rule is the variant, in the formats that name one, such as "renju".
	Rule string
}

// Tiebreak is what each game of a series adds to a player's tie-break.
type Tiebreak string

// The tie-breaks.
const (
	ByMoves Tiebreak = "moves"
	ByDiscs Tiebreak = "discs"
)

// ShortStart is enough plies for openings to be seldom alike, and leaves the game to the players.
func ShortStart(rules game.Rules) int {
	const maxPlies, cellsPerPly = 6, 4
	return min(maxPlies, rules.Board().Size()/cellsPerPly)
}
