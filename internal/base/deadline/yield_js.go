package deadline

import (
	"sync"
	"syscall/js"
	"time"
)

// turnLength is how long a search keeps the only thread before JavaScript gets it.
const turnLength = 15 * time.Millisecond

var (
	turnBegan time.Time
	// nextTurn is nil unless a goroutine waits for JavaScript.
	nextTurn chan struct{}
)

// port brings a message back behind those that are already waiting. Unlike a timer, it has no least delay.
var port = sync.OnceValue(func() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(nextTurn)
		nextTurn, turnBegan = nil, time.Now()
		return nil
	}))
	return channel.Get("port2")
})

// yield lets other requests in, such as the one that stops this search. Go returns to JavaScript once every goroutine waits.
func yield() {
	if time.Since(turnBegan) < turnLength {
		return
	}
	if nextTurn == nil {
		nextTurn = make(chan struct{})
		port().Call("postMessage", nil)
	}
	<-nextTurn
}
