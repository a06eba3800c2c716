package pgn

import "github.com/parlor-games/parlor/internal/formats/draft"

// fork is a line that waits for the end of a variation.
type fork struct{ before, here draft.Place }

// open begins a variation, which replaces the latest move.
func (s *section) open() {
	replay := s.begin()
	s.forks = append(s.forks, fork{s.before, replay.Here()})
	replay.Vary(s.before)
	s.before = replay.Here()
}

// close goes back to the line that the latest variation left.
func (s *section) close() {
	if last := len(s.forks) - 1; last >= 0 {
		s.replay.Resume(s.forks[last].here)
		s.before, s.forks = s.forks[last].before, s.forks[:last]
	}
}
