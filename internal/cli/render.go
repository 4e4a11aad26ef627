package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/pending"
	"github.com/tabletope/tabletope/internal/render"
)

func newRenderCommand(catalogue game.Catalogue) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "render [FILE]",
		Short: "Draw a position as SVG",
		Long: `Render draws the position at the end of a record, or with no file an empty board.
Sides with like arrows are glued, head to head. A diamond is a cone point, where a
diagonal ends. Red marks the last move, and gold the winning line. Once a game of Go
has stopped, squares mark each side's area and dead stones are faint. A game with
secrets is drawn whole, unless --side asks for what one side sees. In Tessera,
red marks the joints that a pinch would cut. In a season, a plot is green while its
sigil stands, amber once it is cracked, and grey as a ruin; --side outlines a seat's.`,
		Example: `  tabletope render game.json -o game.svg
  tabletope render game.json --ply 12 --numbers > opening.svg
  tabletope render --surface klein --size 9 -o klein.svg
  tabletope render match.json --ply 6 --side cyan -o fog.svg`,
		Args: optionalFile,
	}
	starter := newStarter(cmd, catalogue)
	ply := cmd.Flags().Int("ply", 0, "draw the position after this many actions (default: all)")
	numbers := cmd.Flags().Bool("numbers", false, "number the stones in the order played")
	side := cmd.Flags().String("side", "", "draw only what this `side` sees (default: everything)")
	output := cmd.Flags().StringP("output", "o", "-", "write to this `file`; - is standard output")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		p, err := starter.start(files, 0)
		if err != nil {
			return err
		}
		if plies := len(p.Record().Actions); cmd.Flags().Changed("ply") && *ply != plies {
			if *ply < 0 || *ply > plies {
				return fmt.Errorf("--ply must be from 0 to %d, the length of the game", plies)
			}
			if p, err = rewind(p, *ply); err != nil {
				return err
			}
		}
		svg, err := draw(p, *side, render.Picture{
			Title:   capitalise(title(p)),
			Caption: joinParts(" · ", credits(p), capitalise(standing(p))),
			Numbers: *numbers,
		})
		if err != nil {
			return err
		}
		return writePicture(cmd, *output, svg, files)
	}
	return cmd
}

func draw(p *game.Playthrough, side string, picture render.Picture) (svg []byte, err error) {
	seat := game.NoSeat
	if side != "" {
		if seat, err = seatNamed(p, side); err != nil {
			return nil, err
		}
	}
	view := p.View(seat)
	if run, ok := view.(tessera.View); ok {
		return render.SnakeSVG(run, picture), nil
	}
	if field, ok := view.(season.View); ok {
		return render.SeasonSVG(field, picture)
	}
	d, err := diagram.Of(view)
	if side == "" {
		d, err = diagram.Whole(p)
	}
	if err != nil {
		return nil, err
	}
	return render.SVG(d, picture), nil
}

func writePicture(cmd *cobra.Command, output string, svg []byte, inputs []string) error {
	switch {
	case output == "-":
		_, err := cmd.OutOrStdout().Write(svg)
		return err
	case len(inputs) > 0 && sameFile(output, inputs[0]):
		return fmt.Errorf("%v is the record itself: write the picture to another file", place{file: output})
	case slices.Contains([]string{".png", ".jpg", ".jpeg", ".pdf"}, strings.ToLower(filepath.Ext(output))):
		return fmt.Errorf("%v: render writes only SVG, so name the file .svg", place{file: output})
	}
	return pending.WriteFile(output, svg)
}
