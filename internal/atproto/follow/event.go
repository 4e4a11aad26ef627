package follow

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/store"
)

// event is a message from Jetstream, of which only the part named by Kind is set.
type event struct {
	DID    syntax.DID `json:"did"`
	Time   int64      `json:"time_us"`
	Kind   string     `json:"kind"`
	Commit struct {
		Rev        syntax.TID       `json:"rev"`
		Operation  string           `json:"operation"`
		Collection string           `json:"collection"`
		Key        syntax.RecordKey `json:"rkey"`
		Record     json.RawMessage  `json:"record"`
	} `json:"commit"`
	Account struct {
		Active bool `json:"active"`
	} `json:"account"`
}

// parseEvent returns an event whose identifiers are all fit to store.
func parseEvent(message []byte) (e event, err error) {
	switch err := json.Unmarshal(message, &e); {
	case err != nil:
		return event{}, err
	case !isAccount(e.DID.String()):
		return event{}, fmt.Errorf("%.80q is no account", e.DID)
	case e.Kind == "commit" && (e.Commit.Rev == "" || e.Commit.Key == ""):
		return event{}, errors.New("a commit lacks its revision or its key")
	}
	return e, nil
}

// maxDID is the length of a did:web with the longest name that DNS allows.
const maxDID = len("did:web:") + 253

func isAccount(text string) bool {
	did, err := syntax.ParseDID(text)
	return err == nil && len(did) <= maxDID && (did.Method() == "plc" || did.Method() == "web")
}

// handle applies a message and moves the cursor past it. It skips what it cannot
// understand, and fails only if the event is worth hearing again.
func (f *Follower) handle(ctx context.Context, message []byte) error {
	e, err := parseEvent(message)
	switch {
	case err != nil:
		f.config.Log.Debug("skipped a message from Jetstream", "error", err)
		return nil
	case e.Kind == "commit" && e.Commit.Collection == scores.Collection:
		err = f.applyCommit(ctx, e)
	case e.Kind == "account", e.Kind == "identity":
		err = f.doubt(ctx, e)
	}
	if err == nil {
		f.progress.advance(e.Time, f.now())
	}
	return err
}

func (f *Follower) applyCommit(ctx context.Context, e event) (err error) {
	did := e.DID.String()
	edit := store.Edit{Key: e.Commit.Key.String()}
	if e.Commit.Operation != "delete" {
		if edit, err = f.judge(ctx, did, edit.Key, e.Commit.Record); err != nil {
			return err
		}
	}
	// A stranger's deletion needs no tombstone: the first score to arrive has its whole repository read.
	followed, err := f.db.KnowsScorer(ctx, did)
	if !followed && err == nil && edit.Score != nil {
		followed, err = f.hasRoom(ctx)
	}
	if !followed || err != nil {
		return err
	}
	due, err := f.db.ApplyCommit(ctx, did, revision(e.Commit.Rev), edit, f.config.MaxRecords, f.now().UnixMilli())
	if due {
		f.due.send()
	}
	return err
}

func (f *Follower) hasRoom(ctx context.Context) (bool, error) {
	accounts, err := f.db.CountRepositories(ctx)
	return accounts < f.config.MaxAccounts, err
}

// doubt takes news of a known account as a reason to read it again, and not as
// the truth, which a late event may no longer be. Only hiding cannot wait.
func (f *Follower) doubt(ctx context.Context, e event) error {
	// These events come for every account of the network.
	if known, err := f.db.KnowsScorer(ctx, e.DID.String()); !known || err != nil {
		return err
	}
	defer f.due.send()
	return f.db.DoubtRepository(ctx, e.DID.String(), e.Kind == "account" && !e.Account.Active, f.now().UnixMilli())
}

// judge returns what a record counts as, which may take a replay. It fails only if ctx ends.
func (f *Follower) judge(ctx context.Context, did, key string, record []byte) (store.Edit, error) {
	edit := store.Edit{Key: key}
	err := f.pace.do(ctx, func() {
		if score, err := scores.Accept(did, key, record, f.now()); err == nil {
			edit.Score = &score
		} else {
			f.config.Log.Debug("dropped a record", "did", did, "key", key, "reason", err)
		}
	})
	return edit, err
}

// revision returns a number that rises with each commit to a repository, or 0 for none.
func revision(rev syntax.TID) int64 { return int64(rev.Integer()) }
