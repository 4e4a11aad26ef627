// Package share writes a record as text that fits in a link: its JSON,
// raw-deflated, in base64url without padding.
package share

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"io"

	"github.com/tabletope/tabletope/game"
)

const (
	// MaxText is the longest text, in bytes. Proxies commonly refuse a request line over 8 KiB.
	MaxText = 6000
	// MaxJSON is the most that a text may inflate to, in bytes.
	MaxJSON = 64 << 10
)

// Encode returns the text of a record, or refuses with the code "link_too_long".
func Encode(record game.Record) (string, error) {
	plain, err := json.Marshal(record)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	// The level is valid and a buffer takes every write, so none of these can fail.
	deflater, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = deflater.Write(plain)
	_ = deflater.Close()
	text := base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(plain) > MaxJSON || len(text) > MaxText {
		return "", errTooLong()
	}
	return text, nil
}

// Decode returns the record in a text, or refuses with the code "bad_link" or
// "link_too_long". Like any record, it is not to be believed until it is replayed.
func Decode(text string) (game.Record, error) {
	if len(text) > MaxText {
		return game.Record{}, errTooLong()
	}
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return game.Record{}, errDamaged(err)
	}
	plain, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxJSON+1))
	if err != nil {
		return game.Record{}, errDamaged(err)
	}
	if len(plain) > MaxJSON {
		return game.Record{}, errTooLong()
	}
	var record game.Record
	if err := json.Unmarshal(plain, &record); err != nil {
		return game.Record{}, errDamaged(err)
	}
	return record, nil
}

func errDamaged(cause error) error {
	return game.Refuse("bad_link", "the link is damaged or cut short: %v", cause)
}

func errTooLong() error {
	return game.Refuse("link_too_long", "a link holds at most %d characters, and %d KiB of record", MaxText, MaxJSON>>10)
}
