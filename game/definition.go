package game

// Definition tells a host all that it needs to offer a game.
type Definition struct {
	// Name is the game's name in records, such as "gomoku".
	Name    string
	Options []Option
	Style   Style
	Policy  Policy
	// Seats names the seats, in order, under complete options. In a [Timed] game some may stay empty.
	Seats func(Options) []string
	// Start returns the first state under complete options. Call [Definition.New].
	Start func(options Options, seed uint64) (State, error)
	// Tidy turns what a person typed into the action that they meant, which may
	// still be refused. Actions in a record are strict and never pass through it.
	Tidy func(typed string) string
	// Idle is the action of a seat that has chosen none when a turn's time is up.
	// A game whose turns have a limit must always allow it.
	Idle string
	// Quits lists the actions by which a seat gives up in a simultaneous turn.
	// A host of two seats plays one at once, with Idle for the other seat.
	Quits []string
}

// Style is the way in which a game's seats take turns.
type Style string

// The styles of turn.
const (
	// Alternating seats act one at a time.
	Alternating Style = "alternating"
	// Simultaneous seats choose unseen, and their actions are recorded together, in seat order.
	Simultaneous Style = "simultaneous"
	// Timed seats join and act when they like. The host stamps each action with
	// the game's second, by [Join], [Move] or [Wait], and follows [Turn.Timetable].
	Timed Style = "timed"
)

// Policy is what a game lets its host do outside the rules.
type Policy struct {
	// Undo allows actions to be taken back.
	Undo bool `json:"undo"`
	// Clocks allows the players to choose a time control.
	Clocks bool `json:"clocks"`
	// Takeover lets the computer play for an absent player, who otherwise forfeits.
	Takeover bool `json:"takeover"`
	// Secret keeps the seed and the record from everyone until the game is over.
	Secret bool `json:"secret"`
	// Without takeover, PauseMs is how long a player may be silent before play pauses,
	// and ForfeitMs how much longer before the game is lost. At 0 the host chooses.
	PauseMs   int64 `json:"pauseMs,omitzero"`
	ForfeitMs int64 `json:"forfeitMs,omitzero"`
}

// New starts a game. An absent option takes its default.
func (d *Definition) New(options Options, seed uint64) (*Playthrough, error) {
	complete, err := completeOptions(d, options)
	if err != nil {
		return nil, err
	}
	if seed > MaxSeed {
		return nil, Refuse("bad_seed", "the seed %d is not below 2^53", seed)
	}
	state, err := d.Start(complete, seed)
	if err != nil {
		return nil, err
	}
	record := Record{Game: d.Name, Options: complete, Seed: seed}
	return &Playthrough{definition: d, record: record, state: state}, nil
}
