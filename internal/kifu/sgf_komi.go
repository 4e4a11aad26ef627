package kifu

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
)

var (
	// komiForm is a number, perhaps with who gives it before, and a unit and a half after, as in 黒6目半.
	komiForm    = regexp.MustCompile(`^(?:[黒黑][贴貼]?)?([-+]?\d*\.?\d*)(\D*)$`)
	komiFigures = strings.NewReplacer(",", ".", "−", "-", "又1/4", ".25", "又3/4", ".75")
	// komiInPoints is what may follow the number and leave its meaning in no doubt.
	komiInPoints = regexp.MustCompile(`(?i)^\s*(?:目|points?)?[半½]?$`)
)

// komi reads KM, or else KO where it has a value. With neither there is no komi, as in the games of old.
func (g *sgfGame) komi(into *Game) (float64, error) {
	written := property{name: "KM", value: g.facts["KM"]}
	if written.value == "" {
		written = property{name: "KO", value: g.facts["KO"]}
	}
	if written.value == "" || written.value == "?" {
		return 0, nil
	}
	komi, plain, ok := parseKomi(written.value)
	if !ok && written.name == "KM" {
		return 0, game.Refuse("bad_option", "%v is not a komi: write a multiple of 0.5, as in KM[6.5]", written)
	}
	if !plain {
		into.note("%v is taken as a komi of %v", written, komi)
	}
	return komi, nil
}

// parseKomi returns a komi in points, and whether the text plainly says that number.
func parseKomi(text string) (komi float64, plain, ok bool) {
	parts := komiForm.FindStringSubmatch(komiFigures.Replace(width.Fold.String(text)))
	if parts == nil {
		return 0, false, false
	}
	figures, unit := parts[1], parts[2]
	number, err := strconv.ParseFloat(figures, 64)
	if strings.ContainsAny(unit, "半½") {
		number += math.Copysign(0.5, number)
	}
	komi = number
	if math.Abs(komi) > 200 && math.Mod(komi, 25) == 0 && !strings.Contains(figures, ".") {
		komi /= 100 // some servers write 650 for 6.5
	}
	if math.Mod(komi, 0.5) != 0 || strings.Contains(unit, "子") {
		komi *= 2 // a Chinese komi of 3.75 is in stones, each worth two points
	}
	if err != nil || math.Mod(komi, 0.5) != 0 {
		return 0, false, false
	}
	return komi, komi == number && komiInPoints.MatchString(unit), true
}
