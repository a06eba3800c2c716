package cube

import "github.com/parlor-games/parlor/internal/core/engine"

// meter counts a search's nodes against its budget. Once it has stopped, what
// the search returns means nothing and must not be stored.
type meter struct {
	budget   engine.Budget
	nodes    int64
	nextPoll int64
	stopped  bool
}

func (m *meter) gauge() *meter { return m }

func (m *meter) start(budget engine.Budget) { *m = meter{budget: budget} }

// exhausted reports whether the search must stop, asking the budget now and then.
func (m *meter) exhausted() bool {
	if m.nodes >= m.nextPoll && !m.stopped {
		m.nextPoll = m.nodes + engine.PollInterval
		m.stopped = m.budget.Exhausted(m.nodes)
	}
	return m.stopped
}
