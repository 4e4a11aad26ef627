package arena

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/tabletope/tabletope/game"
)

const (
	journalFormat = "tabletope-arena/1"
	// maxJournalLine holds a record, and a fault's standard error.
	maxJournalLine = game.MaxRecordBytes + 1<<20
)

// Heading is the first line of a journal.
type Heading struct {
	Format string `json:"format"`
	Seed   uint64 `json:"seed"`
	// Terms name all else on which the games depend.
	Terms map[string]string `json:"terms"`
	// Save is the file to which the run also writes its games, if any.
	Save string `json:"save,omitempty"`
}

// entry is each later line.
type entry struct {
	Number int         `json:"number"`
	Record game.Record `json:"record"`
	Fault  *Fault      `json:"fault,omitempty"`
}

// Journal is a file that takes each game as it ends, so that a run can go on after any interruption.
type Journal struct {
	// Heading is zero until the journal has a game, or has been given one by [Journal.Adopt].
	Heading Heading

	file *os.File
	// lines says where the game with each number is. It has only those of earlier runs.
	lines map[int]span

	end int64 // of the last whole line of those runs

	mu    sync.Mutex
	begun bool // whether this run has written
}

type span struct{ offset, length int64 }

// OpenJournal creates the file if there is none. It changes nothing in one that is no journal.
func OpenJournal(name string) (*Journal, error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, err
	}
	j := &Journal{file: file, lines: map[int]span{}}
	if err := j.index(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s %w", name, err), file.Close())
	}
	return j, nil
}

// index passes over a last line with no end, which an interruption has torn.
func (j *Journal) index() error {
	lines := bufio.NewScanner(j.file)
	lines.Buffer(nil, maxJournalLine)
	lines.Split(splitAfterLines)
	for number := 1; lines.Scan(); number++ {
		line, whole := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff"))), bytes.HasSuffix(lines.Bytes(), []byte("\n"))
		var found struct{ Number *int }
		switch {
		case len(line) == 0:
		case j.Heading.Format == "":
			if json.Unmarshal(line, &j.Heading) != nil || j.Heading.Format != journalFormat {
				return errors.New("is not a journal of the arena; choose a new file")
			}
		case !whole:
		case json.Unmarshal(line, &found) != nil || found.Number == nil:
			return fmt.Errorf("is damaged: remove its line %d, and that game is played again", number)
		default:
			j.lines[*found.Number] = span{j.end + int64(bytes.Index(lines.Bytes(), line)), int64(len(line))}
		}
		if whole {
			j.end += int64(len(lines.Bytes()))
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("cannot be read as a journal: %w", err)
	}
	if len(j.lines) == 0 {
		j.Heading, j.end = Heading{}, 0
	}
	return nil
}

func splitAfterLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexByte(data, '\n'); i >= 0 {
		return i + 1, data[:i+1], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

// Games returns how many the journal held when it was opened.
func (j *Journal) Games() int { return len(j.lines) }

// Adopt gives a new journal its heading, and refuses an old one whose games were played on other terms.
func (j *Journal) Adopt(h Heading) error {
	if j.Games() == 0 {
		h.Format = journalFormat
		j.Heading = h
		return nil
	}
	differs := func(name string, was, is any) error {
		return fmt.Errorf("%s holds games whose %s is %q, not %q; repeat that run's command, or choose a new file",
			j.file.Name(), name, fmt.Sprint(was), fmt.Sprint(is))
	}
	if j.Heading.Seed != h.Seed {
		return differs("seed", j.Heading.Seed, h.Seed)
	}
	for _, name := range slices.Sorted(maps.Keys(h.Terms)) {
		if was := j.Heading.Terms[name]; was != h.Terms[name] {
			return differs(name, was, h.Terms[name])
		}
	}
	return nil
}

// recall returns a fixture's game if an earlier run played it. The rules judge it again.
func (j *Journal) recall(rules Rules, fixture Fixture) (*Game, error) {
	at, found := j.lines[fixture.Number]
	if !found {
		return nil, nil
	}
	var kept entry
	var replayed *game.Playthrough
	err := json.NewDecoder(io.NewSectionReader(j.file, at.offset, at.length)).Decode(&kept)
	if err == nil {
		replayed, err = game.Catalogue{rules.Definition}.Replay(kept.Record)
	}
	if err == nil && (replayed.Turn().Result == nil || kept.Record.Seed != fixture.Seed || !kept.seatsAgree(len(replayed.Seats()))) {
		err = errors.New("it is not a finished game of this run")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: remove the line with number %d, and that game is played again: %w", j.file.Name(), fixture.Number, err)
	}
	r := referee{rules: rules, game: replayed, fault: kept.Fault}
	return r.finished(fixture, kept.Record.Meta), nil
}

func (e entry) seatsAgree(seats int) bool {
	return e.Record.Meta != nil && len(e.Record.Meta.Names) == seats && (e.Fault == nil ||
		e.Fault.Seat >= 0 && int(e.Fault.Seat) < seats && slices.Contains([]FaultKind{Crash, Timeout, Refused}, e.Fault.Kind))
}

func (j *Journal) keep(played *Game) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	var text bytes.Buffer
	lines := json.NewEncoder(&text)
	if !j.begun {
		if err := os.Truncate(j.file.Name(), j.end); err != nil {
			return err
		}
		if j.begun = true; j.end == 0 {
			_ = lines.Encode(j.Heading) // text and a number, into memory
		}
	}
	if err := lines.Encode(entry{played.Number, played.Record, played.Fault}); err != nil {
		return err
	}
	_, err := j.file.Write(text.Bytes())
	return err
}

// Close closes the file.
func (j *Journal) Close() error { return errors.Join(j.file.Sync(), j.file.Close()) }
