package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
)

func newReplayCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE...",
		Short: "Check games against the rules and say how each game stands",
		Long: `Replay plays every game in the files through the rules and prints a line for each.
A file holds records, PGN, KIF, CSA or SGF; - is standard input.

A game that cannot be replayed is reported with its file, its number in the file
(from 1) and the move refused. The other games are still replayed, and the exit
status is 1.`,
		Example: `  tabletope replay game.json
  tabletope replay --json club/*.jsonl games.pgn title.kif
  echo '{"format":"tabletope/1","game":"gomoku","actions":["h8"]}' | tabletope replay -`,
		Args: manyFiles,
	}
	out := newReporter(cmd)
	cmd.RunE = func(_ *cobra.Command, files []string) error {
		b := batch{catalogue: catalogue, out: out}
		if err := b.run("replaying", files, func(g loaded) error { return out.print(newReplayReport(g.at, g.replayed)) }); err != nil {
			return err
		}
		return b.verdict()
	}
	return cmd
}

type replayReport struct {
	Game     string       `json:"game"`
	Options  game.Options `json:"options"`
	Plies    int          `json:"plies"`
	Over     bool         `json:"over"`
	Winner   game.Seat    `json:"winner"`
	Reason   *string      `json:"reason"`
	Position string       `json:"position"`

	at       place
	replayed *game.Playthrough
}

func newReplayReport(at place, p *game.Playthrough) replayReport {
	record := p.Record()
	r := replayReport{
		Game: record.Game, Options: record.Options, Plies: len(record.Actions),
		Winner: game.NoSeat, Position: p.Position(), at: at, replayed: p,
	}
	if result := p.Turn().Result; result != nil {
		r.Over, r.Winner, r.Reason = true, result.Winner, &result.Reason
	}
	return r
}

func (r replayReport) String() string {
	return fmt.Sprintf("%v: %s: %s", r.at, joinParts(", ", title(r.replayed), credits(r.replayed)), standing(r.replayed))
}
