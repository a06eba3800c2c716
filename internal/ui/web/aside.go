package web

import (
	"fmt"
	"runtime/debug"
)

// aside does work on a goroutine that start provides, and waits for it. A
// panic there goes on in the caller, where net/http ends only the one request.
func aside(start func(func()), work func() error) (err error) {
	faults := make(chan string, 1)
	start(func() {
		defer close(faults)
		defer func() {
			if fault := recover(); fault != nil {
				faults <- fmt.Sprintf("%v\n%s", fault, debug.Stack())
			}
		}()
		err = work()
	})
	if fault, failed := <-faults; failed {
		panic(fault)
	}
	return err
}
