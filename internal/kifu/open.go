package kifu

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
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
	encoding encoding.Encoding
	guessed  bool
}

// charset is an encoding under the detector's name for it.
type charset struct {
	name string
	encoding.Encoding
}

// The encodings in which each format is found. The first wins a tie. Any bytes
// are Latin-1, so it has no name, and wins only where UTF-8 is ruled out.
var (
	japaneseCharsets = []charset{{"UTF-8", unicode.UTF8}, {"Shift_JIS", japanese.ShiftJIS}, {"EUC-JP", japanese.EUCJP}}
	charsets         = map[Format][]charset{
		PGN: {{"", charmap.Windows1252}, {"UTF-8", unicode.UTF8}},
		KIF: japaneseCharsets,
		CSA: japaneseCharsets,
	}
)

func detect(head []byte, among []charset) encoding.Encoding {
	guesses, _ := chardet.NewTextDetector().DetectAll(head) // it fails only by having no guess
	confidence := map[string]int{}
	for _, guess := range guesses {
		confidence[guess.Charset] = guess.Confidence
	}
	return slices.MaxFunc(among, func(a, b charset) int { return confidence[a.name] - confidence[b.name] }).Encoding
}

func open(r io.Reader, source Source) (text, error) {
	in := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(cmp.Or(source.Encoding, encoding.Nop).NewDecoder())))
	head, format, err := readHead(in)
	if err != nil {
		return text{}, err
	}
	t := text{Reader: io.MultiReader(bytes.NewReader(head), in), format: format, encoding: source.Encoding}
	if format == "" {
		if bytes.IndexByte(head, 0) >= 0 {
			return t, game.Refuse("no_record", "this is not text, unless it is UTF-16 with no byte order mark: then give --encoding utf-16le or utf-16be")
		}
		t.format = likelyFormat(head, source.Name)
	}
	if t.encoding == nil && t.format != Records {
		t.encoding, t.guessed = detect(head, charsets[t.format]), true
		t.Reader = t.encoding.NewDecoder().Reader(t.Reader)
	}
	return t, nil
}

// signature finds the first line that only one format has, in a group of that
// format's name. It looks at nothing but ASCII, which all their encodings share.
var signature = regexp.MustCompile(`(?:^|\r)[ \t]*(?:` +
	`(?P<record>\[?\s*\{\s*")|` +
	`(?P<pgn>` + pgnTagOpening + `|` + pgnMoveOpening + `)|` +
	`(?P<kif>#KIF|` + kifColumnsShape + `|` + kifMoveShape + `|\+-{27}\+)|` +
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

// likelyFormat chooses the reader that can best say what is wrong with a file that has no signature.
func likelyFormat(head []byte, name string) Format {
	if format := FormatOf(name); format != "" {
		return format
	}
	if bytes.ContainsAny(head, "{}") {
		return Records
	}
	return KIF
}

// FormatOf returns the format that a file's extension stands for, or "".
func FormatOf(name string) Format {
	return map[string]Format{
		".json": Records, ".jsonl": Records, ".pgn": PGN, ".kif": KIF, ".kifu": KIF, ".csa": CSA,
	}[strings.ToLower(path.Ext(name))]
}

// notLatin1 matches what other encodings look like in Latin-1: signs, or four accented letters in a row.
var notLatin1 = regexp.MustCompile(`[^\x00-\x7fÀ-ÿŒœŠšŽž´‘’“”–°ºª\x{a0}]|[À-ÿ]{4}`)

// garbles reports whether a name shows that the encoding is the wrong one.
func (t text) garbles(name string) bool {
	return strings.ContainsRune(name, '\ufffd') || t.guessed && t.encoding == charmap.Windows1252 && notLatin1.MatchString(name)
}

func (t text) errEncoding(what string) error {
	return game.Refuse("bad_encoding", "%s cannot be read as %v: name the file's encoding with --encoding", what, t.encoding)
}
