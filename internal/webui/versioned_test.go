package webui_test

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestServiceWorkerKeepsEveryFileOfThePagesVersion(t *testing.T) {
	version := regexp.MustCompile(`data-version="(\w+)"`).FindStringSubmatch(get(t, "", "/en/").Body.String())
	if version == nil {
		t.Fatal("the page names no version")
	}
	worker := get(t, "", "/service-worker.js")
	tag := worker.Header().Get("ETag")
	if cache := worker.Header().Get("Cache-Control"); cache != "no-cache" || !strings.Contains(tag, version[1]) {
		t.Errorf("Cache-Control is %q and ETag %q: a browser would miss an upgrade from %s", cache, tag, version[1])
	}
	if again := get(t, "", "/service-worker.js", "If-None-Match", tag); again.Code != http.StatusNotModified {
		t.Errorf("asking again gives %d", again.Code)
	}
	files, err := os.ReadDir("dist/assets")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if !strings.Contains(worker.Body.String(), `"/assets/`+file.Name()+`"`) {
			t.Errorf("%s would be missing offline", file.Name())
		}
	}
}
