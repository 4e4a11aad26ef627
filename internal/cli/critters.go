package cli

import "github.com/spf13/cobra"

func newCrittersCommand() *cobra.Command {
	return newGroup("critters", "Run the Critters automaton, and test and find its rule cards",
		newCrittersRunCommand(), newExperimentsCommand(), newCardsCommand(), newCardSearchCommand())
}
