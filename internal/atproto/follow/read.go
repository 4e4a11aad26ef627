package follow

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/bluesky-social/indigo/atproto/atclient"
	"github.com/bluesky-social/indigo/atproto/identity"
	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/internal/store"
)

var errSlowHost = errors.New("the PDS is too slow")

// read brings an account's status, handle and scores into line with the network.
// If its host turns out to be busy, it notes the host and leaves the account due.
func (f *Follower) read(ctx context.Context, r store.Reading, hosts *hosts) error {
	status, err := f.relayedStatus(ctx, r.DID)
	if err != nil {
		return err
	} else if status != store.AccountActive {
		return f.db.FinishReading(ctx, r, status)
	}
	who, err := f.directory.LookupDID(ctx, syntax.DID(r.DID))
	if errors.Is(err, identity.ErrDIDNotFound) {
		return f.db.FinishReading(ctx, r, store.AccountInactive)
	} else if err != nil {
		return err
	}
	if err := f.db.NameScorer(ctx, r.DID, verifiedHandle(who)); err != nil {
		return err
	}
	address, err := url.Parse(who.PDSEndpoint())
	if err != nil || address.Host == "" {
		return f.db.FinishReading(ctx, r, store.AccountInactive)
	}
	if host := strings.ToLower(address.Host); host != r.Host {
		if err := f.db.LocateRepository(ctx, r, host); err != nil || !hosts.claim(r.DID, host) {
			return err
		}
	}
	status, err = f.readRepository(ctx, &atclient.APIClient{Host: address.String(), Client: f.strangers}, r.DID)
	if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		return fmt.Errorf("%w: %w", errSlowHost, err)
	} else if err != nil {
		return err
	}
	return f.db.FinishReading(ctx, r, status)
}

func verifiedHandle(who *identity.Identity) string {
	if who.Handle.IsInvalidHandle() {
		return ""
	}
	return who.Handle.String()
}

// relayedStatus asks the relay, which may have taken down an account that its
// PDS still serves. An account that it does not know is left to its PDS. So is
// any while the relay is away, unless that could undo a takedown.
func (f *Follower) relayedStatus(ctx context.Context, did string) (store.AccountStatus, error) {
	answer, err := getRepoStatus(ctx, f.relay, did)
	if err == nil {
		return answer.account(), nil
	}
	if refusal, ok := errors.AsType[*atclient.APIError](err); ok &&
		(refusal.StatusCode == http.StatusNotFound || refusal.StatusCode == http.StatusBadRequest) {
		return store.AccountActive, nil
	}
	if hidden, unknown := f.db.ScorerHidden(ctx, did); hidden || unknown != nil {
		return store.AccountInactive, errors.Join(err, unknown)
	}
	return store.AccountActive, nil
}

// readRepository asks for the revision first, so that the records listed are at least as new.
func (f *Follower) readRepository(ctx context.Context, pds *atclient.APIClient, did string) (store.AccountStatus, error) {
	answer, err := getRepoStatus(ctx, pds, did)
	if refusal, ok := errors.AsType[*atclient.APIError](err); ok && refusal.Name == "RepoNotFound" {
		return store.AccountDeleted, nil
	} else if err != nil || !answer.Active {
		return answer.account(), err
	}
	return store.AccountActive, f.list(ctx, pds, did, revision(syntax.TID(answer.Rev)))
}

type repoStatus struct {
	Active bool   `json:"active"`
	Status string `json:"status"`
	Rev    string `json:"rev"` // optional
}

func getRepoStatus(ctx context.Context, host *atclient.APIClient, did string) (answer repoStatus, err error) {
	err = host.Get(ctx, "com.atproto.sync.getRepoStatus", map[string]any{"did": did}, &answer)
	return answer, err
}

func (s repoStatus) account() store.AccountStatus {
	switch {
	case s.Active:
		return store.AccountActive
	case s.Status == "deleted":
		return store.AccountDeleted
	}
	return store.AccountInactive
}
