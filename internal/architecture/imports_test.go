// Package architecture_test holds the module's imports to one direction.
package architecture_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestImportsPointOneWay(t *testing.T) {
	for _, rule := range []struct{ goos, packages, field, banned, except string }{
		{"linux", `^~/(surface|game|tiling|internal/memo)$`, "Imports", `^~`, `^$`},
		{"linux", `^~/critters$`, "Imports", `^(~|time|os|net|image|math/rand)(/|$)`, `^~/game$`},
		{"linux", `^~/games/`, "Imports", `^(~|time|os|io|net|math/rand)(/|$)`, `^~/(surface|game|critters|tiling|internal/(custom|memo))$`},
		{"linux", `^~/internal/custom$`, "Imports", `^(~|time|os|io|net|math/rand)(/|$)`, `^~/(surface|game)$`},
		{"linux", `^~/internal/(match|store|server|arena|bot|entrant|outside|protocol/jsonlines)(/|$)`, "Deps", `^~/(games|players|internal/ai)(/|$)`, `^$`},
		{"linux", `^~/examples/`, "Imports", `^~/internal/`, `^$`},
		{"js", `^~/cmd/wasm$`, "Deps", `^(net/http|~/internal/train|~/players|~/games|~/games/(season|tessera))$`, `^$`},
		{"js", `^~/cmd/wasm/arcade$`, "Deps", `^(net/http|image|~/games|~/games/(baduk|chess|shogi)|~/players|gonum.org/.*)$`, `^$`},
	} {
		list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .`+rule.field+` " "}}`, "../../...")
		list.Env = append(list.Environ(), "GOOS="+rule.goos, "GOARCH="+map[string]string{"linux": "amd64", "js": "wasm"}[rule.goos])
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		ruled, banned, except := regexp.MustCompile(rule.packages), regexp.MustCompile(rule.banned), regexp.MustCompile(rule.except)
		found := false
		for line := range strings.Lines(strings.ReplaceAll(string(out), "github.com/tabletope/tabletope", "~")) {
			paths := strings.Fields(line)
			if !ruled.MatchString(paths[0]) {
				continue
			}
			found = true
			for _, path := range paths[1:] {
				if banned.MatchString(path) && !except.MatchString(path) {
					t.Errorf("%s depends on %s", paths[0], path)
				}
			}
		}
		if !found {
			t.Errorf("no package matches %s", rule.packages)
		}
	}
}
