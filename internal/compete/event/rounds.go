package event

import (
	"errors"
	"slices"
	"sort"

	"github.com/parlor-games/parlor/internal/core/words"
)

// ErrNoPairing is the cause of a refusal to pair a round that no result could make possible.
var ErrNoPairing = errors.New("no legal pairing")

// Round is the last round that has been paired, or 0.
func (e *Event) Round() int {
	if len(e.Boards) == 0 {
		return 0
	}
	return e.Boards[len(e.Boards)-1].Round
}

// LastRound is the number of rounds in all.
func (e *Event) LastRound() int { return e.lastRound(len(e.Players)) }

func (t Terms) lastRound(players int) int {
	switch t.System {
	case Swiss:
		return t.Rounds
	case RoundRobin:
		return t.cycles() * (tableSize(players) - 1)
	}
	return 1
}

// BoardsOf is the part of the event's boards that belongs to a round.
func (e *Event) BoardsOf(round int) []Board {
	first := sort.Search(len(e.Boards), func(index int) bool { return e.Boards[index].Round >= round })
	end := sort.Search(len(e.Boards), func(index int) bool { return e.Boards[index].Round > round })
	return e.Boards[first:end:end]
}

// Unreported lists the numbers of the present round's boards that have no result.
func (e *Event) Unreported() (numbers []int) {
	for _, board := range e.BoardsOf(e.Round()) {
		if board.Result.Outcome == Pending {
			numbers = append(numbers, board.Number)
		}
	}
	return numbers
}

// InPlay reports whether a board has no result.
func (e *Event) InPlay() bool { return len(e.Unreported()) > 0 }

// Finished reports whether every round has been played.
func (e *Event) Finished() bool { return e.Listing().Finished }

// SetRounds makes a Swiss longer or shorter.
func (e *Event) SetRounds(rounds int) error {
	if e.System != Swiss {
		return words.Refusal("event.invalid.fixed-rounds")
	}
	err := checkRounds(rounds, max(e.Round(), 1))
	if err == nil {
		e.Rounds = rounds
	}
	return err
}

// Pair adds the next round of a Swiss or a round robin.
func (e *Event) Pair() error {
	switch {
	case e.InPlay():
		return words.Refusal("event.conflict.in-play", "Round", e.Round())
	case e.Finished():
		return words.Refusal("event.conflict.finished")
	case e.Active() < 2:
		return words.Refusal("event.conflict.too-few", "Cause", ErrNoPairing)
	}
	round, pair := e.Round()+1, e.pairSwiss
	if e.System == RoundRobin {
		pair = e.pairRoundRobin
	}
	boards, byes := pair()
	if len(boards)+len(byes) == 0 {
		return words.Refusal("event.conflict.no-pairing", "Round", round, "Cause", ErrNoPairing)
	}
	for index, players := range boards {
		e.Boards = append(e.Boards, Board{Round: round, Number: index + 1, Players: players})
	}
	for _, bye := range byes {
		e.Boards = append(e.Boards, Board{Round: round, Players: [2]int{bye.player}, Result: Result{Outcome: bye.outcome}})
	}
	return nil
}

// PairUnlessInPlay lets two people ask for the next round at once, and get the same one.
func (e *Event) PairUnlessInPlay() error {
	if e.InPlay() {
		return nil
	}
	return e.Pair()
}

// unpaired is a player without an opponent, and what that counts as.
type unpaired struct {
	player  int
	outcome Outcome
}

// Unpair takes back the present round, unless it has a result.
func (e *Event) Unpair() error {
	boards := e.BoardsOf(e.Round())
	if len(boards) == 0 {
		return words.Refusal("event.not-found.round", "Round", 1)
	}
	if slices.ContainsFunc(boards, func(board Board) bool { return !board.IsBye() && board.Result.Outcome != Pending }) {
		return words.Refusal("event.conflict.has-results", "Round", e.Round())
	}
	if e.Boards = e.Boards[:len(e.Boards)-len(boards)]; len(e.Boards) == 0 {
		e.Players = slices.DeleteFunc(e.Players, func(player Player) bool { return player.Withdrawn })
	}
	return nil
}

// AddBoard pairs two players of an arena. The pointer holds until the next board is added.
func (e *Event) AddBoard(first, second int) *Board {
	e.Boards = append(e.Boards, Board{Round: 1, Number: len(e.Boards) + 1, Players: [2]int{first, second}})
	return &e.Boards[len(e.Boards)-1]
}

// Board finds a board by its round and its number.
func (e *Event) Board(round, number int) (*Board, error) {
	switch boards := e.BoardsOf(round); {
	case len(boards) == 0:
		return nil, words.Refusal("event.not-found.round", "Round", round)
	case number < 1 || number > len(boards) || boards[number-1].IsBye():
		return nil, words.Refusal("event.not-found.board", "Round", round, "Board", number)
	default:
		return &boards[number-1], nil
	}
}

// Report enters or corrects a result. The pairings of later rounds stay as they are.
func (e *Event) Report(round, number int, result Result) error {
	board, err := e.Board(round, number)
	if err != nil {
		return err
	}
	if result.Outcome == Pending && round != e.Round() {
		return words.Refusal("event.conflict.past-round", "Round", round)
	}
	board.Result = result
	return nil
}
