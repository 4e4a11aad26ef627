package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/arena"
	"github.com/tabletope/tabletope/internal/outside"
	"github.com/tabletope/tabletope/internal/render"
)

type arenaReport struct {
	Game    string       `json:"game"`
	Options game.Options `json:"options"`
	Seed    uint64       `json:"seed"`
	// Played falls short of Planned if the run was cut short.
	Played   int         `json:"played"`
	Planned  int         `json:"planned"`
	Pairings []resultRow `json:"pairings"`
	// Standings has those who were paired with all the others, best first.
	Standings   []resultRow        `json:"standings"`
	Faults      []faultReport      `json:"faults"`
	Engines     []engineReport     `json:"engines,omitempty"`
	FirstPlayer *firstPlayerReport `json:"firstPlayer,omitempty"`
	SPRT        *sprtReport        `json:"sprt,omitempty"`

	title  string
	keeper *faultKeeper
}

// resultRow is a player's result against one opponent, or with none named against all.
type resultRow struct {
	Player   string `json:"player"`
	Opponent string `json:"opponent,omitempty"`
	arena.Score
	arena.Rating

	share arena.Share
}

func newResultRow(player, opponent string, tally arena.Tally) resultRow {
	return resultRow{player, opponent, tally.Score, tally.Rating(), tally.Share()}
}

// engineReport is what an outside engine calls itself.
type engineReport struct {
	Player string `json:"player"`
	outside.Identity
}

func (e engineReport) title() string {
	return printableLine(fmt.Sprintf("%.200s", cmp.Or(joinParts(" ", e.Name, e.Version), "an engine with no name")))
}

// firstPlayerReport is the result of the seat that moves first, whoever sat there.
type firstPlayerReport struct {
	Seat string `json:"seat"`
	arena.Score
	arena.Share
	DrawRate float64 `json:"drawRate"`
}

func (r *firstPlayerReport) String() string {
	return fmt.Sprintf("Moving first, %s scored %s, and %.1f%% of the games were drawn.", r.Seat, shareText(r.Share), 100*r.DrawRate)
}

func shareText(s arena.Share) string {
	return fmt.Sprintf("%.1f%% (%.0f to %.0f)", 100*s.Mean, 100*s.Low, 100*s.High)
}

func (t *tournament) report() *arenaReport {
	plan, scores := &t.plan, t.scores
	r := &arenaReport{
		Game: plan.Rules.Name, Options: plan.Options, Seed: plan.Seed, Planned: plan.Games * len(plan.Pairings),
		Faults: append([]faultReport{}, t.faults.reports...), Engines: t.engines, SPRT: newSPRTReport(t.test),
		title: title(t.start), keeper: &t.faults,
	}
	if first := t.firstPlayer; first.Games() > 0 {
		seat := t.start.Seats()[t.start.Turn().Seats[0]]
		r.FirstPlayer = &firstPlayerReport{seat, first.Score, first.Share(), float64(first.Draws) / float64(first.Games())}
	}
	if plan.Opening != nil {
		r.title += ", from balanced openings"
	}
	opponents := make([]int, len(plan.Entrants))
	for _, pairing := range plan.Pairings {
		opponents[pairing[0]]++
		opponents[pairing[1]]++
		if score := scores[pairing]; score.Games() > 0 {
			r.Pairings = append(r.Pairings, newResultRow(plan.Entrants[pairing[0]].Title(), plan.Entrants[pairing[1]].Title(), score))
			r.Played += score.Games()
		}
	}
	for i, entrant := range plan.Entrants {
		if total := scores.Total(i); total.Games() > 0 && opponents[i] == len(plan.Entrants)-1 {
			r.Standings = append(r.Standings, newResultRow(entrant.Title(), "", total))
		}
	}
	slices.SortStableFunc(r.Standings, func(a, b resultRow) int { return cmp.Compare(b.Elo, a.Elo) })
	return r
}

func (r arenaReport) String() string {
	games := plural(r.Planned, "game", "games")
	if r.SPRT != nil && r.SPRT.Verdict != arena.Undecided {
		games = plural(r.Played, "game", "games")
	} else if r.Played < r.Planned {
		games = fmt.Sprintf("stopped after %d of %s", r.Played, games)
	}
	rows := [][]string{{"Player", "Against", "Wins", "Draws", "Losses", "Score", "Elo", "95% interval"}}
	for _, row := range r.Pairings {
		rows = append(rows, row.cells())
	}
	if len(r.Pairings) > 1 {
		rows = append(rows, nil)
		for _, row := range r.Standings {
			rows = append(rows, row.cells())
		}
	}
	paragraphs := []string{fmt.Sprintf("%s: %s, seed %d", r.title, games, r.Seed), alignColumns(rows)}
	if len(r.Standings) == 1 {
		paragraphs = append(paragraphs, r.rank())
	}
	var notes []string
	for _, engine := range slices.Compact(slices.Clone(r.Engines)) {
		notes = append(notes, fmt.Sprintf("%s is %s.", engine.Player, engine.title()))
	}
	if r.FirstPlayer != nil {
		notes = append(notes, r.FirstPlayer.String())
	}
	if r.SPRT != nil {
		notes = append(notes, r.SPRT.String())
	}
	if notes != nil {
		paragraphs = append(paragraphs, strings.Join(notes, "\n"))
	}
	if len(r.Faults) > 0 {
		paragraphs = append(paragraphs, r.faultCounts())
	}
	return strings.Join(paragraphs, "\n\n")
}

func (r resultRow) cells() []string {
	return []string{
		r.Player, cmp.Or(r.Opponent, "all"), strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), strconv.Itoa(r.Losses),
		fmt.Sprintf("%.1f%%", 100*r.share.Mean), fmt.Sprintf("%+d", r.Elo), fmt.Sprintf("%+d to %+d", r.Low, r.High),
	}
}

// rank places one player among its opponents, claiming only what the intervals show.
func (r arenaReport) rank() string {
	const above, level, below = "above", "not yet told apart from", "below"
	opponents := map[string][]string{}
	for _, row := range r.Pairings {
		verdict := level
		if row.Low > 0 {
			verdict = above
		} else if row.High < 0 {
			verdict = below
		}
		opponents[verdict] = append(opponents[verdict], row.Opponent)
	}
	var clauses []string
	for _, verdict := range []string{above, level, below} {
		if names := opponents[verdict]; names != nil {
			clauses = append(clauses, verdict+" "+strings.Join(names, ", "))
		}
	}
	return "Rank: " + strings.Join(clauses, "; ") + "."
}

func (r arenaReport) faultCounts() string {
	lines := []string{"Losses by a fault, each kept in " + render.Printable(r.keeper.folder) + ":"}
	for key, count := range r.keeper.counts {
		lines = append(lines, fmt.Sprintf("  %s: %s in %s", key.player, key.kind, plural(count, "game", "games")))
	}
	slices.Sort(lines[1:])
	return strings.Join(lines, "\n")
}
