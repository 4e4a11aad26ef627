package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/protocol/gomocup"
)

func newEngineCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "engine --protocol gomocup|jsonlines",
		Short: "Play as an engine for another program",
		Long: `Engine speaks a protocol on standard input and output, for a board program or a
tournament manager. Piskvork passes no arguments: copy the executable to a name that
begins with pbrain-, and it speaks Gomocup when run with none.

With jsonlines it is a bot for any game, so a bot in any language can ask a level
for its choice by passing on the lines that it reads.`,
		Example: `  printf 'START 15\nBEGIN\n' | tabletope engine --protocol gomocup
  tabletope arena --game minpentai "tabletope engine --protocol jsonlines --level planner"`,
		Args: cobra.NoArgs,
	}
	protocol := cmd.Flags().String("protocol", "", "the `name` of the protocol: gomocup or jsonlines (required)")
	level := cmd.Flags().String("level", "", "jsonlines: the `level` to play at, by number or name (default: the strongest)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch *protocol {
		case "jsonlines":
			return serveJSONLines(cmd, catalogue, *level)
		case "gomocup":
			if *level != "" {
				return errors.New("--level is for jsonlines; gomocup plays at full strength")
			}
			return gomocup.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), version())
		case "":
			return errors.New("engine needs a protocol, as in: engine --protocol gomocup")
		}
		return fmt.Errorf("--protocol must be gomocup or jsonlines, not %.40q", *protocol)
	}
	return cmd
}
