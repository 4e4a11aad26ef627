//go:build !js

package policy

import (
	"context"
	"embed"
	"io/fs"
)

//go:embed files
var embedded embed.FS

// Files returns the policies that are built in, and their manifest.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "files") // fails only for a malformed name
	return files
}

// read returns a file, or nil.
func read(_ context.Context, name string) []byte {
	file, _ := fs.ReadFile(Files(), name)
	return file
}
