package follow

import (
	"maps"
	"sync"
	"time"
)

// hosts lets each host have one reader, so that a slow one holds up only its own accounts.
type hosts struct {
	mu      sync.Mutex
	reading map[string]string    // by DID
	resting map[string]time.Time // until when, by host
}

func newHosts() *hosts { return &hosts{reading: map[string]string{}, resting: map[string]time.Time{}} }

// survey ends the rests that are over. It returns the readings under way, and
// a bound on the number of due readings that cannot be claimed.
func (h *hosts) survey(now time.Time) (reading map[string]string, excluded int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.resting, func(_ string, until time.Time) bool { return !until.After(now) })
	return maps.Clone(h.reading), 2*len(h.reading) + len(h.resting)
}

// claim begins the reading of a DID at a host, or moves it there, if there is room.
func (h *hosts) claim(did, host string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	others := 0
	for other, busy := range h.reading {
		if other == did {
			continue
		}
		if others++; busy == host {
			return false
		}
	}
	if _, resting := h.resting[host]; resting || others >= maxReadings {
		return false
	}
	h.reading[did] = host
	return true
}

// rest keeps readers from the host at which a DID is being read.
func (h *hosts) rest(did string, until time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.resting[h.reading[did]] = until
}

func (h *hosts) release(did string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.reading, did)
}
