// Package bundled holds the puzzles that the web app offers. Links and saved
// progress name them, so a puzzle may be added to the file but never removed.
package bundled

import _ "embed" // for the file

// File is the puzzles, as [github.com/tabletope/tabletope/internal/puzzle.Read] takes them.
//
//go:embed puzzles.json
var File string
