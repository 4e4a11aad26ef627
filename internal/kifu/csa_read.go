package kifu

import (
	"regexp"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/internal/notation"
)

var (
	csaVersion  = regexp.MustCompile(`^V\d[.\d]*$`)
	csaPosition = regexp.MustCompile(`^P(?:I\s*(?:$|\d)|[1-9]\s*[-+*]|[+-]\s*(?:$|\d))`)
	csaClosing  = regexp.MustCompile(`^%[+-]?[A-Z_]+$`)
	csaMove     = regexp.MustCompile(`^([+-])(\d\d)(\d\d)([A-Z]{2})$`)
	// afterText finds the comma that ends a name or a value, which may hold commas of its own.
	afterText = regexp.MustCompile(`,(?:N[+-]|\$[A-Z_]+:|P[I1+-](?:$|[^A-Za-z]))`)
)

// csaClosings holds the closing statements that are no mere claims.
var csaClosings = map[string]closing{
	"%CHUDAN":   {},
	"%FUZUMI":   {},
	"%TORYO":    {reason: game.Resignation, winner: seatWaiting},
	"%TIME_UP":  {reason: game.Time, winner: seatWaiting},
	"%JISHOGI":  {reason: game.Agreement, winner: game.NoSeat},
	"%HIKIWAKE": {reason: game.Agreement, winner: game.NoSeat},
}

type csaParser struct {
	*scanner
	csaGame
}

type csaGame struct {
	csaStart
	// begun is set by a move or a closing statement.
	begun, closed bool
}

func (p *csaParser) read(line string) {
	for line != "" && line[0] != '\'' && !p.stopped {
		end := strings.IndexByte(line, ',')
		if line[0] == 'N' || line[0] == '$' {
			end = append(afterText.FindStringIndex(line), -1)[0]
		}
		if end < 0 {
			p.readStatement(line)
			return
		}
		p.readStatement(strings.TrimSpace(line[:end]))
		line = strings.TrimSpace(line[end+1:])
	}
}

// readStatement passes over times, and over whatever else is no statement, as a title.
func (p *csaParser) readStatement(s string) {
	date, isDate := strings.CutPrefix(s, "$START_TIME:")
	switch {
	case s == "/" || csaVersion.MatchString(s):
		p.finish()
	case s == "+" || s == "-":
		p.header()
		p.toMove = new(csaSeat(s[0]))
	case len(s) > 1 && (s[0] == '+' || s[0] == '-') && s[1] >= '0' && s[1] <= '9':
		p.readMove(s)
	case strings.HasPrefix(s, "N+") || strings.HasPrefix(s, "N-"):
		p.header()
		p.name(csaSeat(s[1]), s[2:])
	case isDate:
		p.header().setDate(date)
	case csaPosition.MatchString(s):
		p.header()
		p.readPosition(s[1], strings.ReplaceAll(s[2:], " ", ""))
	case csaClosing.MatchString(s) && !p.closed:
		c, known := csaClosings[s]
		if !known {
			c = closing{claim: clip(s, maxMoveRunes), foul: strings.Contains(s, "ILLEGAL")}
		}
		p.current().closing, p.begun, p.closed = c, true, true
	}
}

func csaSeat(sign byte) game.Seat { return game.Seat(strings.IndexByte("+-", sign)) }

// header returns the game to which a statement of a header belongs: after moves, the next one.
func (p *csaParser) header() *draft {
	if p.begun {
		p.finish()
	}
	return p.current()
}

func (p *csaParser) readMove(s string) {
	if p.closed {
		p.damaged("has a move after the end of the game")
	}
	if p.toMove == nil {
		p.toMove = new(csaSeat(s[0]))
	}
	move, _, _ := strings.Cut(s, "'")
	p.current().add(strings.ToUpper(strings.TrimSpace(move)))
	p.begun = true
}

func (p *csaParser) finish() {
	if p.begun || p.setup.Board != nil || p.draft != nil && p.draft.err != nil {
		p.applyStart()
		p.endGame()
	}
	p.csaGame, p.draft = csaGame{}, nil
}

// parseCSAMove reads a move such as "+8822UM", which names the piece as it ends, and 00 for a hand.
func parseCSAMove(p *shogi.Position, written string, _ shogi.Move) (shogi.Move, error) {
	m := csaMove.FindStringSubmatch(written)
	if m == nil || csaPieces[m[4]].Role == shogi.NoRole {
		return 0, game.Refuse("bad_notation", `%.20q is not a move: write one such as "+7776FU"`, written)
	}
	if csaSeat(written[0]) != p.ToMove() && p.Result() == nil {
		return 0, game.Refuse("not_your_turn", "it is not the turn of %s", [...]string{"gote (-)", "sente (+)"}[p.ToMove()])
	}
	clues := notation.ShogiClues{Kind: csaPieces[m[4]], To: csaSquare(m[3]), Drops: m[2] == csaHand}
	if !clues.Drops {
		clues.From = csaSquare(m[2])
		if from, err := p.Board().Parse(clues.From); err == nil && clues.Kind.Promoted && !p.At(from).Promoted() {
			clues.Kind.Promoted, clues.Promotes = false, true
		}
	}
	return clues.Move(p)
}
