package server

import (
	"context"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/internal/classroom"
	"github.com/tabletope/tabletope/internal/node"
)

// classes holds the classes that this node's sockets watch.
type classes struct {
	node    *node.Node
	timeout time.Duration

	mu     sync.Mutex
	byCode map[string]*watchedClass
}

// watchedClass's fields, but for news, are guarded by the lock of [classes].
type watchedClass struct {
	code     string
	news     atomic.Pointer[classNews]
	watchers map[*socket]struct{}
	// stale is set if the class is to be read again once the fetch under way has ended.
	fetching, stale bool
}

// classNews is a class, or the refusal that says it has gone.
type classNews struct {
	class *classroom.Class
	gone  error
}

func (cs *classes) enter(code string, sk *socket) *watchedClass {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	w := cs.byCode[code]
	if w == nil {
		w = &watchedClass{code: code, watchers: map[*socket]struct{}{}}
		cs.byCode[code] = w
	}
	w.watchers[sk] = struct{}{}
	return w
}

func (cs *classes) exit(w *watchedClass, sk *socket) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	delete(w.watchers, sk)
	if len(w.watchers) == 0 && cs.byCode[w.code] == w {
		delete(cs.byCode, w.code)
	}
}

func (cs *classes) observe(code string) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if w := cs.byCode[code]; w != nil {
		cs.refresh(w)
	}
}

// refreshAll finds who has come or gone, which nobody announces, and any change whose notification was lost.
func (cs *classes) refreshAll() {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for _, w := range cs.byCode {
		cs.refresh(w)
	}
}

// refresh reads a class once for all its watchers and all the changes meanwhile.
func (cs *classes) refresh(w *watchedClass) {
	if w.stale = w.fetching; !w.fetching {
		w.fetching = true
		go cs.fetch(w)
	}
}

func (cs *classes) fetch(w *watchedClass) {
	ctx, cancel := context.WithTimeout(context.Background(), cs.timeout)
	defer cancel()
	class, err := cs.node.Class(ctx, w.code)
	news := &classNews{class, err}
	changed := (err == nil || isRefusal(err)) && !reflect.DeepEqual(news, w.news.Load())
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if changed {
		w.news.Store(news)
		for sk := range w.watchers {
			sk.wake()
		}
	}
	if w.fetching = false; w.stale {
		cs.refresh(w)
	}
}
