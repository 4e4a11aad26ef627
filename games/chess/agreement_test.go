package chess_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/internal/peer"
	"github.com/tabletope/tabletope/surface"
)

func TestSeededGamesAgreeWithTheReference(t *testing.T) {
	for i, name := range surfaces {
		d := duet{T: t, random: game.SplitMix64(i), met: map[string]bool{}}
		d.play(play(t, name, "", ""), 100)
	}
}

func TestRandomSetupsAgreeWithTheReference(t *testing.T) {
	const setups = 100
	for i, name := range surfaces {
		d := duet{T: t, random: game.SplitMix64(i), met: map[string]bool{}}
		for range setups {
			d.play(randomPosition(must(chess.NewBoard(name)), &d.random), 3)
		}
		rare := []string{"castling", "en passant", "promotion", "several checks", "checkmate"}
		if name != surface.Plane {
			rare = append(rare, "several routes")
		}
		for _, event := range rare {
			if !d.met[event] {
				t.Errorf("%s: the setups never met %s", name, event)
			}
		}
	}
}

// FuzzSetupsAgreeWithTheReference searches more seeds than a test has time for.
func FuzzSetupsAgreeWithTheReference(f *testing.F) {
	f.Add(uint64(6)) // a king goes from e1 to c14, which is not castling
	f.Fuzz(func(t *testing.T, seed uint64) {
		d := duet{T: t, random: game.SplitMix64(seed), met: map[string]bool{}}
		d.play(randomPosition(must(chess.NewBoard(pick(&d.random, surfaces))), &d.random), 6)
	})
}

func TestLegalMovesAgreeWithThePeers(t *testing.T) {
	peers := map[string]*peer.Engine{"Stockfish": peer.Stockfish(t), "Fairy-Stockfish": peer.FairyStockfish(t, chess.Name)}
	for seed := range game.SplitMix64(6) {
		p, random := play(t, surface.Plane, "", ""), seed
		for range 120 {
			moves := p.AppendMoves(nil)
			for name, engine := range peers {
				if got, want := actions(p, moves), engine.LegalMoves(p.String()); !slices.Equal(got, want) {
					t.Fatalf("%v: we have %v, and %s has %v", p, got, name, want)
				}
			}
			if len(moves) == 0 {
				break
			}
			p.Make(pick(&random, moves))
		}
	}
}

// randomPosition scatters men, from a few to a crowd, often round kings that may castle.
func randomPosition(b *chess.Board, random *game.SplitMix64) *chess.Position {
	roles := []chess.Role{chess.Pawn, chess.Pawn, chess.Pawn, chess.Pawn, chess.Knight, chess.Bishop, chess.Rook, chess.Queen}
	seats, men := []game.Seat{chess.White, chess.Black}, 2+random.Below(1+random.Below(b.Len()*2/3))
	for {
		s := b.Start()
		s.ToMove = pick(random, seats)
		castles := random.Below(3) == 0
		for c, piece := range s.Pieces {
			if !castles || piece.Role() != chess.King && piece.Role() != chess.Rook {
				s.Pieces[c] = 0
			}
		}
		for range men {
			c, role := surface.Cell(random.Below(b.Len())), pick(random, roles)
			if rank := b.Name(c)[1:]; s.Pieces[c] == 0 && (role != chess.Pawn || rank != "1" && rank != "8") {
				s.Pieces[c] = chess.NewPiece(pick(random, seats), role)
			}
		}
		if !castles {
			s.Castling = 0
			for _, seat := range seats {
				s.Pieces[random.Below(b.Len())] = chess.NewPiece(seat, chess.King)
			}
		}
		if p, err := chess.NewPosition(s); err == nil {
			return p
		}
	}
}

// duet plays a position and the reference side by side.
type duet struct {
	*testing.T
	random game.SplitMix64
	p      *chess.Position
	// met holds the rare events that have been compared.
	met map[string]bool
}

func (d *duet) play(p *chess.Position, plies int) {
	d.p = p
	r, seen := newReference(p.Board().Surface(), p.String()), map[reference]int{}
	for range plies {
		want := r.moves()
		identity := r.identity(want)
		d.compareMoves(want)
		d.compareAttacks(r)
		d.compareState(r, want, seen[identity])
		if seen[identity]++; p.Result() != nil {
			return
		}
		action := d.choose(want)
		p.Make(must(p.ParseMove(action)))
		r = want[action].after
	}
}

// choose plays at random, but seizes a chance of en passant.
func (d *duet) choose(moves map[string]outcome) string {
	all := slices.Sorted(maps.Keys(moves))
	for _, action := range all {
		move := moves[action]
		invites := move.after.skipped != spot{} && slices.ContainsFunc(move.after.attackers(move.after.skipped, move.after.white),
			func(s spot) bool { return move.after.at(s) == move.after.own('p') })
		if move.enPassant || invites {
			return action
		}
	}
	return pick(&d.random, all)
}

func (d *duet) expect(equal bool, what string, got, want any) {
	if !equal {
		d.Fatalf("%s %v: %s: got %v, want %v", d.p.Board().Surface(), d.p, what, got, want)
	}
}

func same[T comparable](d *duet, what string, got, want T) { d.expect(got == want, what, got, want) }

func (d *duet) sameNames(what string, got, want []string) {
	d.expect(slices.Equal(got, want), what, got, want)
}

func (d *duet) compareMoves(want map[string]outcome) {
	p, all := d.p, slices.Sorted(maps.Keys(want))
	moves, before, key := p.AppendMoves(nil), p.String(), p.Key()
	d.sameNames("moves", actions(p, moves), all)
	d.sameNames("captures", actions(p, p.AppendCaptures(nil)), slices.DeleteFunc(all, func(action string) bool { return !want[action].forcing }))
	same(d, "count", p.CountMoves(), len(want))
	same(d, "has a move", p.HasMove(), len(want) > 0)
	for _, m := range moves {
		action, becomes := p.Board().Action(m), p.Becomes(m)
		routes := p.Routes(m)
		same(d, "routes of "+action, len(routes), want[action].routes)
		for _, route := range routes {
			same(d, "ends of a route of "+action, [2]surface.Cell{route.From, end(p.Board(), route)}, [2]surface.Cell{m.From(), m.To()})
		}
		d.met["several routes"] = d.met["several routes"] || len(routes) > 1
		d.met["castling"] = d.met["castling"] || becomes.Role() == chess.King && len(routes[0].Steps) == 2
		d.met["en passant"] = d.met["en passant"] || want[action].enPassant
		d.met["promotion"] = d.met["promotion"] || m.Promotion() != chess.NoRole
		p.Make(m)
		same(d, "what arrives by "+action, p.At(m.To()), becomes)
		same(d, "key after "+action, p.Key(), must(chess.NewPosition(p.Setup())).Key())
		p.Unmake()
		same(d, "key after unmaking "+action, p.Key(), key)
	}
	same(d, "position after unmaking", p.String(), before)
}

func end(b *chess.Board, route surface.Route) surface.Cell {
	at := route.From
	for _, d := range route.Steps {
		at, _ = b.Step(at, d)
	}
	return at
}

func (d *duet) compareAttacks(r *reference) {
	p, b := d.p, d.p.Board()
	occupied := p.Occupied(chess.White).Or(p.Occupied(chess.Black))
	distinct := func(spots []spot) (all []string) {
		for _, s := range spots {
			all = append(all, s.String())
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
	for _, seat := range []game.Seat{chess.White, chess.Black} {
		target := spot{d.random.Below(8), 1 + d.random.Below(r.ranks())}
		d.sameNames("attackers of "+target.String(), names(b, p.Attackers(must(b.Parse(target.String())), seat, occupied)), distinct(r.attackers(target, seat == chess.White)))
		army := r.army(seat == chess.White)
		d.sameNames("men", names(b, p.Occupied(seat)), distinct(army))
		from := pick(&d.random, army)
		c := must(b.Parse(from.String()))
		d.sameNames("attacks from "+from.String(), names(b, b.Attacks(p.At(c), c, occupied)), distinct(r.attacks(nil, from)))
	}
	checks := r.checks(r.white)
	same(d, "check", p.InCheck(), checks != nil)
	same(d, "routes of check", len(p.CheckRoutes()), len(checks))
	d.met["several checks"] = d.met["several checks"] || len(checks) > 1
}

func (d *duet) compareState(r *reference, moves map[string]outcome, repeats int) {
	want, why := r.identity(moves), r.reason(moves, repeats)
	want.halfMoves = r.halfMoves
	same(d, "FEN", *newReference(r.surface, d.p.String()), want)
	same(d, "repeats", d.p.Repeats(), repeats)
	same(d, "ending", reason(d.p), why)
	d.met[why] = true
}
