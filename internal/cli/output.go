package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/tabletope/tabletope/internal/render"
)

// report is what a command found. Its fields are the JSON, and String is the text.
type report = fmt.Stringer

// reporter prints reports in the form that --json chooses.
type reporter struct {
	cmd    *cobra.Command
	asJSON bool
}

func newReporter(cmd *cobra.Command) *reporter {
	r := &reporter{cmd: cmd}
	cmd.Flags().BoolVar(&r.asJSON, "json", false, "print JSON, one object a line")
	return r
}

func (r *reporter) print(found report) error {
	if r.asJSON {
		return json.NewEncoder(r.cmd.OutOrStdout()).Encode(found)
	}
	_, err := fmt.Fprintln(r.cmd.OutOrStdout(), found)
	return err
}

// complain writes an error, which may quote anybody's text.
func complain(w io.Writer, err error) {
	lines := strings.Split(strings.ReplaceAll(strings.TrimSpace(err.Error()), "\t", "  "), "\n")
	for i, line := range lines {
		lines[i] = render.Printable(line)
	}
	_, _ = fmt.Fprintln(w, "tabletope:", strings.Join(lines, "\n")) // there is nowhere else to say so
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// takesColour follows no-color.org.
func takesColour(w io.Writer) bool {
	return isTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// linePrinter returns a function by which any goroutine can print a line of anybody's text.
func linePrinter(w io.Writer) func(line string) {
	var mu sync.Mutex
	return func(line string) {
		mu.Lock()
		defer mu.Unlock()
		_, _ = fmt.Fprintln(w, printableLine(line)) // there is nowhere else to say so
	}
}

func printableLine(line string) string {
	return render.Printable(strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    "))
}

// alignColumns sets the two names of each row to the left, and its numbers to the right.
func alignColumns(rows [][]string) string {
	const names = 2
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	lines := make([]string, len(rows))
	for at, row := range rows {
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if i < names {
				cell += padding
			} else {
				cell = padding + cell
			}
			lines[at] = joinParts("  ", lines[at], cell)
		}
	}
	return strings.Join(lines, "\n")
}
