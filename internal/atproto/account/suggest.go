package account

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bluesky-social/indigo/atproto/atclient"
	"github.com/bluesky-social/indigo/atproto/syntax"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

const (
	maxSuggestions = 6
	maxTyped       = 253 // bytes, as in the longest handle
	maxName        = 64  // characters
)

// Suggest asks the app view for accounts that begin with what a player has
// typed. Their pictures are left out, since the page asks no other origin for anything.
func (s *Service) Suggest(ctx context.Context, typed string) (api.Suggestions, error) {
	found := api.Suggestions{Accounts: []api.Suggestion{}}
	switch typed = bareHandle(typed); {
	case len(typed) > maxTyped || !utf8.ValidString(typed):
		return found, game.Refuse("bad_query", "q is text of at most %d bytes", maxTyped)
	case typed == "":
		return found, nil
	}
	var answer struct {
		Actors []struct{ Handle, DisplayName string }
	}
	appView := atclient.APIClient{Host: s.config.AppView, Client: s.services}
	query := map[string]any{"q": typed, "limit": maxSuggestions}
	if err := appView.Get(ctx, "app.bsky.actor.searchActorsTypeahead", query, &answer); err != nil {
		return found, s.unreachable("a search for handles", err)
	}
	for _, actor := range answer.Actors {
		handle, err := syntax.ParseHandle(actor.Handle)
		if err == nil && !handle.IsInvalidHandle() && len(found.Accounts) < maxSuggestions {
			found.Accounts = append(found.Accounts, api.Suggestion{Handle: handle.Normalize().String(), Name: tidyName(actor.DisplayName)})
		}
	}
	return found, nil
}

// tidyName drops what would break or reverse the line in which a name is shown.
func tidyName(name string) string {
	kept := make([]rune, 0, maxName)
	for _, r := range name {
		if len(kept) < maxName && !unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}
