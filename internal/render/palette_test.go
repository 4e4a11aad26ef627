package render

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestColoursAreTheWebApps(t *testing.T) {
	css, err := os.ReadFile("../../web/src/shell/tokens.css")
	if err != nil {
		t.Fatal(err)
	}
	grid := []string{sky, skyLow, ink, inkSoft, accent, jade, jadeDeep, jadeLine, stoneDark, stoneLight, markLast, markPath}
	field := []string{fieldTile, fieldLit, fieldEdge, fieldRock}
	for _, colour := range slices.Concat(grid, field, seamColours, seatColours) {
		if !strings.Contains(string(css), colour) {
			t.Errorf("tokens.css no longer has %s", colour)
		}
	}
}
