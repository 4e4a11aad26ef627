package follow

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store"
)

const (
	relayPage     = 1000
	maxRelayPages = 200
	// writeBatch is the most rows in a transaction, so that no move waits long for the database.
	writeBatch = 100
)

// rebuild makes every repository due, regularly and after each gap in the stream, until ctx ends.
func (f *Follower) rebuild(ctx context.Context) {
	for failures := 0; ctx.Err() == nil; {
		start := f.now()
		if wait := f.progress.untilRebuild(start, f.config.RebuildEvery); wait > 0 {
			// A timer stands still while the machine is suspended.
			sleep(ctx, min(wait, f.config.Retry<<serviceDoublings), f.gap)
			continue
		}
		accounts, err := f.queueAll(ctx)
		if err == nil {
			failures = 0
			f.progress.update(func(p *store.Progress) { p.RebuiltAt = start.UnixMilli() })
			f.changed.send()
			f.config.Log.Info("rebuilding the network's board", "accounts", accounts)
		} else if ctx.Err() == nil {
			wait := backOff(f.config.Retry, failures, serviceDoublings)
			failures++
			f.config.Log.Warn("cannot rebuild the network's board", "error", err, "retry", wait.Round(time.Millisecond))
			sleep(ctx, wait, nil)
		}
	}
}

// queueAll makes due the repositories that the relay lists, and those with a
// score here, which it stops listing when their last record is deleted.
func (f *Follower) queueAll(ctx context.Context) (accounts int, err error) {
	listed, err := f.listRepositories(ctx)
	if err != nil {
		return 0, err
	}
	known, err := f.db.NetworkScorers(ctx)
	if err != nil {
		return 0, err
	}
	for _, did := range known {
		listed[did] = true
	}
	for dids := range slices.Chunk(slices.Sorted(maps.Keys(listed)), writeBatch) {
		if err := f.db.QueueRepositories(ctx, dids, f.now().UnixMilli()); err != nil {
			return 0, err
		}
		f.due.send()
	}
	return len(listed), nil
}

func (f *Follower) listRepositories(ctx context.Context) (map[string]bool, error) {
	dids := map[string]bool{}
	query := map[string]any{"collection": scores.Collection, "limit": relayPage}
	for range maxRelayPages {
		var page struct {
			Cursor string `json:"cursor"`
			Repos  []struct {
				DID string `json:"did"`
			} `json:"repos"`
		}
		if err := f.relay.Get(ctx, "com.atproto.sync.listReposByCollection", query, &page); err != nil {
			return nil, err
		}
		for _, repo := range page.Repos {
			if isAccount(repo.DID) && len(dids) < f.config.MaxAccounts {
				dids[repo.DID] = true
			}
		}
		if len(dids) == f.config.MaxAccounts {
			break
		}
		if !turnPage(query, page.Cursor, len(page.Repos)) {
			return dids, nil
		}
	}
	f.config.Log.Warn("the relay's list is cut short", "accounts", len(dids))
	return dids, nil
}

// turnPage sets a query's cursor, and reports whether there is more to ask
// for. The last page may have a cursor too, which leads to an empty one.
func turnPage(query map[string]any, cursor string, items int) bool {
	more := items > 0 && cursor != "" && cursor != query["cursor"]
	query["cursor"] = cursor
	return more
}
