package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/surface"
)

// chessLetters holds the letter of each role at its index.
const chessLetters = ".PNBRQK"

func chessLetter(role chess.Role) string { return chessLetters[role : role+1] }

// writeSAN writes a legal move in Standard Algebraic Notation, with ranks up to 14.
func writeSAN(p *chess.Position, m, _ chess.Move) string {
	text := sanWithoutCheck(p, m)
	p.Make(m)
	defer p.Unmake()
	switch {
	case !p.InCheck():
		return text
	case p.HasMove():
		return text + "+"
	}
	return text + "#"
}

func sanWithoutCheck(p *chess.Position, m chess.Move) string {
	b, piece := p.Board(), p.At(m.From())
	from, to := b.Name(m.From()), b.Name(m.To())
	attacking := attacks(p, m.From(), m.To())
	if piece.Role() == chess.King && !attacking {
		return map[byte]string{'g': "O-O", 'c': "O-O-O"}[to[0]]
	}
	var rivals []string
	for _, c := range originsOf(p.AppendMoves(nil), m.To(), func(c surface.Cell) bool { return p.At(c) == piece && c != m.From() }) {
		rivals = append(rivals, b.Name(c))
	}
	if piece.Role() != chess.Pawn {
		if p.At(m.To()) != 0 {
			to = "x" + to
		}
		return chessLetter(piece.Role()) + distinction(from, rivals) + to
	}
	if m.Promotion() != chess.NoRole {
		to += "=" + chessLetter(m.Promotion())
	}
	// On a long board two pawns may reach the home rank from one file, one on each front.
	switch distinct := distinction(from, rivals); {
	case attacking && len(distinct) > 0 && distinct != from[:1]:
		return from + "x" + to
	case attacking:
		return from[:1] + "x" + to
	case len(rivals) > 0:
		return from + to
	}
	return to
}

// distinction returns as little of a square's name as tells it from its rivals.
func distinction(name string, rivals []string) string {
	switch {
	case len(rivals) == 0:
		return ""
	case !slices.ContainsFunc(rivals, func(rival string) bool { return rival[0] == name[0] }):
		return name[:1]
	case !slices.ContainsFunc(rivals, func(rival string) bool { return rival[1:] == name[1:] }):
		return name[1:]
	}
	return name
}

// attacks is false of a pawn's step forward and of castling, and true of any other move.
func attacks(p *chess.Position, from, to surface.Cell) bool {
	return p.Board().Attacks(p.At(from), from, p.Occupied(chess.White).Or(p.Occupied(chess.Black))).Has(to)
}

var (
	san       = regexp.MustCompile(`^([PNBRQK]?)([a-h]?)(\d{0,2})([-x:]?)([a-h]\d\d?)[=/(]?([NBRQnbrq]?)$`)
	castling  = regexp.MustCompile(`^[Oo0]-?[Oo0](-?[Oo0])?$`)
	figurines = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P", "♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "P",
		"–", "-", "—", "-", "×", "x")
)

func plainSAN(text string) string {
	plain := strings.TrimRightFunc(figurines.Replace(compact(text)), isAnnotation)
	return strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(plain, "e.p"), "ep"), "+#")
}

// isAnnotation is true of what may follow a move: signs of check, and judgements such as !? and ±.
func isAnnotation(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// ParseSAN returns the legal move that text names in SAN or by its two squares.
// It forgives signs of capture and check, missing or spare, but not a letter in the wrong case.
func ParseSAN(p *chess.Position, text string) (chess.Move, error) {
	if p.Result() != nil {
		return p.ParseMove("")
	}
	plain := plainSAN(text)
	if m := castling.FindStringSubmatch(plain); m != nil {
		return castle(p, m[1] != "")
	}
	m := san.FindStringSubmatch(plain)
	// No pawn's move is written "bb5", which is a bishop's in the wrong case.
	if m == nil || m[1]+m[3]+m[4] == "" && m[2] == m[5][:1] {
		return 0, game.Refuse("bad_notation", `%.20q is not a move: write one such as "e4", "Nf3" or "e2e4"`, text)
	}
	b := p.Board()
	letter, file, rank, sign, to, promotion := m[1], m[2], m[3], m[4], m[5], strings.ToLower(m[6])
	role := chess.Role(strings.Index(chessLetters, letter))
	if file != "" && rank != "" {
		if from, err := b.Parse(file + rank); err == nil && role != chess.NoRole && p.At(from) != 0 && p.At(from).Role() != role {
			return 0, errWrongPiece(file+rank, p.At(from).Role(), role)
		}
		return p.ParseMove(file + rank + to + promotion)
	}
	target, err := b.Parse(to)
	if err != nil {
		return 0, err
	}
	role = max(role, chess.Pawn)
	mustAttack := role != chess.Pawn || file != "" && file != to[:1] || sign == "x" || sign == ":"
	s := search[chess.Move]{
		board: b, noun: role.String(), target: target,
		fits: func(from surface.Cell) bool {
			return p.At(from) == chess.NewPiece(p.ToMove(), role) && strings.HasPrefix(b.Name(from), file) &&
				(rank == "" || b.Name(from)[1:] == rank) && attacks(p, from, target) == mustAttack
		},
		try: func(from surface.Cell) (chess.Move, error) { return p.ParseMove(b.Name(from) + to + promotion) },
	}
	return s.among(originsOf(p.AppendMoves(make([]chess.Move, 0, 64)), target, s.fits))
}

func castle(p *chess.Position, long bool) (chess.Move, error) {
	home, file := [...]string{"1", "8"}[p.ToMove()], "g"
	if long {
		file = "c"
	}
	if king := p.Board().Name(p.King(p.ToMove())); king != "e"+home {
		return 0, game.Refuse("unreachable", "the king is on %s, and can castle only from e%s", king, home)
	}
	return p.ParseMove("e" + home + file + home)
}

// ParseTypedSAN is [ParseSAN] that also forgives case. A first letter b is a file or a bishop as
// it is written, and is taken for the other only in a text that is all in one case.
func ParseTypedSAN(p *chess.Position, typed string) (chess.Move, error) {
	plain := plainSAN(typed)
	lower := strings.ToLower(plain)
	if lower == "" || !strings.ContainsAny(lower[:1], "pnbrqk") {
		return ParseSAN(p, lower)
	}
	byPiece, pieceErr := ParseSAN(p, strings.ToUpper(lower[:1])+lower[1:])
	if lower[0] != 'b' || plain[0] == 'B' && plain != strings.ToUpper(plain) {
		return byPiece, pieceErr
	}
	byFile, fileErr := ParseSAN(p, lower)
	switch {
	case fileErr == nil && pieceErr == nil && byFile != byPiece && plain[0] == 'B':
		return 0, game.Refuse("ambiguous_move", "%.20q may mean %s or %s: say which", typed, p.Board().Action(byFile), p.Board().Action(byPiece))
	case fileErr != nil && pieceErr == nil:
		return byPiece, nil
	}
	return byFile, fileErr
}
