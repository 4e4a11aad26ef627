package server

import (
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
)

func TestLobbyListsCustomBoardsByTheirCanonicalNames(t *testing.T) {
	onEachDatabase(t, func(s *site) {
		h := s.start()
		for name, surface := range map[string]string{"Ada": "Custom: 2W-1E", "Bo": "custom:1ex1w", "Cy": "torus"} {
			h.guest(name).create(api.CreateRequest{Options: game.Options{"surface": surface}})
		}
		for query, total := range map[string]int{"surface=custom": 2, "surface=custom:1e-2w": 1, "surface=torus": 1} {
			want(s, query, get[api.Page](h.visitor(), "/lobby?"+query).Total, total)
		}
	})
}
