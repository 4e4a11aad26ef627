package share_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/share"
)

// zlibText was made by zlib, so it pins the format and not this package's output.
const zlibText = "LYsxDoNADAS_gra2FI5QXY94QCJRRClM4qCTuPMJnArx97hIObOzBz66ZTZEGM-rmFa5BBAWzuIyp1KlGCdXWi1p2REPzN-0vn3WIjgJu4hTIPDrnzxw7-najD21cfDvLXTUNWNonSc8zx8"

var example = game.Record{
	Game:    "minpentai",
	Options: game.Options{"build": "one"},
	Seed:    1,
	Actions: []string{"T4,3 G4,0:E", "S12,2 G10,0:W"},
}

func TestRoundTrip(t *testing.T) {
	own, err := share.Encode(example)
	if err != nil || strings.ContainsAny(own, "+/=") {
		t.Fatalf("Encode = %q, %v; want text that needs no escaping", own, err)
	}
	for _, text := range []string{own, zlibText} {
		if got, err := share.Decode(text); err != nil || !reflect.DeepEqual(got, example) {
			t.Errorf("Decode(%q) = %+v, %v; want %+v", text, got, err, example)
		}
	}
}

func pack(plain string) string {
	var packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = deflater.Write([]byte(plain))
	_ = deflater.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func TestDecodeRefuses(t *testing.T) {
	for _, tt := range []struct{ name, text, code string }{
		{"nothing", "", "bad_link"},
		{"not base64", "a b!", "bad_link"},
		{"cut short", zlibText[:60], "bad_link"},
		{"not a record", pack("[1]"), "bad_link"},
		{"null", pack("null"), "bad_link"},
		{"long", strings.Repeat("A", share.MaxText+1), "link_too_long"},
		{"inflates to a megabyte", pack(strings.Repeat(" ", 1<<20)), "link_too_long"},
	} {
		if _, err := share.Decode(tt.text); err == nil || game.AsRefusal(err).Code != tt.code {
			t.Errorf("%s: got %v, want %s", tt.name, err, tt.code)
		}
	}
}

func TestEncodeRefusesWhatDecodeWould(t *testing.T) {
	var varied []string
	for i := range 4000 {
		varied = append(varied, strconv.Itoa(i*i*7919%1000003))
	}
	for _, actions := range [][]string{varied, slices.Repeat([]string{"-"}, share.MaxJSON)} {
		_, err := share.Encode(game.Record{Game: "minpentai", Actions: actions})
		if err == nil || game.AsRefusal(err).Code != "link_too_long" {
			t.Errorf("%d actions: got %v, want link_too_long", len(actions), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(zlibText)
	f.Add(pack("{}"))
	f.Fuzz(func(t *testing.T, text string) {
		record, err := share.Decode(text)
		if err != nil {
			if code := game.AsRefusal(err).Code; code != "bad_link" && code != "link_too_long" {
				t.Fatalf("refused with %s", code)
			}
			return
		}
		again, err := share.Encode(record)
		if err != nil {
			return // escapes and spelled-out fields can take it over the limit
		}
		if got, err := share.Decode(again); err != nil || !slices.Equal(got.Actions, record.Actions) || got.Seed != record.Seed {
			t.Fatalf("%+v came back as %+v, %v", record, got, err)
		}
	})
}
