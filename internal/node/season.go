package node

import (
	"context"
	"errors"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

// ownSeasons is how many of its seasons a guest is told of.
const ownSeasons = 20

// openLongSeason begins the long run, unless some node has. From then on each
// settlement opens the next season in the same commit.
func (n *Node) openLongSeason(ctx context.Context) error {
	name := n.config.Rules.Seasons.Game
	if name == "" {
		return nil
	}
	definition, err := n.config.Games.Find(name)
	if err != nil {
		return err
	}
	if _, err := n.store.LatestSeason(ctx, match.LongRun); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	id := newID()
	_, err = n.create(ctx, id, step{cause: "create", take: func(_ *match.Match, w match.World) (*match.Match, error) {
		return match.OpenLongSeason(w, definition, id)
	}})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

// Seasons names the open long season, and lists a guest's own. A visitor with no id has none.
func (n *Node) Seasons(ctx context.Context, guest string) (api.Seasons, error) {
	open, err := n.store.LatestSeason(ctx, match.LongRun)
	if errors.Is(err, store.ErrNotFound) {
		return api.Seasons{}, game.Refuse("no_match", "this server has no seasons")
	} else if err != nil {
		return api.Seasons{}, err
	}
	states, err := n.store.SeasonsOf(ctx, guest, ownSeasons)
	seasons := api.Seasons{Open: open, Own: make([]api.SeasonSummary, len(states)), FastMs: n.config.Rules.Seasons.Fast.Milliseconds()}
	for i := range states {
		seasons.Own[i] = states[i].SeasonSummary(guest)
	}
	return seasons, err
}

// purse looks up what a step's guest brings to a season, if the step may seat it.
func (n *Node) purse(ctx context.Context, m *match.Match, st step) (string, error) {
	if m.Season == nil || st.cause != api.Join && st.cause != api.Continue {
		return "", nil
	}
	return n.store.Purse(ctx, m.Season.Run, st.receipt.Guest)
}

func (n *Node) seasonLimits() store.SeasonLimits {
	return store.SeasonLimits{
		PerGuest: n.config.GuestSeasons, PerServer: n.config.FastSeasons, SessionMs: n.config.SessionLifetime.Milliseconds(),
	}
}

// explainFull words the store's failure to open a fast season, and returns any other as it is.
func (n *Node) explainFull(ctx context.Context, guest string, failure error) error {
	switch {
	case errors.Is(failure, store.ErrServerFull):
		return game.Refuse("too_many_seasons", "this server has all the %d fast seasons that it allows: try again when one has ended", n.config.FastSeasons)
	case !errors.Is(failure, store.ErrHostFull):
		return failure
	}
	id, err := n.store.HostedSeason(ctx, guest)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return &EngagedError{Match: id, refusal: game.Refuse("already_hosting", "you have opened a fast season that is unfinished: finish or close it first")}
}
