//go:build !watch

package webui

import (
	"embed"
	"io/fs"
)

//go:generate npm --prefix ../../web run build

//go:embed dist
var embedded embed.FS

// builtApp returns the web app's files.
func builtApp() (fs.FS, error) { return fs.Sub(embedded, "dist") }
