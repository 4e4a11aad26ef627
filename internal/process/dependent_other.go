//go:build !linux

package process

import "syscall"

// dependent asks for nothing: only Linux can end a child along with its parent.
func dependent() *syscall.SysProcAttr { return nil }
