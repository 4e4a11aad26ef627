package jsonlines

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"unicode"

	"github.com/tabletope/tabletope/game"
)

func TestParseAnswer(t *testing.T) {
	for _, tt := range []struct{ line, action, complaint string }{
		{line: `{"action":"h8"}`, action: "h8"},
		{line: "\ufeff { \"note\": [1], \"action\": \"T4,3 S2,2\" }\t\r", action: "T4,3 S2,2"},
		{line: `thinking...`, complaint: `it wrote "thinking..." where an answer such as {"action":"…"} was due; print anything else to standard error`},
		{line: `"h8"`, complaint: "an answer such as"},
		{line: `{"move":"h8"}`, complaint: "an answer such as"},
		{line: `{"action":null}`, complaint: "an answer such as"},
		{line: `{"action":["T4,3"]}`, complaint: "an answer such as"},
		{line: `{"action":"h8"}{"action":"h9"}`, complaint: "an answer such as"},
		{line: `{'action': 'h8'}`, complaint: "use a JSON encoder"},
		{line: `{`, complaint: "on one line"},
	} {
		action, err := parseAnswer([]byte(tt.line))
		if action != tt.action || (err == nil) != (tt.complaint == "") || err != nil && !strings.Contains(err.Error(), tt.complaint) {
			t.Errorf("%q: got %q, %v", tt.line, action, err)
		}
	}
}

func FuzzParseAnswer(f *testing.F) {
	for _, line := range []string{`{"action":"h8"}`, `{"action":"\ud800"}`, "\x1b[2J", strings.Repeat("[", 20_000)} {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		action, err := parseAnswer(line)
		if err != nil {
			refusal := game.AsRefusal(err)
			if refusal.Code != "bad_answer" || len(refusal.Message) > 1000 || strings.ContainsFunc(refusal.Message, unicode.IsControl) {
				t.Errorf("refused with %q: %q", refusal.Code, refusal.Message)
			}
			return
		}
		written, _ := encodeLines(answer{&action})
		if again, err := parseAnswer(written); again != action || err != nil {
			t.Errorf("%q became %q, %v", action, again, err)
		}
	})
}

// parrot answers with the game's name and the view.
func parrot(start Start) (Chooser, error) {
	return func(_ context.Context, view json.RawMessage) (string, error) { return start.Game + string(view), nil }, nil
}

const startLine = `{"type":"start","protocol":1,"game":"a"}` + "\n"

func TestServe(t *testing.T) {
	for _, tt := range []struct{ in, out, complaint string }{
		{
			in: startLine + "\r\n" + `{"type":"turn","view":1}` + "\n" + `{"type":"news"}` + "\n" + `{"type":"end"}` + "\n" +
				`{"type":"start","protocol":1,"game":"b"}` + "\n" + `{"type":"turn","view":2}`,
			out: `{"action":"a1"}` + "\n" + `{"action":"b2"}` + "\n",
		},
		{in: `{"type":"turn"}`, complaint: "line 1: a start message must come before a turn"},
		{in: `{"type":"start","protocol":2}`, complaint: "line 1: the protocol's version is 1, not 2"},
		{in: startLine + "START 15", complaint: `line 2: "START 15" is not a message of the protocol`},
		{in: strings.Repeat(" ", maxMessage+1), complaint: "a line may be at most 16 MiB"},
	} {
		var out strings.Builder
		complaint := ""
		if err := Serve(t.Context(), strings.NewReader(tt.in), &out, parrot); err != nil {
			complaint = err.Error()
		}
		if out.String() != tt.out || complaint != tt.complaint {
			t.Errorf("%.80q: got %q and %q", tt.in, &out, complaint)
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add(startLine + `{"type":"turn","view":{}}`)
	f.Fuzz(func(t *testing.T, in string) {
		err := Serve(t.Context(), strings.NewReader(in), io.Discard, parrot)
		if err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Errorf("the error %q could command a terminal", err)
		}
	})
}
