package chess

import (
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/surface"
)

// Name returns the name of a square, as in "e4" or "a14".
func (b *Board) Name(c surface.Cell) string { return b.names[c] }

// Parse returns the square with exactly the given name.
func (b *Board) Parse(name string) (surface.Cell, error) {
	if square, rest := cutSquare(name); square == "" || rest != "" {
		return surface.NoCell, game.Refuse("bad_action", "%.20q is not a square: write a file and a rank, as in \"e4\"", name)
	}
	rank, _ := strconv.Atoi(name[1:]) // cutSquare saw one digit or two
	c := b.cell(name[0], rank)
	if c == surface.NoCell {
		return c, game.Refuse("off_board", "%s is off the board, which runs from a1 to h%d", name, b.Height())
	}
	return c, nil
}

// cutSquare splits off a small letter and a number from 1 to 99, if text begins with them.
func cutSquare(text string) (square, rest string) {
	within := func(i int, low, high byte) bool { return i < len(text) && text[i] >= low && text[i] <= high }
	switch {
	case !within(0, 'a', 'z') || !within(1, '1', '9'):
		return "", text
	case within(2, '0', '9'):
		return text[:3], text[3:]
	}
	return text[:2], text[2:]
}

// Action returns a move as records and UCI have it: "e2e4", "e1g1", "a14h1n".
func (b *Board) Action(m Move) string {
	return b.Name(m.From()) + b.Name(m.To()) + promotionLetters[m.Promotion()]
}

var promotionLetters = [Roles]string{Knight: "n", Bishop: "b", Rook: "r", Queen: "q"}

// parseAction undoes Action. The move may be far from legal.
func (b *Board) parseAction(action string) (Move, error) {
	fromName, rest := cutSquare(action)
	toName, letter := cutSquare(rest)
	promotion := NoRole
	for _, role := range promotions {
		if letter == promotionLetters[role] {
			promotion = role
		}
	}
	if fromName == "" || toName == "" || letter != promotionLetters[promotion] {
		return 0, game.Refuse("bad_action", "%.20q is not a move: write two squares in lower case, as in \"e2e4\", and q, r, b or n to promote", action)
	}
	from, err := b.Parse(fromName)
	if err != nil {
		return 0, err
	}
	to, err := b.Parse(toName)
	if err != nil {
		return 0, err
	}
	return newMove(from, to, promotion), nil
}

// ParseMove returns the legal move that an action names, or a refusal that says
// why there is none. Once the game is over, it refuses everything.
func (p *Position) ParseMove(action string) (Move, error) {
	if result := p.Result(); result != nil {
		return 0, game.Turn{Result: result}.Allows(p.toMove)
	}
	m, err := p.board.parseAction(action)
	if err != nil {
		return 0, err
	}
	if err := p.refusal(m); err != nil {
		return 0, err
	}
	return m, nil
}

func (p *Position) refusal(m Move) error {
	piece, from, to := p.At(m.From()), p.board.Name(m.From()), p.board.Name(m.To())
	switch promotes := p.promoting().Has(m.From()); {
	case piece == 0:
		return game.Refuse("no_piece", "there is no piece on %s", from)
	case piece.Seat() != p.toMove:
		return game.Refuse("not_your_piece", "the %v on %s is %s, and %s is to move", piece.Role(), from, seatNames[piece.Seat()], seatNames[p.toMove])
	case p.destinations(m.From(), only(m.To())).Empty():
		return p.whyNot(m)
	case promotes && m.Promotion() == NoRole:
		return game.Refuse("needs_promotion", "the pawn must promote on %s: add q, r, b or n, as in \"%s%sq\"", to, from, to)
	case !promotes && m.Promotion() != NoRole:
		return game.Refuse("cannot_promote", "the %v does not promote on %s: write \"%s%s\"", piece.Role(), to, from, to)
	}
	return nil
}

// whyNot explains why the mover's man may not go where m takes it.
func (p *Position) whyNot(m Move) error {
	piece, from, to := p.At(m.From()), p.board.Name(m.From()), p.board.Name(m.To())
	if c := p.board.castleOf(p.toMove, m); c != nil && piece.Role() == King {
		switch {
		case c.ready(p):
			return game.Refuse("king_exposed", "the king may not castle out of, through or into check")
		case p.castling&c.right == 0:
			return game.Refuse("unreachable", "%s has lost the right to castle on %s", seatNames[p.toMove], to)
		}
		return game.Refuse("unreachable", "a piece stands between the king and the rook on %s", p.board.Name(c.rook))
	}
	if p.reach(m.From()).Has(m.To()) {
		return game.Refuse("king_exposed", "moving the %v from %s to %s would leave the king in check", piece.Role(), from, to)
	}
	return game.Refuse("unreachable", "the %v on %s cannot go to %s", piece.Role(), from, to)
}

// reach returns where the mover's man on from could go if its king did not matter.
func (p *Position) reach(from surface.Cell) Set {
	piece, prey := p.At(from), p.Occupied(opponent(p.toMove))
	if piece.Role() != Pawn {
		return p.board.Attacks(piece, from, p.occupied()).Minus(p.Occupied(p.toMove))
	}
	// The position forgets an en passant square that only a pinned pawn attacks.
	if last := p.last; last != 0 && p.At(last.To()).Role() == Pawn {
		if pawn := p.board.pawn(opponent(p.toMove), last.From()); pawn.doubleStep().Has(last.To()) {
			prey = prey.Or(pawn.step)
		}
	}
	return p.board.pawn(p.toMove, from).reach(p.occupied(), prey)
}

// tidy forgives capitals, spaces, the signs in "e7-e8=Q" and the full-width
// forms that a Chinese keyboard types.
func tidy(typed string) string {
	words := strings.Fields(strings.ToLower(width.Fold.String(typed)))
	return strings.NewReplacer("-", "", "=", "").Replace(strings.Join(words, ""))
}
