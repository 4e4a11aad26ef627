package puzzle

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tabletope/tabletope/game"
)

// MaxFileBytes is the limit of a file of puzzles, which holds some 50,000.
const MaxFileBytes = 16 << 20

// Write writes puzzles as a JSON list, one a line.
func Write(w io.Writer, puzzles []Puzzle) error {
	text := []byte("[")
	for i, p := range puzzles {
		line, err := json.Marshal(p)
		if err != nil {
			return err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(text, '\n'), line...)
	}
	_, err := w.Write(append(text, "\n]\n"...))
	return err
}

// Read reads a JSON list of puzzles, and checks only its form.
func Read(r io.Reader) ([]Puzzle, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > MaxFileBytes {
		return nil, game.Refuse("too_large", "a file of puzzles may be at most %d MiB", MaxFileBytes>>20)
	}
	var entries []json.RawMessage
	err = json.Unmarshal(text, &entries)
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(text[:max(fault.Offset-1, 0)], []byte("\n"))
		return nil, game.Refuse("bad_json", "line %d is not valid JSON: %v", line, err)
	}
	if len(entries) == 0 {
		return nil, game.Refuse("bad_puzzle", "it should be a JSON list of one or more puzzles")
	}
	var puzzles []Puzzle
	for i, entry := range entries {
		var p Puzzle
		err := json.Unmarshal(entry, &p)
		if refusal, ok := errors.AsType[*game.Refusal](err); ok {
			return nil, game.Refuse(refusal.Code, "puzzle %d: %s", i+1, refusal.Message)
		}
		if err != nil || p.Record.Game == "" {
			return nil, game.Refuse("bad_puzzle", `puzzle %d needs an "id" in quotes, a whole "grade", a "record" and a list as its "solution"`, i+1)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}
