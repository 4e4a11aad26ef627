package follow

import (
	"sync"
	"time"

	"github.com/tabletope/tabletope/internal/store"
)

const (
	// rewind is how far before the cursor a connection starts, as events are only roughly in order.
	rewind = 10 * time.Second
	// overlap is how far before a rebuild a new cursor starts, to leave no gap between the two.
	overlap = time.Minute
	// maxCursorAge is well within the 36 hours that Jetstream keeps. It skips
	// ahead of an older cursor without saying so.
	maxCursorAge = 24 * time.Hour
)

// progress is the leader's copy of what the lease stores.
type progress struct {
	mu    sync.Mutex
	state store.Progress
}

func (p *progress) get() store.Progress {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.state
}

func (p *progress) update(change func(*store.Progress)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(&p.state)
}

// load finds any gap at once, so that the first rebuild covers it.
func (p *progress) load(stored store.Progress, now time.Time) {
	p.update(func(s *store.Progress) { *s = stored })
	p.resume(now)
}

// resume returns the cursor to connect with. One that is too old is replaced, which leaves a gap.
func (p *progress) resume(now time.Time) (cursor int64, gap bool) {
	p.update(func(s *store.Progress) {
		if gap = s.Cursor < now.Add(-maxCursorAge).UnixMicro(); gap {
			s.Cursor, s.GapAt = now.Add(-overlap).UnixMicro(), now.UnixMilli()
		}
		cursor = s.Cursor - rewind.Microseconds()
	})
	return cursor, gap
}

// advance notes that an event has been applied. The cursor never passes now,
// since Jetstream would answer it with only what is yet to happen.
func (p *progress) advance(eventTime int64, now time.Time) {
	p.update(func(s *store.Progress) { s.Cursor = max(s.Cursor, min(eventTime, now.UnixMicro())) })
}

// untilRebuild returns the time left before the next rebuild, if it is positive.
func (p *progress) untilRebuild(now time.Time, every time.Duration) time.Duration {
	s := p.get()
	if s.RebuiltAt < s.GapAt {
		return 0
	}
	return time.UnixMilli(s.RebuiltAt).Add(every).Sub(now)
}
