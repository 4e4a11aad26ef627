package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
)

// Format is the value of a record's "format" field.
const Format = "tabletope/1"

// The limits of one record.
const (
	MaxRecordBytes = 16 << 20
	MaxActions     = 200_000
	// MaxSeed is the largest whole number that every JSON reader keeps exactly.
	MaxSeed = 1<<53 - 1
)

// Record is a stored game. Decoding one checks only its form: nothing in it is
// to be believed until [Catalogue.Replay] accepts it.
type Record struct {
	Game    string   `json:"game"`
	Options Options  `json:"options"`
	Seed    uint64   `json:"seed"`
	Actions []string `json:"actions"`
	Meta    *Meta    `json:"meta,omitempty"`
	// Ending counts only if the rules leave the game unfinished. See [Playthrough.End].
	Ending *Result `json:"ending,omitempty"`
}

// Meta says who played and when. It has no bearing on the game.
type Meta struct {
	// Names are the players', in seat order.
	Names []string `json:"names,omitempty"`
	// Levels are by seat too: the computer's where it had a seat of its own, and otherwise 0.
	Levels []int `json:"levels,omitempty"`
	// Date is the day of play, as YYYY-MM-DD.
	Date string `json:"date,omitempty"`
}

func (m *Meta) clone() *Meta {
	if m == nil {
		return nil
	}
	return &Meta{Names: slices.Clone(m.Names), Levels: slices.Clone(m.Levels), Date: m.Date}
}

// recordFields is a Record without its methods.
type recordFields Record

// MarshalJSON writes the record, with its format first.
func (r Record) MarshalJSON() ([]byte, error) {
	if r.Options == nil {
		r.Options = Options{}
	}
	if r.Actions == nil {
		r.Actions = []string{}
	}
	return json.Marshal(struct {
		Format string `json:"format"`
		recordFields
	}{Format, recordFields(r)})
}

// UnmarshalJSON reads a record, or returns a [Refusal]. It ignores unknown fields.
func (r *Record) UnmarshalJSON(data []byte) error {
	if len(data) > MaxRecordBytes {
		return errTooLarge()
	}
	// The format is read alone, since another one may give the other fields other types.
	var header struct {
		Format string `json:"format"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return explainJSON(err)
	}
	switch header.Format {
	case Format:
	case "":
		return Refuse("bad_record", `this is not a record: it lacks "format": %q`, Format)
	default:
		return Refuse("unknown_format", "the format is %.40q, and this version reads %q", header.Format, Format)
	}
	var file struct {
		recordFields
		Actions json.RawMessage `json:"actions"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return explainJSON(err)
	}
	if file.Game == "" {
		return Refuse("bad_record", `the record lacks "game"`)
	}
	actions, err := decodeActions(file.Actions)
	if err != nil {
		return err
	}
	*r = Record(file.recordFields)
	r.Actions = actions
	return nil
}

// decodeActions counts as it goes, so that an oversized list is never held.
func decodeActions(list json.RawMessage) ([]string, error) {
	decoder := json.NewDecoder(bytes.NewReader(list))
	if opening, _ := decoder.Token(); opening != json.Delim('[') {
		return nil, Refuse("bad_record", `the record needs "actions", a list of strings`)
	}
	actions := []string{}
	for decoder.More() {
		if len(actions) == MaxActions {
			return nil, atIndex(MaxActions, errTooManyActions())
		}
		token, _ := decoder.Token() // the list is valid JSON, so only its type can be wrong
		action, ok := token.(string)
		if !ok {
			return nil, atIndex(len(actions), Refuse("bad_record", "an action must be a string"))
		}
		actions = append(actions, action)
	}
	return actions, nil
}

// explainJSON rewords a decoding error without Go's type names.
func explainJSON(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return Refuse("bad_json", "the record is not valid JSON: %v", err)
	}
	wanted := "an object"
	switch mismatch.Type.Kind() {
	case reflect.String:
		wanted = "a string"
	case reflect.Slice:
		wanted = "a list"
	case reflect.Int, reflect.Uint64:
		wanted = "a whole number, not negative"
	case reflect.Float64:
		wanted = "a smaller number"
	}
	if mismatch.Field == "" {
		return Refuse("bad_record", "a record must be %s", wanted)
	}
	field := strings.TrimPrefix(mismatch.Field, "recordFields.")
	return Refuse("bad_record", "%q must be %s (found: %.40s)", field, wanted, mismatch.Value)
}

func errTooLarge() error {
	return Refuse("too_large", "a record may be at most %d MiB", MaxRecordBytes>>20)
}

func errTooManyActions() error {
	return Refuse("too_many_actions", "a record may hold at most %d actions", MaxActions)
}
