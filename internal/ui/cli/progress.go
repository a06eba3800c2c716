package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/parlor-games/parlor/internal/core/words"
)

const (
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
	progressBarWidth = 24
	progressWidth    = 79
)

// progress is one line on a terminal's standard error, for work that takes
// over a second. Elsewhere it shows nothing. It is safe for concurrent use.
type progress struct {
	app   *app
	began time.Time

	mutex          sync.Mutex
	label          words.Message
	done, total    int
	timer          *time.Timer
	shown, stopped bool
}

// startProgress begins to watch a piece of work. The caller must stop it.
func (a *app) startProgress(label words.Message) *progress {
	watch := &progress{app: a, began: time.Now(), label: label}
	watch.mutex.Lock()
	defer watch.mutex.Unlock()
	if a.isTerminal(a.Err) {
		watch.timer = time.AfterFunc(progressDelay, watch.draw)
	}
	return watch
}

// count tells how much is done. With a total of 0 there is no bar.
func (p *progress) count(done, total int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done, p.total = done, total
}

// describe replaces the label.
func (p *progress) describe(label words.Message) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.label = label
}

// aside clears the line while write prints something that is to stay.
func (p *progress) aside(write func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.shown {
		fmt.Fprint(p.app.Err, "\r"+ansi.EraseEntireLine)
		p.shown = false
	}
	write()
}

// stop clears the line and ends the updates. It may be called twice.
func (p *progress) stop() { p.aside(func() { p.stopped = true }) }

func (p *progress) draw() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopped {
		return
	}
	text := time.Since(p.began).Truncate(time.Second).String() + "  " + p.app.language.Tell(p.label)
	if p.total > 0 {
		done := min(max(p.done, 0), p.total)
		filled := done * progressBarWidth / p.total
		text = fmt.Sprintf("%s%s %3d%%  %s", strings.Repeat("█", filled), strings.Repeat("░", progressBarWidth-filled), done*100/p.total, text)
	}
	fmt.Fprint(p.app.Err, "\r"+ansi.Truncate(text, progressWidth, "…")+ansi.EraseLineRight)
	p.shown = true
	p.timer.Reset(progressInterval)
}
