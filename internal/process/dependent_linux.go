package process

import "syscall"

// dependent has the kernel end a child whose parent dies without doing so.
func dependent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
