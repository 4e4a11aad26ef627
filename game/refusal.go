package game

import (
	"errors"
	"fmt"
)

// Refusal says why an action, an option or a record was not accepted.
type Refusal struct {
	// Code is stable: programs test it and the web app translates it.
	Code string `json:"code"`
	// Message gives the cause in English and names the thing refused.
	Message string `json:"message"`
	// Index is the place in a record, from 0, of the action refused.
	// It is nil if the refusal is not about one.
	Index *int `json:"index"`
}

// Refuse returns a [*Refusal] with a formatted message. Quote a stranger's text
// with a precision, as in %.40q, so that it can be neither long nor unprintable.
func Refuse(code, format string, args ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}

// AsRefusal returns the refusal that err is or wraps. Any other error becomes
// one with the code "failed", and nil stays nil.
func AsRefusal(err error) *Refusal {
	if err == nil {
		return nil
	}
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r
	}
	return &Refusal{Code: "failed", Message: err.Error()}
}

func (r *Refusal) Error() string {
	if r.Index == nil {
		return r.Message
	}
	return fmt.Sprintf("action %d: %s", *r.Index, r.Message)
}

// atIndex returns err as the refusal of the record's action at index.
func atIndex(index int, err error) error {
	r := *AsRefusal(err)
	r.Index = &index
	return &r
}
