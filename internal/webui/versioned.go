package webui

import (
	"io/fs"
	"net/http"
	"strconv"
)

// versioned serves a file whose address must outlast an upgrade. Its ETag is
// the app's version, from which an open tab learns that there has been one.
func versioned(files fs.FS, name, contentType string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s, err := readSite(files)
		if err != nil {
			notBuilt(w, err)
			return
		}
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Cache-Control", "no-cache")
		if s.Version != "" {
			w.Header().Set("ETag", "W/"+strconv.Quote(s.Version))
		}
		http.ServeFileFS(w, r, files, name)
	}
}
