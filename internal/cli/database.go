package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/pflag"

	"github.com/tabletope/tabletope/internal/store"
)

// databaseFile is SQLite's file in the data folder.
const databaseFile = "tabletope.db"

// databaseFlags say where the server's data is.
type databaseFlags struct {
	folder, url string
}

func (d *databaseFlags) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&d.folder, "data", "", "keep SQLite's files in `DIR` (default: tabletope in your user's data folder)")
	flags.StringVar(&d.url, "database", "", "use PostgreSQL at this postgres:// `URL` instead")
}

// location returns what [store.Open] takes.
func (d *databaseFlags) location() (string, error) {
	switch {
	case store.IsPostgres(d.url):
		return d.url, nil
	case d.url != "":
		return "", errors.New("--database takes a postgres:// URL; for SQLite, name a folder with --data")
	case d.folder != "":
		return filepath.Join(d.folder, databaseFile), nil
	}
	folder, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("%w; name a folder for the data with --data", err)
	}
	return filepath.Join(folder, "tabletope", databaseFile), nil
}

// userDataDir follows each system's custom. Only XDG keeps data apart from configuration.
func userDataDir() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
