package uci

import (
	"fmt"
	"io"
	"sync"
)

// voice writes whole lines for the session and its search, and nothing after a write has failed.
type voice struct {
	mu  sync.Mutex
	out io.Writer
	err error
}

func (v *voice) say(format string, values ...any) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.err == nil {
		_, v.err = fmt.Fprintf(v.out, format+"\n", values...)
	}
}

func (v *voice) failure() error {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.err
}
