package cli

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	// progressDelay keeps quick work from flashing a bar.
	progressDelay = 300 * time.Millisecond
	progressTick  = 100 * time.Millisecond
	unknownTotal  = -1
)

// progress shows how far long work has come, if it writes to a terminal.
type progress struct {
	bar  *progressbar.ProgressBar // nil until the work has proved long
	mu   sync.Mutex               // guards bar and the terminal's last line
	stop func()
}

// showProgress polls done, which counts up to total, until stop is called.
func showProgress(w io.Writer, label string, total int64, done func() int64) *progress {
	p := &progress{stop: func() {}}
	if !isTerminal(w) {
		return p
	}
	quit := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for wait := progressDelay; ; wait = progressTick {
			select {
			case <-quit:
				return
			case <-time.After(wait):
				p.draw(w, label, total, done())
			}
		}
	})
	p.stop = func() {
		close(quit)
		drawing.Wait()
		p.aside(func() {})
	}
	return p
}

// A bar that fails to draw is no reason to stop the work, so its errors are dropped.
func (p *progress) draw(w io.Writer, label string, total, done int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(label),
			progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false),
			progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	if total != unknownTotal {
		done = min(done, total-1) // a full bar would stay on the screen
	}
	_ = p.bar.Set64(done)
}

// aside clears the bar and holds it back while write uses the terminal.
func (p *progress) aside(write func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	write()
}
