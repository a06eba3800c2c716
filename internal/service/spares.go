package service

import (
	"slices"
	"sync"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
)

// spareLife is how long an engine waits for another analysis.
const spareLife = 5 * time.Second

// spares are engines between two analyses. New tables for each would be
// most of a server's garbage. A nil one keeps none.
type spares struct {
	mutex   sync.Mutex
	waiting []*spare
}

type spare struct {
	engine.Engine
	game string
}

// take gives an engine of this game, or nil. One of another then makes way for the new one.
func (s *spares) take(game string) engine.Engine {
	if s == nil {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.waiting) == 0 {
		return nil
	}
	index := max(slices.IndexFunc(s.waiting, func(each *spare) bool { return each.game == game }), 0)
	taken := s.waiting[index]
	s.waiting = slices.Delete(s.waiting, index, index+1)
	searcher := taken.Engine
	if taken.Engine = nil; taken.game != game {
		return nil
	}
	return searcher
}

func (s *spares) put(game string, searcher engine.Engine) {
	if s == nil {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	added := &spare{searcher, game}
	s.waiting = append(s.waiting, added)
	time.AfterFunc(spareLife, func() {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.waiting = slices.DeleteFunc(s.waiting, func(each *spare) bool { return each == added })
	})
}
