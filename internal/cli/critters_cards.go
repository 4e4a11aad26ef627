package cli

import (
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/tabletope/tabletope/critters"
	"github.com/tabletope/tabletope/internal/cardsearch"
)

func newCardsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "cards", Short: "List the rule cards that a season can be played with", Args: cobra.NoArgs}
	out := newReporter(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		for _, card := range critters.Cards() {
			if err := out.print(newCardReport(card, nil)); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func newCardSearchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "search [RULE...]",
		Short: "Search the block rules for rule cards",
		Long: `Search tries all 1,536 valid rules that treat the four directions alike, or the rules that
you name. A rule makes a card if a square of four cells never changes under it, a
glider of four cells flies, and so does a ram of eight. Search tries every such pattern
in a box of 4 by 4, and then two gliders nose to tail as the ram. It prints each card
with its northbound pieces and its results in E1 to E5.`,
		Example: `  tabletope critters search
  tabletope critters search M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15`,
	}
	out := newReporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) (err error) {
		rules := make([]critters.Rule, len(names))
		for i, name := range names {
			if rules[i], err = critters.ParseRule(name); err != nil {
				return err
			}
		}
		if len(rules) == 0 {
			rules = cardsearch.Rules()
		}
		var tried atomic.Int64
		bar := showProgress(cmd.ErrOrStderr(), "searching", int64(len(rules)), tried.Load)
		found, err := cardsearch.Search(cmd.Context(), rules, func() { tried.Add(1) })
		if bar.stop(); err != nil {
			return err
		}
		for _, f := range found {
			if err := out.print(newCardReport(f.Card, f.Findings)); err != nil {
				return err
			}
		}
		if out.asJSON {
			return nil
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s in %s.\n", plural(len(found), "card", "cards"), plural(len(rules), "rule", "rules"))
		return err
	}
	return cmd
}

type cardReport struct {
	Name     string             `json:"name,omitempty"`
	Rule     string             `json:"rule"`
	Sigil    critters.Pattern   `json:"sigil"`
	Post     critters.Pattern   `json:"post"`
	Glider   flyerReport        `json:"glider"`
	Ram      flyerReport        `json:"ram"`
	Census   []int              `json:"census"`
	Findings []critters.Finding `json:"findings,omitempty"`
}

type flyerReport struct {
	// Patterns is north, east, south and west.
	Patterns [4]critters.Pattern `json:"patterns"`
	Distance int                 `json:"distance"`
	Period   int                 `json:"period"`
}

func newCardReport(card critters.Card, findings []critters.Finding) cardReport {
	flyer := func(patterns [4]critters.Pattern) flyerReport {
		period, moved := card.Rule.Period(patterns[critters.North], critters.BellGenerations)
		return flyerReport{patterns, -moved.Y, period}
	}
	r := cardReport{"", card.Rule.String(), card.Sigil, card.Post, flyer(card.Glider), flyer(card.Ram), card.Census, findings}
	for _, listed := range critters.Cards() {
		if listed.Rule == card.Rule {
			r.Name = listed.Name
		}
	}
	return r
}

func (f flyerReport) String() string {
	return fmt.Sprintf("%s, %d cells north in %d ticks", f.Patterns[critters.North], f.Distance, f.Period)
}

func (r cardReport) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n  sigil   %s\n  post    %s\n  glider  %v\n  ram     %v\n  census  %s",
		joinParts(": ", r.Name, r.Rule), r.Sigil, r.Post, r.Glider, r.Ram, strings.Trim(fmt.Sprint(r.Census), "[]"))
	for i, f := range r.Findings {
		separator := ", "
		if i == 0 || f.Experiment != r.Findings[i-1].Experiment {
			separator = "\n  " + f.Experiment + "      "
		}
		text.WriteString(separator + f.Measure + " " + tallied(f))
	}
	return text.String() + "\n"
}
