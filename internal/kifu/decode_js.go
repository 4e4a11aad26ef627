package kifu

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"syscall/js"
	"unicode/utf8"
)

// decode is that of decode.go, done by the browser: the WebAssembly has no room for the encodings' tables.
func decode(r io.Reader, label string) (decoded io.Reader, name string, ok bool) {
	defer func() { ok = recover() == nil }() // the constructor throws for a label that it does not know
	decoder := js.Global().Get("TextDecoder").New(label, map[string]any{"ignoreBOM": true})
	name = decoder.Get("encoding").String()
	return &browserReader{source: r, decoder: decoder, unicode: strings.HasPrefix(name, "utf-")}, name, true
}

type browserReader struct {
	source  io.Reader
	decoder js.Value
	unicode bool
	ready   bytes.Buffer
	err     error // the source's, for when nothing is ready
}

func (r *browserReader) Read(p []byte) (int, error) {
	for len(p) > 0 && r.ready.Len() == 0 {
		if r.err != nil {
			return 0, r.err
		}
		var n int
		n, r.err = r.source.Read(p)
		chunk := js.Global().Get("Uint8Array").New(n)
		js.CopyBytesToJS(chunk, p[:n])
		text := r.decoder.Call("decode", chunk, map[string]any{"stream": !errors.Is(r.err, io.EOF)}).String()
		if !r.unicode {
			text = strings.Map(markUnassigned, text)
		}
		r.ready.WriteString(text)
	}
	return r.ready.Read(p)
}

// markUnassigned follows x/text: a byte that a code page leaves unassigned is
// garbled, where the browser makes a control character of it.
func markUnassigned(r rune) rune {
	if 0x80 <= r && r < 0xa0 {
		return utf8.RuneError
	}
	return r
}
