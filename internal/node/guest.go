package node

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

// Guest is the holder of a session. The zero Guest is a visitor without one.
type Guest store.Guest

func (g Guest) seated() match.Guest { return match.Guest{ID: g.ID, Name: g.Name} }

// Identify returns the guest whose cookie holds token, or the zero Guest.
func (n *Node) Identify(ctx context.Context, token string) (Guest, error) {
	if token == "" {
		return Guest{}, nil
	}
	guest, err := n.store.GuestByToken(ctx, hashToken(token), n.Now().Wall)
	if errors.Is(err, store.ErrNotFound) {
		return Guest{}, nil
	}
	return Guest(guest), err
}

// Register makes a new session, and returns the token for its cookie.
func (n *Node) Register(ctx context.Context, name string) (guest Guest, token string, err error) {
	if name, err = n.tidyName(name); err != nil {
		return Guest{}, "", err
	}
	guest, token = Guest{ID: newID(), Name: name, ExpiresAt: n.sessionExpiry()}, rand.Text()
	return guest, token, n.store.AddGuest(ctx, store.Guest(guest), hashToken(token))
}

// Rename changes a guest's name, and renews its session.
func (n *Node) Rename(ctx context.Context, guest Guest, name string) (_ Guest, err error) {
	if guest.Name, err = n.tidyName(name); err != nil {
		return Guest{}, err
	}
	guest.ExpiresAt = max(guest.ExpiresAt, n.sessionExpiry()) // a season may have made it later
	return guest, n.store.UpdateGuest(ctx, store.Guest(guest))
}

// Renew starts a session's lifetime again, once a hundredth of it has passed.
func (n *Node) Renew(ctx context.Context, guest Guest) (Guest, error) {
	expiry := n.sessionExpiry()
	if expiry-guest.ExpiresAt < n.config.SessionLifetime.Milliseconds()/100 {
		return guest, nil
	}
	guest.ExpiresAt = expiry
	return guest, n.store.UpdateGuest(ctx, store.Guest(guest))
}

// Session describes a guest to itself.
func (n *Node) Session(ctx context.Context, guest Guest) (api.Session, error) {
	if guest.ID == "" {
		return api.Session{}, nil
	}
	session := api.Session{Guest: &api.Guest{Name: guest.Name, ExpiresAt: guest.ExpiresAt}}
	id, err := n.store.UnfinishedMatch(ctx, guest.ID)
	if errors.Is(err, store.ErrNotFound) {
		return session, nil
	}
	session.Guest.Match = &id
	return session, err
}

func (n *Node) sessionExpiry() int64 { return n.Now().Wall + n.config.SessionLifetime.Milliseconds() }

// hashToken needs no salt, since a token is 128 random bits.
func hashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

func (n *Node) tidyName(name string) (string, error) {
	name = strings.TrimSpace(name)
	switch {
	case !strings.ContainsFunc(name, leavesAMark) || utf8.RuneCountInString(name) > n.config.MaxName:
		return "", game.Refuse("bad_name", "a name has 1 to %d characters", n.config.MaxName)
	case !isPlainText(name):
		return "", game.Refuse("bad_name", "a name cannot have control characters")
	}
	return name, nil
}

func leavesAMark(r rune) bool {
	const blankBraille = '\u2800'
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille
}

// isPlainText refuses what only one of the databases would store, such as NUL,
// and what would break or reverse the line in which it is shown.
func isPlainText(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
}
