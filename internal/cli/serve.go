package cli

import (
	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
)

func newServeCommand(_ game.Catalogue) *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Serve the web app",
		Args:  cobra.NoArgs,
	}
}
