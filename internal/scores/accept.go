package scores

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/store"
)

// clockSlack is how far ahead of ours another's clock may be.
const clockSlack = 10 * time.Minute

// What no run can exceed.
const (
	pointsPerStep = 5
	startLength   = 4
	maxLength     = tessera.Width * tessera.Height
)

// Accept judges the JSON of the record at a key in an account's repository. It
// returns the row to store, which has a Replay only if it is verified, or else
// the reason why the record is dropped.
func Accept(did, key string, data []byte, now time.Time) (store.Score, error) {
	_, badDID := syntax.ParseDID(did)
	_, badKey := syntax.ParseRecordKey(key)
	var r Record
	if err := errors.Join(badDID, badKey, json.Unmarshal(data, &r)); err != nil {
		return store.Score{}, err
	}
	board, d, err := r.claim()
	if err != nil {
		return store.Score{}, err
	}
	created, err := time.Parse(time.RFC3339, r.CreatedAt)
	if err != nil || created.After(now.Add(clockSlack)) {
		return store.Score{}, fmt.Errorf("createdAt %.40q is not a time that has come", r.CreatedAt)
	}
	score := store.Score{
		ID: scoreID(did, key), Player: did, Key: key,
		Board: r.Game, Value: r.Value, CreatedAt: created.UnixMilli(), Detail: r.Detail,
	}
	// A replay that should have been left out counts as left out.
	if r.Replay == nil || len(*r.Replay) > maxReplay {
		return score, nil
	}
	run, err := Verify(recordOf(board.Mode, d.seed, *r.Replay), board.Day)
	if err != nil {
		return store.Score{}, fmt.Errorf("the replay is refused: %w", err)
	}
	if value := run.value(board.Measure); value != r.Value || run.detail != d {
		return store.Score{}, fmt.Errorf("the replay disagrees: it ends with %d %s and %v", value, board.Unit(), run.detail)
	}
	score.Replay = run.replay
	return score, nil
}

// claim returns what a record says, if some run could have done it.
func (r Record) claim() (Board, detail, error) {
	board, known := parseBoard(r.Game)
	d, wellFormed := parseDetail(r.Detail)
	steps := int64(d.steps)
	var err error
	switch {
	case r.Site != Site || !known:
		err = fmt.Errorf("site %.40q and game %.70q are no board of ours", r.Site, r.Game)
	case r.Unit != board.Unit() || !r.HigherIsBetter:
		err = fmt.Errorf("the unit must be %s, and higher must be better", board.Unit())
	case !wellFormed || d.seed > game.MaxSeed || steps < 1 || steps > tessera.MaxTicks:
		err = fmt.Errorf("the detail %.100q describes no run", r.Detail)
	case r.Value < 1,
		board.Measure == Points && r.Value > pointsPerStep*steps,
		board.Measure == Length && (r.Value > min(maxLength, startLength+steps) || r.Value != int64(d.longest)):
		err = fmt.Errorf("%d %s cannot come of %v", r.Value, r.Unit, d)
	default:
		err = checkSeed(d.seed, board.Day)
	}
	return board, d, err
}

// scoreID returns 128 bits that are the same on every server, and tell nothing of the parts.
func scoreID(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:16])
}
