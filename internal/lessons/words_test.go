package lessons_test

import (
	"maps"
	"regexp"
	"slices"
	"testing"
)

func TestEveryLessonsWordsAreTrue(t *testing.T) {
	eachGame(t, func(t *testing.T, gameName string) {
		said := map[string]claims{"chess": chessLessons, "shogi": shogiLessons}[gameName]
		lessons := read[[]lesson](t, gameName, "learn/lessons.json")
		for _, l := range lessons {
			t.Run(l.Name, func(t *testing.T) {
				if said[l.Name] == nil {
					t.Fatal("nothing tests its words")
				}
				said[l.Name](probe{t, gameName, l.Surface, l.Start, ""})
			})
		}
		if len(said) != len(lessons) {
			t.Errorf("there are claims for %d lessons, of %d", len(said), len(lessons))
		}
	})
}

func TestCaptionsAreTrue(t *testing.T) {
	eachGame(t, func(t *testing.T, gameName string) {
		b := read[book[plate]](t, gameName, "rules/book.json")
		plates := b.Boards
		for _, chapter := range b.Chapters {
			plates = append(plates, chapter.Plates...)
		}
		for name, claim := range map[string]claims{"chess": chessPlates, "shogi": shogiPlates}[gameName] {
			t.Run(name, func(t *testing.T) {
				i := slices.IndexFunc(plates, func(p plate) bool { return p.Name == name })
				if i < 0 {
					t.Fatal("there is no such plate")
				}
				claim(probe{t, gameName, plates[i].Surface, plates[i].Start, plates[i].Play})
			})
		}
	})
}

func TestEveryLanguageNamesTheSameSquares(t *testing.T) {
	square := regexp.MustCompile(`\b([a-hA-H]\d+|\d[a-r]|\d,\d,\d)\b`)
	named := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(square.FindAllString(text, -1))))
	}
	for _, gameName := range []string{"chess", "shogi", "go"} {
		for _, folder := range []string{"learn", "rules"} {
			for key, texts := range read[map[string]map[string]string](t, gameName, folder+"/messages.json") {
				for text := range maps.Values(texts) {
					if got, want := named(text), named(texts["en"]); !slices.Equal(got, want) {
						t.Errorf("%s/%s/%s names %v, and in English %v", gameName, folder, key, got, want)
					}
				}
			}
		}
	}
}
