package worker

import (
	"context"
	"syscall/js"
	"time"
)

// Serve answers the worker's calls for ever. It defines tabletopeCall(id, method,
// bytes, reply), which calls reply with the JSON of a [Reply], and tabletopeCancel(id).
func Serve(call func(ctx context.Context, method string, argument []byte) []byte) {
	running := map[int]context.CancelFunc{} // by call id; WebAssembly has one thread

	js.Global().Set("tabletopeCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, method, reply := args[0].Int(), args[1].String(), args[3]
		argument := make([]byte, args[2].Length())
		js.CopyBytesToGo(argument, args[2])
		ctx, cancel := context.WithCancel(context.Background())
		running[id] = cancel
		go func() {
			defer cancel()
			answer := call(&yieldingContext{Context: ctx, resumed: time.Now()}, method, argument)
			delete(running, id)
			reply.Invoke(string(answer))
		}()
		return nil
	}))
	js.Global().Set("tabletopeCancel", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if cancel, ok := running[args[0].Int()]; ok {
			cancel()
		}
		return nil
	}))
	select {}
}

// longestStretch is how long a search may keep the worker from its messages.
const longestStretch = 40 * time.Millisecond

// yieldingContext lets the worker's event loop run whenever a search asks
// whether to stop. Without that, the message that cancels a search would wait
// behind it, and the only way to end one would be to throw the worker away.
type yieldingContext struct {
	context.Context
	resumed time.Time
}

func (c *yieldingContext) Err() error {
	if time.Since(c.resumed) > longestStretch {
		time.Sleep(2 * time.Millisecond)
		c.resumed = time.Now()
	}
	return c.Context.Err()
}
