package jsonlines

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/tabletope/tabletope/game"
)

// maxMessage is the most bytes in a line to a bot.
const maxMessage = game.MaxRecordBytes

// Chooser returns an action for a view, which is as the host wrote it.
type Chooser func(ctx context.Context, view json.RawMessage) (string, error)

// Serve plays as a bot until its input ends. Each start message begins a new
// game, with a new chooser from begin.
func Serve(ctx context.Context, in io.Reader, out io.Writer, begin func(Start) (Chooser, error)) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxMessage)
	s := server{out: json.NewEncoder(out), begin: begin}
	for number := 1; lines.Scan(); number++ {
		if err := s.handle(ctx, lines.Bytes()); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line may be at most %d MiB", maxMessage>>20)
	}
	return lines.Err()
}

type server struct {
	out    *json.Encoder
	begin  func(Start) (Chooser, error)
	choose Chooser
}

func (s *server) handle(ctx context.Context, line []byte) (err error) {
	if len(bytes.TrimSpace(line)) == 0 {
		return nil
	}
	var message struct {
		Type     string `json:"type"`
		Protocol int    `json:"protocol"`
		Start
		View json.RawMessage `json:"view"`
	}
	if json.Unmarshal(line, &message) != nil || message.Type == "" {
		return fmt.Errorf("%.80q is not a message of the protocol", line)
	}
	switch message.Type {
	case typeStart:
		if message.Protocol != Version {
			return fmt.Errorf("the protocol's version is %d, not %d", Version, message.Protocol)
		}
		s.choose, err = s.begin(message.Start)
	case typeTurn:
		err = s.answer(ctx, message.View)
	}
	return err
}

func (s *server) answer(ctx context.Context, view json.RawMessage) error {
	if s.choose == nil {
		return errors.New("a start message must come before a turn")
	}
	action, err := s.choose(ctx, view)
	if err != nil {
		return err
	}
	return s.out.Encode(answer{&action})
}
