package cli

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/roster"
	"github.com/tabletope/tabletope/players"
)

const bothSides = "both"

func newPlayCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play in the terminal",
		Long: `Play starts a game against the computer or another person, or goes on from the end
of a record.

` + ordersHelp + "\n\n" + gomokuHelp + "\n\n" + menHelp + "\n\n" + goHelp + "\n\n" + minpentaiHelp + "\n\n" + tesseraHelp,
		Example: `  tabletope play --surface klein --size 9
  tabletope play --side white --level 5 --save game.json
  tabletope play game.json --save game.json    go on with a saved game
  tabletope play --side both --surface torus   two people
  tabletope play --game chess --surface mobius --side black
  tabletope play --game go --surface torus --handicap 3 --side black
  tabletope play --game minpentai --option build=one --side amber
  tabletope play --game tessera --option mode=front`,
		Args: optionalFile,
	}
	starter := newStarter(cmd, catalogue)
	starter.prefer = agreeOnDeadStones
	level := cmd.Flags().String("level", "3", "the computer's `level`, by number or name; \"tabletope games\" lists them")
	side := cmd.Flags().String("side", "", "your `side`, such as black or cyan, or both for two people (default: the side to move)")
	seed := cmd.Flags().Uint64("seed", 0, "the seed of the game and of the computer's choices (default: a random one)")
	save := cmd.Flags().String("save", "", "keep the record in this `file`, after every move")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if slices.Contains(files, stdinName) {
			return errors.New("play reads moves from standard input, so its record must be a file")
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64N(game.MaxSeed + 1)
		}
		p, err := starter.start(files, *seed)
		if err != nil {
			return err
		}
		if err := needTurns(p.Definition()); err != nil {
			return err
		}
		t := &table{game: p, out: cmd.OutOrStdout(), colour: takesColour(cmd.OutOrStdout()), seed: *seed, origin: starter.origin}
		if err := t.seat(*side, *level); err != nil {
			return err
		}
		if *save != "" {
			if err := t.saveAs(*save); err != nil {
				return err
			}
		}
		return t.run(cmd.Context(), cmd.InOrStdin())
	}
	return cmd
}

// seat gives the person the named side, and the computer the rest.
func (t *table) seat(side, level string) (err error) {
	if len(t.game.Seats()) == 1 {
		return nil // there is no side to choose, and none for the computer
	}
	name := t.game.Definition().Name
	if t.level, err = roster.LevelNumber(name, level); err != nil {
		return err
	}
	switch {
	case strings.EqualFold(side, bothSides):
		return nil
	case side != "":
		if t.person, err = seatNamed(t.game, side, bothSides); err != nil {
			return err
		}
	case t.game.Turn().Result == nil:
		t.person = t.game.Turn().Seats[0]
	}
	t.computers = make([]game.Player, len(t.game.Seats()))
	for seat := range t.computers {
		if t.computers[seat], err = players.New(name, t.level, players.SeatSeed(t.seed, game.Seat(seat))); err != nil {
			return err
		}
	}
	return nil
}
