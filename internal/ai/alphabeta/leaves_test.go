package alphabeta_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/alphabeta"
	"github.com/tabletope/tabletope/surface"
)

// weigh returns what a search to some depth makes of one move.
func (b board) weigh(t *testing.T, p *game.Playthrough, action string, depth int) game.Analysis {
	t.Helper()
	a := must(b.strongest().Think(t.Context(), view(p), alphabeta.Request{Depth: depth, Only: []string{action}}))
	if a.Action != action {
		t.Fatalf("%s is not legal in %s", action, p.Position())
	}
	return a
}

func TestLeavesSeeHavingNoMove(t *testing.T) {
	for _, tt := range []struct {
		why           string
		board         board
		start, action string
		winIn         int
	}{
		{"mate", chessGame.on("plane"), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", 1},
		{"mate on the hundredth quiet ply", chessGame.on("plane"), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", 1},
		{"stalemate draws, a queen up", chessGame.on("plane"), "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "g5g6", 0},
		{"a capture mates, past the depth", chessGame.on("plane"), "3r2k1/5ppp/8/8/8/8/P4PPP/3N2K1 w - - 0 1", "a2a3", -2},
		{"mate by a drop", shogiGame.on("plane"), "4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "G*5b", 1},
		{"stalemate wins", shogiGame.on("plane"), "8k/9/9/7G1/9/9/9/9/K6L1 b - 1", "2d1c", 1},
	} {
		a := tt.board.weigh(t, tt.board.after(tt.start, ""), tt.action, 1)
		if a.WinIn != tt.winIn || a.WinIn == 0 && a.Score != 0 {
			t.Errorf("%s: %+v, want a win in %d", tt.why, a, tt.winIn)
		}
	}
}

func TestNoStandingPatOrPassingInCheck(t *testing.T) {
	onEveryBoard(t, func(t *testing.T, b board) {
		var random game.SplitMix64
		p := b.scatter(&random, map[string]string{"chess": "KQRBNPkqrbnp", "shogi": "KRBGSNkrbgsn"}[b.Name])
		inCheck := map[string]int{}
		must(b.spiedOn(alphabeta.Levels, func(p alphabeta.Position, call string) {
			if p.InCheck() {
				inCheck[call]++
			}
		}).Think(t.Context(), view(p), nodes(3000)))
		if inCheck["Make"] == 0 || len(inCheck) > 1 {
			t.Errorf("calls in check: %v, want only moves", inCheck)
		}
	})
}

// The forked side is far ahead, so it would gladly stand pat if it might.
func TestLeafAnswersAForkAcrossASeam(t *testing.T) {
	b := chessGame.on("cylinder")
	p := b.after("1k3q2/8/8/6N1/8/8/3PPP2/4K3 w - - 0 1", "")
	r := alphabeta.Exhaustive(1) // which has no extension for the check
	if a := must(b.strongest().Think(t.Context(), view(p), r)); a.Action != "g5h7" || a.Score < 300 {
		t.Errorf("%+v, want the queen won by g5h7", a)
	}
}

// corridor is a game with one move in each position, and a run of plies that are all in check.
type corridor struct {
	alphabeta.Position // nil, for what the search should not need
	ply                int
	from, checks       int
}

func (c *corridor) Recent() [2]uint32             { return [2]uint32{} }
func (c *corridor) SurfaceName() string           { return "corridor" }
func (c *corridor) InCheck() bool                 { return c.ply >= c.from && c.ply < c.from+c.checks }
func (c *corridor) ToMove() game.Seat             { return game.Seat(c.ply % 2) }
func (c *corridor) HasMove() bool                 { return true }
func (c *corridor) Make(uint32)                   { c.ply++ }
func (c *corridor) Unmake()                       { c.ply-- }
func (c *corridor) Key() uint64                   { return uint64(c.ply+1) << 32 }
func (c *corridor) Adjudicate() (game.Seat, bool) { return game.NoSeat, false }
func (c *corridor) Repeats() int                  { return 0 }
func (c *corridor) Plies() int                    { return c.ply }
func (c *corridor) Evaluate() int                 { return 0 }
func (c *corridor) Action(code uint32) string     { return strconv.Itoa(int(code)) }
func (c *corridor) Surface() *surface.Board       { return nil }
func (c *corridor) Sketch() [3]uint16             { return [3]uint16{} }
func (c *corridor) Heed([]alphabeta.Move)         {}
func (c *corridor) Quiet(code uint32) (alphabeta.Move, bool) {
	return alphabeta.Move{Code: 1}, code == 1
}
func (c *corridor) Fork() alphabeta.Position { return new(*c) }

func (c *corridor) AppendCaptures(dst []alphabeta.Move) []alphabeta.Move { return dst }
func (c *corridor) AppendQuiets(dst []alphabeta.Move) []alphabeta.Move {
	return append(dst, alphabeta.Move{Code: 1})
}

func TestChainOfChecksPast16PliesAbandonsTheIteration(t *testing.T) {
	for _, tt := range []struct {
		from, checks int
		finished     []int
	}{
		{1, 16, []int{1, 2, 3, 4}},
		{1, 17, []int{2, 3, 4}}, // the next iteration pays for one more of the plies itself
		{3, 100, []int{1, 2}},
		{1, 100, nil},
	} {
		g := alphabeta.Game{Swing: 100, Open: func(any) (alphabeta.Position, error) { return &corridor{from: tt.from, checks: tt.checks}, nil }}
		var finished []int
		r := nodes(1000)
		r.Depth, r.Report = 4, func(a game.Analysis) { finished = append(finished, a.Depth) }
		a := must(alphabeta.New(&g, alphabeta.Levels, 0).Think(t.Context(), nil, r))
		if !slices.Equal(finished, tt.finished) || a.Depth != slices.Max(append(finished, 0)) || a.Action != "1" {
			t.Errorf("%d checks from ply %d: finished %v with %+v, want %v", tt.checks, tt.from, finished, a, tt.finished)
		}
	}
}

func TestRepetitionIsJudgedAsInPlay(t *testing.T) {
	// In each game the second seat is far behind, and has the last move of a round.
	for _, tt := range []struct {
		board        board
		start, round string
		rounds       int // that end the game
	}{
		{chessGame.on("plane"), "4k3/8/8/8/8/8/8/QQ2K3 w - - 0 1", "e1e2 e8e7 e2e1 e7e8", 2},
		{chessGame.on("torus"), "8/8/8/8/8/8/7k/8/8/8/8/8/3RR3/K7 w - - 0 1", "a1h14 h8a8 h14a1 a8h8", 2},
		{shogiGame.on("plane"), "4k4/9/9/9/9/9/9/9/RB2K4 b - 1", "5i5h 5a5b 5h5i 5b5a", 3},
		{shogiGame.on("klein"), "8k/9/9/9/9/9/9/9/3GKG3/9/9/9/9/9/9/9/9/9 b - 1", "5i5h 1a9r 5h5i 9r1a", 3},
	} {
		for rounds := 1; rounds <= tt.rounds; rounds++ {
			moves := strings.Fields(strings.Repeat(tt.round+" ", rounds))
			last := len(moves) - 1
			p := tt.board.after(tt.start, strings.Join(moves[:last], " "))
			a := must(tt.board.strongest().Think(t.Context(), view(p), alphabeta.Request{Depth: 1}))
			if draws := a.Score == 0 && a.Action == moves[last]; draws != (rounds == tt.rounds) {
				t.Errorf("%v, round %d: %+v", tt.board, rounds, a)
			}
		}
	}
}

func TestPerpetualCheckSavesALostGameOfChess(t *testing.T) {
	// Qe8+ Kh7 Qh5+ Kg8, and so on. The third occurrence is ten plies off.
	b := chessGame.on("plane")
	p := b.after("6k1/6p1/8/7Q/8/8/qr6/rb4NK w - - 0 1", "")
	if a := must(b.strongest().Think(t.Context(), view(p), nodes(20_000))); a.Action != "h5e8" || a.Score != 0 {
		t.Errorf("%+v, want a draw by h5e8", a)
	}
}

func TestContinuousCheckLosesAtShogi(t *testing.T) {
	const (
		chase = "5a6a 5i6i 6a5a 6i5i "
		lull  = "5a6a 5i4i 6a5a 4i5i " // its second move is no check
	)
	for surface, start := range map[string]string{
		"plane": "4k4/9/9/9/9/9/9/9/K3R4 w - 1",
		"klein": "4k4/9/9/9/9/9/9/9/K3R4/9/9/9/9/9/9/9/9/9 w - 1",
	} {
		b := shogiGame.on(surface)
		p := b.after(start, chase+chase+"5a6a 5i6i 6a5a")
		if a := b.weigh(t, p, "6i5i", 1); a.WinIn != -1 {
			t.Errorf("%s: the last check gives %+v, want a loss", surface, a)
		}
		if a := must(b.strongest().Think(t.Context(), view(p), nodes(1000))); a.Action == "6i5i" || a.Score <= 0 {
			t.Errorf("%s: %+v, want the checks broken off", surface, a)
		}
		if a := b.weigh(t, b.after(start, lull+chase+"5a6a 5i6i 6a5a"), "6i5i", 1); a.Score != 0 {
			t.Errorf("%s: after a lull the last check gives %+v, want a draw", surface, a)
		}
		// Here the king's move is the one that makes the fourth occurrence.
		p = b.after(strings.NewReplacer("3R4", "2R5", " w ", " b ").Replace(start), strings.Repeat("6i5i 5a6a 5i6i 6a5a ", 2)+"6i5i 5a6a 5i6i")
		if a := must(b.strongest().Think(t.Context(), view(p), nodes(1000))); a.Action != "6a5a" || a.WinIn != 1 {
			t.Errorf("%s: %+v, want the king to win by 6a5a", surface, a)
		}
	}
}
