// Package server is Tabletope over HTTP: the routes of docs/api.md, the
// WebSocket, and the guards in front of them.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/node"
)

// contentSecurityPolicy allows the page nothing but its own origin's files.
const contentSecurityPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// Server serves one node.
type Server struct {
	config  Config
	node    *node.Node
	log     *slog.Logger
	metrics *metrics
	limits  limits
	sockets sockets
	rooms   rooms
	lists   lists
	classes classes
	// address is the listener's, once there is one.
	address netip.AddrPort
}

// New returns a server for a node that is not yet running.
func New(n *node.Node, config Config) *Server {
	s := &Server{
		config: config, node: n, log: config.Log,
		limits:  newLimits(config),
		sockets: sockets{open: map[*socket]struct{}{}, byOwner: map[string]int{}},
		rooms:   rooms{node: n, timeout: config.RequestTimeout, seasonGap: config.SeasonGap, byMatch: map[string]*room{}},
		lists:   lists{node: n, timeout: config.RequestTimeout, byOwner: map[owner]map[api.Query]*list{}},
		classes: classes{node: n, timeout: config.RequestTimeout, byCode: map[string]*watchedClass{}},
	}
	s.metrics = newMetrics(s)
	n.Observe(s.observe)
	return s
}

// Serve runs the node and answers on listener, with app on every path that it
// does not use itself. When ctx ends it lets requests finish, and returns.
func (s *Server) Serve(ctx context.Context, listener net.Listener, app http.Handler) error {
	s.address, _ = netip.ParseAddrPort(listener.Addr().String())
	// The chores outlast ctx, since the last requests need them.
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	var chores sync.WaitGroup
	defer chores.Wait()
	defer stop()
	chores.Go(func() { s.node.Run(life) })
	chores.Go(func() { s.keepUp(life) })

	server := &http.Server{
		Handler:           s.handler(app),
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      5 * time.Minute, // for the largest file on a slow link
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	var failure error
	select {
	case failure = <-failed:
	case <-ctx.Done():
	}

	grace, cancel := context.WithTimeout(life, s.config.ShutdownGrace)
	defer cancel()
	var closing sync.WaitGroup
	defer closing.Wait()
	closing.Go(func() { s.sockets.closeAll(grace) })
	err := server.Shutdown(grace)
	if errors.Is(err, context.DeadlineExceeded) {
		err = server.Close()
	}
	return errors.Join(failure, err)
}

// keepUp does the server's own chores until ctx ends.
func (s *Server) keepUp(ctx context.Context) {
	ticker := time.NewTicker(s.config.ListEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.rooms.retry()
			s.classes.refreshAll()
			s.limits.forgetIdle(s.now())
			s.lists.push(ctx, s.config.ListEvery)
		case <-ctx.Done():
			return
		}
	}
}

func (s *Server) now() time.Time { return time.UnixMilli(s.node.Now().Wall) }

func (s *Server) handler(app http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", app)
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("GET "+api.ClientMetadataPath, s.clientMetadata)
	if s.config.Metrics {
		mux.Handle("GET /metrics", s.metrics.handler())
	} else {
		mux.Handle("GET /metrics", http.NotFoundHandler())
	}
	s.mountAPI(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		mux.ServeHTTP(w, r)
	})
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) {
	if !s.node.Healthy() {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n"))
}
