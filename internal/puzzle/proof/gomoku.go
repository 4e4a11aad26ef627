package proof

import (
	"slices"

	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/surface"
)

const five = len(gomoku.Set{})

// stones is gomoku. It leaves out only moves that the rules themselves dismiss:
// a side that can make five need try nothing else, one that faces a four must
// block it, and a win in two must begin by making a four.
type stones struct {
	rules *gomoku.Position
	board *gomoku.Board
	// held counts each seat's stones in each winning set.
	held [][2]uint8
	// fours counts each seat's sets that lack one stone, on an empty point.
	fours  [2]int
	played []surface.Cell
}

// Gomoku returns a copy of a position for a proof.
func Gomoku(p *gomoku.Position) Board {
	board := p.Board()
	s := &stones{rules: gomoku.NewPosition(board), board: board, held: make([][2]uint8, len(board.Sets()))}
	for _, c := range p.Moves() {
		s.Make(Move(c))
	}
	return s
}

func (s *stones) mover() int { return len(s.played) % 2 }

func (s *stones) AppendTries(dst []Move, within int) []Move {
	switch {
	case within == 1:
		return s.appendGaps(dst, s.mover(), five-1)
	case within == 2 && s.fours == [2]int{}:
		return s.appendGaps(dst, s.mover(), five-2)
	}
	return s.AppendDefences(dst)
}

func (s *stones) AppendDefences(dst []Move) []Move {
	for _, seat := range [...]int{s.mover(), 1 - s.mover()} {
		if s.fours[seat] > 0 {
			return s.appendGaps(dst, seat, five-1)
		}
	}
	for c := range s.board.Cells() {
		if s.rules.At(c) == gomoku.Empty {
			dst = append(dst, Move(c))
		}
	}
	return dst
}

// appendGaps appends, each once, the empty points of the sets that hold so many of a seat's stones and no others.
func (s *stones) appendGaps(dst []Move, seat, count int) []Move {
	var wanted [2]uint8
	wanted[seat] = uint8(count)
	base := len(dst)
	for i, held := range s.held {
		if held != wanted {
			continue
		}
		for _, c := range s.board.Sets()[i] {
			if s.rules.At(c) == gomoku.Empty && !slices.Contains(dst[base:], Move(c)) {
				dst = append(dst, Move(c))
			}
		}
	}
	return dst
}

func (s *stones) Make(m Move) {
	c := surface.Cell(m)
	s.rules.Make(c)
	s.count(c, 1)
	s.played = append(s.played, c)
}

func (s *stones) Unmake() {
	c := s.played[len(s.played)-1]
	s.played = s.played[:len(s.played)-1]
	s.count(c, -1)
	s.rules.Unmake()
}

// count adds the mover's stone on c to its sets, or with -1 takes it away.
func (s *stones) count(c surface.Cell, change int) {
	mover := s.mover()
	for _, i := range s.board.SetsThrough(c) {
		s.countFour(s.held[i], -1)
		s.held[i][mover] += uint8(change)
		s.countFour(s.held[i], 1)
	}
}

func (s *stones) countFour(held [2]uint8, change int) {
	switch held {
	case [2]uint8{4, 0}:
		s.fours[0] += change
	case [2]uint8{0, 4}:
		s.fours[1] += change
	}
}

func (s *stones) Outcome() (over, won bool) { return s.rules.Over(), s.rules.Winner() != gomoku.Empty }
func (s *stones) Threatened() bool          { return s.fours[1-s.mover()] > 0 }
func (s *stones) Horizon() int              { return 2 }
func (s *stones) Action(m Move) string      { return s.board.Name(surface.Cell(m)) }

func (s *stones) Parse(action string) (Move, error) {
	c, err := s.board.Parse(action)
	if err != nil {
		return 0, err
	}
	return Move(c), s.rules.Clone().Play(c)
}

func (s *stones) NeedsSeam(m Move) bool {
	return s.makesFive(s.board, surface.Cell(m)) && !s.makesFive(s.board.Unglued(), surface.Cell(m))
}

// makesFive reports whether the mover's stone on c would win, were the stones on the given board.
func (s *stones) makesFive(board *gomoku.Board, c surface.Cell) bool {
	lacking := func(point surface.Cell) bool { return point != c && s.rules.At(point) != s.rules.ToMove() }
	return slices.ContainsFunc(board.SetsThrough(c), func(i int32) bool { return !slices.ContainsFunc(board.Sets()[i][:], lacking) })
}
