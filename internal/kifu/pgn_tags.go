package kifu

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/chess"
)

// gluedVariant keeps other programs from taking a game on a glued board for ordinary chess.
const gluedVariant = "Tabletope"

var (
	pgnWinners     = map[string]game.Seat{"1-0": chess.White, "0-1": chess.Black, "1/2-1/2": game.NoSeat}
	playedVariants = []string{"", "standard", "normal", "chess", "classical", "from position", strings.ToLower(gluedVariant)}
)

// keepTag takes a name in lower case.
func (p *pgnParser) keepTag(name, value string) {
	p.current()
	switch name {
	case "white", "black":
		if value != "?" {
			p.name(game.Seat(slices.Index([]string{"white", "black"}, name)), value)
		}
	case "event", "date", "utcdate", "result", "termination", "variant", "surface", "fen":
		if p.tags == nil {
			p.tags = map[string]string{}
		}
		p.tags[name] = strings.TrimSpace(value)
	}
}

func (p *pgnParser) applyTags() {
	d := p.draft
	if variant := p.tags["variant"]; !slices.Contains(playedVariants, strings.ToLower(variant)) {
		d.fail(game.Refuse("unknown_variant", "the game is of the variant %.40q, which is not played here", variant))
	}
	d.surface, d.start = strings.ToLower(p.tags["surface"]), p.tags["fen"]
	d.setDate(p.tags["utcdate"])
	d.setDate(p.tags["date"])
	d.closing = p.closing()
}

// These look at the end of a Termination tag, since some sites begin it with the winner's name.
var (
	onTime    = regexp.MustCompile(`(?i)(^time|time forfeit|on time|timeout|timeout vs insufficient material)$`)
	abandoned = regexp.MustCompile(`(?i)abandoned$`)
	byRules   = regexp.MustCompile(`(?i)(mate|repetition|material|rule|infraction|illegal move|adjudication|unterminated)$`)
)

// closing takes a win for a resignation and a draw for an agreement, unless the file says otherwise.
func (p *pgnParser) closing() closing {
	result := p.result
	if result == "" || result == "*" {
		result = resultOf(p.tags["result"])
	}
	winner, over := pgnWinners[result]
	termination, moves := p.tags["termination"], p.draft.moves
	switch {
	case len(moves) > 0 && strings.Contains(moves[len(moves)-1], "#"):
		return closing{claim: "checkmate"}
	case !over:
		return closing{}
	case p.result == "":
		// With no result after them, the moves may have been cut short.
		return closing{claim: result}
	case onTime.MatchString(termination):
		return closing{reason: game.Time, winner: winner}
	case abandoned.MatchString(termination):
		return closing{reason: game.Abandonment, winner: winner}
	case byRules.MatchString(termination):
		return closing{claim: clip(termination, maxNameRunes)}
	case winner == game.NoSeat:
		return closing{reason: game.Agreement, winner: winner}
	}
	return closing{reason: game.Resignation, winner: winner}
}
