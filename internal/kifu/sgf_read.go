package kifu

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/baduk"
	"github.com/tabletope/tabletope/surface"
)

// play puts every move before the rules.
func (g *sgfGame) play() (Game, error) {
	if g.err != nil {
		return Game{}, g.err
	}
	if number := g.facts["GM"]; number != "" && number != "1" && number != sgfGomoku {
		return Game{}, game.Refuse("unknown_game", "%v is a game other than Go, which is GM[1], or gomoku, GM[4]", property{name: "GM", value: number})
	}
	read := Game{Format: SGF}
	if g.nameNote != "" {
		read.note("%s", g.nameNote)
	}
	if g.facts["GM"] == sgfGomoku {
		return g.playGomoku(read)
	}
	board, err := g.newBoard(strings.ToLower(cmp.Or(g.facts[sgfSurface], surface.Plane)))
	if err != nil {
		return Game{}, err
	}
	komi, err := g.komi(&read)
	if err != nil {
		return Game{}, err
	}
	start, placed, err := g.start(board, &read)
	if err != nil {
		return Game{}, err
	}
	s := script{board: board, toMove: start.ToMove()}
	for i := placed; i < len(g.moves); i++ {
		if err := s.follow(i, g.moves[i]); err != nil {
			return Game{}, g.refuse(i, len(s.steps), err)
		}
	}
	result := g.result()
	options := game.Options{"surface": board.Surface(), "size": board.Size(), "komi": komi, "scoring": cmp.Or(g.facts[sgfScoring], s.scoring(result))}
	if text := start.String(); text != ";;b" {
		options["start"] = text
	}
	p, err := baduk.Definition().New(options, 0)
	if err != nil {
		return Game{}, err
	}
	for i, step := range s.steps {
		if err := p.Apply(step.action); err != nil {
			return Game{}, g.refuse(step.move, i, err)
		}
	}
	read.Record = p.Record()
	read.Record.Meta = g.meta()
	g.conclude(&read, p, s, result)
	return read, nil
}

// refuse takes the index of a move of the file, and that of its action.
func (g *sgfGame) refuse(move, action int, err error) error {
	refusal := *game.AsRefusal(err)
	refusal.Index = &action
	return &MoveError{Number: strconv.Itoa(move + 1), Written: g.moves[move].String(), Refusal: &refusal}
}

// conclude ends a game that the rules leave unfinished, and notes where the record differs from the file.
func (g *sgfGame) conclude(read *Game, p *game.Playthrough, s script, result closing) {
	if s.outOfTurn > 0 {
		read.note("one side plays twice running at move %d, so a pass is put in there, and wherever else it does", s.outOfTurn)
	}
	if s.resumed > 0 {
		read.note("play goes on after two passes at move %d, so the game has agreed scoring and is resumed there", s.resumed)
	}
	if g.edit.name != "" {
		read.note("the changes to the board after the last move, from %v on line %d, are left out", g.edit, g.edit.line)
	}
	switch counted := p.Turn().Result; {
	case counted == nil:
		read.end(result, game.NoSeat)
	case (result.reason != "" || result.claim != "" && result.winner != game.NoSeat) && result.winner != counted.Winner:
		read.note("the file's result is %.40q, and ours is %q: we count by area, and take no stone for dead unless it is marked",
			g.facts["RE"], sgfResult(p))
	}
}

// script turns the moves of SGF, which either side may make at any time, into actions that the seats take in turn.
type script struct {
	board  *baduk.Board
	steps  []step
	toMove baduk.Stone
	passes int
	// outOfTurn and resumed are the numbers of the first moves that needed actions put before them, or 0.
	outOfTurn, resumed int
}

// step is an action, and the index of the move that it stands for.
type step struct {
	action string
	move   int
}

func (s *script) stopped() bool { return s.passes >= 2 }

func (s *script) add(i int, action string) {
	s.steps, s.toMove = append(s.steps, step{action, i}), s.toMove.Other()
	switch {
	case action == baduk.PassAction:
		s.passes++
	case action == baduk.ResumeAction || !s.stopped():
		s.passes = 0
	}
}

func (s *script) follow(i int, move property) error {
	if move.name == sgfAction {
		s.add(i, move.value)
		return nil
	}
	mover := sgfStones[move.name]
	if mover != s.toMove && !s.stopped() {
		s.outOfTurn = cmp.Or(s.outOfTurn, i+1)
		s.add(i, baduk.PassAction)
	}
	if isPass(s.board, move) {
		if !s.stopped() { // some rules ask for a third
			s.add(i, baduk.PassAction)
		}
		return nil
	}
	x, y, err := sgfPoint(s.board, move.value)
	if err != nil {
		return err
	}
	if s.stopped() {
		if s.resumed = cmp.Or(s.resumed, i+1); mover == s.toMove {
			s.add(i, baduk.DeadAction) // to resume takes a turn, so the other side must do it
		}
		s.add(i, baduk.ResumeAction)
	}
	s.add(i, s.board.Name(s.board.Grid().At(x, y)))
	return nil
}

// scoring is agreed if two passes did not end the game: play went on, or somebody then resigned or ran out of time.
func (s *script) scoring(result closing) string {
	if s.resumed > 0 || s.stopped() && result.reason != "" && result.reason != game.Agreement {
		return baduk.ScoreAgreed
	}
	return baduk.ScoreBoard
}
