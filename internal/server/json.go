package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"strings"

	"github.com/tabletope/tabletope/game"
)

// decode reads a JSON object, whatever its Content-Type, and ignores unknown fields.
func decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	mismatch, mismatched := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil || isRefusal(err): // by a record, in its own words
		return err
	case !mismatched:
		return game.Refuse("bad_json", "this is not valid JSON: %v", err)
	case mismatch.Field == "":
		return game.Refuse("bad_json", "this is not a JSON object")
	}
	return game.Refuse("bad_json", "%.40q must be %s, not this %.40s", mismatch.Field, jsonKind(mismatch.Type), mismatch.Value)
}

func jsonKind(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	default:
		return "an object"
	}
}

// decodeExactly is decode where a misspelt field must not pass for an absent one.
func decodeExactly(data []byte, into any) error {
	if err := decode(data, into); err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return game.Refuse("bad_json", "%.80s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only when the client has gone
}
