package roster

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/entrant"
	"github.com/tabletope/tabletope/internal/outside"
)

// engineTime is an engine's time for a move if nothing else limits it.
const engineTime = 100 * time.Millisecond

// language is how a game is put to outside engines.
type language struct {
	protocol string
	position func(view any) (outside.Position, error)
	// action is needed only if the protocol's moves are not the game's actions.
	action func(view any, move string) (string, error)
}

func (r *Roster) engine(command child.Command, t terms) (entrant.Entrant, error) {
	if t.protocol != r.language.protocol {
		return entrant.Entrant{}, fmt.Errorf("%s is played over %s, not %s", r.definition.Name, cmp.Or(r.language.protocol, jsonLines), t.protocol)
	}
	limits := cmp.Or(t.limits, r.settings.limits(), outside.Limits{Time: engineTime})
	if t.protocol == outside.GTP {
		limits = cmp.Or(t.limits, outside.Limits{Clock: r.settings.Clock})
		if err := outside.CheckGTP(limits, t.threads); err != nil {
			return entrant.Entrant{}, err
		}
	}
	program := outside.Program{
		Command: command, Protocol: t.protocol, Options: t.options, Threads: t.threads,
		Timeout: r.settings.Timeout, Startup: r.settings.Startup, Echo: r.settings.Echo,
	}
	return entrant.Entrant{
		Program: command[0],
		Identify: func(ctx context.Context, view any) (outside.Identity, error) {
			at, err := r.language.position(view)
			if err != nil {
				return outside.Identity{}, err
			}
			return program.Identify(ctx, at)
		},
		Sit: func(entrant.Seating) (entrant.Sitter, error) {
			engine, err := program.Launch()
			if err != nil {
				return entrant.Sitter{}, err
			}
			think := func(ctx context.Context, view any, now outside.Limits) (string, error) {
				return r.language.ask(ctx, engine, view, now)
			}
			return entrant.Sitter{
				Player: &limited{think: think, limits: limits},
				Leave:  func(ctx context.Context, result *game.Result) []byte { return engine.Quit(ctx, result != nil) },
			}, nil
		},
	}, nil
}

func (l language) ask(ctx context.Context, engine *outside.Engine, view any, limits outside.Limits) (string, error) {
	at, err := l.position(view)
	if err != nil {
		return "", err
	}
	move, err := engine.Move(ctx, at, limits)
	switch {
	case err != nil:
		return "", err
	case move == outside.Resign:
		return "", entrant.ErrResigned
	case l.action != nil:
		return l.action(view, move)
	}
	return move, nil
}
