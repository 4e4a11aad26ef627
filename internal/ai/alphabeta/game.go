// Package alphabeta is the search that plays chess and shogi. It knows neither
// game and no board: a [Game] gives it positions that list, make and weigh moves.
package alphabeta

import (
	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/ai/fitted"
	"github.com/tabletope/tabletope/internal/ai/glance"
	"github.com/tabletope/tabletope/internal/ai/policy"
	"github.com/tabletope/tabletope/surface"
)

// Game is what the search must know of a game as a whole.
type Game struct {
	Name string
	// Features is the number of weights in its policies.
	Features int
	// Open returns a position of the search's own for what a player is shown.
	Open func(view any) (Position, error)
	// StalemateLoses is whether a side with no move loses even when it is not in check.
	StalemateLoses bool
	// Swing is what winning a pawn does to the score. Margins are in proportion to it.
	Swing int
}

// Position is a game in progress as one thread searches it. What is called at
// a node allocates nothing.
type Position interface {
	Rules

	// AppendCaptures appends the legal moves that have a Gain, and AppendQuiets the rest.
	AppendCaptures(dst []Move) []Move
	AppendQuiets(dst []Move) []Move
	// Quiet returns the one of those with a code, if it is legal.
	Quiet(code uint32) (Move, bool)
	Make(code uint32)

	// Evaluate guesses the score of the side to move, which is not in check, in centipawns.
	Evaluate() int
	// Loses reports whether the exchange that m starts on its square costs the mover
	// more than margin, which is not negative.
	Loses(m Move, margin int) bool
	// Heed adds to the Promise of quiet moves that save a piece from a cheaper one, and takes from those that expose it.
	Heed(quiets []Move)
	// Sketch returns hashes of three parts of the position that few moves change.
	Sketch() [3]uint16
	// FearsZugzwang reports whether the mover might well prefer to pass.
	FearsZugzwang() bool

	// Look readies the position for AppendFeatures, given the last two moves. A pass or no move is 0.
	Look(earlier, reply uint32)
	// AppendFeatures appends what a policy sees in m.
	AppendFeatures(dst []policy.Feature, m Move) []policy.Feature

	// The rest are not called at every node, and may allocate.

	// Correct puts other corrections to the evaluation, or none, in place of those fitted for the board.
	Correct(corrections []int16)
	// Slopes returns how seat 0's evaluation depends on them.
	Slopes() []fitted.Slope
	// Appraise tells what each piece's owner would lose in the evaluation, were it to vanish.
	Appraise(tell func(piece string, worth int))

	Action(code uint32) string
	Routes(code uint32) []surface.Route
	Surface() *surface.Board
	SurfaceName() string
	// Recent returns the last two moves, as Look takes them.
	Recent() [2]uint32
	// Plies returns the number of moves that Unmake can take back.
	Plies() int
	Fork() Position
}

// Rules is the part of a Position that the rules of both games provide as it is.
type Rules interface {
	ToMove() game.Seat
	InCheck() bool
	HasMove() bool
	// Pass gives the opponent the move, until Unmake.
	Pass()
	Unmake()
	Key() uint64
	// Adjudicate gives the endings other than having no move.
	Adjudicate() (winner game.Seat, over bool)
	// Repeats returns the number of earlier occurrences of the position.
	Repeats() int
}

// Slots bounds [Move.Slot].
const Slots = 1 << 14

// Move is a legal move, with what can be told of it at a glance.
type Move struct {
	// Code is the rules' own form of the move, and is never 0.
	Code uint32
	// Slot is shared by the moves of one kind of piece to one square, which are apt to fare alike.
	Slot uint16
	// Gain is the material that the move wins by capture and promotion, if there is no reply.
	Gain int16
	// Promise ranks moves of equal Gain until the search knows better. It is roughly in centipawns.
	Promise int16
	// Checks is whether the piece attacks the king from where it lands.
	Checks bool
	// Outdone marks a choice of promotion, or of none, that another choice nearly always beats.
	Outdone bool

	rank int32
}

// Glance returns the move as package glance takes it.
func (m Move) Glance(step glance.Step, was, is glance.Man) glance.Move {
	return glance.Move{Code: m.Code, Step: step, Was: was, Is: is, Gain: int(m.Gain), Promise: int(m.Promise), Checks: m.Checks, Outdone: m.Outdone}
}

// LastTwo is [Position.Recent] for a list of the rules' moves.
func LastTwo[M ~uint32](moves []M) (recent [2]uint32) {
	for _, m := range moves[max(len(moves)-2, 0):] {
		recent = [2]uint32{recent[1], uint32(m)}
	}
	return recent
}

// Replay is the start of a [Game.Open]. It returns the position after a view of
// type V, unless the game is over, or a copy of a position that is given instead.
func Replay[V interface{ Position() (P, error) }, P interface {
	Clone() P
	Result() *game.Result
}](view any) (p P, err error) {
	switch view := view.(type) {
	case P:
		return view.Clone(), nil
	case V:
		if p, err = view.Position(); err == nil && p.Result() != nil {
			err = errGameOver()
		}
		return p, err
	}
	return p, game.Refuse("bad_view", "a player of %T cannot read a view of type %T", *new(V), view)
}

func errGameOver() error { return game.Refuse("game_over", "the game is already over") }
