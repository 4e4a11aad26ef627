package outside

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
)

// wire is the part of a [child.Process] that carries a protocol.
type wire interface {
	Send(ctx context.Context, text []byte) error
	Receive(ctx context.Context) ([]byte, error)
}

// conversation is what all the protocols share: commands out, and lines back.
type conversation struct{ wire wire }

func (c conversation) say(ctx context.Context, commands ...string) error {
	return c.wire.Send(ctx, []byte(strings.Join(commands, "\n")+"\n"))
}

// ask sends commands, and gives hear each line, trimmed, until it has heard enough.
func (c conversation) ask(ctx context.Context, hear func(line string) (enough bool), commands ...string) error {
	if err := c.say(ctx, commands...); err != nil {
		return err
	}
	for {
		line, err := c.wire.Receive(ctx)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, child.ErrLongLine):
			return badAnswer("%v", err)
		case err != nil:
			return fmt.Errorf("%w before it answered %.40q", err, commands[len(commands)-1])
		case hear(strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff"))):
			return nil
		}
	}
}

func badAnswer(format string, args ...any) error { return game.Refuse("bad_answer", format, args...) }

func errSurface(name string) error { return fmt.Errorf("it plays only on the plane, not on %s", name) }
