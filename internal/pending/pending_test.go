//go:build unix

package pending_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/internal/pending"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func wantFiles(t *testing.T, want ...string) {
	t.Helper()
	if got, _ := filepath.Glob("*"); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestAFileIsAsItWasUntilKept(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, pending.WriteFile("game", []byte("old")))
	f, err := pending.Create("game")
	must(t, err)
	_, err = f.Write([]byte("half"))
	must(t, err)
	wantText(t, "game", "old")
	f.Discard()
	wantText(t, "game", "old")
	wantFiles(t, "game")
}

func TestLinksAndPermissionsOutlastAWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, pending.WriteFile("game", []byte("old")))
	must(t, os.Chmod("game", 0o662)) // which any usual umask would change
	must(t, os.Symlink("game", "link"))
	must(t, pending.WriteFile("link", []byte("new")))
	wantText(t, "game", "new")
	wantFiles(t, "game", "link")
	info, err := os.Stat("game")
	must(t, err)
	if info.Mode() != 0o662 {
		t.Errorf("the mode has become %v", info.Mode())
	}
}

func TestAFailureNamesTheUsersFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, want := range map[string]string{
		"absent/game": "absent/game cannot be written: no such file or directory",
		".":           ". cannot be written: is a directory",
	} {
		if err := pending.WriteFile(name, nil); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	wantFiles(t)
}
