package lobby

import "time"

// workerRest is how long an idle worker waits for more.
const workerRest = time.Second

// Workers run jobs on a goroutine that has just finished another, if there is
// one. Growing a new stack costs as much as a small job. Make them without a buffer.
type Workers chan func()

// Go starts a job, and never waits.
func (w Workers) Go(job func()) {
	select {
	case w <- job:
	default:
		go w.work(job)
	}
}

func (w Workers) work(job func()) {
	for idle := time.NewTimer(workerRest); ; {
		job()
		idle.Reset(workerRest)
		select {
		case job = <-w:
		case <-idle.C:
			return
		}
	}
}
