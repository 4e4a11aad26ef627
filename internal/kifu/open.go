package kifu

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tabletope/tabletope/game"
)

// headBytes is how much of a file tells its format and its encoding.
const headBytes = 64 << 10

// text is a file as UTF-8.
type text struct {
	io.Reader
	format   Format
	encoding string // its name, for messages
}

func open(r io.Reader, source Source) (text, error) {
	raw := bufio.NewReader(r)
	marked := hasBOM(raw)
	in := bufio.NewReader(transform.NewReader(raw, unicode.BOMOverride(cmp.Or(source.Encoding, encoding.Nop).NewDecoder())))
	head, format, err := readHead(in)
	if err != nil {
		return text{}, err
	}
	t := text{Reader: io.MultiReader(bytes.NewReader(head), in), format: format, encoding: fmt.Sprint(source.Encoding)}
	switch {
	case format != "":
	case len(head) < headBytes && len(bytes.TrimSpace(head)) == 0:
		return t, game.Refuse("no_record", "the file is empty")
	case bytes.IndexByte(head, 0) >= 0:
		return t, game.Refuse("no_record", "this is not text, unless it is UTF-16 with no byte order mark: then give --encoding utf-16le or utf-16be")
	default:
		t.format = likelyFormat(head, source.Name)
	}
	switch {
	case source.Encoding != nil || t.format == Records:
	case t.format != SGF:
		t.Reader, t.encoding, _ = decode(t.Reader, detect(head, t.format)) // every label in charsets is known
	case marked:
		t.encoding = "Unicode"
	default:
		t.Reader, t.encoding = decodeAsDeclared(t.Reader, head)
	}
	return t, nil
}

func hasBOM(in *bufio.Reader) bool {
	first, _ := in.Peek(2) // the next read meets the same error
	return slices.Contains([]string{"\xef\xbb", "\xff\xfe", "\xfe\xff"}, string(first))
}

// signature finds the first line that only one format has, in a group of that
// format's name. It looks at nothing but ASCII, which all their encodings share.
var signature = regexp.MustCompile(`(?:^|\r)[ \t]*(?:` +
	`(?P<record>\[?\s*\{\s*")|` +
	`(?P<pgn>` + pgnTagOpening + `|` + pgnMoveOpening + `)|` +
	`(?P<kif>#KIF|` + kifColumnsShape + `|` + kifMoveShape + `|\+-{27}\+)|` +
	`(?P<sgf>` + sgfShape + `)|` +
	`(?P<csa>N[+-]|PI\s*(?:$|[,\r\d])|P1\s*[-+*]|P[+-]\d\d|[+-]\d{4}[A-Z]{2}|V[23][.\d]*,))`)

// readHead waits for no more than a line of records, which may be coming down a pipe.
func readHead(in *bufio.Reader) (head []byte, format Format, err error) {
	for len(head) < headBytes && format != Records && !errors.Is(err, io.EOF) {
		var line []byte
		if line, err = in.ReadSlice('\n'); err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
			return nil, "", err
		}
		head = append(head, line...)
		if format != "" {
			continue
		}
		for i, group := range signature.FindSubmatch(line) {
			if group != nil {
				format = Format(signature.SubexpNames()[i])
			}
		}
	}
	return head, format, nil
}

// titledSGF is a game that begins on its title's line. After a brace it could be a name in a record.
var titledSGF = regexp.MustCompile(`^[^{]*\(;\s*[A-Z]{1,2}\[`)

// likelyFormat chooses the reader that can best say what is wrong with a file that has no signature.
func likelyFormat(head []byte, name string) Format {
	if format := FormatOf(name); format != "" {
		return format
	}
	if titledSGF.Match(head) {
		return SGF
	}
	if bytes.ContainsAny(head, "{}") {
		return Records
	}
	return KIF
}

// FormatOf returns the format that a file's extension stands for, or "".
func FormatOf(name string) Format {
	return map[string]Format{
		".json": Records, ".jsonl": Records, ".pgn": PGN, ".kif": KIF, ".kifu": KIF, ".csa": CSA, ".sgf": SGF,
	}[strings.ToLower(path.Ext(name))]
}
