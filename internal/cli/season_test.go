package cli_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tabletope/tabletope/games"
	"github.com/tabletope/tabletope/internal/cli"
)

func TestSeasonCommands(t *testing.T) {
	const (
		record = `{"format":"tabletope/1","game":"season","actions":["0 0 join","0 1 join","0 0 plant 264","0 1 plant 265","0 0 ram N 137 147","14400 wait"]}`
		small  = "t season simulate --crowds 20 --fees 0.05 --arrivals Late --runs 1 "
	)
	t.Chdir(t.TempDir())
	for _, tt := range []struct {
		command, in string
		status      int
		want        string
	}{
		{"t games", "", 0, "season: up to 600 players, timed"},
		{"t replay -", record, 0, "(card critters, arrivals steady): after bell 1 of 84, with 2 players, 1 of 2 sigils standing and a chest of 0.0039 ETH in play money"},
		{"t replay --json -", strings.Replace(record, "14400", "1209600", 1), 0, `"plies":6,"over":true,"winner":null,"reason":"settled"`},
		{"t replay -", strings.Replace(record, "265", "264", 1), 1, "site 264 is sold"},
		{"t render --side 1 -", record, 0, `<rect x="144" y="128" width="7" height="7" transform="translate(.5 .5)" rx="1.5" fill="#ffb13d" fill-opacity=".7" stroke=`},
		{"t render --side white -", record, 1, "--side must be a seat from 0 to 599"},
		{"t play --game season", "", 1, "a season has no turns"},
		{"t analyse -", record, 1, "a season has no turns"},
		{"t perft --depth 1 -", record, 1, "season has no perft"},
		{"t arena --game season", "", 1, "bots do not play season"},
		{small + "-o a/b --plots PDF", "", 0, "Played 1 season of critters"},
		{small + "--json", "", 0, `"cells":[{"crowd":20,"fees":50000000,"seasons":1,"planters":20,`},
		{small + "-o a/b/table.txt", "", 1, "the folder for the results cannot be made"},
		{small + "--plots gif", "", 1, "--plots must be one of svg, png, pdf"},
		{small + "--crowds 20", "", 1, "--crowds takes 1 to 12 different values"},
		{small + "--crowds 2001", "", 1, "crowd must be a whole number from 0 to 2000"},
		{small + "--crowds 1,000", "", 1, "a thousand is 1000"},
		{small + "--fees NaN", "", 1, "--fees are from 0 to 1 ETH a day"},
		{small + "--arrivals soon", "", 1, "one of rush, steady, middle, late"},
		{small + "--card life", "", 1, "card must be one of critters"},
		{small + "--runs 0", "", 1, "--runs must be from 1 to 10000"},
	} {
		var out strings.Builder
		status := cli.Run(t.Context(), games.All(), strings.Fields(tt.command), cli.Streams{In: strings.NewReader(tt.in), Out: &out, Err: &out})
		if status != tt.status || !strings.Contains(out.String(), tt.want) {
			t.Errorf("%s: want status %d and %q, got %d:\n%.2000s", tt.command, tt.status, tt.want, status, &out)
		}
	}
	for name, want := range map[string]string{"a/b/losers.pdf": "%PDF", "season-study/seasons.csv": "critters,20,0.05,late,1,"} {
		if data, err := os.ReadFile(name); !strings.Contains(string(data), want) {
			t.Errorf("%s lacks %q: %v", name, want, err)
		}
	}
}
