package api

import "time"

// The paths that a PDS is told of. Its consent page shows only the site's name
// if the metadata is at this one, and otherwise the whole URL.
const (
	ClientMetadataPath = "/oauth-client-metadata.json"
	CallbackPath       = Prefix + "/account/callback"
)

const (
	// SignInLifetime is how long a player may take at their own server.
	SignInLifetime = 30 * time.Minute
	// AccountLifetime is how long a sign-in lasts: as long as the reference PDS allows a client like ours.
	AccountLifetime = 14 * 24 * time.Hour
)

// AccountStatus answers GET /account and POST /account/sign-out.
type AccountStatus struct {
	// Account is null unless the browser is signed in to AT Protocol.
	Account *Account `json:"account"`
	// CanSignIn is false at an address to which OAuth cannot return, such as plain HTTP on a LAN.
	CanSignIn bool `json:"canSignIn"`
}

// Account is an AT Protocol identity.
type Account struct {
	DID string `json:"did"`
	// Handle is empty if none resolved back to the DID.
	Handle string `json:"handle"`
}

// SignInRequest is the body of POST /account/sign-in.
type SignInRequest struct {
	// Handle may begin with @, or be a DID.
	Handle string `json:"handle"`
	// ReturnTo is the path on this site at which the sign-in ends.
	ReturnTo string `json:"returnTo,omitempty"`
}

// SignIn answers POST /account/sign-in.
type SignIn struct {
	// URL is the page of the account's own server to which the browser goes next.
	URL string `json:"url"`
}

// Suggestions answers GET /account/suggestions.
type Suggestions struct {
	Accounts []Suggestion `json:"accounts"`
}

// Suggestion is an account that the player may mean.
type Suggestion struct {
	Handle string `json:"handle"`
	// Name is its owner's own text, and may be empty.
	Name string `json:"name"`
}

// Posted answers POST /account/runs.
type Posted struct {
	// URIs are the at:// addresses of the record of points and the record of length.
	URIs []string `json:"uris"`
}
