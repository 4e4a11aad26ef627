package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup copies the SQLite database at path, as it was at one instant, to a new
// file. A server may be using it meanwhile. The copy is itself a database, and
// appears under its name only once it is whole, checked and on disk.
func Backup(ctx context.Context, path, destination string) error {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to back up: %w", err)
	}
	if _, err := os.Lstat(destination); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists already, and a backup replaces nothing", destination)
	}
	partial, err := os.CreateTemp(filepath.Dir(destination), filepath.Base(destination)+".*.partial")
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(destination), errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	err = copySQLite(ctx, path, partial.Name())
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), destination)
}

func copySQLite(ctx context.Context, path, empty string) error {
	source, err := connectSQLite(path, "mode=rw", 1)
	if err != nil {
		return err
	}
	defer source.Close()
	if _, err := source.ExecContext(ctx, `VACUUM INTO $1`, empty); err != nil {
		return fmt.Errorf("copying %s: %w", path, err)
	}
	copied, err := connectSQLite(empty, "mode=ro", 1)
	if err != nil {
		return err
	}
	defer copied.Close()
	verdict, err := one(ctx, copied, column[string], `PRAGMA integrity_check`)
	if err == nil && verdict != "ok" {
		return fmt.Errorf("the copy of %s is damaged: %s", path, verdict)
	}
	return err
}
