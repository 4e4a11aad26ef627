package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/internal/store"
)

func newBackupCommand() *cobra.Command {
	var database databaseFlags
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the server's database, even while it serves",
		Long: `Copy the server's SQLite database, as it is at one instant, to a new file.
The server may be running meanwhile.

To restore, put the file in an empty folder as ` + databaseFile + `, and serve with
that folder as --data. PostgreSQL has its own pg_dump for this.`,
		Example: `  tabletope backup monday.db`,
		Args:    cobra.ExactArgs(1),
		PreRunE: func(cmd *cobra.Command, _ []string) error { return flagsFromEnvironment(cmd.Flags()) },
	}
	database.addFlags(cmd.Flags())
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		location, err := database.location()
		if err != nil {
			return err
		}
		if store.IsPostgres(location) {
			return errors.New("back up PostgreSQL with its own tool, which also works while serving: pg_dump --format=custom --file=FILE URL")
		}
		if err := store.Backup(cmd.Context(), location, args[0]); err != nil {
			return err
		}
		info, err := os.Stat(args[0])
		if err != nil {
			return err
		}
		return out.print(backupReport{File: args[0], Bytes: info.Size()})
	}
	return cmd
}

type backupReport struct {
	File  string `json:"file"`
	Bytes int64  `json:"bytes"`
}

func (r backupReport) String() string { return fmt.Sprintf("Wrote %s, %d bytes", r.File, r.Bytes) }
