// Package pending writes a file under another name, and gives it its own only
// once it is whole and on disk, so that a failure destroys nothing.
package pending

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// File is being written. It must be discarded, even if it has been kept.
type File struct {
	file *os.File
	name string
	// target is the name without its links, or empty for a device or a pipe, which is written directly.
	target   string
	replaces bool
}

// Create begins a file. One that it is to replace must be writable, and hands on its permissions.
func Create(name string) (*File, error) {
	f := &File{name: name}
	if err := f.open(); err != nil {
		return nil, f.explain(err)
	}
	return f, nil
}

func (f *File) open() (err error) {
	mode := os.FileMode(0o666)
	old, absent := os.Stat(f.name)
	if absent == nil {
		// A rename would pay no heed to a file that is read-only.
		if f.file, err = os.OpenFile(f.name, os.O_WRONLY, 0); err != nil || !old.Mode().IsRegular() {
			return err
		}
		_ = f.file.Close() // nothing was written
		mode, f.replaces = old.Mode().Perm(), true
	}
	linked, _ := filepath.EvalSymlinks(f.name) // a new file has none
	f.target = cmp.Or(linked, f.name)
	f.file, err = os.OpenFile(f.target+"."+rand.Text()[:8]+".partial", os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && f.replaces {
		_ = f.file.Chmod(mode) // undoes the umask, on a disk that has permissions
	}
	return err
}

// Replaces reports whether a file of that name exists already.
func (f *File) Replaces() bool { return f.replaces }

func (f *File) Write(data []byte) (int, error) {
	n, err := f.file.Write(data)
	return n, f.explain(err)
}

// Keep gives the file its name.
func (f *File) Keep() error {
	if f.target == "" {
		return f.explain(f.file.Close())
	}
	if err := cmp.Or(f.file.Sync(), f.file.Close()); err != nil {
		return f.explain(err)
	}
	return f.explain(os.Rename(f.file.Name(), f.target))
}

// Discard does nothing after Keep, which is why its errors are dropped.
func (f *File) Discard() {
	_ = f.file.Close()
	if f.target != "" {
		_ = os.Remove(f.file.Name())
	}
}

// explain names the file as its user does, in place of the name in the system's error.
func (f *File) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s cannot be written: %w", f.name, cmp.Or(errors.Unwrap(err), err))
}

// WriteFile writes a whole file, or leaves the old one as it was.
func WriteFile(name string, data []byte) error {
	f, err := Create(name)
	if err != nil {
		return err
	}
	defer f.Discard()
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Keep()
}
