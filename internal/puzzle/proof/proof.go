// Package proof decides whether the side to move can force a win within so many
// moves. It knows the rules and no evaluation, so its answers are exact.
package proof

import "slices"

// Move is a move in some [Position], which gives it its meaning.
type Move uint32

// Position is a game as a proof walks it. The attacker is the side that is to win.
type Position interface {
	// AppendTries appends the attacker's moves. If any wins within so many moves
	// it must give one, and if none wins sooner it must give all that do.
	AppendTries(dst []Move, within int) []Move
	// AppendDefences appends the defender's moves. It may leave out those that
	// lose at once, but not all.
	AppendDefences(dst []Move) []Move
	Make(Move)
	Unmake()
	// Outcome says whether the game is over, and whether the side that has just moved has won.
	Outcome() (over, won bool)
	// Threatened says whether the side to move must answer a check or a four.
	Threatened() bool
	// Horizon is the longest win that is cheap to look for. It affects only the order of search.
	Horizon() int
}

// Prover searches one position, which each of its methods leaves as it was.
type Prover struct {
	Position
	// Budget is the number of moves that it may still make. Once that is
	// [Prover.Spent], its answers mean nothing.
	Budget int64
	// Forcing keeps the attacker to threats. It then finds only some wins, far sooner.
	Forcing bool

	moves []Move // a stack, with the moves of each position being searched
	// killers holds, by the number of moves left, the defence that last held.
	killers [8]Move
}

// Spent reports whether the budget ran out.
func (p *Prover) Spent() bool { return p.Budget < 0 }

// Wins reports whether the side to move can force a win within so many of its own moves.
func (p *Prover) Wins(within int) bool {
	if within < 1 {
		return false
	}
	base := len(p.moves)
	p.moves = p.AppendTries(p.moves, within)
	wins := slices.ContainsFunc(p.moves[base:], func(m Move) bool { return p.WinsWith(m, within) })
	p.moves = p.moves[:base]
	return wins
}

// Winners returns the moves that win within so many, given that none wins sooner. It stops at two.
func (p *Prover) Winners(within int) (winners []Move) {
	for _, m := range p.AppendTries(nil, within) {
		if len(winners) < 2 && p.WinsWith(m, within) {
			winners = append(winners, m)
		}
	}
	return winners
}

// WinsWith reports whether m is the first of at most so many moves that force a win.
func (p *Prover) WinsWith(m Move, within int) bool {
	if p.Budget--; p.Spent() {
		return false
	}
	p.Make(m)
	defer p.Unmake()
	if p.Forcing && within > 1 && !p.Threatened() {
		return false
	}
	if over, won := p.Outcome(); over || within == 1 {
		return won
	}
	_, holds := p.Defence(within - 1)
	return !holds
}

// Defence returns a move after which the other side cannot force a win within
// so many moves, if there is one. The game must not be over.
func (p *Prover) Defence(within int) (Move, bool) {
	base := len(p.moves)
	p.moves = p.AppendDefences(p.moves)
	defer func() { p.moves = p.moves[:base] }()
	defences, killer := p.moves[base:], &p.killers[within%len(p.killers)]
	if i := slices.Index(defences, *killer); i > 0 {
		defences[0], defences[i] = defences[i], defences[0]
	}
	// A counter-threat leaves the attacker few moves, so a deep search tries those first.
	rest := defences
	if within > p.Horizon() && !p.Forcing {
		rest = defences[:0]
		for _, m := range defences {
			if !p.Threatens(m) {
				rest = append(rest, m)
			} else if p.Holds(m, within) {
				*killer = m
				return m, true
			}
		}
	}
	for _, m := range rest {
		if p.Holds(m, within) {
			*killer = m
			return m, true
		}
	}
	return 0, false
}

// Holds reports whether after the defence m the other side cannot force a win within so many moves.
func (p *Prover) Holds(m Move, within int) bool {
	p.Budget--
	p.Make(m)
	defer p.Unmake()
	over, _ := p.Outcome()
	return over || !p.Wins(within)
}

// Threatens reports whether m gives check or makes a four.
func (p *Prover) Threatens(m Move) bool {
	p.Budget--
	p.Make(m)
	defer p.Unmake()
	return p.Threatened()
}
