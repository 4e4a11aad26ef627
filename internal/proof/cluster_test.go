//go:build unix

package proof

import (
	"context"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/tabletope/tabletope/internal/store/storetest"
)

// cluster is a PostgreSQL server of the test's own, which it may crash.
type cluster struct {
	programs, folder, port string
	owner                  *syscall.Credential // nil for this user
	running                bool
}

func startCluster(t *testing.T) *cluster {
	t.Helper()
	require(t, storetest.PostgresVariable, "a PostgreSQL URL, and install the server's programs")
	folder, err := os.MkdirTemp("", "tabletope-postgres-") //nolint:usetesting // another user cannot reach t.TempDir
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
	c := &cluster{programs: postgresPrograms(t), folder: folder, port: freePort(t)}
	if os.Geteuid() == 0 { // as which PostgreSQL refuses to run
		c.owner = credential(t, "postgres")
		must(t, os.Chown(folder, int(c.owner.Uid), int(c.owner.Gid)))
	}
	c.run(t, "initdb", "--pgdata=data", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
	t.Cleanup(func() {
		if c.running {
			c.crash(t)
		}
	})
	c.start(t)
	return c
}

func (c *cluster) url(database string) string {
	return "postgres://postgres@127.0.0.1:" + c.port + "/" + database
}

func (c *cluster) start(t *testing.T) {
	t.Helper()
	// Only the server crashes, not the system, so syncing would just slow its recovery.
	options := "-F -h 127.0.0.1 -k '' -p " + c.port
	c.running = true
	c.run(t, "pg_ctl", "start", "--pgdata=data", "--log=log", "--wait", "--options="+options)
}

// crash stops the server with no checkpoint, so that it must recover from its log.
func (c *cluster) crash(t *testing.T) {
	t.Helper()
	c.running = false
	c.run(t, "pg_ctl", "stop", "--pgdata=data", "--mode=immediate", "--wait")
}

func (c *cluster) run(t *testing.T, program string, args ...string) {
	t.Helper()
	// The test's own context has ended by the time of its cleanups.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, filepath.Join(c.programs, program), args...)
	cmd.Dir, cmd.SysProcAttr = c.folder, &syscall.SysProcAttr{Credential: c.owner}
	if out, err := cmd.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(c.folder, "log")) // there is none before the first start
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, log)
	}
}

func postgresPrograms(t *testing.T) string {
	t.Helper()
	folders, err := filepath.Glob("/usr/lib/postgresql/*/bin")
	must(t, err)
	if out, err := exec.Command("pg_config", "--bindir").Output(); err == nil {
		folders = append(folders, strings.TrimSpace(string(out)))
	}
	for _, folder := range slices.Backward(folders) {
		if _, err := os.Stat(filepath.Join(folder, "initdb")); err == nil {
			return folder
		}
	}
	t.Fatal("install PostgreSQL's server: neither pg_config nor /usr/lib/postgresql leads to initdb")
	return ""
}

func credential(t *testing.T, name string) *syscall.Credential {
	t.Helper()
	account, err := user.Lookup(name)
	must(t, err)
	uid, err := strconv.ParseUint(account.Uid, 10, 32)
	must(t, err)
	gid, err := strconv.ParseUint(account.Gid, 10, 32)
	must(t, err)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
}
