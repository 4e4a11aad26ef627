// Package api holds the JSON that the server and its clients exchange under
// /api/v1. A field ending in At is a Unix time in milliseconds, and one ending
// in Ms is a duration in milliseconds. docs/api.md is the manual.
package api

// Prefix begins the path of every route.
const Prefix = "/api/v1"

// SessionRequest is the body of POST /session.
type SessionRequest struct {
	// Name is the display name, which need not be unique.
	Name string `json:"name"`
}

// Session answers GET and POST /session.
type Session struct {
	// Guest is null if the request has no valid cookie.
	Guest *Guest `json:"guest"`
}

// Guest is whoever holds a session's cookie.
type Guest struct {
	Name string `json:"name"`
	// Match is the id of the guest's unfinished match, or null.
	Match     *string `json:"match"`
	ExpiresAt int64   `json:"expiresAt"`
}

// Failure is the body of every answer with a status of 400 or above.
type Failure struct {
	Error Problem `json:"error"`
}

// Problem says why a request was not carried out.
type Problem struct {
	// Code is stable: programs test it and the web app translates it.
	Code string `json:"code"`
	// Message gives the cause in English.
	Message string `json:"message"`
	// Match comes with the codes "already_playing" and "already_hosting", and is the unfinished match's id.
	Match string `json:"match,omitempty"`
}
