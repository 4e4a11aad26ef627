package season

import (
	"cmp"
	"strings"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// Outlook answers a player's questions about a move, by the rules themselves
// but from a view alone. Its answers hold until the season's next action.
type Outlook struct {
	// The season has two accounts here: the player's, and one for all the others.
	s    *state
	over error
}

const (
	self   Player = 0
	others Player = 1
)

// Outlook returns that of the view's seat. A spectator's is that of a player who has just joined.
func (v View) Outlook() (*Outlook, error) {
	card, err := critters.CardNamed(v.Settings.Card)
	if err != nil {
		return nil, err
	}
	board, err := v.Cells.Board(v.Settings.Card)
	if err != nil {
		return nil, err
	}
	s := &state{
		Settings: v.Settings, card: &card, board: board, now: v.Now, rung: v.Rung,
		ledger: ledger{people: []account{self: v.account(), others: {}}, chest: v.Chest, pool: v.Pool},
		curve:  v.Prices.Curve, cellPrice: v.Prices.Cell, placed: weaponBudget - v.Prices.Budget,
	}
	if !v.sound() || !v.addSigils(s) {
		return nil, game.Refuse("bad_view", "this is not a view of a %s", Name)
	}
	o := &Outlook{s: s}
	if v.Settlement != nil {
		o.over = game.Turn{Result: &game.Result{}}.Allows(game.NoSeat)
	}
	return o, nil
}

// sound reports whether prices can be worked out from the view.
func (v View) sound() bool {
	curve := v.Prices.Curve
	return v.Pool.Units > 0 && v.Pool.Tokens > 0 && curve.Level >= Floor && curve.SoldAt >= 0 && curve.SoldAt <= v.Now
}

func (v View) account() account {
	w := v.Wallet
	if w == nil {
		return account{purse: purse{balance: v.Settings.Grant}}
	}
	return account{
		purse: purse{w.Balance, w.Tokens}, debt: -w.Pending,
		bought: v.Settings.Sigils - w.SigilsLeft, moves: v.Settings.Moves - w.MovesLeft, posts: v.Settings.Posts - w.PostsLeft,
	}
}

func (v View) addSigils(s *state) (ok bool) {
	c := v.Sigils
	if len(c.Owners) != len(c.Sites) || len(c.States) != len(c.Sites) {
		return false
	}
	for i, site := range c.Sites {
		if site < 0 || site >= Sites || s.sigilAt(site) != nil {
			return false
		}
		g := sigil{site: site, owner: others, condition: condition(c.States[i] | failedShift), failed: c.States[i]&failedShift == 0}
		if v.Wallet != nil && c.Owners[i] == v.Wallet.Player {
			g.owner = self
		}
		if s.add(g); g.condition == standing {
			s.stand(s.account(g.owner), 1)
		}
	}
	return true
}

func (o *Outlook) read(text string) (move, error) {
	m, err := parseMove(split(text))
	return m, cmp.Or(o.over, err)
}

// Quote returns the terms of a move such as "plant 264" at time t, and the refusal that it would
// meet. A move that is well formed has its terms even so. Times before the view's count as that.
func (o *Outlook) Quote(t int64, text string) (Quote, error) {
	m, err := o.read(text)
	if err != nil {
		return Quote{}, err
	}
	return o.s.quote(max(t, o.s.now), self, m)
}

// Anchors lists in reading order the places where the player may put a piece, which is
// "post" or such as "ram N". Its price and the limits on pieces are left to [Outlook.Quote].
func (o *Outlook) Anchors(piece string) ([]critters.Cell, error) {
	m, err := o.read(piece + " 0 0")
	if err != nil || !m.places() {
		return nil, cmp.Or(o.over, game.Refuse("bad_action", `a piece is "post", or "glider" or "ram" with N, E, S or W, not %.40q`, piece))
	}
	own, anchors := o.s.standingOf(self), []critters.Cell{}
	for m.y = 1; m.y < Side; m.y += 2 {
		for m.x = 1; m.x < Side; m.x += 2 {
			if reaches(own, o.s.Reach, m.y, m.x) && o.s.fits(m) == nil {
				anchors = append(anchors, critters.Cell{Y: m.y, X: m.x})
			}
		}
	}
	return anchors, nil
}

// Preview is the next bell, if no weather comes and nobody else moves.
type Preview struct {
	// Start is the board with the move made. Running it shows the bell.
	Start *critters.Board
	// Cracked and Fallen list sites.
	Cracked, Fallen []int
}

// Preview returns what a move would do, or with "" what will happen without one. It refuses
// a place that is not legal, but leaves the price and the limits on pieces to [Outlook.Quote].
func (o *Outlook) Preview(text string) (Preview, error) {
	m, err := o.read(cmp.Or(strings.TrimSpace(text), claim))
	if err != nil {
		return Preview{}, err
	}
	s := o.s.clone()
	if m.places() {
		err = s.places(s.standingOf(self), m)
	} else {
		err = s.allows(s.now, self, m)
	}
	if err != nil {
		return Preview{}, err
	}
	s.stamp(m)
	p := Preview{Start: s.board.Clone(), Fallen: []int{}}
	if m.verb == plant {
		s.add(sigil{site: m.site, condition: standing})
	}
	var fallen []int
	p.Cracked, fallen = s.census()
	for _, i := range fallen {
		p.Fallen = append(p.Fallen, s.sigils[i].site)
	}
	return p, nil
}
