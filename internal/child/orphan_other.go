//go:build unix && !linux

package child

import "syscall"

// dieWithParent can ask for nothing here: an orphan only finds its input closed.
func dieWithParent(*syscall.SysProcAttr) {}
