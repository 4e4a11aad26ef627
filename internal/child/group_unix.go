//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// startGroup starts cmd in a process group of its own, which kill ends. That
// also keeps the terminal's Ctrl-C from it, which would look like a crash.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it fails only if none is left
	}, nil
}
