package kifu

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/shogi"
)

// The ASCII of "手数----指手---------消費時間--" and of "1 ７六歩(77)", which shows through any encoding.
const (
	kifColumnsShape = `[^-\s]{2,12}----[^-\s]{2,12}-{9}[^-\s]`
	kifMoveShape    = `\d+\s+\d?[^\x00-\x7f][^(\r]{0,16}\(\d\d\)`
)

// surfaceKey is the header that names a glued board.
const surfaceKey = "曲面"

var (
	kifColumns  = regexp.MustCompile(`^` + kifColumnsShape)
	kifOriginal = regexp.MustCompile(`^` + kifMoveShape)
	// kifNumbered leaves out the clocks, the plus that marks a variation, and a comment.
	kifNumbered = regexp.MustCompile(`^(\d{1,7})[\s\p{Zs}.]*([^\s\p{Zs}.].*?)[\s\p{Zs}]*(?:\(\s*\d+:.*|\+|#.*)?$`)
	kifMove     = regexp.MustCompile(`^[▲△☗☖]?(?:[1-9１-９][一二三四五六七八九十0-9０-９]+|同)[\s\p{Zs}]*成?[歩香桂銀金角飛玉王と杏圭全馬龍竜]`)
	kifHeader   = regexp.MustCompile(`^([^:：]+?)[\s\p{Zs}]*[:：][\s\p{Zs}]*(.*)$`)
)

// kifSeats holds the names of the seats in an even game and in a handicap game.
var kifSeats = map[string]game.Seat{"先手": shogi.Sente, "後手": shogi.Gote, "下手": shogi.Sente, "上手": shogi.Gote}

type kifParser struct {
	*scanner
	kifGame
}

type kifGame struct {
	kifStart
	part kifPart
	// next is the number that the next move must have, or 0 before the first.
	next  int
	isKI2 bool
}

type kifPart int

const (
	inHeader kifPart = iota
	inMainLine
	afterClosing
	inVariations
)

func (p *kifParser) read(line string) {
	switch {
	case line == "" || strings.ContainsAny(line[:1], "#*&"):
	case strings.HasPrefix(line, "手数--"):
		p.header()
		p.part = inMainLine
	case line[0] >= '0' && line[0] <= '9':
		p.readNumbered(line)
	case kifColumns.MatchString(line):
		p.header().fail(p.errGarbledLine())
		p.part = inMainLine
	case strings.HasPrefix(line, "まで"):
		if p.part == inMainLine {
			p.draft.closing, p.part = summaryClosing(line), afterClosing
		}
	case kifMove.MatchString(line):
		p.current()
		p.isKI2 = true
	default:
		if m := kifHeader.FindStringSubmatch(line); m != nil {
			p.readHeader(m[1], m[2])
		} else {
			p.readDiagram(line)
		}
	}
}

// header returns the game to which a line of a header belongs: after moves, the next one.
func (p *kifParser) header() *draft {
	if p.part != inHeader {
		p.finish()
	}
	return p.current()
}

func (p *kifParser) readHeader(key, value string) {
	owner, isHand := strings.CutSuffix(strings.Replace(key, "持ち駒", "持駒", 1), "の持駒")
	switch seat, isSeat := kifSeats[owner]; {
	case key == "変化" && p.part != inHeader:
		p.part = inVariations
	case isSeat && isHand:
		p.header()
		p.readHand(seat, value)
	case isSeat:
		p.header()
		p.name(seat, value)
	case key == "開始日時" || key == "対局日":
		p.header().setDate(value)
	case key == "手合割":
		p.header()
		p.handicap = value
	case key == surfaceKey:
		p.header().surface = strings.ToLower(value)
	}
}

func (p *kifParser) readNumbered(line string) {
	m := kifNumbered.FindStringSubmatch(line)
	if m == nil || p.part == inVariations {
		return
	}
	number, _ := strconv.Atoi(m[1]) // at most seven digits
	closing, closes := kifClosings[m[2]]
	isMove := kifMove.MatchString(m[2])
	hasOrigin := !isMove && kifOriginal.MatchString(line)
	switch {
	case !closes && !isMove && !hasOrigin && (p.part != inMainLine || p.next != 0 && number != p.next):
		return // a title
	case number == 1 && (p.next > 0 || p.part == afterClosing):
		p.finish()
	case p.part == afterClosing && closes:
		return
	case p.part == afterClosing:
		p.damaged("has a move after the end of the game")
		return
	case p.next > 0 && number != p.next:
		p.damaged("has move %d where move %d should be", number, p.next)
	}
	d := p.current()
	if p.next == 0 {
		p.firstNumber = number
	}
	p.next, p.part = number+1, inMainLine
	switch {
	case closes:
		d.closing, p.part = closing, afterClosing
	case strings.ContainsRune(m[2], '\ufffd'), hasOrigin && !strings.ContainsAny(m[2], "一二三四五六七八九十同歩香桂銀金角飛玉"):
		d.fail(p.errGarbledLine())
	default:
		d.add(m[2])
	}
}

func (p *kifParser) errGarbledLine() error { return p.errEncoding(fmt.Sprint("line ", p.line)) }

func (p *kifParser) finish() {
	switch {
	case p.isKI2 && p.next == 0:
		p.draft.fail(game.Refuse("ki2", "the moves are in KI2 format, which is not read: save the game as KIF or CSA"))
	case p.part == inHeader && p.handicap == "" && p.rows == 0 && (p.draft == nil || p.draft.err == nil):
		return // names alone are no game
	}
	p.applyStart()
	p.endGame()
	p.kifGame = kifGame{}
}
