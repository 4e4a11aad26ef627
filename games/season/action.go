package season

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/game"
)

// The verbs of a record.
const (
	wait   = "wait"
	join   = "join"
	plant  = "plant"
	repair = "repair"
	glider = "glider"
	ram    = "ram"
	post   = "post"
	claim  = "claim"
	buy    = "buy"
	sell   = "sell"
)

// forms says what each verb takes. A word in brackets may be left out.
var forms = map[string]string{
	plant:  "SITE [PRICE]",
	repair: "SITE [PRICE]",
	glider: "DIRECTION Y X [PRICE]",
	ram:    "DIRECTION Y X [PRICE]",
	post:   "Y X [PRICE]",
	claim:  "",
	buy:    "UNITS [LEAST]",
	sell:   "TOKENS [LEAST]",
}

// directions are the letters of each [critters.Direction].
var directions = [...]string{"N", "E", "S", "W"}

// longestAction is far above any that the forms allow.
const longestAction = 200

// action is a line of the record.
type action struct {
	time int64
	seat game.Seat
	move
	// carried is the purse of a join, if it brings one.
	carried *purse
}

// move is what a player does.
type move struct {
	verb      string
	site      int
	direction critters.Direction
	y, x      int
	// amount is what a trade offers, and least is the least that it will take.
	amount, least int64
	// highest is the highest price accepted.
	highest int64
}

// places reports whether the move puts a piece at a place of its player's choosing.
func (m move) places() bool { return m.verb == glider || m.verb == ram || m.verb == post }

func split(text string) []string { return strings.Split(text[:min(len(text), longestAction)], " ") }

func parseAction(text string) (action, error) {
	words := split(text)
	t, okTime := parseNumber(words[0], math.MaxInt64)
	if okTime && len(words) == 2 && words[1] == wait {
		return action{time: t, seat: game.NoSeat, move: move{verb: wait}}, nil
	}
	seat, okSeat := int64(0), false
	if len(words) >= 3 {
		seat, okSeat = parseNumber(words[1], math.MaxInt32)
	}
	if !okTime || !okSeat {
		return action{}, game.Refuse("bad_action", `an action is "TIME SEAT MOVE" or "TIME wait", as in "60 0 plant 264", not %.40q`, text)
	}
	a := action{time: t, seat: game.Seat(seat)}
	var err error
	if words[2] == join {
		a.verb = join
		a.carried, err = parseCarried(words[3:])
	} else {
		a.move, err = parseMove(words[2:])
	}
	return a, err
}

func parseCarried(words []string) (*purse, error) {
	if len(words) == 0 {
		return nil, nil
	}
	if len(words) == 2 {
		if p, ok := parsePurse(words[0], words[1]); ok {
			return &p, nil
		}
	}
	return nil, game.Refuse("bad_action", `write "join", or with a purse "join UNITS TOKENS"`)
}

func parseMove(words []string) (move, error) {
	m := move{verb: words[0], highest: math.MaxInt64}
	form, known := forms[m.verb]
	if !known {
		return m, game.Refuse("bad_action", "%.40q is no move; they are plant, repair, glider, ram, post, claim, buy and sell", m.verb)
	}
	names, arguments := strings.Fields(form), words[1:]
	if len(arguments) > len(names) || len(arguments) < len(names)-strings.Count(form, "[") {
		return m, game.Refuse("bad_action", "write %q", strings.TrimSpace(m.verb+" "+form))
	}
	for i, word := range arguments {
		if err := m.set(strings.Trim(names[i], "[]"), word); err != nil {
			return m, err
		}
	}
	return m, nil
}

// set reads one argument, by its name in the verb's form.
func (m *move) set(name, word string) error {
	if name == "DIRECTION" {
		i := slices.Index(directions[:], word)
		if i < 0 {
			return game.Refuse("bad_action", "a direction is N, E, S or W, not %.20q", word)
		}
		m.direction = critters.Direction(i)
		return nil
	}
	most := int64(maxTokens)
	switch name {
	case "SITE":
		most = Sites - 1
	case "Y", "X":
		most = Side - 1
	}
	n, ok := parseNumber(word, most)
	if !ok {
		return game.Refuse("bad_action", "%s must be a whole number from 0 to %d, not %.20q", name, most, word)
	}
	switch name {
	case "SITE":
		m.site = int(n)
	case "Y":
		m.y = int(n)
	case "X":
		m.x = int(n)
	case "PRICE":
		m.highest = n
	case "LEAST":
		m.least = n
	default:
		m.amount = n
	}
	return nil
}

// parseNumber reads a number from 0 to most, with no sign and no leading zero.
func parseNumber(word string, most int64) (int64, bool) {
	n, err := strconv.ParseInt(word, 10, 64)
	return n, err == nil && n <= most && (word[0] >= '1' || word == "0")
}

// tidy gives typed text the spacing and the letter case of a record.
func tidy(typed string) string {
	words := strings.Fields(strings.ToLower(typed))
	for i, word := range words {
		if j := slices.Index([]string{"north", "east", "south", "west", "n", "e", "s", "w"}, word); j >= 0 {
			words[i] = directions[j%len(directions)]
		}
	}
	return strings.Join(words, " ")
}
