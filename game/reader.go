package game

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxNesting is far above the two levels that a record uses.
const maxNesting = 32

// ReadRecords yields the records in a file, holding one at a time: a single
// record laid out in any way, or many as JSON Lines. A byte order mark, any
// line ends, blank lines and titles make no difference.
//
// A broken record yields a [Refusal] and costs none of the others. A file with
// no record yields one too. Reading stops at a failure of r, and at anything
// longer than [MaxRecordBytes], whose end might never come.
func ReadRecords(r io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		text := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
		s := splitter{in: bufio.NewReader(text), line: 1}
		for found := false; ; found = true {
			record, err := s.nextRecord()
			if errors.Is(err, io.EOF) {
				if !found {
					yield(Record{}, Refuse("no_record", `there is no record here: one begins {"format":%q`, Format))
				}
				return
			}
			if s.isDebris(err) {
				continue
			}
			if !yield(record, err) || s.failed {
				return
			}
		}
	}
}

// splitter cuts a stream into JSON objects. json.Decoder cannot do this job,
// since it has no size limit and does not go on after a syntax error.
type splitter struct {
	in        *bufio.Reader
	line      int
	last      byte
	read      int // bytes since the last object, or in this one
	failed    bool
	hasFormat bool // the last object was meant as a record
	broken    bool // a record was broken, and no line has begun another since
}

// isDebris reports whether err is only more of a record already reported broken.
func (s *splitter) isDebris(err error) bool {
	wasBroken := s.broken
	s.broken = err != nil && !s.failed && (AsRefusal(err).Code == "bad_json" || !s.hasFormat)
	return wasBroken && s.broken
}

// recordOpening matches a brace and a field that only a record has.
var recordOpening = regexp.MustCompile(`^\s*"(format|game|options|seed|actions|meta|ending)"`)

// atRecord reports whether the brace just read opens a record, and not a field's value.
func (s *splitter) atRecord() bool {
	s.unread()
	ahead, _ := s.in.Peek(32) // less at the end of the file
	opens := recordOpening.Match(ahead[1:])
	_, _ = s.in.ReadByte() // the brace, which is in the buffer
	return opens
}

func (s *splitter) nextRecord() (Record, error) {
	if err := s.skipTitles(); err != nil {
		return Record{}, err
	}
	firstLine := s.line
	text, err := s.object()
	if err != nil {
		return Record{}, err
	}
	s.hasFormat = bytes.Contains(text, []byte(`"format"`))
	var record Record
	err = json.Unmarshal(text, &record)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := max(syntax.Offset-1, 0)
		line := firstLine + bytes.Count(text[:at], []byte("\n"))
		// The decoder would name only the first byte of a curly quote or a full-width comma.
		if r, size := utf8.DecodeRune(text[at:]); size > 1 {
			return Record{}, Refuse("bad_json", "line %d is not valid JSON: it has %q, where only ASCII may stand", line, r)
		}
		return Record{}, Refuse("bad_json", "line %d is not valid JSON: %v", line, err)
	}
	return record, err
}

// next returns the next byte, with every kind of line end as one '\n'.
func (s *splitter) next() (byte, error) {
	b, err := s.in.ReadByte()
	if err == nil && b == '\n' && s.last == '\r' {
		s.read++
		b, err = s.in.ReadByte()
	}
	if s.read++; err == nil && s.read > MaxRecordBytes {
		err = Refuse("too_large", "%v; reading stopped on line %d, and the rest of the file was not read", errTooLarge(), s.line)
	}
	if err != nil {
		s.failed = !errors.Is(err, io.EOF)
		return 0, err
	}
	s.last = b
	if b == '\r' || b == '\n' {
		s.line++
		return '\n', nil
	}
	return b, nil
}

// unread puts back a byte that was not a line end.
func (s *splitter) unread() { _ = s.in.UnreadByte() } // cannot fail straight after a read

// skipTitles reads up to the next opening brace. A closing brace on the way is
// no title but what is left of a record, and is reported.
func (s *splitter) skipTitles() error {
	s.read = 0
	for {
		lineStart := s.last == '\n' || s.last == '\r' || s.last == '{'
		b, err := s.next()
		switch {
		case err != nil:
			return err
		case b == '{':
			s.broken = s.broken && !lineStart
			s.unread()
			return nil
		case b == '}':
			return Refuse("bad_json", "line %d has the end of a record, but not its beginning", s.line)
		}
	}
}

// object reads to the brace that closes the object ahead. If that is missing,
// it stops at the next line that begins an object of its own.
func (s *splitter) object() ([]byte, error) {
	var (
		text              []byte
		depth, deepest    int
		inString, escaped bool
		lastMark          byte // the last byte outside a string that is not white space
	)
	firstLine := s.line
	unfinished := Refuse("bad_json", "the record that begins on line %d is cut short", firstLine)
	for s.read = 0; len(text) == 0 || depth > 0; {
		b, err := s.next()
		switch {
		case errors.Is(err, io.EOF):
			return nil, unfinished
		case err != nil:
			return nil, err
		case b == '\n':
			inString, escaped = false, false
		case escaped:
			escaped = false
		case inString:
			inString, escaped = b != '"', b == '\\'
		case b == '{' && depth > 0 && text[len(text)-1] == '\n' && (lastMark != ':' || s.atRecord()):
			s.unread()
			return nil, unfinished
		case b > ' ':
			lastMark, inString = b, b == '"'
			depth += nesting(b)
			deepest = max(deepest, depth)
		}
		text = append(text, b)
	}
	if deepest > maxNesting {
		return nil, Refuse("bad_json", "the record on line %d is nested more than %d deep", firstLine, maxNesting)
	}
	return text, nil
}

func nesting(b byte) int {
	switch b {
	case '{', '[':
		return 1
	case '}', ']':
		return -1
	}
	return 0
}
