package scores

import (
	"context"
	"testing"
	"testing/synctest"
)

func TestTheQueueIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := New(nil, Config{Workers: 1, Queue: 2})
		leave, _ := b.queue.enter(t.Context())
		outcomes := make(chan string, 3)
		send := func(ctx context.Context) {
			go func() {
				_, err := b.Verify(ctx, ten, "")
				outcomes <- codeOf(err)
			}()
			synctest.Wait()
		}
		expect := func(when string, codes ...string) {
			t.Helper()
			if synctest.Wait(); len(outcomes) != len(codes) {
				t.Fatalf("%s: %d answers, want %q", when, len(outcomes), codes)
			}
			for _, want := range codes {
				if got := <-outcomes; got != want {
					t.Errorf("%s: %q, want %q", when, got, want)
				}
			}
		}
		impatient, giveUp := context.WithCancel(t.Context())
		send(t.Context())
		send(impatient)
		expect("two wait")
		send(t.Context())
		expect("a third", "busy")
		giveUp()
		expect("one gives up", "busy")
		send(t.Context())
		expect("another takes its place")
		leave()
		expect("the worker is free", "", "")
	})
}
