package chess_test

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// This file is the rule book as slow, plain code. It walks by files and ranks,
// tries each move on a copy, and shares nothing with the tables that it checks.

// spot is a square: file 0 is a, and rank 1 is White's home.
type spot struct{ file, rank int }

func (s spot) String() string { return string(rune('a'+s.file)) + strconv.Itoa(s.rank) }

// walker is a man on its way. right is -1 once a seam has swapped left and right.
type walker struct {
	spot
	right int
	lost  bool
}

type reference struct {
	surface   string
	men       [15][8]rune // by rank and file, as FEN letters
	white     bool
	castling  string
	skipped   spot
	halfMoves int
}

func (r *reference) ranks() int {
	if r.surface == "plane" || r.surface == "cylinder" {
		return 8
	}
	return 14
}

func (r *reference) at(s spot) rune { return r.men[s.rank][s.file] }

func (r *reference) owned(s spot, white bool) bool {
	return r.at(s) != 0 && (r.at(s) < 'a') == white
}

func (r *reference) army(white bool) []spot {
	spots := make([]spot, 0, 32)
	for rank := 1; rank <= r.ranks(); rank++ {
		for file := range 8 {
			if s := (spot{file, rank}); r.owned(s, white) {
				spots = append(spots, s)
			}
		}
	}
	return spots
}

func (r *reference) sideways(w walker, by int) walker {
	if w.file += by * w.right; w.file >= 0 && w.file < 8 {
		return w
	}
	w.file = (w.file + 8) % 8
	switch {
	case r.surface == "plane" || r.surface == "mobius":
		w.lost = true
	case r.surface == "genus2" && (w.rank == 4 || w.rank == 5):
		w.rank += 7
	case r.surface == "genus2" && (w.rank == 11 || w.rank == 12):
		w.rank -= 7
	}
	return w
}

func (r *reference) upward(w walker, by int) walker {
	if w.rank += by; w.rank >= 1 && w.rank <= r.ranks() {
		return w
	}
	w.rank = (w.rank+13)%14 + 1
	w.lost = w.lost || r.ranks() == 8
	if r.surface == "mobius" || r.surface == "klein" {
		w.file, w.right = 7-w.file, -w.right
	}
	return w
}

// step goes dx right and dy up, if every order of the single steps ends on one square.
func (r *reference) step(w walker, dx, dy int) walker {
	if dx == 0 && dy == 0 {
		return w
	}
	x, y := max(-1, min(dx, 1)), max(-1, min(dy, 1))
	switch {
	case dy == 0:
		return r.step(r.sideways(w, x), dx-x, 0)
	case dx == 0:
		return r.step(r.upward(w, y), 0, dy-y)
	}
	one, other := r.step(r.sideways(w, x), dx-x, dy), r.step(r.upward(w, y), dx, dy-y)
	one.lost = one.lost || one != other
	return one
}

func forward(s spot, white bool) int {
	if white == (s.rank < 8) {
		return 1
	}
	return -1
}

var (
	straights = [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	diagonals = [][2]int{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	gaits     = map[rune][][2]int{
		'r': straights, 'b': diagonals, 'q': slices.Concat(straights, diagonals), 'k': slices.Concat(straights, diagonals),
		'n': {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}},
	}
)

// attacks appends the squares that the man on from attacks, once for each route.
func (r *reference) attacks(spots []spot, from spot) []spot {
	role := unicode.ToLower(r.at(from))
	gait := gaits[role]
	if role == 'p' {
		dy := forward(from, r.owned(from, true))
		gait = [][2]int{{-1, dy}, {1, dy}}
	}
	for _, d := range gait {
		for w := r.step(walker{spot: from, right: 1}, d[0], d[1]); !w.lost && w.spot != from; w = r.step(w, d[0], d[1]) {
			if spots = append(spots, w.spot); r.at(w.spot) != 0 || !strings.ContainsRune("rbq", role) {
				break
			}
		}
	}
	return spots
}

// attackers returns the men of one colour that attack target, once for each route.
func (r *reference) attackers(target spot, white bool) (spots []spot) {
	var room [64]spot
	for _, from := range r.army(white) {
		for _, to := range r.attacks(room[:0], from) {
			if to == target {
				spots = append(spots, from)
			}
		}
	}
	return spots
}

func (r *reference) checks(white bool) []spot {
	army := r.army(white)
	king := slices.IndexFunc(army, func(s spot) bool { return unicode.ToLower(r.at(s)) == 'k' })
	return r.attackers(army[king], !white)
}
