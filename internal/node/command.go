package node

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

const maxCommandID = 128

// EngagedError is a [game.Refusal] whose cause is another match of the guest's.
type EngagedError struct {
	// Match is empty if it has ended meanwhile.
	Match   string
	refusal error
}

func (e *EngagedError) Error() string { return e.refusal.Error() }

func (e *EngagedError) Unwrap() error { return e.refusal }

// Create opens a table or a fast season, and seats the guest. Its errors are as for [Node.Command].
func (n *Node) Create(ctx context.Context, guest Guest, request api.CreateRequest) (api.Snapshot, error) {
	receipt, err := newReceipt(guest, request.ID, request)
	if err != nil {
		return api.Snapshot{}, err
	}
	id := newID()
	st := step{cause: "create", receipt: receipt, take: func(_ *match.Match, w match.World) (*match.Match, error) {
		definition, err := n.definitionFor(request)
		if err != nil {
			return nil, err
		}
		return match.Create(w, definition, id, guest.seated(), request)
	}}
	table, err := n.create(ctx, id, st)
	return n.answer(ctx, receipt, table, err)
}

// definitionFor finds a request's game, and refuses options that a database might not store.
func (n *Node) definitionFor(request api.CreateRequest) (*game.Definition, error) {
	for name, value := range request.Options {
		if text, ok := value.(string); ok && !isPlainText(text) {
			return nil, game.Refuse("bad_option", "option %.40q has a control character", name)
		}
	}
	return n.config.Games.Find(request.Game)
}

// Command carries out a guest's command once, however often and wherever it is
// sent, and answers when it is on disk. A [game.Refusal] means that nothing
// changed. After any other error it is safe to send the command again.
func (n *Node) Command(ctx context.Context, guest Guest, id string, command api.Command) (api.Snapshot, error) {
	receipt, err := newReceipt(guest, command.ID, []any{id, command})
	if err != nil {
		return api.Snapshot{}, err
	}
	st := step{cause: command.Type, receipt: receipt, take: func(m *match.Match, w match.World) (*match.Match, error) {
		return m.Command(w, guest.seated(), command)
	}}
	table, err := n.hold(id, func(s *slot) error { return n.apply(ctx, s, st) })
	return n.answer(ctx, receipt, table, err)
}

// newReceipt fingerprints a request as decoded, so that a repeat may be spelled differently.
func newReceipt(guest Guest, id string, request any) (store.Receipt, error) {
	if id == "" || len(id) > maxCommandID || !isPlainText(id) {
		return store.Receipt{}, game.Refuse("bad_id", `a command needs an "id" of 1 to %d bytes of text, without control characters`, maxCommandID)
	}
	body, err := json.Marshal(request)
	sum := sha256.Sum256(body)
	return store.Receipt{Guest: guest.ID, Command: id, Fingerprint: base64.RawStdEncoding.EncodeToString(sum[:16])}, err
}

func errIDReused(receipt store.Receipt) error {
	return game.Refuse("id_reused", "the id %.40q was used for a different command", receipt.Command)
}

// answer turns a command's outcome into its answer. The receipt is looked up
// after any failure, not before the attempt: a copy of the command on another
// node may be the very commit that made this one stale.
func (n *Node) answer(ctx context.Context, receipt store.Receipt, table *Table, failure error) (api.Snapshot, error) {
	if failure != nil {
		accepted, err := n.store.Accepted(ctx, receipt.Guest, receipt.Command)
		switch {
		case errors.Is(err, store.ErrNotFound):
			return api.Snapshot{}, n.explainBusy(ctx, receipt.Guest, failure)
		case err != nil:
			return api.Snapshot{}, err
		case accepted.Fingerprint != receipt.Fingerprint:
			return api.Snapshot{}, errIDReused(receipt)
		case accepted.State.Season != nil:
			// The first answer would take a replay of the season, so a repeat gets the latest.
			table, err = n.Table(ctx, accepted.State.ID, receipt.Guest)
		default:
			_, table, err = n.replay(ctx, accepted.Stored, nil)
		}
		if err != nil {
			return api.Snapshot{}, err
		}
	}
	if table.State.Season != nil {
		return table.Snapshot(receipt.Guest, n.Now())
	}
	return table.Snapshot(receipt.Guest, table.State.Written())
}

// explainBusy words the store's failure to seat someone, and returns any other as it is.
func (n *Node) explainBusy(ctx context.Context, guest string, failure error) error {
	busy, ok := errors.AsType[*store.BusyError](failure)
	if !ok {
		return n.explainFull(ctx, guest, failure)
	}
	id, err := n.store.UnfinishedMatch(ctx, guest)
	switch {
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return err
	case id == "" && busy.Guest != guest:
		return game.Refuse("opponent_busy", "your opponent has sat down at another table")
	}
	return &EngagedError{Match: id, refusal: game.Refuse("already_playing", "you have an unfinished match: finish or close it first")}
}
