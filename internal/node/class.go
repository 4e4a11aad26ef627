package node

import (
	"context"
	"errors"
	"maps"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/classroom"
	"github.com/tabletope/tabletope/internal/match"
	"github.com/tabletope/tabletope/internal/store"
)

const ownClasses = 20

// Class returns the class with a code, as it is now.
func (n *Node) Class(ctx context.Context, code string) (*classroom.Class, error) {
	class, err := n.store.Class(ctx, code, n.Now().Wall)
	if errors.Is(err, store.ErrNotFound) {
		return nil, game.Refuse("no_class", "there is no class %s", code)
	}
	return class, err
}

// Classes lists those that a guest is in.
func (n *Node) Classes(ctx context.Context, guest string) ([]api.ClassSummary, error) {
	states, err := n.store.ClassesOf(ctx, guest, n.Now().Wall, ownClasses)
	own := []api.ClassSummary{}
	for _, state := range states {
		if state.Role(guest) != api.RoleVisitor {
			own = append(own, state.Summary(guest))
		}
	}
	return own, err
}

// OpenClass opens a class with the guest as its teacher. Its errors are as for [Node.Command].
func (n *Node) OpenClass(ctx context.Context, guest Guest, request api.ClassRequest) (api.Class, error) {
	receipt, err := newReceipt(guest, request.ID, request)
	if err != nil {
		return api.Class{}, err
	}
	for {
		state := classroom.State{Code: classroom.NewCode(luck()), Teacher: guest.ID, CreatedAt: n.Now().Wall}
		if err := n.commitClass(ctx, store.ClassCommit{After: state, Receipt: receipt}); err != nil && !errors.Is(err, store.ErrConflict) {
			return api.Class{}, err
		}
		// With no receipt, it was the code that was taken.
		if code, err := n.classOf(ctx, receipt); err != nil {
			return api.Class{}, err
		} else if code != "" {
			return n.viewClass(ctx, code, guest)
		}
	}
}

// CommandClass carries out a guest's command once, and answers with the class
// as it then is. Its errors are as for [Node.Command].
func (n *Node) CommandClass(ctx context.Context, guest Guest, code string, command api.ClassCommand) (api.Class, error) {
	receipt, err := newReceipt(guest, command.ID, []any{code, command})
	if err != nil {
		return api.Class{}, err
	}
	// Pupils who join together take turns, which spares the database their conflicts.
	defer n.cache.release(n.cache.acquire(code))
	for {
		// In this order: a class that a copy of the command has changed comes with its receipt.
		class, err := n.Class(ctx, code)
		if err != nil {
			return api.Class{}, err
		}
		if done, err := n.classOf(ctx, receipt); err != nil {
			return api.Class{}, err
		} else if done != "" {
			return n.viewClass(ctx, code, guest)
		}
		erased, err := n.attemptClass(ctx, class, guest, command, receipt)
		_, busy := errors.AsType[*store.BusyError](err)
		switch {
		case erased:
			class.Closed, class.Pupils, class.Rounds = true, nil, nil
			return class.View(guest.ID), err
		case err != nil && !busy && !errors.Is(err, store.ErrConflict):
			return api.Class{}, err
		}
	}
}

// classOf returns the code of the class that has accepted a command, or "".
func (n *Node) classOf(ctx context.Context, receipt store.Receipt) (string, error) {
	found, err := n.store.ClassReceipt(ctx, receipt.Guest, receipt.Command)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return "", nil
	case err == nil && found.Fingerprint != receipt.Fingerprint:
		return "", errIDReused(receipt)
	}
	return found.Code, err
}

func (n *Node) viewClass(ctx context.Context, code string, guest Guest) (api.Class, error) {
	class, err := n.Class(ctx, code)
	if err != nil {
		return api.Class{}, err
	}
	return class.View(guest.ID), nil
}

// attemptClass takes a command one step on: it stops the games that are in its way, or else commits it.
func (n *Node) attemptClass(ctx context.Context, class *classroom.Class, guest Guest, command api.ClassCommand, receipt store.Receipt) (erased bool, err error) {
	world, err := n.world(ctx)
	if err != nil {
		return false, err
	}
	st, err := class.Command(world, guest.seated(), command)
	if err != nil {
		return false, err
	} else if len(st.Stops) > 0 {
		return false, n.stopGames(ctx, st.Stops)
	}
	c := store.ClassCommit{Version: class.Version, After: st.After, Receipt: receipt}
	if c.Games, err = n.deal(world, &st); err != nil {
		return false, err
	}
	if st.Erased {
		// It is stored as expired first, so that the cleanup finishes what a crash interrupts.
		if _, err := n.store.CommitClass(ctx, c); err != nil {
			return false, err
		}
		defer n.publish(store.Change{Class: class.Code}, nil)
		return true, n.store.DeleteClass(ctx, class.Code)
	}
	return false, n.commitClass(ctx, c)
}

func (n *Node) stopGames(ctx context.Context, stops []classroom.Stop) error {
	for _, stop := range stops {
		st := step{cause: "adjudicate", take: func(m *match.Match, w match.World) (*match.Match, error) {
			return m.Adjudicate(w, stop.Ruling), nil
		}}
		if _, err := n.hold(stop.Match, func(s *slot) error { return n.apply(ctx, s, st) }); err != nil {
			return err
		}
	}
	return nil
}

// deal makes the matches of a step's new games, and has their round spell out its options as they do.
func (n *Node) deal(w match.World, st *classroom.Step) (games []*match.Match, err error) {
	if len(st.Dealt) == 0 {
		return nil, nil
	}
	class := &st.After
	round := &class.Rounds[len(class.Rounds)-1]
	request := api.CreateRequest{Game: round.Game, Options: round.Options, Clock: round.Clock}
	lesson := match.Lesson{Code: class.Code, Level: round.Level}
	err = n.inGame(class.Code, func() error {
		definition, err := n.definitionFor(request)
		if err != nil {
			return err
		}
		for _, board := range st.Dealt {
			var seats [2]match.Guest
			for seat, number := range board.Seats {
				pupil := class.Pupil(number)
				seats[seat] = match.Guest{ID: pupil.Guest, Name: pupil.Name}
			}
			w.Luck = n.config.Luck()
			m, err := match.Deal(w, definition, board.Match, class.Teacher, lesson, seats, request)
			if err != nil {
				return err
			}
			games, round.Options = append(games, m), maps.Clone(m.Options)
		}
		if _, err := n.newTable(games[0], 1, ""); err != nil {
			return err
		}
		_, err = n.config.Computer(round.Game, round.Level, 0) // which refuses a level that the game lacks
		return err
	})
	return games, err
}

func (n *Node) commitClass(ctx context.Context, c store.ClassCommit) error {
	c.ExpiresAt = n.Now().Wall + n.config.ClassRetention.Milliseconds()
	changes, err := n.store.CommitClass(ctx, c)
	if err != nil {
		return err
	}
	for _, change := range changes {
		n.publish(change, nil)
	}
	if len(c.Games) > 0 {
		n.timersDue.raise()
	}
	return nil
}
