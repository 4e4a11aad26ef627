package account

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/bluesky-social/indigo/atproto/auth/oauth"
	"github.com/bluesky-social/indigo/atproto/syntax"
)

// maxState bounds, in bytes, what a stranger's server can make us store.
const maxState = 32 << 10

// state is the stored JSON of one sign-in or session. It is also indigo's whole
// store for one task: indigo would read a row at any time and drop the errors
// of writing it, where we take it once or lease it.
type state struct {
	// Origin names the client to which the tokens belong.
	Origin   string                   `json:"origin"`
	ReturnTo string                   `json:"returnTo,omitempty"`
	Request  *oauth.AuthRequestData   `json:"request,omitempty"`
	Session  *oauth.ClientSessionData `json:"session,omitempty"`
}

func decodeState(data string) (*state, error) {
	kept := new(state)
	return kept, json.Unmarshal([]byte(data), kept)
}

func (k *state) encode() (string, error) {
	data, err := json.Marshal(k)
	if len(data) > maxState {
		return "", fmt.Errorf("the tokens take %d bytes, and at most %d are kept", len(data), maxState)
	}
	return string(data), err
}

func (k *state) GetAuthRequestInfo(context.Context, string) (*oauth.AuthRequestData, error) {
	return k.Request, nil
}

func (k *state) SaveAuthRequestInfo(_ context.Context, request oauth.AuthRequestData) error {
	k.Request = &request
	return nil
}

func (k *state) DeleteAuthRequestInfo(context.Context, string) error {
	k.Request = nil
	return nil
}

func (k *state) GetSession(context.Context, syntax.DID, string) (*oauth.ClientSessionData, error) {
	return k.Session, nil
}

func (k *state) SaveSession(_ context.Context, session oauth.ClientSessionData) error {
	k.Session = &session
	return nil
}

func (k *state) DeleteSession(context.Context, syntax.DID, string) error {
	k.Session = nil
	return nil
}
