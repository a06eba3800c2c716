package lobby

import (
	"runtime"
	"sync"
	"time"
)

// headroomSpan is how long a processor outlasts its engine, since each change stops the program for a moment.
const headroomSpan = 10 * time.Second

// headroom gives Go one more processor for each engine at work. The system
// then interrupts an engine as soon as a move arrives, where Go's scheduler
// would take some 10 ms. Without engines the extra ones must go again: the
// garbage collector would fill them, and crowd out the games.
var headroom processors

type processors struct {
	mutex      sync.Mutex
	busy, lent int
	// peak is the most that were busy since lent was last reviewed.
	peak int
}

func (p *processors) enter() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.busy++
	if p.peak = max(p.peak, p.busy); p.busy > p.lent {
		if p.lent == 0 {
			time.AfterFunc(headroomSpan, p.review)
		}
		p.lend(p.busy)
	}
}

func (p *processors) leave() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.busy--
}

func (p *processors) review() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.lend(p.peak)
	if p.peak = p.busy; p.lent > 0 {
		time.AfterFunc(headroomSpan, p.review)
	}
}

func (p *processors) lend(count int) {
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0)+count-p.lent, 1))
	p.lent = count
}
