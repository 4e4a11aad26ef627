package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/games/chess"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/shogi"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/notation"
	"github.com/tabletope/tabletope/players"
)

const ordersHelp = `At the prompt, type your move, or:
  undo         take back your last move and the reply, if the game allows it
  hint         ask for a good move
  resign       give up the game
  save [FILE]  keep the record in a file, now and after every move
  help         show this
  quit         leave, as do Ctrl-C and Ctrl-D`

const gomokuHelp = `In gomoku, a move is a point: its column and its row, such as c3.

Sides with like arrows are glued, so that the arrows agree: a line that leaves by
one comes back by the other. A diagonal ends at a corner marked *. The last move is
shown as (X), and the rest of a winning line as [X].`

const menHelp = `In chess, a move is written as usual (e4, Nf3, O-O, e8=Q) or by its squares (g1f3).
In shogi it is P-7f, Bx2b+ or 7g7f, and a drop is P*5e. On a closed board ^ and v
show which way a piece faces, and a drop names one: P*5e^.

White's and Sente's men are capitals. Sides with like arrows are glued, and a
diagonal ends at a point marked *.`

// hintNodes is a moment's thought, and gives the same hint on every machine.
const hintNodes = 300_000

// guide says how to type a game's moves: in a few words, and in full.
type guide struct{ example, help string }

func (t *table) guide() guide {
	switch t.game.Definition().Name {
	case minpentai.Name:
		return guide{"a turn such as T4,3 G4,0:E, or: pass", minpentaiHelp}
	case baduk.Name:
		points := t.game.View(game.NoSeat).(baduk.View).Legal
		if len(points) < 2 || points[0] == baduk.AcceptAction || points[0] == baduk.DeadAction {
			return guide{"a point, or: pass, undo", goHelp}
		}
		return guide{"a point such as " + points[(len(points)-1)/2] + ", or: pass, undo", goHelp}
	case tessera.Name:
		return guide{"L, R, F or a run such as F5", tesseraHelp}
	case chess.Name:
		return guide{"a move such as e4, Nf3 or g1f3, or: undo", menHelp}
	case shogi.Name:
		return guide{"a move such as P-7f or 7g7f, or: undo", menHelp}
	}
	return guide{"a point such as c3, or: undo", gomokuHelp}
}

var errQuit = errors.New("quit")

// obey carries out a typed line, and reports whether the game changed.
func (t *table) obey(ctx context.Context, line string) (changed bool, err error) {
	word, rest, _ := strings.Cut(line, " ")
	if strings.EqualFold(word, "save") {
		return false, t.save(strings.Trim(rest, ` "'`))
	}
	switch strings.ToLower(line) {
	case "":
		return false, nil
	case "quit", "exit", "q":
		return false, errQuit
	case "help", "?":
		t.write(ordersHelp + "\n\n" + t.guide().help + "\n")
		return false, nil
	case "hint":
		return false, t.hint(ctx)
	case "undo":
		err = t.undo()
	case "resign":
		err = t.resign()
	default:
		err = t.move(line)
	}
	return err == nil, err
}

func (t *table) move(typed string) error {
	if v, ok := t.game.View(game.NoSeat).(baduk.View); ok {
		typed = completeMarking(v, typed)
	}
	err := notation.Play(t.game, typed)
	if err != nil && game.AsRefusal(err).Code == "bad_action" { // perhaps a mistyped order
		return fmt.Errorf("%w; or type help", err)
	}
	return err
}

// undo returns to the last position in which a person had the move.
func (t *table) undo() error {
	if !t.game.Definition().Policy.Undo {
		return errors.New("this game has no undo")
	}
	record := t.game.Record()
	plies := len(record.Actions)
	if record.Ending == nil {
		plies--
	}
	for ; plies >= 0; plies-- {
		earlier, err := rewind(t.game, plies)
		if err != nil {
			return err
		}
		if t.isPerson(earlier.Turn().Seats[0]) {
			t.game = earlier
			return nil
		}
	}
	return errors.New("there is no move of yours to take back")
}

func (t *table) hint(ctx context.Context) error {
	turn := t.game.Turn()
	if turn.Result != nil {
		return turn.Allows(game.NoSeat)
	}
	name := t.game.Definition().Name
	adviser, err := players.New(name, len(players.Levels(name)), t.seed)
	if err != nil {
		return err
	}
	limits := game.Limits{Nodes: hintNodes}
	if name == baduk.Name {
		limits.Nodes = goHintPlayouts
	}
	action, err := adviser.Act(ctx, t.game.View(turn.Seats[0]), limits)
	if err != nil {
		return err
	}
	t.say("Try %s.", t.written(action))
	return nil
}

func (t *table) resign() error {
	turn := t.game.Turn()
	if turn.Result != nil {
		return turn.Allows(game.NoSeat)
	}
	if t.game.Definition().Name == minpentai.Name {
		return t.game.Apply(minpentai.Resign) // its rules say what follows, even among four
	}
	if len(t.game.Seats()) == 1 {
		return t.game.End(game.Result{Reason: game.Resignation, Winner: game.NoSeat})
	}
	return t.game.End(game.Result{Reason: game.Resignation, Winner: 1 - turn.Seats[0]})
}
