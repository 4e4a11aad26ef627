// Package webui serves the web app, which is built into the binary: its files,
// and for each page an HTML shell in the language of its URL.
package webui

import (
	"io/fs"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// Handler returns the web app. Links that leave the site, such as Open Graph's,
// use origin, or each request's own if that is empty.
func Handler(origin string) (http.Handler, error) {
	files, err := builtApp()
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /assets/{file}", assets(files))
	mux.Handle("GET /", &pages{files: files, origin: origin})
	return gzhttp.GzipHandler(mux), nil
}

// assets serves the app's files. Each has its content's hash in its name, so a
// browser may keep it for good.
func assets(files fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// ServeFileFS drops these headers again if there is no such file.
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		if strings.HasSuffix(r.URL.Path, ".js") {
			// Go would ask Windows's registry, which some programs set to text/plain.
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		}
		http.ServeFileFS(w, r, files, "assets/"+r.PathValue("file"))
	}
}
