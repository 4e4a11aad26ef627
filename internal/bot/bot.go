// Package bot plays one game at an online table, as a guest like any other. It
// dials out, so the server runs nobody's code.
package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/client"
	"github.com/tabletope/tabletope/internal/entrant"
)

// leaveTime bounds the attempt to resign, so that Ctrl-C is not kept waiting.
const leaveTime = 3 * time.Second

// Bot is a guest and whoever chooses its actions.
type Bot struct {
	// Guest's patience is also how long a broken socket is dialled again.
	Guest   *client.Client
	Entrant entrant.Entrant
	// DecodeView turns a snapshot's view back into the game's own type.
	DecodeView func(json.RawMessage) (any, error)
	// Notify is told what a person who waits would want to know, from any goroutine.
	Notify func(news string)
}

// Play plays at a table where the guest is seated, and returns the snapshot in
// which it is finished or closed. After an error, which includes the end of
// ctx, it has tried to resign or to close the table, so that nobody waits.
func (b *Bot) Play(ctx context.Context, seated *client.Snapshot) (*client.Snapshot, error) {
	s := &sitting{Bot: b, now: seated}
	err := s.play(ctx)
	if err != nil {
		s.giveUp(ctx)
	}
	if s.sitter != nil {
		s.sitter.Leave(ctx, s.now.Result)
	}
	return s.now, err
}

// sitting is the state of one game.
type sitting struct {
	*Bot
	now    *client.Snapshot
	sitter *entrant.Sitter // nil until play starts
	chosen *choice
}

// choice outlives a pause, so that the player is asked once a turn.
type choice struct {
	turn   int
	action string
}

func (s *sitting) play(ctx context.Context) error {
	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	w := &watcher{guest: s.Guest, match: s.now.ID, notify: s.Notify, latest: make(chan *client.Snapshot, 1)}
	watching.Go(func() { stop(w.run(ctx)) })

	for s.now.Phase != api.Finished && s.now.Phase != api.Closed {
		answer, err := s.respond(ctx)
		if answer == nil && (err == nil || overtaken(err)) {
			select {
			case answer = <-w.latest:
			case <-ctx.Done():
			}
		}
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case answer == nil:
			return err
		case answer.Revision >= s.now.Revision:
			s.now = answer
		}
	}
	return nil
}

// overtaken reports whether a command was refused only because the table had
// changed, in which case a newer snapshot is on its way.
func overtaken(err error) bool {
	return slices.Contains([]string{"stale_revision", "paused", "not_your_turn", "game_over", "table_closed", "no_offer", "opponent_away"}, client.Code(err))
}

// respond gives the command that the table waits for, if any, and returns its answer.
func (s *sitting) respond(ctx context.Context) (*client.Snapshot, error) {
	if s.now.Phase != api.Playing {
		return nil, nil
	}
	if s.sitter == nil {
		s.Notify("Playing against " + s.opponents() + ".") // before a program can say anything
		// The game's seed is sealed or says nothing, so any will do.
		sitter, err := s.Entrant.Sit(entrant.Seating{Options: s.now.Options, Seat: s.now.Seat, Seed: rand.Uint64N(game.MaxSeed + 1)})
		if err != nil {
			return nil, err
		}
		s.sitter = &sitter
	}
	if slices.Contains(s.now.ToMove, s.now.Seat) {
		return s.act(ctx)
	}
	if offer := s.now.Offer; offer != nil && offer.By != s.now.Seat {
		decline := map[string]string{api.Undo: api.DeclineUndo, api.Draw: api.DeclineDraw}[offer.Type]
		return s.Guest.Command(ctx, s.now.ID, s.now.Command(decline, ""))
	}
	return nil, nil
}

func (s *sitting) opponents() string {
	var names []string
	for seat, player := range s.now.Players {
		if game.Seat(seat) != s.now.Seat {
			names = append(names, player.Name)
		}
	}
	return strings.Join(names, ", ")
}

// act relies on the client, which sends a command again under the same id until it is answered.
func (s *sitting) act(ctx context.Context) (*client.Snapshot, error) {
	if s.chosen == nil || s.chosen.turn != s.now.Turn {
		view, err := s.DecodeView(s.now.View)
		if err != nil {
			return nil, err
		}
		action, err := s.sitter.Act(ctx, view, game.Limits{Time: s.timeLeft()})
		if err != nil {
			return nil, fmt.Errorf("%s gives up: %w", s.Entrant.Name, err)
		}
		s.chosen = &choice{s.now.Turn, action}
	}
	answer, err := s.Guest.Command(ctx, s.now.ID, s.now.Command(api.Act, s.chosen.action))
	if failure, ok := errors.AsType[*client.Error](err); ok && failure.Status == http.StatusUnprocessableEntity {
		return nil, fmt.Errorf("%s gives up: %w", s.Entrant.Name, entrant.Refused(s.chosen.action, err))
	}
	return answer, err
}

// timeLeft is 0 at a table without clocks.
func (s *sitting) timeLeft() time.Duration {
	if clock := s.now.Clock; clock != nil && int(s.now.Seat) < len(clock.RemainingMs) {
		return time.Duration(max(clock.RemainingMs[s.now.Seat], 1)) * time.Millisecond
	}
	return 0
}

// giveUp drops its errors, since the server deals with an absent player in time.
func (s *sitting) giveUp(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaveTime)
	defer cancel()
	for ctx.Err() == nil {
		now, err := s.Guest.Match(ctx, s.now.ID)
		if err != nil || now.Round != s.now.Round || now.Phase == api.Finished || now.Phase == api.Closed {
			return
		}
		kind := api.Resign
		if now.Phase == api.Waiting {
			kind = api.Close
		}
		_, err = s.Guest.Command(ctx, now.ID, now.Command(kind, ""))
		if code := client.Code(err); code != "stale_revision" && code != "already_started" {
			return
		}
	}
}
