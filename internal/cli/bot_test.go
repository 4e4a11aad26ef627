//go:build unix

package cli_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/cli"
	"github.com/tabletope/tabletope/internal/client"
)

func serveSite(t *testing.T) string {
	site := strings.TrimSuffix(serveFolder(t, t.TempDir()), api.Prefix)
	// A server that shuts down waits 5 s for a connection that was dialled and never used.
	t.Cleanup(http.DefaultClient.CloseIdleConnections)
	return site
}

// hostBot has a bot open a table. It returns the link, and a function that waits for the bot's end.
func hostBot(ctx context.Context, t *testing.T, args ...string) (link string, wait func() (status int, output string)) {
	t.Helper()
	printed, out := io.Pipe()
	var complaints strings.Builder
	exit := make(chan int, 1)
	go func() {
		exit <- cli.Run(ctx, games.All(), append([]string{"tabletope", "bot"}, args...), cli.Streams{Out: out, Err: &complaints})
		_ = out.Close()
	}()
	lines := bufio.NewReader(printed)
	link, err := lines.ReadString('\n')
	if err != nil {
		t.Fatalf("the bot printed no link: %s", &complaints)
	}
	return strings.TrimSpace(link), func() (int, string) {
		rest, _ := io.ReadAll(lines) // a pipe's only error is its end
		return <-exit, complaints.String() + string(rest)
	}
}

// badLink is a proxy that loses the first answer to every command, and cuts the sockets with it.
type badLink struct {
	server http.Handler
	mu     sync.Mutex
	cuts   []context.CancelFunc
	// sent counts the requests by command id, and acts the ids of actions.
	sent map[string]int
	acts int
}

func (b *badLink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // a short body is the server's to refuse
	r.Body = io.NopCloser(bytes.NewReader(body))
	var command api.Command
	_ = json.Unmarshal(body, &command) // other requests have no id
	if command.ID != "" && b.isNew(command) {
		b.server.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	}
	if r.Header.Get("Upgrade") != "" {
		ctx, cut := context.WithCancel(r.Context())
		b.mu.Lock()
		b.cuts, r = append(b.cuts, cut), r.WithContext(ctx)
		b.mu.Unlock()
	}
	b.server.ServeHTTP(w, r)
}

func (b *badLink) isNew(command api.Command) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.sent[command.ID]++; b.sent[command.ID] > 1 {
		return false
	}
	if command.Type == api.Act {
		b.acts++
	}
	for _, cut := range b.cuts {
		cut()
	}
	return true
}

func TestBotsPlayEveryGameOverABadLink(t *testing.T) {
	install(t)
	site := serveSite(t)
	for _, definition := range contests() {
		target, _ := url.Parse(site)
		link := &badLink{server: httputil.NewSingleHostReverseProxy(target), sent: map[string]int{}}
		proxy := httptest.NewServer(link)
		t.Cleanup(proxy.Close)
		table, wait := hostBot(t.Context(), t, strings.Fields(proxy.URL+" --game "+definition.Name+quickBoard[definition.Name]+
			" --public --name Ada --timeout 1m -- tabletope engine --protocol jsonlines --level 4")...)
		id := path.Base(table)
		guestStatus, guestSaid, complaints := tabletope(t.Context(), "bot --name Bo", site+"/zh-Hans/room/"+id, "1")
		hostStatus, hostSaid := wait()
		record, err := (&client.Client{URL: site}).Record(t.Context(), id, 0)
		if guestStatus != 0 || hostStatus != 0 || err != nil {
			t.Fatalf("%s: %v\n%s%s%s", definition.Name, err, hostSaid, complaints, guestSaid)
		}
		played, err := games.All().Replay(*record)
		if err != nil || record.Ending != nil || played.Turn().Result == nil {
			t.Fatalf("the game was not played out: %v, %+v", err, record)
		}
		// The server draws the seeds, so either may win.
		want := "Ada drew"
		if winner := played.Turn().Result.Winner; winner != game.NoSeat {
			want = record.Meta.Names[winner] + " won (" + played.Turn().Result.Reason + ")."
		}
		if !strings.Contains(hostSaid+guestSaid, want) || !strings.Contains(hostSaid, "Playing against Bo.") {
			t.Errorf("want %q, got\n%s%s", want, hostSaid, guestSaid)
		}
		// Whoever commits last in a simultaneous turn learns the next from the answer, and may never need the socket.
		if definition.Style == game.Alternating && !strings.Contains(hostSaid, "Connected again.") {
			t.Errorf("want a reconnection, got\n%s", hostSaid)
		}
		own := len(record.Actions) / 2
		if record.Meta.Names[0] == "Ada" {
			own = len(record.Actions) - own
		}
		link.mu.Lock()
		for id, times := range link.sent {
			if times < 2 {
				t.Errorf("the command %s lost its answer, and was not sent again", id)
			}
		}
		if link.acts != own {
			t.Errorf("%s: %d ids for %d actions", definition.Name, link.acts, own)
		}
		link.mu.Unlock()
	}
}

// person has joined a table, and watches it.
type person struct {
	*testing.T
	guest  *client.Client
	socket *client.Socket
	now    *client.Snapshot
}

func joinTable(t *testing.T, site, link string) *person {
	p := &person{T: t, guest: &client.Client{URL: site}}
	_, err := p.guest.SignIn(t.Context(), "Bo")
	p.check(err)
	p.socket, err = p.guest.Dial(t.Context())
	p.check(err)
	t.Cleanup(p.socket.Close)
	p.now, err = p.guest.Command(t.Context(), path.Base(link), api.Command{Type: api.Join})
	p.check(err)
	p.check(p.socket.Watch(t.Context(), p.now.ID))
	return p
}

func (p *person) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *person) command(kind, action string) {
	p.Helper()
	var err error
	p.now, err = p.guest.Command(p.Context(), p.now.ID, p.now.Command(kind, action))
	p.check(err)
}

func (p *person) await(done func() bool) {
	p.Helper()
	for !done() {
		message, err := p.socket.Receive(p.Context())
		p.check(err)
		if message.Snapshot != nil && message.Snapshot.Revision > p.now.Revision {
			p.now = message.Snapshot
		}
	}
}

func (p *person) wantResignation() {
	p.Helper()
	p.await(func() bool { return p.now.Result != nil })
	if p.now.Result.Winner != p.now.Seat {
		p.Errorf("the bot should have resigned: %+v", p.now.Result)
	}
}

func TestBotDeclinesOffersAndResignsWhenInterrupted(t *testing.T) {
	site := serveSite(t)
	ctx, interrupt := context.WithCancel(t.Context())
	link, wait := hostBot(ctx, t, site, "1")
	p := joinTable(t, site, link)
	p.await(func() bool {
		return p.now.Phase == api.Playing && p.now.ToMove[0] == p.now.Seat && p.now.Players[1-p.now.Seat].Connected
	})
	p.command(api.OfferDraw, "")
	p.await(func() bool { return p.now.Offer == nil })
	interrupt()
	p.wantResignation()
	if status, said := wait(); status != 130 {
		t.Errorf("status %d: %s", status, said)
	}
}

func TestBotResignsForAFaultyProgram(t *testing.T) {
	site := serveSite(t)
	for _, tt := range []struct{ game, script, want string }{
		{"minpentai", `echo oops >&2; exit 3`, "oops\ntabletope: sh -c 'echo oops >&2; exit 3' gives up: it ended (exit status 3)"},
		{"gomoku", `echo '{"action":"z99"}'`, `gives up: it answered "z99": z99 is off the board`},
	} {
		link, wait := hostBot(t.Context(), t, site, "--game", tt.game, "--timeout", "1m", child.Command{"sh", "-c", tt.script}.String())
		p := joinTable(t, site, link)
		if tt.game == "gomoku" && p.now.Seat == 0 {
			p.command(api.Act, "h8")
		}
		p.wantResignation()
		if status, said := wait(); status != 1 || !strings.Contains(said, tt.want) {
			t.Errorf("status %d: %s", status, said)
		}
	}
}

func TestBotLeavesNoTableWaiting(t *testing.T) {
	site := serveSite(t)
	ctx, interrupt := context.WithCancel(t.Context())
	link, wait := hostBot(ctx, t, site, "1")
	refused := func(words, want string) {
		if status, _, stderr := tabletope(t.Context(), words); status != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: want %q, got status %d: %s", words, want, status, stderr)
		}
	}
	refused("bot "+link+" ./missing", "there is no program")
	refused("bot --size 9 "+link+" 1", "--size is for a new table")
	refused("bot --handicap 2 "+link+" 1", "--handicap is for a new table")
	refused("bot "+site+"/en/room/"+strings.Repeat("0", 32)+" 1", "no_match")
	interrupt()
	wait()
	refused("bot "+link+" 1", "table_closed")
}
