package gtp

import (
	"slices"
	"strings"

	"github.com/tabletope/tabletope/games/baduk"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/kifu"
	"github.com/tabletope/tabletope/internal/render"
	"github.com/tabletope/tabletope/surface"
)

func (s *session) finalScore([]string) (string, error) {
	return kifu.Score(s.position.Goban().Count(badukai.Guess(s.position).Dead), s.komi), nil
}

// finalStatusList gives a line to each chain. By area, stones in seki count like any that live.
func (s *session) finalStatusList(args []string) (string, error) {
	status := strings.ToLower(args[0])
	switch status {
	case "seki":
		return "", nil
	case "alive", "dead":
	default:
		return "", errSyntax
	}
	g, dead := s.position.Goban(), badukai.Guess(s.position).Dead
	var chains []string
	for c := range surface.Cell(g.Board().Len()) {
		if g.At(c) == baduk.Empty || slices.Contains(dead, c) != (status == "dead") {
			continue
		}
		if chain := slices.Sorted(g.Chain(c)); chain[0] == c {
			chains = append(chains, strings.Join(s.names(chain), " "))
		}
	}
	return strings.Join(chains, "\n"), nil
}

// showBoard leaves out blank lines, which would end the response.
func (s *session) showBoard([]string) (string, error) {
	d, err := diagram.Of(s.viewOf(s.position.String()))
	if err != nil {
		return "", err
	}
	return "\n" + strings.Join(strings.FieldsFunc(render.Text(d, false), func(r rune) bool { return r == '\n' }), "\n"), nil
}
