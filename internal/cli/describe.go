package cli

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/render"
)

// title names a game and its options: "gomoku (surface klein, size 15)".
func title(p *game.Playthrough) string {
	definition, values := p.Definition(), p.Record().Options
	var options []string
	for _, option := range definition.Options {
		// A season has so many settings that only those changed are named.
		usual := definition.Name == season.Name && option.Choices == nil && values[option.Name] == option.Default
		if value := fmt.Sprint(values[option.Name]); value != "" && !usual {
			if option.Prefix == "" { // which is canonical, and of no use in part
				value = clip(value)
			}
			options = append(options, option.Name+" "+value)
		}
	}
	return render.Printable(fmt.Sprintf("%s (%s)", definition.Name, strings.Join(options, ", ")))
}

// standing says who is to move or how the game ended: "black wins (five) after 9 plies".
func standing(p *game.Playthrough) string {
	if p.Definition().Name == tessera.Name {
		return runStanding(p.View(game.NoSeat).(tessera.View), p.Turn().Result)
	}
	if p.Definition().Name == season.Name {
		return seasonStanding(p.View(game.NoSeat).(season.View))
	}
	after := "after " + plural(len(p.Record().Actions), "ply", "plies")
	switch turn := p.Turn(); {
	case turn.Result == nil:
		return fmt.Sprintf("%s to move %s", p.Seats()[turn.Seats[0]], after)
	case turn.Result.Winner == game.NoSeat:
		return fmt.Sprintf("drawn (%s) %s", turn.Result.Reason, after)
	default:
		return fmt.Sprintf("%s wins (%s) %s", p.Seats()[turn.Result.Winner], turn.Result.Reason, after)
	}
}

// credits names the players and the day, if the record does: "Ana v Bo, 2026-09-25".
func credits(p *game.Playthrough) string {
	meta := p.Record().Meta
	if meta == nil {
		return ""
	}
	if p.Definition().Style == game.Timed {
		return clip(meta.Date) // there may be hundreds of names
	}
	var names []string
	for _, name := range meta.Names[:min(len(meta.Names), len(p.Seats()))] {
		names = append(names, clip(name))
	}
	return joinParts(", ", strings.Join(names, " v "), clip(meta.Date))
}

// clip makes a stranger's text short and printable.
func clip(text string) string {
	const columns = 32
	var kept strings.Builder
	for letters, used := uniseg.NewGraphemes(render.Printable(text)), 0; letters.Next(); {
		if used += max(letters.Width(), 1); used > columns || kept.Len()+len(letters.Str()) > 16*columns {
			return kept.String() + "…"
		}
		kept.WriteString(letters.Str())
	}
	return kept.String()
}

func joinParts(separator, first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + separator + second
}

func plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// capitalise begins a sentence of the program's own, which is in ASCII.
func capitalise(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// seasonStanding says how far a season has come.
func seasonStanding(v season.View) string {
	stage, chest := fmt.Sprintf("after bell %d of %d", v.Rung, season.Bells), "chest"
	switch {
	case v.Settlement != nil:
		stage, chest = "settled", "final chest"
	case v.Rung == 0:
		stage = "before the first bell"
	}
	return fmt.Sprintf("%s, with %s, %d of %s standing and a %s of %.4f ETH in play money", stage,
		plural(v.Seated+v.Simulated, "player", "players"), strings.Count(strings.ToLower(v.Sigils.States), "s"),
		plural(len(v.Sigils.Sites), "sigil", "sigils"), chest, float64(v.Chest)/season.ETH)
}
