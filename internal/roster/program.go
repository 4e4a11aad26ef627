package roster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/child"
	"github.com/tabletope/tabletope/internal/entrant"
	"github.com/tabletope/tabletope/internal/outside"
	"github.com/tabletope/tabletope/internal/protocol/jsonlines"
	"github.com/tabletope/tabletope/players"
)

func (r *Roster) program(command child.Command, limits outside.Limits) entrant.Entrant {
	limits = cmp.Or(limits, outside.Limits{Clock: r.settings.Clock})
	program := jsonlines.Program{
		Command: command, Dialect: r.dialect,
		Timeout: r.settings.Timeout + max(limits.Time, limits.Clock.Main), Startup: r.settings.Startup, Echo: r.settings.Echo,
	}
	return entrant.Entrant{Program: command[0], Sit: func(at entrant.Seating) (entrant.Sitter, error) {
		start := jsonlines.Start{Game: r.definition.Name, Options: at.Options, Seat: at.Seat, Seed: programSeed(at)}
		if r.shownSeat != nil {
			start.Seat = r.shownSeat(at.Seat)
		}
		bot, err := program.Launch(start)
		if err != nil {
			return entrant.Sitter{}, err
		}
		player := players.Orient(checked{bot, r.check})
		if limits != (outside.Limits{}) {
			player = limit(player, limits, 0)
		}
		return entrant.Sitter{
			Player: player,
			Leave:  func(ctx context.Context, result *game.Result) []byte { return bot.Leave(ctx, at.Seat, result) },
		}, nil
	}}
}

// programSeed is a hash, because SplitMix64 can be run backwards: a seat's own
// seed would give away the game's, and with it every level's hidden choices.
func programSeed(at entrant.Seating) uint64 {
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %d", at.Seed, at.Seat))
	return binary.BigEndian.Uint64(digest[:]) & game.MaxSeed
}

// checked refuses an action before it is turned back to the seat's own side,
// so that the message names the squares as the program knows them.
type checked struct {
	player game.Player
	check  func(view any, action string) error
}

func (c checked) Act(ctx context.Context, view any, limits game.Limits) (string, error) {
	action, err := c.player.Act(ctx, view, limits)
	if err != nil || c.check == nil {
		return action, err
	}
	if err := c.check(view, action); err != nil {
		return "", entrant.Refused(action, err)
	}
	return action, nil
}
