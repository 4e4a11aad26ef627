package jsonlines

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
)

// exitTime is how long a bot may go on after the end message, to save what it has learned.
const exitTime = 2 * time.Second

// Program is a way to run a bot.
type Program struct {
	Command child.Command
	Dialect Dialect
	// Timeout is the time for each answer, and Startup what the first has besides.
	Timeout, Startup time.Duration
	// Echo, if set, is given each line of the bot's standard error.
	Echo func(line string)
}

// Bot is a running program that plays one game. It must be told to [Bot.Leave].
type Bot struct {
	program  Program
	start    Start
	process  *child.Process
	answered bool
}

// Launch runs the program. The start message waits for the first turn, since
// only a view tells which board was drawn.
func (p Program) Launch(start Start) (*Bot, error) {
	process, err := child.Start(p.Command, p.Echo)
	if err != nil {
		return nil, err
	}
	return &Bot{program: p, start: start, process: process}, nil
}

// Act asks the bot for its action, which nobody has yet checked. A time limit
// below the program's timeout is passed on as advice. After an error, the bot
// can only leave.
func (b *Bot) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	allowed, advised := b.program.Timeout, b.program.Timeout
	if limits.Time > 0 {
		advised = min(advised, limits.Time)
	}
	messages := []any{turnMessage{typeTurn, advised.Milliseconds(), view, b.program.Dialect.choices(view)}}
	if !b.answered {
		board, err := b.program.Dialect.Board(view)
		if err != nil {
			return "", err
		}
		messages = []any{startMessage{typeStart, Version, b.start, board.table()}, messages[0]}
		allowed += b.program.Startup
	}
	question, err := encodeLines(messages...)
	if err != nil {
		return "", err
	}
	timed, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	line, err := b.ask(timed, question)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return "", &timeoutError{allowed, b.answered}
	case errors.Is(err, child.ErrLongLine):
		return "", game.Refuse("bad_answer", "%v", err)
	case err != nil:
		return "", fmt.Errorf("%w before it answered", err)
	}
	b.answered = true
	return parseAnswer(line)
}

// ask returns the next line that is not blank.
func (b *Bot) ask(ctx context.Context, question []byte) (line []byte, err error) {
	for err = b.process.Send(ctx, question); err == nil && len(bytes.TrimSpace(line)) == 0; {
		line, err = b.process.Receive(ctx)
	}
	return line, err
}

// Leave ends the program, and returns the end of its standard error. Given the
// result for a seat, it first tells the bot and lets it exit by itself.
func (b *Bot) Leave(ctx context.Context, seat game.Seat, result *game.Result) (stderr []byte) {
	ctx, cancel := context.WithTimeout(ctx, exitTime)
	defer cancel()
	if result == nil || !b.answered {
		cancel()
		return b.process.Stop(ctx)
	}
	end := endMessage{Type: typeEnd, Outcome: "loss", Reason: result.Reason}
	switch result.Winner {
	case seat:
		end.Outcome = "win"
	case game.NoSeat:
		end.Outcome = "draw"
	}
	if farewell, err := encodeLines(end); err == nil {
		_ = b.process.Send(ctx, farewell) // the game is over, whether it listens or not
	}
	return b.process.Stop(ctx)
}

type timeoutError struct {
	allowed        time.Duration
	answeredBefore bool
}

func (e *timeoutError) Error() string {
	if e.answeredBefore {
		return fmt.Sprintf("it gave no answer in %v", e.allowed)
	}
	return fmt.Sprintf("it gave no answer in %v; end each answer with a newline, and flush standard output", e.allowed)
}

func (e *timeoutError) Unwrap() error { return context.DeadlineExceeded }
