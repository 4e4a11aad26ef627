package arcade_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/bridge/arcade"
)

func TestCalls(t *testing.T) {
	const run = `{"format":"tabletope/1","game":"tessera","seed":1,"actions":["F3"]}`
	for _, tt := range []struct{ name, method, argument, want string }{
		{"a file as Windows saves it", "record", "\ufeffMy run\r\n\r\n" + run + "\r\n", `"actions":["F3"]`},
		{"a file of two", "record", run + "\n" + run, `"code":"many_records"`},
		{"an empty file", "record", "", `"code":"no_record"`},
		{"a method of Critters", "sandbox.cards", "{}", `{"result":`},
		{"an unknown method", "dance", "{}", `"code":"failed"`},
	} {
		if got := string(arcade.New().Call(t.Context(), tt.method, []byte(tt.argument))); !strings.Contains(got, tt.want) {
			t.Errorf("%s: got %.300s\nwant it to hold %s", tt.name, got, tt.want)
		}
	}
}
