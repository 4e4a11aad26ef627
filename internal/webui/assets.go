package webui

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// assets serves the app's files. Each has its content's hash in its name, so a
// browser may keep it for good.
func assets(files fs.FS) http.HandlerFunc {
	var code packed
	return func(w http.ResponseWriter, r *http.Request) {
		name := "assets/" + r.PathValue("file")
		// ServeFileFS drops these headers again if there is no such file.
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		extension := path.Ext(name)
		if extension == ".js" {
			// Go would ask Windows's registry, which some programs set to text/plain.
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		}
		if slices.Contains([]string{".js", ".css", ".wasm"}, extension) && acceptsGzip(r) {
			if content, err := code.gzipped(files, name); err == nil {
				w.Header().Set("Content-Encoding", "gzip")
				http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
				return
			}
		}
		http.ServeFileFS(w, r, files, name)
	}
}

func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		// A coding and its weight have the shape of a media type.
		if coding, parameters, err := mime.ParseMediaType(item); err == nil && coding == "gzip" {
			weight, err := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return err == nil && weight > 0
		}
	}
	return false
}

// packed keeps files compressed as well as can be, which is too slow to do for every visitor.
type packed struct {
	byName sync.Map // of func() ([]byte, error), so that a script does not wait while the WebAssembly is packed
}

func (p *packed) gzipped(files fs.FS, name string) ([]byte, error) {
	if _, err := fs.Stat(files, name); err != nil {
		return nil, err // or any name at all would be kept
	}
	once, _ := p.byName.LoadOrStore(name, sync.OnceValues(func() ([]byte, error) { return pack(files, name) }))
	return once.(func() ([]byte, error))()
}

func pack(files fs.FS, name string) ([]byte, error) {
	plain, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	w, _ := gzip.NewWriterLevel(&content, gzip.BestCompression) // fails only for an unknown level
	_, err = w.Write(plain)
	if err := errors.Join(err, w.Close()); err != nil {
		return nil, err
	}
	return content.Bytes(), nil
}
