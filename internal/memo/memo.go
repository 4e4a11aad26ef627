// Package memo keeps values that cost much to build, within a bound.
package memo

import (
	"slices"
	"sync"
)

// Recent holds the few values that were asked for last. Its zero value is empty,
// and any goroutine may use it.
type Recent[Key comparable, Value any] struct {
	mu      sync.Mutex
	entries []entry[Key, Value] // the latest is last
}

type entry[Key comparable, Value any] struct {
	key   Key
	value Value
}

// limit is the most values that a [Recent] holds.
const limit = 64

// Get returns the value of a key, which it builds if it has none. An error is not kept.
func (r *Recent[Key, Value]) Get(key Key, build func() (Value, error)) (Value, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	found := entry[Key, Value]{key: key}
	if i := slices.IndexFunc(r.entries, func(e entry[Key, Value]) bool { return e.key == key }); i >= 0 {
		found = r.entries[i]
		r.entries = slices.Delete(r.entries, i, i+1)
	} else {
		var err error
		if found.value, err = build(); err != nil {
			return found.value, err
		}
	}
	if len(r.entries) == limit {
		r.entries = slices.Delete(r.entries, 0, 1)
	}
	r.entries = append(r.entries, found)
	return found.value, nil
}
