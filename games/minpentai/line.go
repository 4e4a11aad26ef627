package minpentai

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tabletope/tabletope/game"
)

const (
	seatLetters = "CARL"
	none        = "-"
	// maxLineBytes is above the longest line of a full board for four.
	maxLineBytes = 32 << 10
)

// String returns the position as one line, which [ParsePosition] reads.
func (p *Position) String() string {
	b := p.board
	line := fmt.Appendf(nil, "rule=%s step=%d end=%s", b.rules.Rule, p.step, cmp.Or(p.result.Reason, none))
	all := p.shown(whole)
	for seat := range b.seats() {
		own := slices.DeleteFunc(slices.Clone(all), func(piece Placement) bool { return piece.Seat != seat })
		line = fmt.Appendf(line, " %c=%s", seatLetters[seat], cmp.Or(string(b.appendPieces(nil, own, ';')), none))
	}
	for seat := range b.seats() {
		var marks []string
		for _, mark := range p.lastSeen(seat) {
			owner := ""
			if b.seats() > 2 {
				owner = seatLetters[mark.Seat : mark.Seat+1]
			}
			marks = append(marks, fmt.Sprintf("%s%d,%d@%d", owner, mark.X, mark.Y, mark.Step))
		}
		line = fmt.Appendf(line, " seen%c=%s", seatLetters[seat], cmp.Or(strings.Join(marks, ";"), none))
	}
	return string(line)
}

// ParsePosition reads a line written by [Position.String]. The line gives the
// rule, and options the board and the build. Fields may come in any order, and
// all but rule may be left out: "rule=diag C=T1,2 A=T13,2" is a position.
//
// A line does not say who quit, so one that ended that way is read as unfinished.
func ParsePosition(options game.Options, line string) (*Position, error) {
	fields, err := splitLine(line)
	if err != nil {
		return nil, err
	}
	start, err := NewPosition(options, 0)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(ruleNames[:], fields["rule"]) {
		return nil, badLine("the rule must be one of %s, not %.20q", strings.Join(ruleNames[:], ", "), fields["rule"])
	}
	b, err := findBoard(start.board.rules.Board, fields["rule"], start.board.rules.Build)
	if err != nil {
		return nil, err
	}
	p := new(Position)
	p.reset(b)
	if err := p.readFields(fields); err != nil {
		return nil, err
	}
	return p, nil
}

func badLine(format string, args ...any) error { return game.Refuse("bad_position", format, args...) }

func splitLine(line string) (map[string]string, error) {
	if len(line) > maxLineBytes {
		return nil, badLine("a position may be at most %d KiB", maxLineBytes>>10)
	}
	fields := map[string]string{}
	for field := range strings.FieldsSeq(line) {
		name, value, _ := strings.Cut(field, "=")
		if _, repeated := fields[name]; repeated || value == "" {
			return nil, badLine("%.40q must be given once, as name=value", name)
		}
		fields[name] = value
	}
	return fields, nil
}

func (p *Position) readFields(fields map[string]string) error {
	known := 0
	take := func(name, absent string) string {
		if _, given := fields[name]; given {
			known++
		}
		return cmp.Or(fields[name], absent)
	}
	take("rule", "")
	var ok bool
	if p.step, ok = parseNumber(take("step", "0")); !ok || p.step > p.board.rules.LastStep {
		return badLine("the step must be from 0 to %d", p.board.rules.LastStep)
	}
	for seat := range p.board.seats() {
		letter := seatLetters[seat : seat+1]
		if err := p.readList(seat, take(letter, none), p.readPiece); err != nil {
			return err
		}
		if err := p.readList(seat, take("seen"+letter, none), p.readMark); err != nil {
			return err
		}
	}
	p.updateSight()
	end := take("end", none)
	if known < len(fields) {
		return badLine("the fields are rule, step, end, and each of %s alone and after \"seen\"", seatLetters[:p.board.seats()])
	}
	return p.readEnd(end)
}

func (p *Position) readList(seat game.Seat, list string, read func(game.Seat, string) error) error {
	if list == none {
		return nil
	}
	for word := range strings.SplitSeq(list, ";") {
		if err := read(seat, word); err != nil {
			return err
		}
	}
	return nil
}

func (p *Position) readPiece(seat game.Seat, word string) error {
	piece, ok := parsePiece(seat, word)
	if !ok {
		return badLine("%.40q is not a piece", word)
	}
	return p.addChecked(piece)
}

func (p *Position) readMark(seat game.Seat, word string) error {
	owner, rest := 1-seat, word
	if p.board.seats() > 2 && word != "" {
		owner, rest = game.Seat(strings.IndexByte(seatLetters, word[0])), word[1:]
	}
	square, when, _ := strings.Cut(rest, "@")
	at, okPoint := parsePoint(square)
	step, okStep := parseNumber(when)
	if !okPoint || !okStep || step > p.step || owner == seat || !p.board.hasSeat(owner) {
		return badLine("%.40q is not a mark of an opposing tower, seen by step %d", word, p.step)
	}
	c, err := p.board.checkedCell(at)
	if err == nil {
		p.memories[seat].remember(c, owner, step)
	}
	return err
}

// readEnd believes an ending only if the pieces and the step bear it out.
func (p *Position) readEnd(end string) error {
	p.edited = true
	p.inferOut()
	if end == reasonWipe {
		p.wipe()
	}
	if p.step == p.board.rules.LastStep && !p.over() {
		p.countTowers()
	}
	if end != none && end != Resign && end != Forfeit && end != p.result.Reason {
		return badLine("this position has not ended by %.20q", end)
	}
	return nil
}
