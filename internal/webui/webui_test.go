package webui_test

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/webui"
)

func invitations(_ context.Context, id string) (webui.Invitation, bool) {
	if id == "crystal" {
		return webui.Invitation{Host: "Bo", Game: "go", Options: game.Options{"surface": "diamond", "size": 2}}, true
	}
	host, waiting := map[string]string{"ada": "Ada", "markup": `"><script>x {terms}`}[id]
	return webui.Invitation{Host: host, Game: "gomoku", Options: game.Options{"surface": "klein", "size": 13}}, waiting
}

// handlers are kept by origin, so that each file is compressed once.
var handlers = map[string]http.Handler{}

func get(t *testing.T, origin, target string, header ...string) *httptest.ResponseRecorder {
	t.Helper()
	if handlers[origin] == nil {
		handler, err := webui.Handler(webui.Config{Origin: origin, Invitations: invitations})
		if err != nil {
			t.Fatal(err)
		}
		handlers[origin] = handler
	}
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, target, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	handlers[origin].ServeHTTP(response, request)
	return response
}

func TestRootChoosesLocale(t *testing.T) {
	for _, tt := range []struct{ accept, cookie, want string }{
		{"", "", "en"},
		{"zh", "", "zh-Hans"},
		{"zh-CN", "", "zh-Hans"},
		{"zh-SG", "", "zh-Hans"},
		{"zh-TW", "", "zh-Hant"},
		{"zh-HK", "", "zh-Hant"},
		{"ZH-mo", "", "zh-Hant"},
		{"zh-Hans-TW", "", "zh-Hans"},
		{"zh-Hant-CN", "", "zh-Hant"},
		{"en-HK,zh-HK;q=0.9", "", "en"},
		{"en;q=0.4,zh-TW;q=0.9", "", "zh-Hant"},
		{"fr,zh-CN;q=0.5", "", "zh-Hans"},
		{"zh;q=0,de", "", "en"},
		{"ja-JP", "", "en"},
		{"bo-CN", "", "en"},
		{"*", "", "en"},
		{";;;q=x", "", "en"},
		{"zh-CN", "locale=en", "en"},
		{"en", "locale=zh-Hant", "zh-Hant"},
		{"zh-TW", "locale=klingon", "zh-Hant"},
	} {
		response := get(t, "", "/", "Accept-Language", tt.accept, "Cookie", tt.cookie)
		if got := response.Header().Get("Location"); got != "/"+tt.want+"/" {
			t.Errorf("Accept-Language %q, cookie %q: sent to %q, want /%s/", tt.accept, tt.cookie, got, tt.want)
		}
		if vary := strings.Join(response.Header().Values("Vary"), ","); !strings.Contains(vary, "Accept-Language, Cookie") {
			t.Errorf("Vary = %q: a cache would give one visitor's language to another", vary)
		}
	}
}

func TestPagesAreInTheLanguageOfTheirURL(t *testing.T) {
	for _, tt := range []struct{ path, lang, title, description, openGraph string }{
		{"/en/", "en", "Tabletope: board games on strange spaces", "Klein bottle", "en_US"},
		{"/zh-Hans/gomoku", "zh-Hans", "七种曲面上的五子棋 · Tabletope", "电脑", "zh_CN"},
		{"/zh-Hant/gomoku/rules", "zh-Hant", "七種曲面上的五子棋規則 · Tabletope", "接縫", "zh_TW"},
		{"/zh-Hant/lobby", "zh-Hant", "線上對弈 · Tabletope", "無需註冊", "zh_TW"},
		{"/en/room/ada", "en", "Ada invites you to play · Tabletope", "Gomoku · Klein bottle · 13×13", "en_US"},
		{"/zh-Hans/room/ada", "zh-Hans", "Ada 邀请你下棋 · Tabletope", "五子棋 · 克莱因瓶 · 13×13", "zh_CN"},
		{"/en/season/ada", "en", "A season of Critters · Tabletope", "play money", "en_US"},
		{"/en/room/under-way", "en", "Online game · Tabletope", "played online", "en_US"},
	} {
		response := get(t, "https://games.example.org", tt.path, "Accept-Language", "zh-CN", "Cookie", "locale=zh-Hans")
		for _, want := range []string{
			`<html [^>]*lang="` + tt.lang + `">`,
			`<title>` + tt.title + `</title>`,
			`<meta name="description" content="[^"]*` + tt.description,
			`<meta property="og:title" content="` + tt.title + `">`,
			`<meta property="og:description" content="[^"]*` + tt.description,
			`<meta property="og:locale" content="` + tt.openGraph + `">`,
			`<meta property="og:url" content="https://games.example.org` + tt.path + `">`,
			`<meta property="og:image" content="https://games.example.org/assets/preview-`,
			`<h1>` + tt.title + `</h1>`,
		} {
			if !regexp.MustCompile(want).Match(response.Body.Bytes()) {
				t.Errorf("%s (status %d) lacks %s", tt.path, response.Code, want)
			}
		}
	}
}

func TestAnInvitationCallsNoLatticeASquare(t *testing.T) {
	if page := get(t, "", "/en/room/crystal").Body.String(); !strings.Contains(page, "Go · Diamond") || strings.Contains(page, "2×2") {
		t.Errorf("a diamond of size 2 has 75 points, but its invitation is:\n%s", page)
	}
}

func TestNearMissesRedirect(t *testing.T) {
	for from, want := range map[string]string{
		"/en":                    "/en/",
		"/zh-hant/gomoku/":       "/zh-Hant/gomoku",
		"/gomoku?surface=mobius": "/en/gomoku?surface=mobius",
		"/room/a%3Fb?round=2":    "/en/room/a%3Fb?round=2",
	} {
		if got := get(t, "", from).Header().Get("Location"); got != want {
			t.Errorf("%s goes to %q, want %q", from, got, want)
		}
	}
}

func TestMissingThings(t *testing.T) {
	page := get(t, "", "/zh-Hant/nowhere")
	if page.Code != http.StatusNotFound || !strings.Contains(page.Body.String(), "找不到頁面") {
		t.Errorf("a missing page gives %d: %s", page.Code, page.Body)
	}
	file := get(t, "", "/assets/gone.js")
	if cache := file.Header().Get("Cache-Control"); file.Code != http.StatusNotFound || cache != "" {
		t.Errorf("a missing file gives %d with Cache-Control %q", file.Code, cache)
	}
}

func TestQueryStaysText(t *testing.T) {
	if body := get(t, "", `/en/?a="><script>x</script>`).Body.String(); strings.Contains(body, "<script>x") {
		t.Errorf("the query became markup: %s", body)
	}
}

func TestHostsNameStaysText(t *testing.T) {
	const want = `<title>&#34;&gt;&lt;script&gt;x {terms} invites you`
	if body := get(t, "", "/en/room/markup").Body.String(); strings.Contains(body, "<script>x") || !strings.Contains(body, want) {
		t.Errorf("the name did not stay as it was typed: %s", body)
	}
}

func TestOnlyRoomsAndSeasonsAreKeptFromSearchEngines(t *testing.T) {
	for path, want := range map[string]bool{"/en/room/ada": true, "/en/lobby": false, "/en/season/ada": true, "/en/season": false} {
		if got := strings.Contains(get(t, "", path).Body.String(), "noindex"); got != want {
			t.Errorf("%s: noindex is %v", path, got)
		}
	}
}

// sentSize returns how many bytes a browser downloads for a file.
func sentSize(t *testing.T, url, wantType string) int {
	t.Helper()
	response := get(t, "", url, "Accept-Encoding", "gzip")
	if got := response.Header().Get("Content-Type"); response.Code != http.StatusOK || !strings.HasPrefix(got, wantType) {
		t.Fatalf("%s gives %d, of type %q", url, response.Code, got)
	}
	size := response.Body.Len()
	if response.Header().Get("Content-Encoding") == "gzip" {
		reader, err := gzip.NewReader(response.Body)
		var unpacked []byte
		if err == nil {
			unpacked, err = io.ReadAll(reader)
		}
		if err != nil || string(unpacked) != get(t, "", url).Body.String() || response.Header().Get("Vary") != "Accept-Encoding" {
			t.Fatalf("%s is not the same file when compressed, or caches are not told: %v", url, err)
		}
	}
	return size
}

func wasmURLs(t *testing.T) []string {
	t.Helper()
	wasm, err := filepath.Glob("dist/assets/*.wasm")
	if err != nil || len(wasm) == 0 {
		t.Fatalf("there is no WebAssembly: %v", err)
	}
	for i, file := range wasm {
		wasm[i] = "/assets/" + filepath.Base(file)
	}
	return wasm
}

func TestWebAssemblyIsCompressedOnlyIfWanted(t *testing.T) {
	for accept, want := range map[string]string{
		"br, GZIP;q=0.5":        "gzip",
		"gzip;q=0":              "",
		"identity, gzip; q=0.0": "",
		"not-gzip":              "",
	} {
		if got := get(t, "", wasmURLs(t)[0], "Accept-Encoding", accept).Header().Get("Content-Encoding"); got != want {
			t.Errorf("Accept-Encoding %q gets %q, want %q", accept, got, want)
		}
	}
}

func TestDownloadBudgets(t *testing.T) {
	preloaded := regexp.MustCompile(`modulepreload" href="([^"]+)"`)
	var site struct{ Pages map[string]any }
	data, err := os.ReadFile("dist/site.json")
	if err = errors.Join(err, json.Unmarshal(data, &site)); err != nil || len(site.Pages) == 0 {
		t.Fatalf("site.json lists no pages: %v", err)
	}
	for _, path := range slices.Sorted(maps.Keys(site.Pages)) {
		page := "/en/" + path
		total := 0
		for _, script := range preloaded.FindAllStringSubmatch(get(t, "", page).Body.String(), -1) {
			total += sentSize(t, script[1], "text/javascript")
		}
		t.Logf("%s: %d bytes of script before first paint", page, total)
		if total == 0 || total > 60_000 {
			t.Errorf("%s is outside its budget of 60 KB", page)
		}
	}
	for _, url := range wasmURLs(t) {
		size := sentSize(t, url, "application/wasm")
		t.Logf("%s: %d bytes of WebAssembly", url, size)
		if size > 2_000_000 {
			t.Errorf("%s is over its budget of 2 MB", url)
		}
	}
}
