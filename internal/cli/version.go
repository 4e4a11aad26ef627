package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func newVersionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
	}
	out := newReporter(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		return out.print(versionReport{version(), runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH})
	}
	return cmd
}

type versionReport struct {
	Version  string `json:"version"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func (r versionReport) String() string {
	return fmt.Sprintf("tabletope %s (%s, %s)", r.Version, r.Go, r.Platform)
}

// version returns the module version that the Go toolchain stamped on this build.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
