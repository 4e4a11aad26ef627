package season

import (
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// maxIssued bounds the money that is brought into a season, at over a million
// ETH, so that every amount stays below 2^53 and no product overflows.
const maxIssued int64 = 1 << 50

// purse is what a player takes from one season to another.
type purse struct {
	balance int64
	tokens  Tokens
}

// text is the purse as a join carries it.
func (p purse) text() string { return fmt.Sprintf("%d %d", p.balance, p.tokens) }

func parsePurse(units, tokens string) (purse, bool) {
	balance, okUnits := parseNumber(units, maxIssued)
	held, okTokens := parseNumber(tokens, int64(maxTokens))
	return purse{balance, Tokens(held)}, okUnits && okTokens
}

// opening is what a season starts with, so that it replays without the one before.
type opening struct {
	chest int64
	pool  Pool
	// purses are those of the first seats, unless they join with their own.
	purses []purse
}

// parseOpening reads "chest units tokens", which any number of ";units tokens" may follow.
func parseOpening(text string, seats int) (opening, error) {
	if text == "" {
		return opening{pool: firstPool}, nil
	}
	refusal := game.Refuse("bad_option", `option opening must be the chest, the pool's units and the pool's tokens, `+
		`and then at most one ";units tokens" a seat, as in "500 10000000000 1000000000000000;90 0", not %.40q`, text)
	if strings.Count(text, ";") > seats {
		return opening{}, refusal
	}
	parts := strings.Split(text, ";")
	chest, reserves, _ := strings.Cut(parts[0], " ")
	parts[0] = reserves
	purses := make([]purse, len(parts))
	for i, part := range parts {
		units, tokens, _ := strings.Cut(part, " ")
		var ok bool
		if purses[i], ok = parsePurse(units, tokens); !ok {
			return opening{}, refusal
		}
	}
	o := opening{pool: Pool{purses[0].balance, purses[0].tokens}, purses: purses[1:]}
	var ok bool
	if o.chest, ok = parseNumber(chest, maxIssued-o.pool.Units); !ok || o.pool.Units == 0 || o.pool.Tokens == 0 {
		return opening{}, refusal
	}
	return o, nil
}

// Sequel hands on the chest and the pool. The purses travel with their players,
// so that every season starts with all of its seats free.
func (s *state) Sequel() (game.Options, []string) {
	purses := make([]string, len(s.people))
	for seat, a := range s.people {
		purses[seat] = a.text()
	}
	return game.Options{"opening": fmt.Sprintf("%d %d %d", s.chest, s.pool.Units, s.pool.Tokens)}, purses
}
