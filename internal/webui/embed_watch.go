//go:build watch

package webui

import (
	"io/fs"
	"os"
)

// builtApp returns the folder that "npm run watch" builds into, so that work
// on the web app leaves the committed files alone.
func builtApp() (fs.FS, error) { return os.DirFS("web/.build/watch"), nil }
