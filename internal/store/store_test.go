package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// creation returns the commit of a new table, whose id is also its host's and its command's.
func creation(t *testing.T, id string) store.Commit {
	m, err := match.Create(match.World{Rules: match.DefaultRules()}, gomoku.Definition(), id, match.Guest{ID: id}, api.CreateRequest{})
	if err != nil {
		t.Error(err)
	}
	return store.Commit{After: m, Type: "create", Receipt: store.Receipt{Guest: id, Command: id, Fingerprint: id}}
}

func mustCreate(t *testing.T, s *store.Store, id string) store.Commit {
	c := creation(t, id)
	if _, err := s.Commit(t.Context(), c); err != nil {
		t.Error(err)
	}
	return c
}

func together(count int, task func(i int)) {
	var tasks sync.WaitGroup
	for i := range count {
		tasks.Go(func() { task(i) })
	}
	tasks.Wait()
}

func TestNodesMayStartAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		together(4, func(i int) { mustCreate(t, storetest.Open(t, location), fmt.Sprint(i)) })
		if got := storetest.Count(t, location, "matches"); got != 4 {
			t.Errorf("%d matches, want 4", got)
		}
	})
}

func TestFailedCommitSpoilsNoOther(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := storetest.Open(t, location)
		storetest.FailCommand(t, location, "doomed")
		together(40, func(i int) {
			c := creation(t, fmt.Sprint(i))
			if i%4 == 0 {
				c.Receipt.Command = "doomed"
			}
			if _, err := s.Commit(t.Context(), c); (err != nil) != (i%4 == 0) {
				t.Errorf("commit %d: %v", i, err)
			}
		})
		for _, table := range []string{"matches", "events", "members"} {
			if got := storetest.Count(t, location, table); got != 30 {
				t.Errorf("%d %s, want 30", got, table)
			}
		}
	})
}

func TestNewsOfPresenceDefeatsAnOlderCommit(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		s := storetest.Open(t, location)
		if err := s.AddGuest(t.Context(), store.Guest{ID: "ada"}, "hash"); err != nil {
			t.Fatal(err)
		}
		m := mustCreate(t, s, "ada").After
		if alerted, err := s.Visit(t.Context(), "ada", 0, 1); alerted != "ada" || err != nil {
			t.Fatalf("alerted %q, %v", alerted, err)
		}
		away, _ := m.Advance(match.World{Present: map[string]bool{"ada": false}})
		if _, err := s.Commit(t.Context(), store.Commit{Version: 1, Before: &m.State, After: away}); !errors.Is(err, store.ErrConflict) {
			t.Errorf("got %v, want a conflict", err)
		}
	})
}

func TestLeasesAreExclusiveAndLapse(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		nodes := []*store.Store{storetest.Open(t, location), storetest.Open(t, location)}
		together(10, func(i int) { mustCreate(t, nodes[0], fmt.Sprint(i)) })
		for _, tt := range []struct {
			now  int64
			want string
		}{{0, "0123456789"}, {99, ""}, {100, "0123456789"}} {
			leased := make([][]string, 4)
			together(len(leased), func(i int) {
				var err error
				if leased[i], err = nodes[i%2].Lease(t.Context(), store.Timers, tt.now, tt.now+100, 10); err != nil {
					t.Error(err)
				}
			})
			if got := strings.Join(slices.Sorted(slices.Values(slices.Concat(leased...))), ""); got != tt.want {
				t.Errorf("at %d leased %q, want %q", tt.now, got, tt.want)
			}
		}
	})
}

func TestFrozenNodeLosesItsLocks(t *testing.T) {
	location := storetest.Postgres(t)
	frozen, other := storetest.Open(t, location), storetest.Open(t, location)
	m := mustCreate(t, other, "ada").After
	locked, thaw, outcome := make(chan struct{}), make(chan struct{}), make(chan error)
	go func() { outcome <- frozen.FreezeHoldingMatches(t.Context(), locked, thaw) }()
	<-locked
	away, _ := m.Advance(match.World{Present: map[string]bool{"ada": false}})
	if _, err := other.Commit(t.Context(), store.Commit{Version: 1, Before: &m.State, After: away}); err != nil {
		t.Errorf("the other node's commit: %v", err)
	}
	close(thaw)
	if <-outcome == nil {
		t.Error("the frozen node's transaction was committed too")
	}
}

func TestRepeatedReadsDoNotGrowWithTheStoredGames(t *testing.T) {
	readsAll := regexp.MustCompile(`(?m)Seq Scan|Bitmap|Hash|Merge|Sort|TEMP B-TREE|^SCAN \w+$`)
	storetest.Each(t, func(t *testing.T, location string) {
		s := storetest.Open(t, location)
		for rows, index := range map[string]string{"lobby": "matches_lobby", "history": "members_history", "poll": "matches_changed"} {
			if plan, err := s.Plan(t.Context(), rows); err != nil || !strings.Contains(plan, index) || readsAll.MatchString(plan) {
				t.Errorf("the %s should read only by %s, and its plan is\n%s\n%v", rows, index, plan, err)
			}
		}
	})
}

func TestBackupWhileWriting(t *testing.T) {
	path, copied := filepath.Join(t.TempDir(), "odd #%name", "live.db"), storetest.SQLite(t)
	s := storetest.Open(t, path)
	together(20, func(i int) { mustCreate(t, s, fmt.Sprint("before ", i)) })
	together(41, func(i int) {
		if i != 20 {
			mustCreate(t, s, fmt.Sprint("during ", i))
		} else if err := store.Backup(t.Context(), path, copied); err != nil {
			t.Error(err)
		}
	})
	if files, _ := os.ReadDir(filepath.Dir(copied)); len(files) != 1 {
		t.Errorf("the backup left %v", files)
	}
	_, total, err := storetest.Open(t, copied).Lobby(t.Context(), api.Query{Page: 1, PageSize: 50})
	if events := storetest.Count(t, copied, "events"); err != nil || total < 20 || events != total {
		t.Errorf("the copy has %d matches and %d events, %v", total, events, err)
	}
	if store.Backup(t.Context(), path, copied) == nil {
		t.Error("a backup replaced a file")
	}
}
