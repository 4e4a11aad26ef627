//go:build unix

package proof

import (
	"context"
	"net/http"
	"testing"

	"github.com/tabletope/tabletope/internal/client"
)

func TestGameOutlivesARestartOfPostgres(t *testing.T) {
	t.Parallel()
	postgres := startCluster(t)
	a, b := startNode(t, postgres.url("postgres")), startNode(t, postgres.url("postgres"))
	d := startDuel(t, signIn(t, a.URL), signIn(t, b.URL), 1)
	d.playTo(t, 6)
	// This socket stays open throughout, on the node that the next move does not go to.
	socket := d.watch(t, d.opponent())
	arrived := make(chan error, 1)
	go func(ctx context.Context) { arrived <- readToTurn(ctx, socket, 7) }(bounded(t))

	postgres.crash(t)
	if err := d.move(bounded(t)); client.Code(err) != "unavailable" {
		t.Fatalf("with no database a move got %v, want unavailable", err)
	}
	awaitHealth(t, http.StatusServiceUnavailable, a.URL, b.URL)
	postgres.start(t)
	awaitHealth(t, http.StatusOK, a.URL, b.URL)

	d.bePatient()
	d.checkRecord(t)
	d.checkReceipt(t, 5)
	d.playTo(t, 7)
	must(t, <-arrived)
	d.finish(t)
}

func awaitHealth(t *testing.T, status int, urls ...string) {
	t.Helper()
	for _, url := range urls {
		eventually(t, url+"/healthz says "+http.StatusText(status), func() bool {
			return get(t, http.DefaultClient, url+"/healthz").status == status
		})
	}
}

type page struct {
	status int
	header http.Header
}

func get(t *testing.T, browser *http.Client, url string) page {
	t.Helper()
	request, err := http.NewRequestWithContext(bounded(t), http.MethodGet, url, nil)
	must(t, err)
	response, err := browser.Do(request)
	must(t, err)
	defer response.Body.Close()
	return page{response.StatusCode, response.Header}
}
