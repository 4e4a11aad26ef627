package webui

import (
	"bytes"
	"image/png"
	"io/fs"
	"net/http"
	"net/url"
	"strings"

	"github.com/tabletope/tabletope/docs"
	"github.com/tabletope/tabletope/internal/postcard"
	"github.com/tabletope/tabletope/internal/share"
)

// A shared match of Minpentai has a page, and a picture for its link.
const (
	sharedMatchPage    = "minpentai/replay"
	sharedMatchPicture = "/minpentai/replay.png"
)

// botManual serves Markdown as plain text, since some browsers would download text/markdown.
func botManual(w http.ResponseWriter, _ *http.Request) {
	send(w, "text/plain; charset=utf-8", "no-cache", []byte(docs.Bots))
}

// rulebook serves the file behind the rules page at an address that outlasts a build.
func rulebook(files fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		var book []byte
		s, err := readSite(files)
		if err == nil {
			book, err = fs.ReadFile(files, strings.TrimPrefix(s.MinpentaiRules, "/"))
		}
		if err != nil {
			notBuilt(w, err)
			return
		}
		send(w, "application/json", "no-cache", book)
	}
}

func send(w http.ResponseWriter, contentType, cacheControl string, file []byte) {
	w.Header().Set("Cache-Control", cacheControl)
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(file) // fails only when the visitor has gone
}

// pictureFor returns the address of the picture of a page's shared match, if it has one.
func pictureFor(path string, query url.Values) (address string, ok bool) {
	match := query.Get("match")
	if path != sharedMatchPage || match == "" {
		return "", false
	}
	return sharedMatchPicture + "?" + url.Values{"match": {match}}.Encode(), true
}

// postcards paints one picture at a time, so that links cannot take the processor from games.
func postcards() http.HandlerFunc {
	easel := make(chan struct{}, 1)
	paint := func(text string) ([]byte, error) {
		defer func() { <-easel }()
		record, err := share.Decode(text)
		if err != nil {
			return nil, err
		}
		picture, err := postcard.Paint(record)
		if err != nil {
			return nil, err
		}
		var file bytes.Buffer
		err = png.Encode(&file, picture)
		return file.Bytes(), err
	}
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case easel <- struct{}{}:
		case <-r.Context().Done():
			return
		}
		file, err := paint(r.URL.Query().Get("match"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		send(w, "image/png", "public, max-age=86400", file)
	}
}
