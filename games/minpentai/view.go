package minpentai

import (
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// View is all that a seat knows. A spectator's holds only what every seat
// knows, and once the rules have ended the match any view holds everything.
type View struct {
	// Seat is the viewer, or NoSeat.
	Seat game.Seat `json:"seat"`
	Rules
	Rocks []Point `json:"rocks"`
	// Headings are those that a new glider may have.
	Headings []surface.Dir `json:"headings"`
	Step     int           `json:"step"`
	// Pieces are those in sight and the seat's own towers and squares, sorted by square.
	Pieces []Piece `json:"pieces"`
	// Marks are the opposing towers remembered on squares now out of sight.
	Marks []Mark `json:"marks"`
	// Sight has a string for each row: Sight[y][x] is '1' in sight and '0' in the dark.
	Sight []string `json:"sight"`
	// Placeable lists the squares on which the seat may place in this turn.
	Placeable []Point `json:"placeable"`
	// Out lists the seats that have lost their last tower or quit.
	Out []game.Seat `json:"out"`
	// Result is nil until the rules end the match.
	Result *game.Result `json:"result"`
	// Run is the latest run as the viewer saw it, from the placements appearing
	// to Step. It is absent before the first run, and in a computer player's view.
	Run []Frame `json:"run,omitempty"`
}

// Mark is a tower where it was last seen. It may be gone.
type Mark struct {
	Seat game.Seat `json:"seat"`
	Point
	Step int `json:"step"`
}

// View returns what a seat sees, or with NoSeat the whole board.
func (p *Position) View(seat game.Seat) View { return p.view(p.board.viewerOf(seat)) }

func (p *Position) view(v viewer) View {
	b := p.board
	view := View{
		Seat: game.NoSeat, Rules: b.rules, Rocks: b.pointsOf(b.rocks), Headings: slices.Clone(b.headings),
		Step: p.step, Pieces: b.pieces(p.shown(v)), Marks: p.marks(v), Sight: b.rows(p.lit(v)),
		Placeable: []Point{}, Out: p.seatsOut(),
	}
	if v >= 0 {
		view.Seat = game.Seat(v)
	}
	if p.over() {
		view.Result = new(p.result)
	} else if v >= 0 {
		view.Placeable = b.pointsOf(p.Room(view.Seat))
	}
	return view
}

// rows draws a set of squares as View.Sight does.
func (b *Board) rows(lit Cells) []string {
	var digits [maxCells]byte
	for c := range b.points {
		digits[c] = '0' + byte(lit[c>>6]>>(c&63)&1)
	}
	text, width := string(digits[:len(b.points)]), b.rules.Width
	rows := make([]string, b.rules.Height)
	for y := range rows {
		rows[y] = text[y*width : (y+1)*width]
	}
	return rows
}
