// Package webui serves the web app, which is built into the binary: its files,
// and for each page an HTML shell in the language of its URL.
package webui

import (
	"context"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// Config is what the pages need to know of their server.
type Config struct {
	// Origin begins the links that leave the site, such as Open Graph's. If it
	// is empty, each request's own does.
	Origin string
	// Invitations finds a table that waits for a player.
	Invitations func(ctx context.Context, id string) (_ Invitation, waiting bool)
}

// Handler returns the web app.
func Handler(config Config) (http.Handler, error) {
	files, err := builtApp()
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /assets/{file}", assets(files))
	mux.Handle("GET /service-worker.js", versioned(files, "service-worker.js", "text/javascript; charset=utf-8"))
	mux.Handle("GET /manifest.webmanifest", versioned(files, "manifest.webmanifest", "application/manifest+json"))
	mux.Handle("GET "+sharedMatchPicture, postcards())
	mux.HandleFunc("GET /minpentai/agents.md", botManual)
	mux.Handle("GET /minpentai/rules.json", rulebook(files))
	mux.Handle("GET /", &pages{Config: config, files: files})
	return gzhttp.GzipHandler(mux), nil
}
