// Package docs holds the pages of the manual that the server also offers.
package docs

import _ "embed" // for the pages

// Bots is the manual for authors of bots, in Markdown. It links to no other page.
//
//go:embed bots.md
var Bots string
