package chess_test

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The rest of the reference: moves, and what they lead to.

func newReference(surfaceName, fen string) *reference {
	fields := strings.Fields(fen)
	r := &reference{surface: surfaceName, white: fields[1] == "w", castling: strings.Trim(fields[2], "-"), halfMoves: must(strconv.Atoi(fields[4]))}
	at := spot{0, r.ranks()}
	for _, letter := range fields[0] {
		switch {
		case letter == '/':
			at = spot{0, at.rank - 1}
		case unicode.IsDigit(letter):
			at.file += int(letter - '0')
		default:
			r.men[at.rank][at.file] = letter
			at.file++
		}
	}
	if fields[3] != "-" {
		r.skipped = spot{int(fields[3][0] - 'a'), must(strconv.Atoi(fields[3][1:]))}
	}
	return r
}

// outcome is a legal move and all that is known of it.
type outcome struct {
	after     *reference
	routes    int
	forcing   bool // a capture or a promotion
	enPassant bool
}

func (r *reference) moves() map[string]outcome {
	moves := map[string]outcome{}
	for _, from := range r.army(r.white) {
		pawn := unicode.ToLower(r.at(from)) == 'p'
		for _, to := range r.targets(from) {
			letters, enPassant := []string{""}, pawn && to == r.skipped
			if pawn && (to.rank == 1 || to.rank == 8) {
				letters = []string{"q", "r", "b", "n"}
			}
			for _, letter := range letters {
				action := from.String() + to.String() + letter
				if after := r.after(from, to, letter); after.checks(r.white) == nil {
					moves[action] = outcome{after, moves[action].routes + 1, r.at(to) != 0 || letter != "" || enPassant, enPassant}
				}
			}
		}
	}
	return moves
}

// targets returns where the man on from may go, if its king may be left in check.
func (r *reference) targets(from spot) []spot {
	spots := slices.DeleteFunc(r.attacks(nil, from), func(to spot) bool { return r.owned(to, r.white) })
	switch unicode.ToLower(r.at(from)) {
	case 'p':
		spots = slices.DeleteFunc(spots, func(to spot) bool { return r.at(to) == 0 && to != r.skipped })
		one := r.upward(walker{spot: from}, forward(from, r.white))
		if r.at(one.spot) != 0 {
			break
		}
		spots = append(spots, one.spot)
		if r.white && (from.rank == 2 || from.rank == 14) || !r.white && (from.rank == 7 || from.rank == 9) {
			if two := r.upward(one, forward(from, r.white)); r.at(two.spot) == 0 {
				spots = append(spots, two.spot)
			}
		}
	case 'k':
		empty := func(file int) bool { return r.men[from.rank][file] == 0 }
		safe := func(file int) bool { return r.attackers(spot{file, from.rank}, !r.white) == nil }
		if strings.ContainsRune(r.castling, r.own('k')) && empty(5) && empty(6) && safe(4) && safe(5) && safe(6) {
			spots = append(spots, spot{6, from.rank})
		}
		if strings.ContainsRune(r.castling, r.own('q')) && empty(1) && empty(2) && empty(3) && safe(4) && safe(3) && safe(2) {
			spots = append(spots, spot{2, from.rank})
		}
	}
	return spots
}

func (r *reference) own(letter rune) rune {
	if r.white {
		return unicode.ToUpper(letter)
	}
	return letter
}

var rightsAt = map[spot]string{{4, 1}: "KQ", {7, 1}: "K", {0, 1}: "Q", {4, 8}: "kq", {7, 8}: "k", {0, 8}: "q"}

func (r *reference) after(from, to spot, promotion string) *reference {
	next := *r
	next.white, next.skipped, next.halfMoves = !r.white, spot{}, r.halfMoves+1
	next.men[from.rank][from.file], next.men[to.rank][to.file] = 0, r.at(from)
	if r.at(to) != 0 || r.at(from) == r.own('p') {
		next.halfMoves = 0
	}
	for _, right := range rightsAt[from] + rightsAt[to] {
		next.castling = strings.ReplaceAll(next.castling, string(right), "")
	}
	switch home := &next.men[from.rank]; {
	case promotion != "":
		next.men[to.rank][to.file] = r.own(rune(promotion[0]))
	case r.at(from) == r.own('p') && to == r.skipped:
		next.men[to.rank+forward(to, !r.white)][to.file] = 0
	case r.at(from) == r.own('p') && to.rank == from.rank+2*forward(from, r.white):
		next.skipped = spot{from.file, (from.rank + to.rank) / 2}
	case r.at(from) == r.own('k') && from.file == 4 && to == spot{6, from.rank}:
		home[5], home[7] = home[7], 0
	case r.at(from) == r.own('k') && from.file == 4 && to == spot{2, from.rank}:
		home[3], home[0] = home[0], 0
	}
	return &next
}

// identity returns what makes positions the same, given this one's legal moves.
func (r *reference) identity(moves map[string]outcome) reference {
	same := *r
	same.skipped, same.halfMoves = spot{}, 0
	for _, move := range moves {
		if move.enPassant {
			same.skipped = r.skipped
		}
	}
	return same
}

// reason returns why the game is over, or "".
func (r *reference) reason(moves map[string]outcome, repeats int) string {
	var others string
	for _, s := range slices.Concat(r.army(true), r.army(false)) {
		others += strings.Trim(strings.ToLower(string(r.at(s))), "k")
	}
	switch {
	case len(moves) == 0 && r.checks(r.white) != nil:
		return "checkmate"
	case len(moves) == 0:
		return "stalemate"
	case others == "" || others == "n" || others == "b" && r.surface != "klein" && r.surface != "genus2":
		return "material"
	case repeats >= 2:
		return "repetition"
	case r.halfMoves >= 100:
		return "fifty_moves"
	}
	return ""
}
