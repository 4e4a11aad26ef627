package child

import "syscall"

// dieWithParent covers a parent that is killed before it can stop its children.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
