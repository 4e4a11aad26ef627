package bot_test

import (
	"strings"
	"testing"

	"github.com/tabletope/tabletope/internal/bot"
)

const id = "0123456789abcdef0123456789abcdef"

func TestParseLink(t *testing.T) {
	const site = "https://games.example.org"
	for text, want := range map[string]bot.Link{
		site:                 {Site: site},
		site + "/zh-Hant/":   {Site: site},
		site + "/en/lobby":   {Site: site},
		site + "/room/" + id: {Site: site, Match: id},
		site + "/zh-Hans/room/" + id + "?round=2": {Site: site, Match: id},
		"http://[::1]:2568/en/room/" + id + "/":   {Site: "http://[::1]:2568", Match: id},
		// A link cut short must not open a new table.
		site + "/en/room/" + id[:20]:            {},
		site + "/en/room/":                      {},
		site + "/?" + strings.Repeat("x", 2048): {},
		"games.example.org":                     {},
		"file:///room/" + id:                    {},
		"http://":                               {},
	} {
		if got, err := bot.ParseLink(text); got != want || (err != nil) != (want == bot.Link{}) {
			t.Errorf("%.80s: got %+v, %v", text, got, err)
		}
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("https://games.example.org/zh-Hans/room/" + id + "?round=2")
	f.Add("HTTP://[::1]:2568/en/lobby")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := bot.ParseLink(text); err == nil && link.Match != "" && (len(link.Match) != len(id) || !strings.HasSuffix(link.String(), "/room/"+link.Match)) {
			t.Errorf("%q gave %+v", text, link)
		}
	})
}
