package automaton

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/games/season"
)

// PlaceRequest asks where a piece could go.
type PlaceRequest struct {
	View season.View `json:"view"`
	// Piece is glider, ram or post, and Direction N, E, S or W.
	Piece     string `json:"piece"`
	Direction string `json:"direction"`
	// Near is the cell that the player means, as y*side + x. Without it, the piece is placed for them.
	Near *int `json:"near,omitempty"`
	// Aim lets a weapon that is put on a rival's sigil be aimed at it instead, from any side.
	Aim bool `json:"aim"`
}

// Placement is a legal place for a piece.
type Placement struct {
	Move      string   `json:"move"`
	Direction string   `json:"direction"`
	Y         int      `json:"y"`
	X         int      `json:"x"`
	Rows      []string `json:"rows"`
}

const (
	// compass names the directions in the order of [critters.Direction].
	compass = "NESW"
	// A tap within onSigil cells of a sigil's anchor means that sigil, and a shot within lane of it may touch it.
	onSigil, lane = 3, 4
	// Aiming tries at most maxShots places against each of maxTargets sigils.
	maxShots, maxTargets = 16, 4
)

// reach returns the cells about which a piece may be put.
func reach(_ context.Context, r PlaceRequest) (Cells, error) {
	p, err := newPlacer(r)
	if err != nil {
		return Cells{}, err
	}
	places, err := p.places(r.Direction)
	cells := fieldCells(nil)
	for _, place := range places {
		// Anchors are two apart, so these squares meet.
		middle := place.middle()
		for _, i := range []int{0, 1, season.Side, season.Side + 1} {
			i += middle.Y*season.Side + middle.X
			cells.Bits[i/8] |= 1 << (i % 8)
		}
	}
	return cells, err
}

// place returns the legal place that best fits a request, or nil if there is none.
func place(_ context.Context, r PlaceRequest) (*Placement, error) {
	p, err := newPlacer(r)
	if err != nil || len(p.own) == 0 {
		return nil, err
	}
	near, targets := anchorOf(p.own[0]), p.rivalsByDistance()
	if r.Near != nil {
		near = critters.Cell{Y: *r.Near / season.Side, X: *r.Near % season.Side}
		targets = slices.DeleteFunc(targets, func(site int) bool {
			at := anchorOf(site)
			return max(abs(at.Y-near.Y), abs(at.X-near.X)) > onSigil
		})
	}
	if r.Aim && r.Piece != "post" && len(targets) > 0 {
		if shot, err := p.aimAt(targets[:min(len(targets), maxTargets)]); shot != nil || err != nil {
			return shot, err
		}
	}
	places, err := p.places(r.Direction)
	if len(places) == 0 {
		return nil, err
	}
	return p.describe(slices.MinFunc(places, func(a, b spot) int {
		return distance(a.middle(), near) - distance(b.middle(), near)
	})), nil
}

// spot is a piece at a legal anchor.
type spot struct {
	critters.Cell
	direction string
	pattern   critters.Pattern
}

// middle is the anchor that a 2x2 piece would have in the same place.
func (s spot) middle() critters.Cell {
	return critters.Cell{Y: s.Y + s.pattern.Height()/2 - 1, X: s.X + s.pattern.Width()/2 - 1}
}

// bearing returns how far ahead of the piece a cell lies, and how far to one side.
func (s spot) bearing(c critters.Cell) (ahead, aside int) {
	dy, dx := c.Y-s.middle().Y, c.X-s.middle().X
	for range strings.Index(compass, s.direction) {
		dy, dx = -dx, dy
	}
	return -dy, abs(dx)
}

type placer struct {
	outlook *season.Outlook
	card    critters.Card
	piece   string
	// own and rivals are the sites of the sigils that have not fallen.
	own, rivals []int
}

func newPlacer(r PlaceRequest) (*placer, error) {
	if !slices.Contains([]string{"glider", "ram", "post"}, r.Piece) || len(r.Direction) != 1 || !strings.Contains(compass, r.Direction) {
		return nil, fmt.Errorf("no piece %q flies %q", r.Piece, r.Direction)
	}
	outlook, err := r.View.Outlook()
	if err != nil {
		return nil, err
	}
	card, err := critters.CardNamed(r.View.Settings.Card)
	if err != nil {
		return nil, err
	}
	p := &placer{outlook: outlook, card: card, piece: r.Piece}
	for i, site := range r.View.Sigils.Sites {
		switch {
		case r.View.Sigils.States[i] == 'r':
		case r.View.Wallet != nil && r.View.Sigils.Owners[i] == r.View.Wallet.Player:
			p.own = append(p.own, site)
		default:
			p.rivals = append(p.rivals, site)
		}
	}
	return p, nil
}

// name returns the piece as a move begins, and its cells.
func (p *placer) name(direction string) (string, critters.Pattern) {
	switch d := strings.Index(compass, direction); p.piece {
	case "glider":
		return "glider " + direction, p.card.Glider[d]
	case "ram":
		return "ram " + direction, p.card.Ram[d]
	}
	return "post", p.card.Post
}

func (p *placer) places(direction string) ([]spot, error) {
	name, pattern := p.name(direction)
	anchors, err := p.outlook.Anchors(name)
	spots := make([]spot, len(anchors))
	for i, anchor := range anchors {
		spots[i] = spot{anchor, direction, pattern}
	}
	return spots, err
}

func (p *placer) describe(s spot) *Placement {
	name, _ := p.name(s.direction)
	return &Placement{
		Move:      fmt.Sprintf("%s %d %d", name, s.Y, s.X),
		Direction: s.direction,
		Y:         s.Y,
		X:         s.X,
		Rows:      strings.Split(string(s.pattern), "/"),
	}
}

func (p *placer) rivalsByDistance() []int {
	from := func(rival int) int {
		least := 2 * season.Side * season.Side
		for _, site := range p.own {
			least = min(least, distance(anchorOf(site), anchorOf(rival)))
		}
		return least
	}
	return slices.SortedStableFunc(slices.Values(p.rivals), func(a, b int) int { return from(a) - from(b) })
}

// aimAt returns the first shot that would break a target and none of the
// player's own, or else the first that flies at a target, or else nil.
func (p *placer) aimAt(targets []int) (*Placement, error) {
	var all []spot
	for _, direction := range compass {
		places, err := p.places(string(direction))
		if err != nil {
			return nil, err
		}
		all = append(all, places...)
	}
	before, err := p.outlook.Preview("")
	if err != nil {
		return nil, err
	}
	var first *Placement
	for _, target := range targets {
		for _, s := range shotsAt(anchorOf(target), all) {
			shot := p.describe(s)
			after, err := p.outlook.Preview(shot.Move)
			if err != nil {
				return nil, err
			}
			broken := except(failing(after), failing(before))
			if slices.Contains(broken, target) && len(except(broken, p.own)) == len(broken) {
				return shot, nil
			}
			first = cmp.Or(first, shot)
		}
	}
	return first, nil
}

// shotsAt returns the nearest of the spots that face a cell.
func shotsAt(target critters.Cell, spots []spot) []spot {
	shots := slices.DeleteFunc(slices.Clone(spots), func(s spot) bool {
		ahead, aside := s.bearing(target)
		return ahead <= 0 || aside > lane
	})
	slices.SortStableFunc(shots, func(a, b spot) int {
		return cmp.Compare(distance(a.middle(), target), distance(b.middle(), target))
	})
	return shots[:min(len(shots), maxShots)]
}

func anchorOf(site int) critters.Cell {
	y, x := season.Anchor(site)
	return critters.Cell{Y: y, X: x}
}

// distance is squared.
func distance(a, b critters.Cell) int {
	return (a.Y-b.Y)*(a.Y-b.Y) + (a.X-b.X)*(a.X-b.X)
}

func abs(n int) int { return max(n, -n) }
