package webui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Invitation is a table that waits for a player.
type Invitation struct {
	Host    string
	Game    string
	Options game.Options
}

// unsquareBoards are those on which option "size" is not the side of a square.
var unsquareBoards = []string{surface.Genus2, surface.Cubic, surface.Diamond, surface.Laves}

// words returns what a chat app shows for the table's link.
func (i Invitation) words(s site, l locale) (title, description string) {
	terms := []string{s.Names[i.Game][l.Tag]}
	name, _, _ := strings.Cut(fmt.Sprint(i.Options["surface"]), ":") // every custom board has one name
	if board, ok := s.Names[name]; ok {
		terms = append(terms, board[l.Tag])
	}
	if size, ok := i.Options["size"]; ok && !slices.Contains(unsquareBoards, name) {
		terms = append(terms, fmt.Sprintf("%v×%[1]v", size))
	}
	// A replacer makes one pass, so braces in the name stay as they are.
	fill := strings.NewReplacer("{name}", i.Host, "{terms}", strings.Join(terms, " · ")).Replace
	return fill(s.Invitation.Title[l.Tag]), fill(s.Invitation.Description[l.Tag])
}
