package shogi_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/surface"
)

// compare holds all that a position says equal to the reference.
func compare(t *testing.T, p *shogi.Position, seen *sightings) {
	r := referenceOf(p)
	want, pawnMates := r.actions()
	where := r.surface + " " + p.String()
	all := slices.Sorted(maps.Keys(want))
	if got := legal(p); !slices.Equal(got, all) {
		t.Fatalf("%s:\n got %v\nwant %v", where, got, all)
	}
	loud := slices.DeleteFunc(all, func(action string) bool { return !want[action].loud })
	if got := sortedActions(p, p.AppendCaptures(nil)); !slices.Equal(got, loud) {
		t.Fatalf("%s: captures\n got %v\nwant %v", where, got, loud)
	}
	if p.CountMoves() != len(want) || p.HasMove() != (len(want) > 0) {
		t.Fatalf("%s: CountMoves = %d and HasMove = %v, with %d moves", where, p.CountMoves(), p.HasMove(), len(want))
	}
	checks, king := p.CheckRoutes(), p.King(p.ToMove())
	if len(checks) != r.checks() || p.InCheck() != (len(checks) > 0) || !leadTo(p, checks, king) {
		t.Fatalf("%s: InCheck = %v by %v, want %d routes", where, p.InCheck(), checks, r.checks())
	}
	compareMoves(t, p, want)
	compareAttackers(t, p, r)
	compareRefusals(t, p, want)

	seen.pawnMates += pawnMates
	if len(want) == 0 {
		seen.noMoves++
	}
	if len(checks) > 1 && checks[0].From == checks[1].From {
		seen.twoRouteChecks++
	}
}

func leadTo(p *shogi.Position, routes []surface.Route, to surface.Cell) bool {
	return !slices.ContainsFunc(routes, func(route surface.Route) bool {
		c := route.From
		for _, d := range route.Steps {
			c, _ = p.Board().Step(c, d)
		}
		return c != to
	})
}

func compareMoves(t *testing.T, p *shogi.Position, want map[string]outcome) {
	before, key := p.String(), p.Key()
	for i, m := range p.AppendMoves(nil) {
		action, routes := p.Board().Action(m), p.Routes(m)
		if parsed, err := p.ParseMove(action); parsed != m || p.Becomes(m) != want[action].becomes {
			t.Fatalf("%s: %s parses as %x (%v), not %x, or becomes %x", before, action, parsed, err, m, p.Becomes(m))
		}
		if len(routes) != want[action].routes || !leadTo(p, routes, m.To()) {
			t.Fatalf("%s: %s goes by %v, want %d routes", before, action, routes, want[action].routes)
		}
		p.Make(m)
		if i%64 == 0 {
			afresh := fromSFEN(t, p.Board().Surface(), p.String())
			if p.Key() != afresh.Key() || p.InCheck() != afresh.InCheck() || p.CountMoves() != afresh.CountMoves() {
				t.Fatalf("%s: the position after %s differs from its SFEN", before, action)
			}
		}
		if p.Key() == key || p.At(m.To()) != want[action].becomes {
			t.Fatalf("%s: %s leaves the key, or puts down %x", before, action, p.At(m.To()))
		}
		p.Unmake()
	}
	if p.String() != before || p.Key() != key || p.CountMoves() != len(want) {
		t.Fatalf("%s became %s by Make and Unmake", before, p)
	}
}

// compareAttackers takes some pieces away first, as an exchange evaluator does.
func compareAttackers(t *testing.T, p *shogi.Position, r reference) {
	random, occupied := game.SplitMix64(p.Key()), shogi.Set{}
	r.Pieces = slices.Clone(r.Pieces)
	for at, piece := range r.places {
		if piece != 0 && !p.Pieces(piece.Seat(), piece.Role()).And(p.Occupied(piece.Seat())).Has(at.cell()) {
			t.Fatalf("%s: the sets lack %s", p, at.name())
		}
		if random.Below(5) == 0 {
			r.Pieces[at.cell()] = 0
		} else if piece != 0 {
			occupied = occupied.With(at.cell())
		}
	}
	want := make([][2]shogi.Set, len(r.Pieces))
	for _, c := range cellsOf(occupied) {
		var attacks shogi.Set
		r.attacks(place{int(c) % 9, int(c) / 9, 1}, func(to place) {
			attackers := &want[to.cell()][p.At(c).Seat()]
			attacks, *attackers = attacks.With(to.cell()), attackers.With(c)
		})
		if got := p.Board().Attacks(p.At(c), c, occupied); got != attacks {
			t.Fatalf("%s: cell %d attacks %v, want %v", r.Setup, c, cellsOf(got), cellsOf(attacks))
		}
	}
	for c := range p.Board().Cells() {
		for seat := range game.Seat(2) {
			if got := p.Attackers(c, seat, occupied); got != want[c][seat] {
				t.Fatalf("%s: seat %d attacks cell %d from %v, want %v", r.Setup, seat, c, cellsOf(got), cellsOf(want[c][seat]))
			}
		}
	}
}

// compareRefusals offers near misses: every attack of the mover's, and drops round the kings.
func compareRefusals(t *testing.T, p *shogi.Position, want map[string]outcome) {
	b := p.Board()
	offer := func(move string, marks ...string) {
		for _, mark := range marks {
			_, err := p.ParseMove(move + mark)
			if _, ok := want[move+mark]; ok != (err == nil) {
				t.Fatalf("%s: %s is legal: %v, but its refusal is %v", p, move+mark, ok, err)
			}
		}
	}
	all := p.Occupied(shogi.Sente).Or(p.Occupied(shogi.Gote))
	for _, from := range cellsOf(all) {
		for _, to := range cellsOf(b.Attacks(p.At(from), from, all)) {
			if p.At(from).Seat() == p.ToMove() {
				offer(b.Name(from)+b.Name(to), "", "+")
			}
			if p.At(from).Role() == shogi.King {
				offer("P*"+b.Name(to), "", "^", "v")
				offer("N*"+b.Name(to), "", "^")
			}
		}
	}
}
