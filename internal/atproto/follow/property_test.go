package follow

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/atproto/atprototest"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// actor is an account, and what the board should make of it.
type actor struct {
	*atprototest.Account
	handle          string
	away, takenDown bool
	counted         map[string]scores.Record // by key
}

// The rolls of [actor.act]. The lower ones only commit, and so have no repository read again.
const (
	commitRolls = 15
	allRolls    = 20
)

// act makes the change for a roll. Its number keeps handles and values apart.
func (a *actor) act(random *rand.Rand, roll, number int, hosts []*atprototest.Service, run scores.Record) {
	key := fmt.Sprint("key-", random.IntN(3))
	put := func(record scores.Record, counts bool) {
		a.Put(collection, key, record)
		if delete(a.counted, key); counts {
			a.counted[key] = record
		}
	}
	switch {
	case a.away:
		a.away = false
		a.SetStatus(atprototest.Active)
	case a.takenDown && roll < 10:
		a.takenDown = false
		a.SetTakenDown(false)
	case roll < 7:
		put(claim(1000*(1+random.IntN(4))+number), true)
	case roll < 9:
		put(run, true)
	case roll < 11:
		run.Value++
		put(run, false)
	case roll < commitRolls:
		a.Delete(collection, key)
		delete(a.counted, key)
	case roll == 15:
		a.handle = fmt.Sprint("renamed-", number, ".test")
		a.Rename(a.handle)
	case roll == 16:
		a.handle = ""
		a.Claim("unowned.test")
	case roll == 17:
		a.MoveTo(hosts[random.IntN(len(hosts))])
	case roll == 18:
		a.away = true
		a.SetStatus(atprototest.Deactivated)
	default:
		a.takenDown = true
		a.SetTakenDown(true)
	}
}

// expected ranks actors, who are in order of DID, as [site.board] does.
func expected(actors []*actor) string {
	byValue := func(a, b scores.Record) int { return cmp.Compare(a.Value, b.Value) }
	best := func(a *actor) scores.Record { return slices.MaxFunc(slices.Collect(maps.Values(a.counted)), byValue) }
	shown := slices.DeleteFunc(slices.Clone(actors), func(a *actor) bool { return a.away || a.takenDown || len(a.counted) == 0 })
	slices.SortStableFunc(shown, func(a, b *actor) int { return byValue(best(b), best(a)) })
	var rows []string
	for _, a := range shown {
		rows = append(rows, row(a.handle, best(a).Value, best(a).Replay != nil))
	}
	return strings.Join(rows, ", ")
}

func TestFollowedAndRebuiltBoardsAgree(t *testing.T) {
	t.Parallel()
	run := played(t, 3, 10)
	for seed, database := range []func(testing.TB) string{storetest.SQLite, storetest.SQLite, storetest.Postgres} {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			followAndRebuild(t, uint64(seed), database(t), run)
		})
	}
}

func followAndRebuild(t *testing.T, seed uint64, location string, run scores.Record) {
	random, n := rand.New(rand.NewPCG(seed, 1)), atprototest.New(t, seed)
	hosts := []*atprototest.Service{n.NewPDS(), n.NewPDS()}
	var actors []*actor
	for i := range 6 {
		handle := fmt.Sprint("player-", i, ".test")
		actors = append(actors, &actor{Account: n.NewAccount(hosts[i%2], handle), handle: handle, counted: map[string]scores.Record{}})
	}
	followed := newSite(t, n, location)
	_, stop := followed.start()
	for round := range 6 {
		n.SetFaults(atprototest.Faults{PageSize: 2, Repeat: true, Reorder: true, Drops: random.IntN(3)})
		rolls := []int{allRolls, commitRolls}[round%2]
		n.Burst(func() {
			for i := range 15 {
				actors[random.IntN(len(actors))].act(random, random.IntN(rolls), 100*round+i, hosts, run)
			}
		})
		// Some rounds end in mid-stream, and the others show that all so far has been taken in.
		if round%3 == 1 {
			stop()
			_, stop = followed.start()
		} else {
			followed.settles(expected(actors))
		}
		n.Advance(time.Minute)
	}
	stop()

	n.Advance(48 * time.Hour) // Jetstream forgets it all
	rebuilt := newSite(t, n, storetest.SQLite(t))
	rebuilt.start()
	rebuilt.settles(expected(actors))
}
