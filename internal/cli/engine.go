package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/protocol/gomocup"
	"github.com/tabletope/tabletope/internal/protocol/uci"
	"github.com/tabletope/tabletope/internal/roster"
)

func newEngineCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "engine --protocol uci|usi|gomocup|jsonlines",
		Short: "Play as an engine for another program",
		Long: `Engine speaks a protocol on standard input and output, for a board program or a
tournament manager: UCI for chess, USI for shogi, Gomocup for gomoku. If that program
passes no arguments, give it a copy of the executable named tabletope-uci,
tabletope-usi or pbrain-tabletope.

With jsonlines it is a bot for any game, so a bot in any language can ask a level
for its choice by passing on the lines that it reads.`,
		Example: `  printf 'setoption name Surface value klein\ngo depth 8\n' | tabletope engine --protocol uci
  printf 'START 15\nBEGIN\n' | tabletope engine --protocol gomocup
  tabletope arena --game minpentai "tabletope engine --protocol jsonlines --level planner"`,
		Args: cobra.NoArgs,
	}
	const protocols = "uci, usi, gomocup, jsonlines"
	protocol := cmd.Flags().String("protocol", "", "the `name` of the protocol: "+protocols+" (required)")
	level := cmd.Flags().String("level", "", "the `level` to play at, by number or name (default: the strongest)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch strings.ToLower(*protocol) {
		case "uci":
			return serveUCI(cmd, uci.UCI, *level)
		case "usi":
			return serveUCI(cmd, uci.USI, *level)
		case "jsonlines":
			return serveJSONLines(cmd, catalogue, *level)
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

// protocolNamedBy returns the protocol that an executable's name asks for, if any.
func protocolNamedBy(executable string) string {
	switch name := strings.TrimSuffix(strings.ToLower(filepath.Base(executable)), ".exe"); {
	case strings.HasPrefix(name, "pbrain-"): // Piskvork's convention
		return "gomocup"
	case strings.HasSuffix(name, "-uci"):
		return "uci"
	case strings.HasSuffix(name, "-usi"):
		return "usi"
	}
	return ""
}
