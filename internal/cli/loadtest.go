package cli

import (
	"os"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/internal/loadtest"
)

func newLoadtestCommand() *cobra.Command {
	plan := loadtest.DefaultPlan()
	cmd := &cobra.Command{
		Use:   "loadtest [PART...]",
		Short: "Measure a server on this machine by playing on it",
		Long: `Measure a server on this machine by playing real matches over real sockets.

The parts, all by default:
  moves     durable moves a second beside bare commits, and move 200 against move 2
  sockets   the delay from move to opponent at a fixed rate, and memory a socket
  lobby     the lobby's cost with ten times the stored games

Each starts a server of its own on scratch data, and removes both afterwards.
Addresses other than loopback are refused.`,
		Example: `  tabletope loadtest
  tabletope loadtest sockets --sockets 1000 --duration 10s
  tabletope loadtest --database postgres://localhost/tabletope --json`,
		Args: cobra.OnlyValidArgs,
	}
	for _, part := range loadtest.Parts() {
		cmd.ValidArgs = append(cmd.ValidArgs, part.Name)
	}
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) (err error) {
		if plan.Executable, err = os.Executable(); err != nil {
			return err
		}
		for _, part := range loadtest.Parts() {
			if len(names) > 0 && !slices.Contains(names, part.Name) {
				continue
			}
			var done atomic.Int64
			bar := showProgress(cmd.ErrOrStderr(), part.Name, int64(part.Steps(plan)), done.Load)
			found, err := part.Run(cmd.Context(), plan, &done)
			bar.stop()
			if err != nil {
				return err
			}
			if err := out.print(found); err != nil {
				return err
			}
		}
		return nil
	}
	flags := cmd.Flags()
	flags.StringVar(&plan.Database, "database", "", "use a scratch schema in the PostgreSQL at this `URL`, and not SQLite")
	flags.StringVar(&plan.Server, "server", "", "play on the running server at this `URL`, and leave the games there")
	flags.IntVar(&plan.Tables, "tables", plan.Tables, "moves: how many tables play flat out")
	flags.IntVar(&plan.Sockets, "sockets", plan.Sockets, "sockets: how many are open, two a table")
	flags.IntVar(&plan.Rate, "rate", plan.Rate, "sockets: moves a second")
	flags.DurationVar(&plan.Duration, "duration", plan.Duration, "sockets: for how long")
	flags.IntVar(&plan.Stored, "stored", plan.Stored, "lobby: finished games at first")
	flags.Uint64Var(&plan.Seed, "seed", plan.Seed, "chooses the games")
	flags.DurationVar(&plan.Timeout, "timeout", plan.Timeout, "give up on a part after this long")
	return cmd
}
