package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// Options holds a game's settings by name. They are complete once every option
// of the game is present with a value of its own type, as in [Playthrough.Record].
type Options map[string]any

// Option describes one setting. The type of Default, string, int or float64, is the option's.
type Option struct {
	Name string `json:"name"`
	// Default is the value of an absent option. Records rely on it, so it never changes.
	Default any `json:"default"`
	// Choices lists the values of a string option. If it is empty, the rules judge the text.
	Choices []string `json:"choices,omitempty"`
	// Prefix, which ends in a colon, begins the values that a string option takes besides its Choices.
	Prefix string `json:"prefix,omitempty"`
	// Canonical judges such a value as it was typed, with the prefix in any case or width, and gives
	// its spelling for records. If it is nil, the prefix must be exact and the rules judge the rest.
	Canonical func(typed string) (string, error) `json:"-"`
	// Min and Max bound a number.
	Min int `json:"min,omitzero"`
	Max int `json:"max,omitzero"`
	// Step is a power of two, of which a float64 option's values are multiples, so that all are exact.
	Step float64 `json:"step,omitzero"`
	// Ranges replaces an int option's default and bounds, by the value of the earlier option DependsOn,
	// or failing that by the value's Prefix.
	DependsOn string           `json:"dependsOn,omitempty"`
	Ranges    map[string]Range `json:"ranges,omitempty"`
}

// Range is the default and the bounds of an int option.
type Range struct {
	Default int `json:"default"`
	Min     int `json:"min"`
	Max     int `json:"max"`
}

// Under returns the option as it is once the earlier ones have the given values.
func (o Option) Under(earlier Options) Option {
	value, _ := earlier[o.DependsOn].(string)
	r, ok := o.Ranges[value]
	if before, _, found := strings.Cut(value, ":"); found && !ok {
		r, ok = o.Ranges[before+":"]
	}
	if ok {
		o.Default, o.Min, o.Max = r.Default, r.Min, r.Max
	}
	return o
}

func completeOptions(d *Definition, given Options) (Options, error) {
	complete := make(Options, len(d.Options))
	var names []string
	for _, option := range d.Options {
		option = option.Under(complete)
		value, present := given[option.Name]
		if !present {
			value = option.Default
		}
		value, err := option.accept(value)
		if err != nil {
			return nil, err
		}
		complete[option.Name] = value
		names = append(names, option.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if _, known := complete[name]; !known {
			return nil, Refuse("bad_option", "%s has no option %.40q; it has %s", d.Name, name, strings.Join(names, ", "))
		}
	}
	return complete, nil
}

// accept returns a given value in the option's own type.
func (o Option) accept(value any) (any, error) {
	var wanted string
	switch o.Default.(type) {
	case string:
		text, ok := value.(string)
		if o.Canonical != nil && !slices.Contains(o.Choices, text) && strings.EqualFold(typedPrefix(text), o.Prefix) {
			canonical, err := o.Canonical(text)
			if err != nil {
				return nil, AsRefusal(err)
			}
			return canonical, nil
		}
		if ok && (len(o.Choices) == 0 || slices.Contains(o.Choices, text) || o.Prefix != "" && strings.HasPrefix(text, o.Prefix)) {
			return text, nil
		}
		wanted = "text"
		if len(o.Choices) > 0 {
			wanted = "one of " + strings.Join(o.Choices, ", ")
		}
		if o.Prefix != "" {
			wanted += " or " + o.Prefix + "..."
		}
	case int:
		if n, ok := o.number(value, 1); ok {
			return int(n), nil
		}
		wanted = fmt.Sprintf("a whole number from %d to %d", o.Min, o.Max)
	case float64:
		if n, ok := o.number(value, o.Step); ok {
			return n, nil
		}
		wanted = fmt.Sprintf("a multiple of %v from %d to %d", o.Step, o.Min, o.Max)
	}
	shown, _ := json.Marshal(value) // what JSON cannot show is left out of the message
	return nil, Refuse("bad_option", "option %s must be %s, not %.40s", o.Name, wanted, shown)
}

// typedPrefix returns a text up to its first colon, at the usual width and without spaces round it.
func typedPrefix(text string) string {
	before, _, _ := strings.Cut(width.Fold.String(text), ":")
	return strings.TrimSpace(before) + ":"
}

// number accepts a multiple of step within the bounds, as any Go number, such as the float64 that JSON decodes to.
func (o Option) number(value any, step float64) (float64, bool) {
	var n float64
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		n = float64(v.Int())
	case v.CanUint():
		n = float64(v.Uint())
	case v.CanFloat():
		n = v.Float()
	default:
		return 0, false
	}
	return n, math.Mod(n, step) == 0 && n >= float64(o.Min) && n <= float64(o.Max)
}
