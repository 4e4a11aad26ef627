package loadtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/process"
	"github.com/tabletope/tabletope/internal/store"
)

// cleanUpTime bounds the removal of a schema, which must happen even after an interrupt.
const cleanUpTime = 30 * time.Second

// NoLimits returns the flags of "serve" that let one address stand for any
// number of guests, each playing as fast as it can.
func NoLimits() []string {
	flags := []string{"--max-sockets=1000000"}
	for _, limit := range []string{"guest-request", "address-request", "session", "table"} {
		flags = append(flags, "--"+limit+"-burst=1000000000")
	}
	return flags
}

// run is a part under way: its server, and all that must be undone afterwards.
type run struct {
	Plan
	done  *atomic.Int64
	http  *http.Client
	url   string
	child *process.Server // nil if the server was already running
	undo  []func() error
}

func (r *run) startServer(ctx context.Context) error {
	if r.Server != "" {
		r.url = strings.TrimSuffix(r.Server, "/")
		return nil
	}
	folder, err := r.scratchFolder()
	if err != nil {
		return err
	}
	flags := append(NoLimits(), "--metrics", "--data="+folder)
	if r.Database != "" {
		location, err := r.scratchDatabase(ctx)
		if err != nil {
			return err
		}
		flags = append(flags, "--database="+location)
	}
	if r.child, err = process.Serve(ctx, r.Executable, flags...); err != nil {
		return err
	}
	r.url = r.child.URL
	r.undo = append(r.undo, func() error { r.child.Kill(); return nil })
	return nil
}

func (r *run) scratchFolder() (string, error) {
	folder, err := os.MkdirTemp("", "tabletope-loadtest-")
	if err == nil {
		r.undo = append(r.undo, func() error { return os.RemoveAll(folder) })
	}
	return folder, err
}

// scratchDatabase returns the location of an empty database of the plan's kind.
func (r *run) scratchDatabase(ctx context.Context) (string, error) {
	if r.Database == "" {
		folder, err := r.scratchFolder()
		return filepath.Join(folder, "scratch.db"), err
	}
	location, remove, err := store.Scratch(ctx, r.Database)
	if err == nil {
		r.undo = append(r.undo, func() error {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTime)
			defer cancel()
			return remove(ctx)
		})
	}
	return location, err
}

func (r *run) cleanUp() (err error) {
	r.http.CloseIdleConnections()
	for _, undo := range slices.Backward(r.undo) {
		err = errors.Join(err, undo())
	}
	return err
}

// newGuest signs in a client with no patience: under test, a refusal is a failure.
func (r *run) newGuest(ctx context.Context) (*client.Client, error) {
	guest := &client.Client{URL: r.url, HTTP: r.http}
	_, err := guest.SignIn(ctx, "Load test")
	return guest, err
}

// residentBytes reads the server's resident memory from its metrics. It returns
// 0 if they are switched off, or lack it on this system.
func (r *run) residentBytes(ctx context.Context) (int64, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.url+"/metrics", nil)
	if err != nil {
		return 0, err
	}
	response, err := r.http.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	metrics, err := io.ReadAll(response.Body)
	for line := range strings.Lines(string(metrics)) {
		if value, ok := strings.CutPrefix(line, "process_resident_memory_bytes "); ok {
			resident, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
			if err != nil {
				return 0, fmt.Errorf("reading the server's metrics: %w", err)
			}
			return int64(resident), nil
		}
	}
	return 0, err
}
