// Package kifu reads and writes the files in which games are kept: records,
// PGN, KIF, CSA and SGF. A parser only finds what a file says; the rules judge every move.
//
// The parsers are our own: Go's PGN libraries play the moves on their own
// 8 by 8 board as they read, and no well-kept one was found for KIF or CSA. SGF is
// read as a stream with no tree, so that neither its length nor its depth costs memory.
//
// To add a format, give it a [signature], a list of [charsets] and a [parser].
package kifu

import (
	"io"
	"iter"

	"golang.org/x/text/encoding"

	"github.com/tabletope/tabletope/game"
)

// Format is a kind of file.
type Format string

// The formats that are read. All but CSA are also written.
const (
	Records Format = "record"
	PGN     Format = "pgn"
	KIF     Format = "kif"
	CSA     Format = "csa"
	SGF     Format = "sgf"
)

// Source is what is known of a file besides its bytes.
type Source struct {
	// Name may be empty. Its extension tells the format only if the content does not.
	Name string
	// Encoding is detected if nil, or for SGF is the one declared. A byte order mark outranks it.
	Encoding encoding.Encoding
}

// Game is one game of a file.
type Game struct {
	Record game.Record
	Format Format
	// CutShort is set if the file plays on after the rules have ended the game.
	CutShort bool
	// Notes tell the user what the file says and the record does not.
	Notes []string
}

// MoveError is the refusal of a move of a PGN, KIF, CSA or SGF file.
type MoveError struct {
	// Number is the move's as that format counts, such as "12...", and Written is its text.
	Number, Written string
	Refusal         *game.Refusal
}

func (e *MoveError) Error() string {
	return "move " + e.Number + " " + e.Written + ": " + e.Refusal.Message
}
func (e *MoveError) Unwrap() error { return e.Refusal }

// Entry is a game that has been found in a file, but not yet played through.
type Entry struct {
	// Meta is nil if the file names no player and no day.
	Meta *game.Meta
	Load func() (Game, error)
}

// Read yields the games in a file, holding one at a time. A bad game yields an
// error and costs none of the others. A file with no game yields one too.
// Reading stops at a failure of r, and at a record longer than [game.MaxRecordBytes].
func Read(r io.Reader, source Source) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		for entry := range List(r, source) {
			if !yield(entry.Load()) {
				return
			}
		}
	}
}

// List is [Read] for a caller that wants only some of the games.
func List(r io.Reader, source Source) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		switch text, err := open(r, source); {
		case err != nil:
			yield(failed(err))
		case text.format == Records:
			listRecords(text, yield)
		default:
			scan(text, yield)
		}
	}
}

func listRecords(r io.Reader, yield func(Entry) bool) {
	for record, err := range game.ReadRecords(r) {
		if !yield(Entry{Meta: record.Meta, Load: func() (Game, error) { return Game{Record: record, Format: Records}, err }}) {
			return
		}
	}
}

func failed(err error) Entry {
	return Entry{Load: func() (Game, error) { return Game{}, err }}
}
