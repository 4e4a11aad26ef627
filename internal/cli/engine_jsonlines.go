package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/entrant"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
	"github.com/tabletope/tabletope/internal/roster"
)

// serveJSONLines plays as a bot at the named level, or with none at the strongest.
func serveJSONLines(cmd *cobra.Command, catalogue game.Catalogue, levelName string, settings roster.Settings) error {
	if err := checkGivenRange(cmd, "nodes", settings.Nodes, roster.MaxNodes); err != nil {
		return err
	}
	if err := checkTime(cmd, settings.Time); err != nil {
		return err
	}
	in := interruptible(cmd.Context(), cmd.InOrStdin())
	defer in.Close()
	return jsonlines.Serve(cmd.Context(), in, cmd.OutOrStdout(), func(start jsonlines.Start) (jsonlines.Chooser, error) {
		definition, err := catalogue.Find(start.Game)
		if err != nil {
			return nil, err
		}
		known, err := roster.For(definition, settings)
		if err != nil {
			return nil, err
		}
		level, err := known.Level(cmp.Or(levelName, strconv.Itoa(len(known.Levels()))))
		if err != nil {
			return nil, err
		}
		// A level holds nothing, so it need not leave.
		player, err := level.Sit(entrant.Seating{Options: start.Options, Seed: start.Seed})
		return func(ctx context.Context, data json.RawMessage) (string, error) {
			view, err := known.DecodeView(data)
			if err != nil {
				return "", err
			}
			return player.Act(ctx, view, game.Limits{})
		}, err
	})
}
