package loadtest

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
)

const (
	// liveTables fill a few pages of the lobby throughout.
	liveTables = 3 * api.LobbyPageSize
	// growth multiplies the stored games between the two measurements.
	growth       = 10
	lobbySamples = 101
)

// LobbyReport is the outcome of the part "lobby".
type LobbyReport struct {
	Heading
	// Listed is the number of tables that the lobby showed.
	Listed int `json:"listed"`
	// FewMs is the median time to fetch its first page with FewGames finished
	// games stored, and ManyMs that with ManyGames.
	FewGames  int     `json:"fewGames"`
	FewMs     float64 `json:"fewMs"`
	ManyGames int     `json:"manyGames"`
	ManyMs    float64 `json:"manyMs"`
}

func (l LobbyReport) String() string {
	return fmt.Sprintf("%v: the first page of %d tables\n  %-18s %.3f ms\n  %-18s %.3f ms, %.2f times as much", l.Heading, l.Listed,
		fmt.Sprint(l.FewGames, " games"), l.FewMs, fmt.Sprint(l.ManyGames, " games"), l.ManyMs, l.ManyMs/l.FewMs)
}

func lobbySteps(p Plan) int { return liveTables + growth*p.Stored + 2*lobbySamples }

func measureLobby(ctx context.Context, r *run) (_ fmt.Stringer, err error) {
	report := LobbyReport{Heading: r.heading("lobby"), FewGames: r.Stored, ManyGames: growth * r.Stored}
	if _, err := r.openTables(ctx, liveTables); err != nil {
		return nil, err
	}
	if err := r.storeGames(ctx, report.FewGames); err != nil {
		return nil, err
	}
	if report.FewMs, _, err = r.timeLobby(ctx); err != nil {
		return nil, err
	}
	if err := r.storeGames(ctx, report.ManyGames-report.FewGames); err != nil {
		return nil, err
	}
	report.ManyMs, report.Listed, err = r.timeLobby(ctx)
	return report, err
}

// storeGames plays n public games, each resigned at once.
func (r *run) storeGames(ctx context.Context, n int) error {
	pairs := min(n, setUpWorkers)
	return each(ctx, pairs, pairs, func(ctx context.Context, pair int) error {
		host, err := r.newGuest(ctx)
		if err != nil {
			return err
		}
		visitor, err := r.newGuest(ctx)
		for i := pair; i < n && err == nil; i += pairs {
			err = playShortGame(ctx, host, visitor)
			r.done.Add(1)
		}
		return err
	})
}

func playShortGame(ctx context.Context, host, visitor *client.Client) error {
	match, err := host.Create(ctx, Gomoku())
	if err != nil {
		return err
	}
	if match, err = visitor.Command(ctx, match.ID, api.Command{Type: api.Join}); err != nil {
		return err
	}
	_, err = visitor.Command(ctx, match.ID, match.Command(api.Resign, ""))
	return err
}

// timeLobby opens a table before each request and checks that the page shows
// it, so that what it times is never a cached answer.
func (r *run) timeLobby(ctx context.Context) (medianMs float64, listed int, err error) {
	host, err := r.newGuest(ctx)
	if err != nil {
		return 0, 0, err
	}
	spectator := &client.Client{URL: r.url, HTTP: r.http}
	var times []time.Duration
	for range lobbySamples {
		opened, err := host.Create(ctx, Gomoku())
		if err != nil {
			return 0, 0, err
		}
		start := time.Now()
		page, err := spectator.Lobby(ctx, api.Query{})
		if err != nil {
			return 0, 0, err
		}
		times, listed = append(times, time.Since(start)), page.Total
		if !slices.ContainsFunc(page.Matches, func(m api.Summary) bool { return m.ID == opened.ID }) {
			return 0, 0, fmt.Errorf("the lobby does not show the new table %s", opened.ID)
		}
		if _, err := host.Command(ctx, opened.ID, api.Command{Type: api.Close}); err != nil {
			return 0, 0, err
		}
		r.done.Add(1)
	}
	return percentileMs(times, 50), listed, nil
}
