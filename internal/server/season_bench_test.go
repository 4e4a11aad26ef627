package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// crowd is a long season on a server of its own, in which each player has a sigil while there are sites.
type crowd struct {
	config  node.Config
	db      *store.Store
	id      string
	players []*client.Client
	moves   int
}

func succeed[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newCrowd(b *testing.B, players int) *crowd {
	location := storetest.SQLite(b)
	if os.Getenv(storetest.PostgresVariable) != "" {
		location = storetest.Postgres(b)
	}
	c, ctx, settings := &crowd{config: node.DefaultConfig(), db: storetest.Open(b, location)}, b.Context(), DefaultConfig()
	c.config.Games, c.config.Rules.Seasons.Game = game.Catalogue{season.Definition()}, "season"
	c.config.Rules.Seasons.Limits = game.Options{"players": players, "moves": 180_000 / players}
	settings.Sessions.Burst, settings.GuestRequests.Burst, settings.SeasonGap = players, 1e9, time.Nanosecond
	n := succeed(node.New(ctx, c.db, c.config))
	site := httptest.NewServer(New(n, settings).handler(http.NotFoundHandler()))
	b.Cleanup(site.Close)
	c.id = succeed(n.Seasons(ctx, "")).Open
	for seat := range players {
		player := &client.Client{URL: site.URL}
		succeed(player.SignIn(ctx, fmt.Sprint("Player ", seat)))
		succeed(player.Command(ctx, c.id, api.Command{Type: api.Join}))
		if seat < 512 {
			succeed(player.Command(ctx, c.id, api.Command{Type: api.Act, Action: fmt.Sprint("plant ", seat)}))
		}
		c.players = append(c.players, player)
	}
	return c
}

// move has the next player trade, and waits for the answer.
func (c *crowd) move(ctx context.Context) {
	c.moves++
	succeed(c.players[c.moves%len(c.players)].Command(ctx, c.id, api.Command{Type: api.Act, Action: "buy 1000"}))
}

func (c *crowd) benchmarkMove(b *testing.B) {
	for b.Loop() {
		c.move(b.Context())
	}
}

// benchmarkPush times a move until every player's socket has it.
func (c *crowd) benchmarkPush(b *testing.B) {
	ctx, sockets := b.Context(), make([]*client.Socket, len(c.players))
	for i, player := range c.players {
		sockets[i] = succeed(player.Dial(ctx))
		defer sockets[i].Close()
		succeed(0, sockets[i].Watch(ctx, c.id))
		succeed(sockets[i].Receive(ctx))
	}
	var message bytes.Buffer
	for b.Loop() {
		c.move(ctx)
		for _, socket := range sockets {
			succeed(0, socket.ReceiveJSON(ctx, &message))
		}
	}
	b.ReportMetric(float64(message.Len()), "B/snapshot")
}

// benchmarkReplay times a new node's first look at the season.
func (c *crowd) benchmarkReplay(b *testing.B) {
	var actions int
	for b.Loop() {
		actions = succeed(succeed(node.New(b.Context(), c.db, c.config)).Table(b.Context(), c.id, "")).State.Turn
	}
	if want := len(c.players) + 512 + c.moves; actions != want {
		b.Fatalf("the season has %d actions, want %d", actions, want)
	}
	b.ReportMetric(float64(actions), "actions")
}

// BenchmarkSeason plays over HTTP, on PostgreSQL if the tests have one and otherwise on SQLite.
func BenchmarkSeason(b *testing.B) {
	b.Run("move/2 players", newCrowd(b, 2).benchmarkMove)
	full := newCrowd(b, 600)
	b.Run("move/600 players", full.benchmarkMove)
	b.Run("push/600 sockets", full.benchmarkPush)
	b.Run("late move/600 players", func(b *testing.B) {
		for full.moves < 20_000 {
			full.move(b.Context())
		}
		full.benchmarkMove(b)
	})
	b.Run("replay", full.benchmarkReplay)
}
