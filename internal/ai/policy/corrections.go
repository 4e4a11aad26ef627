package policy

import "embed"

// CorrectionsExtension ends the name of a file of corrections to an evaluation. It has the format of a policy.
const CorrectionsExtension = ".weights"

// They are small, and no search can begin without them, so the browser has them built in too.
//
//go:embed files/*.weights
var corrections embed.FS

// CorrectionsName names the file of the corrections to a game's evaluation on a surface.
func CorrectionsName(game, surface string) string { return game + "-" + surface + CorrectionsExtension }

// Corrections returns the n that were fitted for a game on a surface, or zeros if no such file is built in.
// A network's weights are kept in the same way.
func Corrections(game, surface string, n int) []int16 {
	file, _ := corrections.ReadFile("files/" + CorrectionsName(game, surface)) // Parse refuses what is missing
	if p, err := Parse(file); err == nil && len(p.Weights) == n {
		return p.Weights
	}
	return make([]int16, n)
}
