package kifu

import (
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/surface"
)

func writeKIF(out *strings.Builder, p *game.Playthrough, v shogi.View) error {
	first, _, err := startAt(shogi.NewBoard, shogi.ParseSetup, shogi.NewPosition, v.Surface, v.Start)
	if err != nil {
		return err
	}
	// Without this line, programs take a file named .kif for Shift-JIS.
	out.WriteString("#KIF version=2.0 encoding=UTF-8\n")
	names, date := credits(p)
	if date != "" {
		fmt.Fprintf(out, "開始日時：%s\n", strings.ReplaceAll(date, "-", "/"))
	}
	if v.Surface != surface.Plane {
		fmt.Fprintf(out, "%s：%s\n", surfaceKey, v.Surface)
	}
	start := first.Setup()
	seats := writeStart(out, start)
	for seat, name := range names {
		fmt.Fprintf(out, "%s：%s\n", seats[seat], name)
	}
	out.WriteString("手数----指手---------消費時間--\n")
	for i, move := range notation.KIF(v) {
		fmt.Fprintf(out, "%4d %s\n", start.MoveNumber+i, move)
	}
	if result, plies := p.Turn().Result, len(v.History); result != nil {
		writeClosing(out, *result, (start.ToMove+game.Seat(plies))%2, start.MoveNumber+plies, seats)
	}
	return nil
}

// writeStart names the first position if it has a name, and returns what the seats are then called.
func writeStart(out *strings.Builder, start shogi.Setup) [2]string {
	text := start.String()
	for name := range handicaps {
		if handicapStart(start.Board, name).String() == text {
			fmt.Fprintf(out, "手合割：%s\n", name)
			return [2]string{"下手", "上手"}
		}
	}
	if start.Board.Start().String() == text {
		fmt.Fprintf(out, "手合割：%s\n", evenGame)
	} else {
		writeDiagram(out, start)
	}
	return [2]string{"先手", "後手"}
}
