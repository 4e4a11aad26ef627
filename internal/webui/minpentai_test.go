package webui_test

import (
	"image"
	"image/color"
	"image/png"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/share"
)

func TestFilesForBotsAreTheirSources(t *testing.T) {
	for _, tt := range []struct{ path, source, contentType string }{
		{"/minpentai/agents.md", "docs/bots.md", "text/plain; charset=utf-8"},
		{"/minpentai/rules.json", "web/src/games/minpentai/rules/rules.json", "application/json"},
	} {
		source, err := os.ReadFile("../../" + tt.source)
		if err != nil {
			t.Fatal(err)
		}
		response := get(t, "", tt.path)
		if response.Code != http.StatusOK || response.Body.String() != string(source) {
			t.Errorf("%s gives %d, and is not %s: %.100s", tt.path, response.Code, tt.source, response.Body)
		}
		// The address stays while the file changes, so no cache may keep it.
		if header := response.Header(); header.Get("Content-Type") != tt.contentType || header.Get("Cache-Control") != "no-cache" {
			t.Errorf("%s has the headers %v", tt.path, header)
		}
	}
}

func shared(t *testing.T, gameName string, actions ...string) string {
	t.Helper()
	text, err := share.Encode(game.Record{Game: gameName, Actions: actions})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// previewOf returns the path of the picture that a chat app would fetch for a page.
func previewOf(t *testing.T, page string) string {
	t.Helper()
	body := get(t, "https://games.example.org", page).Body.String()
	found := regexp.MustCompile(`property="og:image" content="https://games.example.org(/[^"]*)"`).FindStringSubmatch(body)
	if found == nil {
		t.Fatalf("%s names no picture on its own site: %s", page, body)
	}
	return found[1]
}

func TestASharedMatchShowsItsOwnPicture(t *testing.T) {
	response := get(t, "", previewOf(t, "/zh-Hans/minpentai/replay?from=chat&match="+shared(t, "minpentai", "T4,3", "-")))
	picture, err := png.Decode(response.Body)
	if err != nil || response.Header().Get("Content-Type") != "image/png" || picture.Bounds() != image.Rect(0, 0, 1200, 630) {
		t.Fatalf("status %d, headers %v: %v", response.Code, response.Header(), err)
	}
	// This is the middle of square 4,3.
	if got, cyan := color.NRGBAModel.Convert(picture.At(297, 231)), (color.NRGBA{0x62, 0xdc, 0xf2, 0xff}); got != cyan {
		t.Errorf("the new tower's square is %v, want %v", got, cyan)
	}
}

func TestOtherPagesShowTheSitesPicture(t *testing.T) {
	for _, page := range []string{"/en/minpentai/replay", "/en/gomoku?match=" + shared(t, "minpentai")} {
		if got := previewOf(t, page); !strings.HasPrefix(got, "/assets/preview-") {
			t.Errorf("%s shows %s", page, got)
		}
	}
}

func TestABadLinkHasNoPicture(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "damaged",
		shared(t, "minpentai")[:20]:          "damaged",
		strings.Repeat("A", share.MaxText+1): "at most",
		shared(t, "gomoku", "h8"):            "gomoku",
		shared(t, "minpentai", "T9,9"):       "9,9",
	} {
		response := get(t, "", "/minpentai/replay.png?match="+text)
		if cache := response.Header().Get("Cache-Control"); response.Code != http.StatusBadRequest || cache != "" || !strings.Contains(response.Body.String(), want) {
			t.Errorf("%.30q gives %d with Cache-Control %q: %.100s", text, response.Code, cache, response.Body)
		}
	}
}
