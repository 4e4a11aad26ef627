package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/internal/protocol/gomocup"
)

func newEngineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "engine --protocol gomocup",
		Short: "Play as an engine for another program",
		Long: `Engine speaks a protocol on standard input and output, for a board program or a
tournament manager. Piskvork passes no arguments: copy the executable to a name that
begins with pbrain-, and it speaks Gomocup when run with none.`,
		Example: `  printf 'START 15\nBEGIN\n' | tabletope engine --protocol gomocup`,
		Args:    cobra.NoArgs,
	}
	protocol := cmd.Flags().String("protocol", "", "the `name` of the protocol: gomocup (required)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch *protocol {
		case "gomocup":
			return gomocup.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), version())
		case "":
			return errors.New("engine needs a protocol, as in: engine --protocol gomocup")
		}
		return fmt.Errorf("--protocol must be gomocup, not %.40q", *protocol)
	}
	return cmd
}
