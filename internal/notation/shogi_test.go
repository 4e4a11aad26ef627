package notation_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/notation"
)

const bishopTrade = "7g7f 3c3d 8h2b+ 3a2b"

func TestShogiNotations(t *testing.T) {
	const (
		threeGolds  = "k8/9/9/9/9/9/9/9/3GGG2K b G 1"
		fourSilvers = "k8/9/9/3S1S3/9/3S1S3/9/9/8K b - 1"
	)
	for _, tt := range []struct{ name, surface, start, actions, western, japanese string }{
		{"an opening", "plane", "", bishopTrade + " B*4e", "P-7f P-3d Bx2b+ Sx2b B*4e", "７六歩 ３四歩 ２二角成 同銀 ４五角"},
		{"declining", "plane", "", "7g7f 3c3d 8h2b", "P-7f P-3d Bx2b=", "７六歩 ３四歩 ２二角不成"},
		{"each side's own right", "plane", "", "4i5h 6a5b", "G4i-5h G6a-5b", "５八金右 ５二金右"},
		{"straight up", "plane", threeGolds, "5i5h", "G5i-5h", "５八金直"},
		{"a drop that a move could match", "plane", threeGolds, "G*5h", "G*5h", "５八金打"},
		{"motion before side", "plane", "k8/9/9/9/9/9/9/3G5/5G2K b - 1", "6h5h", "G6h-5h", "５八金寄"},
		{"side and motion", "plane", fourSilvers, "6d5e", "S6d-5e", "５五銀左引"},
		{"a dragon never goes 直", "plane", "k8/9/9/9/9/9/9/9/4+R+R2K b - 1", "5i5h", "+R5i-5h", "５八龍左"},
		{"the second chart", "torus", "", "5l5m 5p5o", "P-5m P-5o", "５十三歩 ５十五歩"},
		{"a ring has no left", "klein", "", "4i5h", "G4i-5h", "５八金(49)"},
		{"facings", "genus2", "k8/9/9/9/9/9/9/9/4K4" + strings.Repeat("/9", 9) + " b Pg 1", "P*5r^ G*1kv", "P*5r^ G*1kv", "５十八歩打↑ １十一金打↓"},
	} {
		v := view(t, "shogi", tt.surface, tt.start, tt.actions)
		checkWritten(t, tt.name, v, false, tt.western)
		checkWritten(t, tt.name, v, true, tt.japanese)
	}
}

func TestTypedShogi(t *testing.T) {
	for _, tt := range []struct{ surface, actions, typed, want string }{
		{"plane", "", "P-7f,p7f,P-76,P76,7g7f,7G7F,７ｇ７ｆ,7776,▲７六歩,76歩,７六歩(77),７六步", "7g7f"},
		{"plane", "", "G-5h,５八金,５八金上", "ambiguous_move"},
		{"plane", "", "G69-58,５八金左,５八金(69)", "6i5h"},
		{"plane", "", "P-7e,５八金引,５五角", "unreachable"},
		{"plane", "", "７六銀(77),S7g-7f", "wrong_piece"},
		{"plane", "", "７六歩成", "cannot_promote"},
		{"plane", "", "P*5e,５五歩打", "not_in_hand"},
		{"plane", "", "７十歩,P-7j,P-70", "off_board"},
		{"plane", "", ",7f,同歩,７六象,+P*5e,７六歩打(77)", "bad_notation"},
		{"plane", "7g7f 3c3d", "Bx2b+,b2b+,２二角成", "8h2b+"},
		{"plane", "7g7f 3c3d", "Bx2b,Bx2b=,２二角不成,２二角生", "8h2b"},
		{"plane", "7g7f 3c3d 8h2b+", "同銀,同　銀(31),２二同銀", "3a2b"},
		{"plane", bishopTrade, "B*4e,b*4E,B'45,B4e,４五角,４五角打", "B*4e"},
		{"plane", bishopTrade, "B-4e", "unreachable"},
		{"torus", bishopTrade, "B*4n,４十四角,414角打", "B*4n"},
		{"torus", "5l5m 5p5o 5m5n 5o5n 4l4m 4p4o 4m4n 3p3o 4n4o 2p2o", "P*5k,５十一歩打", "needs_facing"},
		{"torus", "5l5m 5p5o 5m5n 5o5n 4l4m 4p4o 4m4n 3p3o 4n4o 2p2o", "p*5kV,P*5k↓,５十一歩打↓,５十一歩v", "P*5kv"},
	} {
		for typed := range strings.SplitSeq(tt.typed, ",") {
			checkTyped(t, view(t, "shogi", tt.surface, "", tt.actions), typed, tt.want)
		}
	}
}

func TestNumerals(t *testing.T) {
	for n, want := range map[int]string{1: "一", 10: "十", 18: "十八", 20: "二十", 100: "百", 162: "百六十二"} {
		if back, _ := notation.ParseNumeral(want); notation.Numeral(n) != want || back != n {
			t.Errorf("%d is %s, and %s is %d", n, notation.Numeral(n), want, back)
		}
	}
}
