//go:build unix

package proof

import (
	"syscall"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/process"
	"github.com/tabletope/tabletope/internal/store/storetest"
)

// The worst moment to freeze is when holding a match's lock. So the test takes
// that lock, lets node A queue for it, freezes A, and hands the lock over.
func TestFrozenNodeStallsNoOther(t *testing.T) {
	t.Parallel()
	location := storetest.Postgres(t)
	// With no timeouts of its own, A keeps its place in the queue however slow the test is.
	a := startNode(t, location+"&application_name=frozen&lock_timeout=0", "--request-timeout", patience.String())
	b := startNode(t, location)
	d, bystanders := watchedDuel(t, b, b), watchedDuel(t, b, b)
	d.playTo(t, 2)
	d.bePatient()

	lock := storetest.LockMatch(t, location, d.id)
	ctx, moverAtA, command := bounded(t), d.mover().At(a.URL), d.next()
	var lateAnswer *client.Snapshot
	var asking errgroup.Group
	asking.Go(func() (err error) {
		lateAnswer, err = moverAtA.Command(ctx, d.id, command)
		return err
	})
	eventually(t, "node A waits for the lock", func() bool { return lock.WantedBy("frozen") })
	freeze(t, a)
	lock.Release()

	bystanders.playTo(t, 10)
	d.playTo(t, 10) // beginning with the very command that A is stuck in

	must(t, syscall.Kill(a.Pid(), syscall.SIGCONT))
	must(t, asking.Wait())
	if want := d.acknowledged[2].revision; lateAnswer.Revision != want {
		t.Errorf("the thawed node answered revision %d, and the other %d", lateAnswer.Revision, want)
	}
	d.moveTo(a.URL)
	d.bePatient()
	d.playTo(t, 14)
	d.checkRecord(t)
}

// freeze returns once every thread has stopped, which is some time after the signal.
func freeze(t *testing.T, node *process.Server) {
	t.Helper()
	must(t, syscall.Kill(node.Pid(), syscall.SIGSTOP))
	eventually(t, "the node stops", func() bool {
		pid, err := syscall.Wait4(node.Pid(), nil, syscall.WUNTRACED|syscall.WNOHANG, nil)
		must(t, err)
		return pid == node.Pid()
	})
}
