package automaton

import (
	"context"
	"fmt"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
)

// SiteRequest asks for a good site to plant on.
type SiteRequest struct {
	View season.View `json:"view"`
	// Seed chooses among equals, so that people who come together are not sent to one site.
	Seed uint64 `json:"seed"`
}

const (
	// A site this far from the edge is seldom reached by the weather.
	sheltered = 64
	// maxPreviews is the most sites that are tried against the next bell.
	maxPreviews = 16
)

// suggest returns an unsold site that is as sheltered as any and would last the next bell, or -1 if all are sold.
func suggest(_ context.Context, r SiteRequest) (int, error) {
	outlook, err := r.View.Outlook()
	if err != nil {
		return 0, err
	}
	var free []int
	random := game.SplitMix64(r.Seed)
	for site := range season.Sites {
		if !slices.Contains(r.View.Sigils.Sites, site) {
			free = slices.Insert(free, random.Below(len(free)+1), site)
		}
	}
	if len(free) == 0 {
		return -1, nil
	}
	shelter := func(site int) int {
		y, x := season.Anchor(site)
		return min(y, x, season.Side-y, season.Side-x, sheltered)
	}
	slices.SortStableFunc(free, func(a, b int) int { return shelter(b) - shelter(a) })
	for _, site := range free[:min(len(free), maxPreviews)] {
		if preview, err := outlook.Preview(fmt.Sprint("plant ", site)); err == nil && !slices.Contains(preview.Cracked, site) {
			return site, nil
		}
	}
	return free[0], nil
}
