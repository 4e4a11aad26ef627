package bridge_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/players"
)

func TestCallsOfGo(t *testing.T) {
	//	O O .
	//	. X .
	//	. . .
	const small = `"record":{"format":"tabletope/1","game":"go","options":{"size":3,"start":"B2;A3 B3;b"},"actions":["pass"]}}`
	const large = `"record":{"format":"tabletope/1","game":"go","actions":[]}}`
	b := bridge.New(games.All(), players.New)
	for _, tt := range []struct{ name, method, argument, want string }{
		{"nothing dead", "go.count", `{` + small, `{"dead":[],"proposal":"dead","owners":[1,1,null,null,0,null,null,null,null],"black":1,"white":2,"komi":7.5}`},
		{"one stone marks its chain", "go.count", `{"dead":[1,1],` + small, `{"dead":[0,1],"proposal":"dead A3 B3","owners":[0,0,0,0,0,0,0,0,0],"black":9,"white":0,`},
		{"what is no stone marks nothing", "go.count", `{"dead":[-1,2,9],` + small, `{"dead":[],`},
		{"a handicap", "go.handicap", `{"stones":4,` + large, `{"result":"D16 Q16 D4 Q4;;w"}`},
		{"no room for one", "go.handicap", `{"stones":2,` + small, `"code":"bad_handicap"`},
		{"another game", "go.count", `{"record":` + record("") + `}`, `"code":"failed"`},
		{"export", "write", `{"format":"sgf",` + small, `AB[bb] AW[aa][ba] PL[B]\n;B[] )`},
		{"import", "read", "a.sgf\x001\x00(;PB[A])(;SZ[9];B[ee])", `"actions":["E5"]`},
		{"an import's bad move", "read", "a.sgf\x000\x00(;B[aa];W[aa])", `"number":"2","move":"W[aa]"`},
	} {
		if got := string(b.Call(t.Context(), tt.method, []byte(tt.argument))); !strings.Contains(got, tt.want) {
			t.Errorf("%s: got %.300s\nwant it to hold %s", tt.name, got, tt.want)
		}
	}
}
