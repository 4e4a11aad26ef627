package render

import (
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/games/season"
)

// SeasonSVG draws a season's board, with each sold plot in the colour of its
// sigil's state. The plots of the view's seat are outlined.
func SeasonSVG(v season.View, picture Picture) ([]byte, error) {
	const rim, scale = half, 3
	board, err := v.Cells.Board(v.Settings.Card)
	if err != nil {
		return nil, err
	}
	c := &canvas{width: scale * season.Side, height: scale * season.Side}
	c.night(picture, rim)
	c.add(`<g transform="scale(%d)">`, scale)
	c.add(`<rect width="%d" height="%[1]d" fill="%s"/>`, season.Side, fieldTile)
	fills := map[rune]string{'s': fieldLit, 'c': seatColours[1], 'r': fieldRock}
	for i, state := range strings.ToLower(v.Sigils.States) {
		outline := ""
		if v.Wallet != nil && v.Wallet.Player == v.Sigils.Owners[i] {
			outline = fmt.Sprintf(` stroke="%s" stroke-width=".8"`, seatColours[0])
		}
		y, x := season.Anchor(v.Sigils.Sites[i])
		c.add(`<rect x="%d" y="%d" width="7" height="7" transform="translate(.5 .5)" rx="1.5" fill="%s" fill-opacity=".7"%s/>`, x-3, y-3, fills[state], outline)
	}
	var cells strings.Builder
	for live := range board.Cells() {
		fmt.Fprintf(&cells, "M%d %dh1v1h-1z", live.X, live.Y)
	}
	c.add(`<path d="%s" fill="%s"/></g>`, &cells, ink)
	return c.signed(picture, rim), nil
}
