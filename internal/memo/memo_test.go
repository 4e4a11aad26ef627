package memo

import (
	"errors"
	"slices"
	"sync"
	"testing"
)

func TestKeepsOnlyTheLatest(t *testing.T) {
	var r Recent[int, int]
	builds := map[int]int{}
	get := func(key int) {
		if value, _ := r.Get(key, func() (int, error) { builds[key]++; return -key, nil }); value != -key {
			t.Fatalf("Get(%d) = %d", key, value)
		}
	}
	for key := range 3 * limit {
		get(key)
		get(0)
	}
	get(1)
	if builds[0] != 1 || builds[1] != 2 || len(r.entries) != limit {
		t.Errorf("the busy key was built %d times and the idle one %d, and %d are kept", builds[0], builds[1], len(r.entries))
	}
}

func TestKeepsNoError(t *testing.T) {
	var r Recent[int, int]
	failure := errors.New("no")
	if _, err := r.Get(1, func() (int, error) { return 0, failure }); !errors.Is(err, failure) || len(r.entries) != 0 {
		t.Errorf("err = %v, with %d kept", err, len(r.entries))
	}
}

func TestGoroutinesShareOneValue(t *testing.T) {
	var r Recent[int, *int]
	var group sync.WaitGroup
	values := make([]*int, 8)
	for i := range values {
		group.Go(func() { values[i], _ = r.Get(0, func() (*int, error) { return new(i), nil }) })
	}
	if group.Wait(); len(slices.Compact(values)) != 1 {
		t.Error("the value was built more than once")
	}
}
