package gomocup

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tabletope/tabletope/games/gomoku"
	engine "github.com/tabletope/tabletope/internal/ai/gomoku"
	"github.com/tabletope/tabletope/surface"
)

const (
	// hurried is the most thought given to a move once END has been read.
	hurried = 50 * time.Millisecond
	// tableShare is the fraction of max_memory that the transposition table may take.
	tableShare = 8
)

var errNotStarted = errors.New("there is no board yet: send START and its size")

// brain is the protocol's word for an engine: the state that commands change.
type brain struct {
	version string
	clock   clock
	rule    int64
	memory  int64
	player  *engine.Player
	stones  engine.Setup // its Board is nil until START
	listing *listing     // not nil between BOARD and DONE
}

// listing is a BOARD command still being read. Its first fault waits for DONE,
// so that the whole command gets one reply.
type listing struct {
	stones engine.Setup
	fault  error
}

// answer carries out a command and returns the reply, or "" if there is none.
// Once ctx has ended it still answers, but with little thought.
func (b *brain) answer(ctx context.Context, c command) string {
	reply, err := b.obey(ctx, c)
	if err != nil {
		return "ERROR " + err.Error()
	}
	return reply
}

func (b *brain) obey(ctx context.Context, c command) (string, error) {
	switch {
	case c.word == "INFO":
		b.info(c.rest)
		return "", nil
	case b.listing != nil && c.word != "DONE":
		if b.listing.fault == nil {
			b.listing.fault = b.listing.add(c)
		}
		return "", nil
	case c.tooLong:
		return "", errTooLong
	}
	switch c.word {
	case "ABOUT":
		return fmt.Sprintf(`name="Tabletope", version=%q`, b.version), nil
	case "START":
		return "OK", b.start(c.rest)
	case "RESTART":
		return "OK", b.newGame(b.stones.Board)
	case "TAKEBACK":
		return "OK", b.takeBack(c.rest)
	case "BEGIN":
		if len(b.stones.Own)+len(b.stones.Other) > 0 {
			return "", errors.New("BEGIN needs an empty board: send RESTART first")
		}
		return b.move(ctx, b.stones)
	case "TURN":
		return b.turn(ctx, c.rest)
	case "BOARD":
		b.listing = &listing{stones: engine.Setup{Board: b.stones.Board}}
		return "", nil
	case "DONE":
		return b.done(ctx)
	}
	return fmt.Sprintf("UNKNOWN command %.40q", c.word), nil
}

// info ignores whatever it cannot read, since INFO is never answered.
func (b *brain) info(text string) {
	key, digits := firstWord(strings.ToLower(text))
	value, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return
	}
	switch key {
	case "rule":
		b.rule = value
	case "max_memory":
		b.memory = value
	default:
		b.clock.set(key, value)
	}
}

func (b *brain) start(text string) error {
	size, err := numbers(text, "a size")
	if err != nil {
		return err
	}
	board, err := gomoku.NewBoard(surface.Plane, size[0])
	if err != nil {
		return err
	}
	return b.newGame(board)
}

func (b *brain) newGame(board *gomoku.Board) error {
	if board == nil {
		return errNotStarted
	}
	b.stones = engine.Setup{Board: board}
	b.player = engine.New(engine.Levels, rand.Uint64()) // so that no winning line can be replayed
	b.clock.restart()
	return nil
}

func (b *brain) takeBack(text string) error {
	c, _, err := readPoint(b.stones.Board, text, "x,y")
	if err != nil {
		return err
	}
	if !taken(b.stones, c) {
		return fmt.Errorf("there is no stone at %s", pointText(b.stones.Board, c))
	}
	there := func(stone surface.Cell) bool { return stone == c }
	b.stones.Own, b.stones.Other = slices.DeleteFunc(b.stones.Own, there), slices.DeleteFunc(b.stones.Other, there)
	return nil
}

func (b *brain) turn(ctx context.Context, text string) (string, error) {
	c, _, err := readEmptyPoint(b.stones, text, "x,y")
	if err != nil {
		return "", err
	}
	if b.stones.Over() {
		return "", errors.New("the game is already over")
	}
	next := b.stones
	next.Other = append(next.Other, c)
	return b.move(ctx, next)
}

func (l *listing) add(c command) error {
	if c.tooLong {
		return errTooLong
	}
	point, more, err := readEmptyPoint(l.stones, strings.TrimSpace(c.word+" "+c.rest), "x,y,f")
	switch {
	case err != nil:
		return err
	case more[0] == 1:
		l.stones.Own = append(l.stones.Own, point)
	case more[0] == 2:
		l.stones.Other = append(l.stones.Other, point)
	default:
		return fmt.Errorf("a stone is 1 (the engine's) or 2 (the opponent's), not %d", more[0])
	}
	return nil
}

func (b *brain) done(ctx context.Context) (string, error) {
	l := b.listing
	b.listing = nil
	switch {
	case l == nil:
		return "", errors.New("DONE must follow BOARD")
	case l.fault != nil:
		return "", l.fault
	}
	return b.move(ctx, l.stones)
}

// move takes stones as the position, and plays in it unless the game is over.
func (b *brain) move(ctx context.Context, stones engine.Setup) (string, error) {
	switch {
	case stones.Board == nil:
		return "", errNotStarted
	case b.rule != 0:
		return "", fmt.Errorf("rule %d is not supported: only rule 0, where five or more in a row win", b.rule)
	}
	b.stones = stones
	c, err := b.think(ctx)
	if err != nil {
		return "", err
	}
	b.stones.Own = append(b.stones.Own, c)
	return pointText(stones.Board, c), nil
}

func (b *brain) think(ctx context.Context) (surface.Cell, error) {
	began, limits := time.Now(), b.clock.limits()
	defer func() { b.clock.spend(time.Since(began)) }()
	if b.memory > 0 {
		b.player.LimitTable(b.memory / tableShare)
	}
	c, err := b.player.Move(ctx, b.stones, limits)
	if !errors.Is(err, context.Canceled) {
		return c, err
	}
	// A script that ends with END has it read at once, and still wants its moves.
	if limits.Time == 0 || limits.Time > hurried {
		limits.Time = hurried
	}
	return b.player.Move(context.WithoutCancel(ctx), b.stones, limits)
}
