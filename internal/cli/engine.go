package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/internal/protocol/gomocup"
	"github.com/tabletope/tabletope/internal/protocol/gtp"
	"github.com/tabletope/tabletope/internal/protocol/uci"
	"github.com/tabletope/tabletope/internal/roster"
	"github.com/tabletope/tabletope/surface"
)

func newEngineCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "engine --protocol uci|usi|gtp|gomocup|jsonlines",
		Short: "Play as an engine for another program",
		Long: `Engine speaks a protocol on standard input and output, for a board program or a
tournament manager: UCI for chess, USI for shogi, GTP for Go, Gomocup for gomoku. If
that program passes no arguments, give it a copy of the executable named
tabletope-uci, tabletope-usi, tabletope-gtp or pbrain-tabletope.

With jsonlines it is a bot for any game, so a bot in any language can ask a level
for its choice by passing on the lines that it reads.`,
		Example: `  printf 'setoption name Surface value klein\ngo depth 8\n' | tabletope engine --protocol uci
  printf 'genmove b\nshowboard\n' | tabletope engine --protocol gtp --surface torus
  printf 'START 15\nBEGIN\n' | tabletope engine --protocol gomocup
  tabletope arena --game minpentai "tabletope engine --protocol jsonlines --level planner"`,
		Args: cobra.NoArgs,
	}
	const protocols = "uci, usi, gtp, gomocup, jsonlines"
	protocol := cmd.Flags().String("protocol", "", "the `name` of the protocol: "+protocols+" (required)")
	level := cmd.Flags().String("level", "", "the `level` to play at, by number or name (default: the strongest)")
	var goEngine gtp.Engine
	cmd.Flags().StringVar(&goEngine.Surface, "surface", surface.Plane, "with gtp, the `name` of the surface or lattice")
	cmd.Flags().IntVar(&goEngine.Threads, "threads", 1, "with gtp, search with this many threads")
	var settings roster.Settings
	cmd.Flags().Int64Var(&settings.Nodes, "nodes", 0, "with jsonlines, the most nodes for an action (default: the level's own fixed number)")
	cmd.Flags().DurationVar(&settings.Time, "time", 0, "with jsonlines, the time for an action")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		name := strings.ToLower(*protocol)
		if name != "gtp" && (cmd.Flags().Changed("surface") || cmd.Flags().Changed("threads")) {
			return errors.New("--surface and --threads are for --protocol gtp; uci and usi have the options Surface and Threads")
		}
		if name != "jsonlines" && (cmd.Flags().Changed("nodes") || cmd.Flags().Changed("time")) {
			return errors.New("--nodes and --time are for --protocol jsonlines; the others carry their own limits")
		}
		switch name {
		case "gtp":
			return serveGTP(cmd, goEngine, *level)
		case "uci":
			return serveUCI(cmd, uci.UCI, *level)
		case "usi":
			return serveUCI(cmd, uci.USI, *level)
		case "jsonlines":
			return serveJSONLines(cmd, catalogue, *level, settings)
		case "gomocup":
			if *level != "" {
				return errors.New("gomocup takes no --level: it plays at full strength")
			}
			return gomocup.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), version())
		case "":
			return errors.New("engine needs a protocol, as in: engine --protocol uci")
		}
		return fmt.Errorf("--protocol must be one of %s, not %.40q", protocols, *protocol)
	}
	return cmd
}

func serveUCI(cmd *cobra.Command, dialect *uci.Dialect, levelName string) error {
	level, err := roster.LevelNumber(dialect.Game.Name, cmp.Or(levelName, "full-strength"))
	if err != nil {
		return err
	}
	engine := uci.Engine{Dialect: dialect, Version: version(), Level: level, Seed: rand.Uint64()}
	return engine.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
}

func serveGTP(cmd *cobra.Command, engine gtp.Engine, levelName string) (err error) {
	if err := checkRange("threads", engine.Threads, roster.MaxThreads); err != nil {
		return err
	}
	if engine.Level, err = roster.LevelNumber(baduk.Name, cmp.Or(levelName, "full-strength")); err != nil {
		return err
	}
	engine.Version, engine.Seed, engine.Open = version(), rand.Uint64(), openRegular
	commands := interruptible(cmd.Context(), cmd.InOrStdin())
	defer func() { _ = commands.Close() }() // only read
	return engine.Serve(cmd.Context(), commands, cmd.OutOrStdout())
}

// openRegular refuses a pipe or a device, on which an engine could wait for ever.
func openRegular(name string) (io.ReadCloser, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	return os.Open(name)
}

// protocolNamedBy returns the protocol that an executable's name asks for, if any.
func protocolNamedBy(executable string) string {
	switch name := strings.TrimSuffix(strings.ToLower(filepath.Base(executable)), ".exe"); {
	case strings.HasPrefix(name, "pbrain-"): // Piskvork's convention
		return "gomocup"
	case strings.HasSuffix(name, "-uci"):
		return "uci"
	case strings.HasSuffix(name, "-usi"):
		return "usi"
	case strings.HasSuffix(name, "-gtp"):
		return "gtp"
	}
	return ""
}
