package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tabletope/tabletope/internal/roster"
)

// checkTime checks the flag --time, if it was given.
func checkTime(cmd *cobra.Command, thought time.Duration) error {
	if cmd.Flags().Changed("time") && (thought < time.Millisecond || thought > roster.MaxTime) {
		return fmt.Errorf("--time must be from 1ms to 1h, not %v", thought)
	}
	return nil
}

func checkRange[N int | int64](flag string, value, most N) error {
	if value < 1 || value > most {
		return fmt.Errorf("--%s must be from 1 to %d, not %d", flag, most, value)
	}
	return nil
}

// checkGivenRange is [checkRange] for a flag whose default, 0, stands for none.
func checkGivenRange[N int | int64](cmd *cobra.Command, flag string, value, most N) error {
	if !cmd.Flags().Changed(flag) {
		return nil
	}
	return checkRange(flag, value, most)
}

// flagsFromEnvironment gives each flag that was not typed the value of its TABLETOPE_ variable.
func flagsFromEnvironment(flags *pflag.FlagSet) error {
	var errs []error
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "TABLETOPE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !flag.Changed {
			if err := flag.Value.Set(value); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", name, err))
			}
		}
	})
	return errors.Join(errs...)
}
