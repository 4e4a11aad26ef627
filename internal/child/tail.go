package child

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// MaxStderr is how many bytes are kept from the end of a program's standard error.
const MaxStderr = 64 << 10

// tail keeps the end of a stream, which is where a program says why it failed.
type tail struct{ text []byte }

// follow reads r to its end. It gives echo an overlong line in pieces.
func (t *tail) follow(r io.Reader, echo func(line string)) {
	for lines := bufio.NewReader(r); ; {
		line, err := lines.ReadSlice('\n')
		if len(t.text) > 2*MaxStderr {
			t.text = append(t.text[:0], t.bytes()...)
		}
		t.text = append(t.text, line...)
		if echo != nil && len(line) > 0 {
			echo(strings.TrimRight(string(line), "\r\n"))
		}
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return
		}
	}
}

func (t *tail) bytes() []byte { return t.text[max(0, len(t.text)-MaxStderr):] }
