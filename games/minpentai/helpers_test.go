package minpentai_test

import (
	"encoding/json"
	"iter"
	"slices"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/surface"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode(v any) string { return string(must(json.Marshal(v))) }

func code(err error) string {
	if err == nil {
		return ""
	}
	return game.AsRefusal(err).Code
}

func parse(line string) *minpentai.Position { return must(minpentai.ParsePosition(nil, line)) }

func viewOf(s game.State, seat game.Seat) minpentai.View { return s.View(seat).(minpentai.View) }

func play(s game.State, actions ...string) game.State {
	for _, action := range actions {
		if err := s.Apply(action); err != nil {
			panic(err)
		}
	}
	return s
}

// randomAction spends a turn's points on anything, favouring squares near the
// middle so that the seats meet.
func randomAction(view any, random *game.SplitMix64) string {
	v := view.(minpentai.View)
	board, free := must(v.Guess()).Board(), slices.Clone(v.Placeable)
	offCentre := func(i int) int {
		dx, dy := 2*free[i].X-v.Width, 2*free[i].Y-v.Height
		return dx*dx + dy*dy
	}
	var draft []minpentai.Placement
	for tries := 0; tries < 6 && len(free) > 0; tries++ {
		piece := minpentai.Placement{Kind: []minpentai.Kind{minpentai.Tower, minpentai.Glider, minpentai.Square}[random.Below(3)]}
		if v.Costs.Of(piece.Kind) > v.Points || piece.Kind == minpentai.Tower && v.TowersPerTurn == 0 {
			continue
		}
		switch v.Points -= v.Costs.Of(piece.Kind); piece.Kind {
		case minpentai.Tower:
			v.TowersPerTurn--
		case minpentai.Glider:
			piece.Heading = v.Headings[random.Below(len(v.Headings))]
		}
		i := random.Below(len(free))
		for range 3 {
			if j := random.Below(len(free)); offCentre(j) < offCentre(i) {
				i = j
			}
		}
		piece.Cell = board.Cell(free[i])
		draft, free = append(draft, piece), slices.Delete(free, i, i+1)
	}
	return board.Action(draft)
}

// variants yields the options of every board under every rule that it allows.
func variants() iter.Seq[game.Options] {
	return func(yield func(game.Options) bool) {
		for _, board := range []string{"standard", "large", "four"} {
			for _, rule := range []string{"diag", "cost3", "sight2", "every8", "wrap", "swerve"} {
				if (board != "four" || rule != "wrap") && !yield(game.Options{"board": board, "rule": rule}) {
					return
				}
			}
		}
	}
}

// randomTurns plays seeded matches of every variant. It yields each before
// every turn, with the actions that are about to be played.
func randomTurns(matchesEach int) iter.Seq2[*game.Playthrough, []string] {
	return func(yield func(*game.Playthrough, []string) bool) {
		random := game.SplitMix64(1)
		for options := range variants() {
			for range matchesEach {
				match := must(minpentai.Definition().New(options, 0))
				for match.Turn().Result == nil {
					var actions []string
					for _, seat := range match.Turn().Seats {
						actions = append(actions, randomAction(match.BriefView(seat), &random))
					}
					if !yield(match, actions) {
						return
					}
					play(match, actions...)
				}
			}
		}
	}
}

// positionOf returns a copy of where a match stands.
func positionOf(match *game.Playthrough) *minpentai.Position {
	return must(minpentai.ParsePosition(match.Record().Options, match.Position()))
}

func glider(seat game.Seat, x, y int, heading surface.Dir) minpentai.Piece {
	return minpentai.Piece{Kind: minpentai.Glider, Seat: seat, Point: minpentai.Point{X: x, Y: y}, Heading: &heading}
}
