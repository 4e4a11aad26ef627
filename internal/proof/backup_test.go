//go:build unix

package proof

import (
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/internal/process"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// Both tests take the steps in docs/hosting.md.

func TestSQLiteBackupWhileServing(t *testing.T) {
	t.Parallel()
	location, file := storetest.SQLite(t), filepath.Join(t.TempDir(), "backup.db")
	checkBackup(t, location, func() {
		if out, err := process.Command(bounded(t), executable, "backup", "--data", filepath.Dir(location), file).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}, func() string {
		restored := storetest.SQLite(t)
		must(t, os.Rename(file, restored))
		return restored
	})
}

func TestPostgresBackupWhileServing(t *testing.T) {
	t.Parallel()
	postgres := startCluster(t)
	checkBackup(t, postgres.url("postgres"), func() {
		postgres.run(t, "pg_dump", "--format=custom", "--file=backup.dump", postgres.url("postgres"))
	}, func() string {
		postgres.run(t, "createdb", "--maintenance-db="+postgres.url("postgres"), "restored")
		postgres.run(t, "pg_restore", "--no-owner", "--single-transaction", "--dbname="+postgres.url("restored"), "backup.dump")
		return postgres.url("restored")
	})
}

// checkBackup backs up in the middle of play, and then plays on from the restored copy.
func checkBackup(t *testing.T, location string, backUp func(), restore func() (location string)) {
	const before = 6
	node := startNode(t, location)
	duels := startDuels(t, node.URL, 4)
	for _, d := range duels {
		d.playTo(t, before)
	}
	playDuring(t, duels, backUp)
	node.Kill()

	node = startNode(t, restore())
	for _, d := range duels {
		d.moveTo(node.URL)
		got := d.recorded(t)
		if len(got) < before || len(got) > d.turn() || !slices.Equal(got, d.script[:len(got)]) {
			t.Fatalf("the backup has the moves %q, want the first %d to %d of %q", got, before, d.turn(), d.script)
		}
		d.acknowledged, d.revision = d.acknowledged[:len(got)], d.acknowledged[len(got)-1].revision
		d.checkReceipt(t, len(got)-1)
		d.playTo(t, len(got)+1)
		d.checkRecord(t)
	}
}

// playDuring plays for as long as work takes, but keeps each game's last move back.
func playDuring(t *testing.T, duels []*duel, work func()) {
	t.Helper()
	ctx := bounded(t)
	var done atomic.Bool
	var playing errgroup.Group
	for _, d := range duels {
		playing.Go(func() (err error) {
			for err == nil && !done.Load() && d.turn() < len(d.script)-1 {
				err = d.move(ctx)
			}
			return err
		})
	}
	work()
	done.Store(true)
	must(t, playing.Wait())
}
