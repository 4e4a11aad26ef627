package cli

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
)

// pendingFile takes its name only once it is whole, so that a failure destroys nothing.
type pendingFile struct {
	*os.File
	// target is empty for a device or a pipe, which is written directly.
	target   string
	replaces bool
}

// newPendingFile returns errors that name no file.
func newPendingFile(name string) (*pendingFile, error) {
	old, err := os.Stat(name)
	exists := err == nil
	if exists && !old.Mode().IsRegular() {
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		return &pendingFile{File: file}, errors.Unwrap(err)
	}
	mode := os.FileMode(0o666)
	if exists {
		mode = old.Mode().Perm()
	}
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		name = linked
	}
	file, err := os.OpenFile(name+"."+rand.Text()[:8]+".partial", os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return &pendingFile{File: file, target: name, replaces: exists}, errors.Unwrap(err)
}

func (f *pendingFile) keep() error {
	if f.target == "" {
		return f.Close()
	}
	if err := errors.Join(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), f.target)
}

// discard does nothing after keep, which is why its errors are dropped.
func (f *pendingFile) discard() {
	_ = f.Close()
	if f.target != "" {
		_ = os.Remove(f.Name())
	}
}
