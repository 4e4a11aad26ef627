package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/atproto"
	"github.com/tabletope/tabletope/internal/atproto/account"
	"github.com/tabletope/tabletope/internal/atproto/follow"
	"github.com/tabletope/tabletope/internal/node"
	"github.com/tabletope/tabletope/internal/scores"
	"github.com/tabletope/tabletope/internal/server"
	"github.com/tabletope/tabletope/internal/store"
	"github.com/tabletope/tabletope/internal/webui"
	"github.com/tabletope/tabletope/players"
)

func newServeCommand(catalogue game.Catalogue) *cobra.Command {
	settings := serveSettings{
		node: node.DefaultConfig(), server: server.DefaultConfig(), scores: scores.DefaultConfig(),
		atproto: atproto.DefaultConfig(), follow: follow.DefaultConfig(),
	}
	settings.node.Games = catalogue
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web app and online play",
		Long: `Serve the web app and online play until interrupted.

Games are kept in SQLite in the data folder. With --database, any number of
servers can share one PostgreSQL.

Each flag can also be set in the environment: --addr as TABLETOPE_ADDR, and so on.`,
		Example: `  tabletope serve
  tabletope serve --addr :2568    # let other devices on the network in
  tabletope serve --origin https://games.example.org --trusted-proxy 127.0.0.1`,
		Args:    cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) error { return flagsFromEnvironment(cmd.Flags()) },
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := settings.complete(cmd.ErrOrStderr()); err != nil {
				return err
			}
			return serve(cmd.Context(), &settings, cmd.OutOrStdout())
		},
	}
	settings.addFlags(cmd.Flags())
	return cmd
}

// complete checks what one flag cannot check alone, and fills in what follows from the flags.
func (s *serveSettings) complete(logs io.Writer) (err error) {
	if s.server.Origin, err = parseOrigin(s.server.Origin); err != nil {
		return err
	}
	if s.server.TrustedProxies, err = parseProxies(s.proxies); err != nil {
		return err
	}
	if err := s.atproto.Complete(); err != nil {
		return err
	}
	if err := s.season.offer(&s.node); err != nil {
		return err
	}
	// Gomoku's levels are the scale, as the computer takes over in no game with fewer.
	switch levels := len(players.Levels("gomoku")); {
	case s.level > levels:
		return fmt.Errorf("--computer-level is from 1 to %d, not %d", levels, s.level)
	case s.node.Heartbeat < time.Millisecond:
		return errors.New("--heartbeat must be at least 1ms")
	case min(s.node.Outage, s.node.NodeTimeout) < 2*s.node.Heartbeat:
		return errors.New("--outage and --node-timeout must each be at least twice --heartbeat")
	}
	s.node.Computer = func(name string, level int, seed uint64) (game.Player, error) {
		return players.New(name, cmp.Or(level, s.level), seed)
	}

	options := &slog.HandlerOptions{Level: s.logLevel}
	var handler slog.Handler = slog.NewTextHandler(logs, options)
	if s.logJSON {
		handler = slog.NewJSONHandler(logs, options)
	}
	log := slog.New(handler)
	s.node.Log, s.server.Log, s.follow.Log = log, log, log
	return nil
}

func serve(ctx context.Context, settings *serveSettings, out io.Writer) (err error) {
	location, err := settings.database.location()
	if err != nil {
		return err
	}
	// The address comes first, so that a second server started by mistake touches no data.
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", settings.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr HOST:PORT", err)
	}
	defer listener.Close()
	db, err := store.Open(ctx, location)
	if err != nil {
		return fmt.Errorf("opening the database: %w", err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	n, err := node.New(ctx, db, settings.node)
	if err != nil {
		return err
	}
	if settings.atproto.On {
		follower := follow.New(db, settings.atproto, settings.follow)
		settings.scores.Online = follower.Online
		defer inBackground(ctx, follower.Run)()
	}
	boards := scores.New(db, settings.scores)
	settings.server.Leaderboards = boards
	if settings.atproto.On {
		slog.SetDefault(settings.server.Log) // indigo logs only there
		settings.server.Accounts = account.New(db, boards, settings.atproto, settings.server.Log)
	}
	site := server.New(n, settings.server)
	app, err := webui.Handler(webui.Config{
		Origin: settings.server.Origin,
		Invitations: func(ctx context.Context, id string) (webui.Invitation, bool) {
			table, found := site.Invitation(ctx, id)
			return webui.Invitation{Host: table.Host, Game: table.Game, Options: table.Options}, found && table.Phase == api.Waiting
		},
	})
	if err != nil {
		return err
	}

	log := settings.server.Log
	if store.IsPostgres(location) {
		location = "PostgreSQL" // its URL may hold a password
	}
	_, _ = fmt.Fprintln(out, "Tabletope is at", browsableURL(listener.Addr().(*net.TCPAddr)))
	log.Info("serving", "addr", listener.Addr().String(), "database", location)
	defer log.Info("stopped")
	return site.Serve(ctx, listener, app)
}

// inBackground starts a job, and returns the function that ends it and waits for it.
func inBackground(ctx context.Context, job func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { job(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func browsableURL(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", addr.Port)
	}
	return "http://" + addr.String()
}
