package kifu

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// scanner hands a parser the lines of a file, and passes on the games that it finds.
type scanner struct {
	text
	line int
	// draft is the game being read, or nil between games.
	draft   *draft
	yield   func(Entry) bool
	found   bool
	stopped bool
}

// parser takes a file's lines in turn, without the spaces round them.
type parser interface {
	read(line string)
	// finish completes the game being read, if there is one.
	finish()
}

func scan(t text, yield func(Entry) bool) {
	s, read := &scanner{text: t, line: 1, yield: yield}, readLines
	if t.format == SGF {
		read = readSGF
	}
	if err := read(s); err != nil {
		s.emit(failed(err))
	} else if !s.found {
		s.emit(failed(game.Refuse("no_record", "there is no record, PGN, KIF, CSA or SGF here: it is in another format, or its encoding is not %v (see --encoding)", t.encoding)))
	}
}

// readLines returns the failure, if any, of the reader under s.
func readLines(s *scanner) error {
	p := map[Format]parser{PGN: &pgnParser{scanner: s}, KIF: &kifParser{scanner: s}, CSA: &csaParser{scanner: s}}[s.format]
	lines := lineReader{in: bufio.NewReader(s.text)}
	for ; !s.stopped; s.line++ {
		line, cut, err := lines.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		// Files that were joined keep their byte order marks.
		if p.read(strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))); cut {
			s.damaged("is longer than %d MiB", maxLineBytes>>20)
		}
	}
	p.finish()
	return nil
}

func (s *scanner) emit(entry Entry) {
	s.found = true
	s.stopped = s.stopped || !s.yield(entry)
}

// current returns the game being read, which it begins if there is none.
func (s *scanner) current() *draft {
	if s.draft == nil {
		s.draft = &draft{format: s.format}
	}
	return s.draft
}

func (s *scanner) endGame() {
	s.emit(Entry{Meta: s.draft.meta(), Load: s.draft.play})
	s.draft = nil
}

// damaged refuses the game being read for a fault of this line.
func (s *scanner) damaged(format string, args ...any) {
	s.current().fail(game.Refuse("bad_file", "line %d %s", s.line, fmt.Sprintf(format, args...)))
}

func (s *scanner) name(seat game.Seat, name string) { s.nameOn(s.line, seat, name) }

// nameOn keeps a player's name. One that is garbled costs only itself, since the moves may be sound.
func (s *scanner) nameOn(line int, seat game.Seat, name string) {
	if d := s.current(); strings.ContainsRune(name, '\ufffd') {
		d.nameNote = s.errEncoding(fmt.Sprintf("the name on line %d is left out, as it", line)).Error()
	} else {
		d.names[seat] = clip(strings.TrimSpace(name), maxNameRunes)
	}
}
