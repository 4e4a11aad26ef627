package bridge_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/players"
)

func TestReadingFiles(t *testing.T) {
	b := bridge.New(games.All(), players.New)
	for _, tt := range []struct{ name, index, file, want string }{
		{"as Windows saves", "0", "\ufeffMy game\r\n\r\n" + record(`"e5"`) + "\r\n", `"actions":["e5"]`},
		{"an illegal game", "0", record(`"e5","j1"`), `"index":1},"game":"gomoku","number":"2","move":"j1"`},
		{"a good game after a bad one", "1", record(`"j1"`) + "\n" + record(`"e5"`), `"error":null,"game":"gomoku","number":"","move":"","cutShort":false,"index":1,"games":[{"names":[],"date":""},{`},
		{"a move as PGN numbers it", "0", "1. e4 e5 2. d4 Ke6", `"index":3},"game":"","number":"2...","move":"Ke6"`},
		{"as many games as are listed", "999", strings.Repeat("1. e4 *\n", 1000), `"more":false`},
		{"more", "999", strings.Repeat("1. e4 *\n", 1001), `"more":true`},
		{"a game that is not there", "1", record(""), `{"error":{"code":"no_record"`},
		{"a game of another program", "0", `{"format":"tabletope/1","game":"halma","actions":[]}`, `"index":null},"game":"halma"`},
		{"nothing", "0", "", `"snapshot":null,"error":{"code":"no_record"`},
	} {
		if got := string(b.Call(t.Context(), "read", []byte("name\x00"+tt.index+"\x00"+tt.file))); !strings.Contains(got, tt.want) {
			t.Errorf("%s: got %s\nwant it to hold %s", tt.name, got, tt.want)
		}
	}
}
