package atprototest

import (
	"maps"
	"net/http"
	"slices"
	"strings"
)

// NewPDS starts a host for accounts.
func (n *Network) NewPDS() *Service {
	hosted := func(r *http.Request, did string) *Account {
		if a := n.account(did); a != nil && a.pds.URL == "http://"+r.Host && a.status != Deleted {
			return a
		}
		return nil
	}
	return n.serve(routes{
		"/xrpc/com.atproto.sync.getRepoStatus": n.query(func(r *http.Request) (int, object) {
			if a := hosted(r, r.FormValue("did")); a != nil {
				return http.StatusOK, a.repoStatus()
			}
			return refusal(http.StatusBadRequest, "RepoNotFound")
		}),
		"/xrpc/com.atproto.repo.listRecords": n.query(func(r *http.Request) (int, object) {
			if a := hosted(r, r.FormValue("repo")); a != nil && a.status == Active {
				return a.listRecords(r)
			}
			return refusal(http.StatusBadRequest, "InvalidRequest")
		}),
	})
}

func (a *Account) repoStatus() object {
	if a.status != Active {
		return object{"did": a.DID, "active": false, "status": a.status}
	}
	return object{"did": a.DID, "active": true, "rev": a.rev}
}

// listRecords lists from the highest key down.
func (a *Account) listRecords(r *http.Request) (int, object) {
	collection := r.FormValue("collection")
	values := a.collections[collection]
	keys, cursor, ok := a.network.page(r, slices.Collect(maps.Keys(values)), 100, func(a, b string) int { return strings.Compare(b, a) })
	if !ok {
		return refusal(http.StatusBadRequest, "InvalidRequest")
	}
	records := []object{}
	for _, key := range keys {
		records = append(records, object{"uri": "at://" + a.DID + "/" + collection + "/" + key, "value": values[key]})
	}
	return http.StatusOK, withCursor(object{"records": records}, cursor)
}
