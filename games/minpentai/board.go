package minpentai

import (
	"slices"
	"sync"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Board holds the rules of a match and the tables that follow from them. It
// never changes, so any number of games and goroutines may share one.
type Board struct {
	rules    Rules
	headings []surface.Dir
	// rockTurn is what a rock adds to a heading, in eighths of a turn clockwise.
	rockTurn surface.Dir
	all      Cells
	rocks    Cells
	points   []Point
	courses  [][surface.Dirs]course
	near     []Cells
	// turned[n][c] is c carried n seats on.
	turned [maxSeats][]surface.Cell
	start  Position
}

// course is where a heading leads from a square.
type course struct {
	aim surface.Cell
	// midpoint numbers the point halfway to the aim. Gliders that swap or cross share it.
	midpoint int16
	// rebound is the heading after meeting the edge, where aim is NoCell.
	rebound surface.Dir
}

type boardKey struct{ board, rule, build string }

// boards builds each board when it is first needed.
var boards = func() map[boardKey]func() *Board {
	all := map[boardKey]func() *Board{}
	for _, board := range boardNames {
		for _, rule := range ruleNames {
			for _, build := range buildNames {
				all[boardKey{board, rule, build}] = sync.OnceValue(func() *Board { return newBoard(newRules(board, rule, build)) })
			}
		}
	}
	return all
}()

// boardOf returns the board of a match under complete options.
func boardOf(options game.Options, seed uint64) (*Board, error) {
	board, rule := options["board"].(string), options["rule"].(string)
	if rule == drawn {
		rule = drawRule(seed, options["draw"].(string), board)
	}
	return findBoard(board, rule, options["build"].(string))
}

func findBoard(board, rule, build string) (*Board, error) {
	find, ok := boards[boardKey{board, rule, build}]
	switch {
	case !ok:
		return nil, game.Refuse("bad_option", "there is no match with board %.20q, rule %.20q and build %.20q", board, rule, build)
	case rule == ruleWrap && board == boardFour:
		return nil, game.Refuse("bad_option", "the rule wrap is for two seats, not for the board for four")
	}
	return find(), nil
}

func newBoard(r Rules) *Board {
	b := &Board{rules: r, rockTurn: 4}
	if r.Rule == ruleSwerve {
		b.rockTurn = 2
	}
	for d := range surface.Dirs {
		if !d.Diagonal() || r.Rule == ruleDiag {
			b.headings = append(b.headings, d)
		}
	}
	grid, err := surface.New(r.Gluing())
	if err != nil {
		panic(err) // the layouts are constants
	}
	for c := range grid.Cells() {
		x, y := grid.XY(c)
		b.all.Add(c)
		b.points = append(b.points, Point{x, y})
		b.courses = append(b.courses, coursesFrom(grid, c))
		b.near = append(b.near, within(grid, c, r.Radius))
		for n := range r.Seats {
			b.turned[n] = append(b.turned[n], b.Cell(r.turnPoint(Point{x, y}, n)))
		}
	}
	b.setUp(layouts[r.Board])
	return b
}

func coursesFrom(grid *surface.Board, c surface.Cell) (courses [surface.Dirs]course) {
	open := func(d surface.Dir) bool { to, _ := grid.Step(c, d); return to != surface.NoCell }
	x, y := grid.XY(c)
	for d := range surface.Dirs {
		dx, dy := d.Offset()
		rebound := d
		// Mirroring a heading left to right negates it; top to bottom takes it from S.
		if dx > 0 && !open(surface.E) || dx < 0 && !open(surface.W) {
			rebound = -rebound % surface.Dirs
		}
		if dy > 0 && !open(surface.S) || dy < 0 && !open(surface.N) {
			rebound = (surface.S - rebound) % surface.Dirs
		}
		aim, _ := grid.Step(c, d)
		halfRows := 2 * grid.Height()
		midpoint := (2*y+dy+halfRows)%halfRows*2*grid.Width() + 2*x + dx
		courses[d] = course{aim: aim, midpoint: int16(midpoint), rebound: rebound}
	}
	return courses
}

// within returns the squares at most radius steps from c, a diagonal counting as one.
func within(grid *surface.Board, c surface.Cell, radius int) (found Cells) {
	found.Add(c)
	for range radius {
		for from := range found.All() {
			for d := range surface.Dirs {
				if to, _ := grid.Step(from, d); to != surface.NoCell {
					found.Add(to)
				}
			}
		}
	}
	return found
}

// setUp builds the first position, in which every seat knows where the others' towers are.
func (b *Board) setUp(l layout) {
	p := &b.start
	p.board = b
	for seat := range b.seats() {
		for _, at := range l.rocks {
			c := b.turned[seat][b.Cell(at)]
			b.rocks.Add(c)
			p.tiles[c] = tileOf(Rock, 0)
		}
		for _, at := range l.towers {
			c := b.turned[seat][b.Cell(at)]
			p.add(Placement{Seat: seat, Cell: c, Kind: Tower})
			for other := range b.seats() {
				if other != seat {
					p.memories[other].remember(c, seat, 0)
				}
			}
		}
	}
	p.updateSight()
}

// Rules returns the settings of the match.
func (b *Board) Rules() Rules { return b.rules }

// Start returns the first position of a match.
func (b *Board) Start() *Position { return new(b.start) }

// Cell returns the cell of a point, or NoCell if that is off the board.
func (b *Board) Cell(at Point) surface.Cell {
	if at.X < 0 || at.Y < 0 || at.X >= b.rules.Width || at.Y >= b.rules.Height {
		return surface.NoCell
	}
	return surface.Cell(at.Y*b.rules.Width + at.X)
}

// Point returns the column and row of a cell.
func (b *Board) Point(c surface.Cell) Point { return b.points[c] }

// Next returns the neighbour of c in direction d, or NoCell at an edge.
func (b *Board) Next(c surface.Cell, d surface.Dir) surface.Cell { return b.courses[c][d].aim }

// Near returns the squares that a tower on c sees.
func (b *Board) Near(c surface.Cell) Cells { return b.near[c] }

// Allows reports whether a glider may have the heading.
func (b *Board) Allows(heading surface.Dir) bool { return slices.Contains(b.headings, heading) }

func (b *Board) seats() game.Seat { return game.Seat(b.rules.Seats) }

func (b *Board) hasSeat(seat game.Seat) bool { return seat >= 0 && seat < b.seats() }

// around returns the squares that any of the towers sees.
func (b *Board) around(towers Cells) (lit Cells) {
	for c := range towers.All() {
		for i, word := range &b.near[c] {
			lit[i] |= word
		}
	}
	return lit
}

func (b *Board) pointsOf(cells Cells) []Point {
	points := make([]Point, 0, cells.Len())
	for c := range cells.All() {
		points = append(points, b.points[c])
	}
	return points
}

func (b *Board) checkedCell(at Point) (surface.Cell, error) {
	c := b.Cell(at)
	if c == surface.NoCell {
		return c, game.Refuse("off_board", "%d,%d is off the board, which is %d by %d", at.X, at.Y, b.rules.Width, b.rules.Height)
	}
	return c, nil
}

func (b *Board) checkHeading(heading surface.Dir) error {
	if !b.Allows(heading) {
		return game.Refuse("bad_heading", "a glider may not head %v under the rule %s", heading, b.rules.Rule)
	}
	return nil
}
