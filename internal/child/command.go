package child

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-shellwords"
)

// maxCommand is the most bytes in a command line.
const maxCommand = 4096

// Command is a program and its arguments.
type Command []string

// Parse splits a command line at spaces, minding quotes. No shell reads it, so
// it expands nothing, and refuses pipes and redirections.
func Parse(line string) (Command, error) {
	if len(line) > maxCommand {
		return nil, fmt.Errorf("a command may be at most %d bytes long", maxCommand)
	}
	if !utf8.ValidString(line) || strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return nil, fmt.Errorf("the command %.80q holds a character that cannot be printed", line)
	}
	escaped := line
	if runtime.GOOS == "windows" {
		escaped = strings.ReplaceAll(line, `\`, `\\`) // there it parts folders
	}
	parser := shellwords.NewParser()
	words, err := parser.Parse(escaped)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the command %.80q has an unclosed quote, or a bracket outside quotes", line)
	case parser.Position >= 0:
		return nil, fmt.Errorf("the command %.80q needs a shell for its ; & | < or >: put it in a script", line)
	case len(words) == 0 || words[0] == "":
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:=,+@-]+$`)

// String returns a line from which both [Parse] and this system's shell get the same words.
func (c Command) String() string {
	words := make([]string, len(c))
	for i, word := range c {
		switch {
		case plainWord.MatchString(word):
			words[i] = word
		case runtime.GOOS == "windows":
			words[i] = `"` + strings.ReplaceAll(word, `"`, `\"`) + `"`
		default:
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// Check says why the program cannot be run, as far as can be told without running it.
func (c Command) Check() error {
	if _, err := exec.LookPath(c[0]); err != nil {
		return c.explain(err)
	}
	return nil
}

// explain rewords a failure to start as what to do about it.
func (c Command) explain(err error) error {
	program := c[0]
	file, statErr := os.Stat(program)
	exists := statErr == nil
	switch {
	case exists && file.IsDir():
		return fmt.Errorf("%q is a folder, not a program", program)
	case exists && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		return fmt.Errorf("%q is not on the PATH: write ./%[1]s, or quote it with its interpreter, as in \"python3 %[1]s\"", program)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%q is not executable: chmod +x it, or quote it with its interpreter, as in \"python3 %[1]s\"", program)
	case errors.Is(err, syscall.ENOEXEC):
		return fmt.Errorf("%q is no program for this system: a script must begin with a line such as #!/usr/bin/env python3", program)
	case exists && errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the interpreter in the #! line of %q is missing, or the line ends in CRLF", program)
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist):
		return &NotFoundError{program}
	}
	return fmt.Errorf("cannot run %q: %w", program, err)
}

// NotFoundError says that no file has a program's name.
type NotFoundError struct{ Program string }

func (e *NotFoundError) Error() string { return fmt.Sprintf("there is no program %.80q", e.Program) }
