package api

// The types of [ClientMessage].
const (
	SendPing           = "ping"
	SendCommand        = "command"
	SendWatchMatch     = "watch_match"
	SendUnwatchMatch   = "unwatch_match"
	SendWatchLobby     = "watch_lobby"
	SendUnwatchLobby   = "unwatch_lobby"
	SendWatchHistory   = "watch_history"
	SendUnwatchHistory = "unwatch_history"
	SendWatchClass     = "watch_class"
	SendUnwatchClass   = "unwatch_class"
)

// ClientMessage is what a client sends on the socket at /live. A socket watches
// at most one match, one class, one lobby page and one history page: each
// watch replaces the last of its kind.
type ClientMessage struct {
	Type string `json:"type"`
	// Match is the match's id, for "watch_match" and "command".
	Match string `json:"match,omitempty"`
	// Command goes with "command".
	Command *Command `json:"command,omitempty"`
	// Query may go with "watch_lobby" and "watch_history".
	Query *Query `json:"query,omitempty"`
	// Class is the class's code, for "watch_class".
	Class string `json:"class,omitempty"`
}

// The types of [ServerMessage].
const (
	PushHello    = "hello"
	PushPong     = "pong"
	PushAnswer   = "answer"
	PushSnapshot = "snapshot"
	PushLobby    = "lobby"
	PushHistory  = "history"
	PushClass    = "class"
	PushBoard    = "board"
	PushError    = "error"
)

// ServerMessage is what the server sends on the socket at /live.
type ServerMessage struct {
	Type string `json:"type"`
	// Session comes with "hello", the first message.
	Session *Session `json:"session,omitempty"`
	// ID comes with "answer", and is the command's.
	ID string `json:"id,omitempty"`
	// Snapshot comes with "snapshot" and "board", and with the "answer" to an accepted command.
	Snapshot *Snapshot `json:"snapshot,omitempty"`
	// Page comes with "lobby" and "history".
	Page *Page `json:"page,omitempty"`
	// Query comes with Page, and repeats the filters and the page that it answers.
	Query *Query `json:"query,omitempty"`
	// Class comes with "class".
	Class *Class `json:"class,omitempty"`
	// Error comes with "error", and with the "answer" to a refused command.
	Error *Problem `json:"error,omitempty"`
	// Request comes with "error", and is the type of the message that failed, if it had one.
	Request string `json:"request,omitempty"`
	// Match comes with an "error" about watching a match, and is its id.
	Match string `json:"match,omitempty"`
}
