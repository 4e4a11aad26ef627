package atprototest

import (
	"encoding/json"
	"fmt"

	"github.com/bluesky-social/indigo/atproto/syntax"
)

// Status is what an account's PDS says of it.
type Status string

// The statuses.
const (
	Active      Status = ""
	Deactivated Status = "deactivated"
	Deleted     Status = "deleted"
)

// Account is an identity and its repository. Jetstream announces each change.
type Account struct {
	DID string

	network *Network
	pds     *Service
	// claimed is the handle in the DID document, and owned the one that resolves to the DID.
	claimed, owned string
	status         Status
	takenDown      bool
	rev            syntax.TID
	collections    map[string]map[string]json.RawMessage
}

// NewAccount adds an account to a PDS. Its DID is above those of all earlier accounts.
func (n *Network) NewAccount(pds *Service, handle string) *Account {
	n.mu.Lock()
	defer n.mu.Unlock()
	a := &Account{
		DID:     fmt.Sprintf("did:plc:%024d", len(n.accounts)),
		network: n, pds: pds, claimed: handle, owned: handle,
		rev: syntax.NewTID(n.tick(), 0), collections: map[string]map[string]json.RawMessage{},
	}
	n.accounts = append(n.accounts, a)
	return a
}

// Put creates or updates a record, which may be anything that encodes as JSON.
func (a *Account) Put(collection, key string, record any) {
	value, err := json.Marshal(record)
	if err != nil {
		a.network.t.Fatal(err)
	}
	a.network.mu.Lock()
	defer a.network.mu.Unlock()
	if a.collections[collection] == nil {
		a.collections[collection] = map[string]json.RawMessage{}
	}
	operation := "create"
	if _, exists := a.collections[collection][key]; exists {
		operation = "update"
	}
	a.collections[collection][key] = value
	a.commit(collection, object{"operation": operation, "rkey": key, "record": json.RawMessage(value)})
}

// Delete deletes a record, if it exists.
func (a *Account) Delete(collection, key string) {
	a.network.mu.Lock()
	defer a.network.mu.Unlock()
	if _, exists := a.collections[collection][key]; exists {
		delete(a.collections[collection], key)
		a.commit(collection, object{"operation": "delete", "rkey": key})
	}
}

func (a *Account) commit(collection string, commit object) {
	a.rev = syntax.NewTID(a.network.tick(), 0)
	commit["collection"], commit["rev"] = collection, a.rev
	a.network.announce(a.DID, "commit", collection, commit)
}

// Rename gives the account another handle.
func (a *Account) Rename(handle string) {
	a.changeIdentity(func() { a.claimed, a.owned = handle, handle })
}

// Claim puts a handle in the account's DID document that does not resolve back to it.
func (a *Account) Claim(handle string) { a.changeIdentity(func() { a.claimed = handle }) }

// MoveTo moves the account to another PDS.
func (a *Account) MoveTo(pds *Service) { a.changeIdentity(func() { a.pds = pds }) }

func (a *Account) changeIdentity(change func()) {
	a.network.mu.Lock()
	defer a.network.mu.Unlock()
	change()
	a.network.announce(a.DID, "identity", "", object{"did": a.DID, "handle": a.claimed})
}

// SetStatus changes the account's status at its PDS.
func (a *Account) SetStatus(status Status) { a.changeStatus(func() { a.status = status }) }

// SetTakenDown has the relay disown the account or take it back, whatever its PDS says.
func (a *Account) SetTakenDown(down bool) { a.changeStatus(func() { a.takenDown = down }) }

func (a *Account) changeStatus(change func()) {
	a.network.mu.Lock()
	defer a.network.mu.Unlock()
	change()
	a.network.announce(a.DID, "account", "", object{"did": a.DID, "active": a.status == Active && !a.takenDown})
}
