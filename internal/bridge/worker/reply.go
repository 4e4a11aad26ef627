// Package worker is what the web app's WebAssembly programs share: the form of
// a call and its reply, and the loop that takes calls from the browser.
package worker

import (
	"encoding/json"

	"github.com/tabletope/tabletope/game"
)

// Reply holds a method's result or its refusal.
type Reply struct {
	Result any           `json:"result,omitempty"`
	Error  *game.Refusal `json:"error,omitempty"`
}

// Answer returns what a method returned as the JSON of a [Reply].
func Answer(result any, err error) []byte {
	if err == nil {
		var encoded []byte
		if encoded, err = json.Marshal(Reply{Result: result}); err == nil {
			return encoded
		}
	}
	encoded, _ := json.Marshal(Reply{Error: game.AsRefusal(err)}) // strings and a number always encode
	return encoded
}

// NoMethod refuses a call of a method that does not exist.
func NoMethod(method string) error {
	return game.Refuse("failed", "there is no method %.40q", method)
}

// With runs a method on the argument whose JSON it is given.
func With[Argument, Result any](encoded []byte, method func(Argument) (Result, error)) (any, error) {
	var argument Argument
	if err := json.Unmarshal(encoded, &argument); err != nil {
		return nil, err
	}
	return method(argument)
}
