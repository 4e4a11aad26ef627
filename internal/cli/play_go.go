package cli

import (
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	badukai "github.com/tabletope/tabletope/internal/ai/baduk"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/surface"
)

const goHelp = `In Go, a move is pass or a point, such as D4 or on a lattice x,y,z. After two passes
the players agree on the dead stones, shown as x and o: type dead and a point of
each dead chain, accept, or resume. With --option scoring=board two passes end the
game and every stone left counts, so capture the dead ones first.`

// goHintPlayouts takes about as long as hintNodes does in other games.
const goHintPlayouts = 2000

// tellCount gives the score from the first pass on, and says what may follow the second.
func (t *table) tellCount(v baduk.View, g *diagram.Goban) error {
	if g.Passes == 0 || g.Phase == baduk.Playing && v.Scoring == baduk.ScoreAgreed {
		return nil
	}
	t.say("By area, Black has %d and White %d, with a komi of %v.", g.Count.Black, g.Count.White, v.Komi)
	switch turn := t.game.Turn(); {
	case turn.Result != nil || !t.isPerson(turn.Seats[0]):
	case g.Phase == baduk.Playing:
		t.say("Another pass ends the game, and no stone is taken off as dead.")
	case g.Proposed:
		t.say("Type accept, or dead and a point of each chain that you think dead, or resume.")
	default:
		p, err := v.Position()
		if err != nil {
			return err
		}
		t.say("Play has stopped. Type dead and a point of each dead chain, or resume;")
		t.say("or accept, to propose the computer's guess: %s.", deadIn(guessDead(p)))
	}
	return nil
}

func guessDead(p *baduk.Position) string {
	return diagram.CountOf(p.Goban(), 0, badukai.Guess(p).Dead).Proposal
}

// deadIn puts a proposal in words.
func deadIn(proposal string) string {
	if points, some := strings.CutPrefix(proposal, baduk.DeadAction+" "); some {
		return "dead stones on " + points
	}
	return "no dead stones"
}

// completeMarking spares a person from listing every dead stone. What it cannot complete is left for the rules to refuse.
func completeMarking(v baduk.View, typed string) string {
	p, err := v.Position()
	if err != nil || v.Phase != baduk.Marking {
		return typed
	}
	action := baduk.Definition().Tidy(typed)
	if action == baduk.AcceptAction && v.Dead == nil {
		return guessDead(p)
	}
	names, proposes := strings.CutPrefix(action, baduk.DeadAction+" ")
	if !proposes {
		return typed
	}
	var marked []surface.Cell
	for name := range strings.FieldsSeq(names) {
		c, err := p.Board().Parse(strings.Trim(name, ","))
		if err != nil || p.Goban().At(c) == baduk.Empty {
			return baduk.DeadAction + " " + strings.Trim(name, ",")
		}
		marked = append(marked, c)
	}
	return diagram.CountOf(p.Goban(), 0, marked).Proposal
}

// goDeed says what a seat does by an action of Go.
func goDeed(action string) string {
	switch word, _, _ := strings.Cut(action, " "); word {
	case baduk.PassAction:
		return "passes"
	case baduk.DeadAction:
		return "proposes " + deadIn(action)
	case baduk.AcceptAction:
		return "accepts"
	case baduk.ResumeAction:
		return "resumes play"
	}
	return "plays " + action
}

// agreeOnDeadStones is what people expect, though a record's default is to count the board as it stands.
func agreeOnDeadStones(name string, options game.Options) {
	if name == baduk.Name {
		options["scoring"] = baduk.ScoreAgreed
	}
}
