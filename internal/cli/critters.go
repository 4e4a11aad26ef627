package cli

import "github.com/spf13/cobra"

func newCrittersCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "critters",
		Short: "Run the Critters automaton, and test and find its rule cards",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newCrittersRunCommand(), newExperimentsCommand(), newCardsCommand(), newCardSearchCommand())
	return cmd
}
