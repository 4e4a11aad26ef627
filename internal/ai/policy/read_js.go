package policy

import (
	"context"
	"syscall/js"
)

// read returns a file, or nil. The worker fetches it, and bounds the wait: see web/src/rules/policies.ts.
func read(ctx context.Context, name string) []byte {
	fetch := js.Global().Get("tabletopePolicy")
	if fetch.IsUndefined() {
		return nil
	}
	arrived := make(chan []byte, 1)
	var receive js.Func
	receive = js.FuncOf(func(_ js.Value, args []js.Value) any {
		receive.Release()
		file := make([]byte, args[0].Length())
		js.CopyBytesToGo(file, args[0])
		arrived <- file
		return nil
	})
	fetch.Invoke(name).Call("then", receive)
	select {
	case file := <-arrived:
		return file
	case <-ctx.Done():
		return nil
	}
}
