package webui

import (
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// Invitation is a table that waits for a player.
type Invitation struct {
	Host    string
	Game    string
	Options game.Options
}

// words returns what a chat app shows for the table's link.
func (i Invitation) words(s site, l locale) (title, description string) {
	terms := []string{s.Names[i.Game][l.Tag]}
	name, _, _ := strings.Cut(fmt.Sprint(i.Options["surface"]), ":") // every custom board has one name
	if surface, ok := s.Names[name]; ok {
		terms = append(terms, surface[l.Tag])
	}
	if size, ok := i.Options["size"]; ok {
		terms = append(terms, fmt.Sprintf("%v×%[1]v", size))
	}
	// A replacer makes one pass, so braces in the name stay as they are.
	fill := strings.NewReplacer("{name}", i.Host, "{terms}", strings.Join(terms, " · ")).Replace
	return fill(s.Invitation.Title[l.Tag]), fill(s.Invitation.Description[l.Tag])
}
