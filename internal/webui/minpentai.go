package webui

import (
	"bytes"
	"image/png"
	"net/http"
	"net/url"

	"github.com/tabletope/tabletope/internal/postcard"
	"github.com/tabletope/tabletope/internal/share"
)

// A shared match of Minpentai has a page, and a picture for its link.
const (
	sharedMatchPage    = "minpentai/replay"
	sharedMatchPicture = "/minpentai/replay.png"
)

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
		w.Header().Set("Cache-Control", "public, max-age=86400")
		w.Header().Set("Content-Type", "image/png")
		_, _ = w.Write(file) // fails only when the visitor has gone
	}
}
