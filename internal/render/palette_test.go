package render

import (
	"os"
	"strings"
	"testing"
)

func TestColoursAreTheWebApps(t *testing.T) {
	css, err := os.ReadFile("../../web/src/shell/tokens.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, colour := range append([]string{sky, skyLow, ink, inkSoft, accent, jade, jadeDeep, jadeLine, stoneDark, stoneLight, markLast, markPath}, seamColours...) {
		if !strings.Contains(string(css), colour) {
			t.Errorf("tokens.css no longer has %s", colour)
		}
	}
}
