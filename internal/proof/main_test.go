//go:build unix

package proof

import (
	"context"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tabletope/tabletope/internal/loadtest"
	"github.com/tabletope/tabletope/internal/process"
	"github.com/tabletope/tabletope/internal/store"
)

const (
	moduleRoot = "../.."
	// patience is far more than anything takes, so that only a hang exhausts it.
	patience = 90 * time.Second
)

// executable is the tabletope under test.
var executable string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	folder, err := os.MkdirTemp("", "tabletope-proof-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	executable = filepath.Join(folder, "tabletope")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", executable, moduleRoot+"/cmd/tabletope").CombinedOutput(); err != nil {
		return fmt.Errorf("building tabletope: %w\n%s", err, out)
	}
	m.Run()
	return nil
}

// dependOnSources lists the module's folders, which makes "go test" forget a
// cached pass when a file in one changes. It cannot see what TestMain built.
var dependOnSources = sync.OnceValue(func() error {
	return filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != moduleRoot && (entry.Name() == "web" || strings.HasPrefix(entry.Name(), ".")) {
			return fs.SkipDir
		}
		return err
	})
})

// bounded returns a context that turns a hang into a failure.
func bounded(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits until a condition holds.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("still waiting until %s", what)
		}
	}
}

// require returns an environment variable's value. Without one it skips the test, or in CI fails it.
func require(t *testing.T, variable, meaning string) string {
	t.Helper()
	value := os.Getenv(variable)
	switch {
	case value != "":
	case os.Getenv("CI") == "true":
		t.Fatalf("CI must set %s to %s", variable, meaning)
	default:
		t.Skipf("to run this, set %s to %s", variable, meaning)
	}
	return value
}

// startNode starts a server on a database from package storetest. Each start is
// on a new port, since another program may take a port that has been let go.
func startNode(t *testing.T, location string, flags ...string) *process.Server {
	t.Helper()
	must(t, dependOnSources())
	storage := []string{"--data", filepath.Dir(location)}
	if store.IsPostgres(location) {
		storage = []string{"--data", t.TempDir(), "--database", location}
	}
	node, err := process.Serve(bounded(t), executable, slices.Concat(storage, loadtest.NoLimits(), flags)...)
	must(t, err)
	t.Cleanup(func() {
		node.Kill()
		if t.Failed() {
			t.Logf("the log of %s:\n%s", node.URL, node.Log())
		}
	})
	return node
}

var portsTried atomic.Int32

// freePort is for a program that must be told its port. It looks below the range
// that systems hand out unasked, so that the port stays free.
func freePort(t *testing.T) string {
	t.Helper()
	const first, count, perProcess = 20_000, 12_000, 16
	for range count {
		port := strconv.Itoa(first + (os.Getpid()*perProcess+int(portsTried.Add(1)))%count)
		if listener, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			must(t, listener.Close())
			return port
		}
	}
	t.Fatal("no port is free")
	return ""
}
