// Package automaton is what the pages of Critters and the season ask of Go. Package
// arcade hands it their calls.
package automaton

import (
	"context"
	"encoding/json"

	"github.com/tabletope/tabletope/internal/bridge/worker"
)

type handler func(ctx context.Context, argument []byte) (any, error)

var methods = map[string]handler{
	"sandbox.cards":   method(cards),
	"sandbox.new":     method(newBoard),
	"sandbox.reshape": method(reshape),
	"sandbox.edit":    method(edit),
	"sandbox.run":     method(advance),
	"sandbox.read":    method(read),
	"sandbox.write":   method(write),

	"figure.cut":         method(movingCut),
	"figure.tables":      method(tables),
	"figure.squares":     method(squares),
	"figure.plate":       method(plate),
	"figure.collisions":  method(collisions),
	"figure.shot":        method(shot),
	"figure.disturbance": method(disturbance),
	"figure.price":       method(priceCurve),
	"figure.flow":        method(flow),
	"figure.season":      method(simulatedSeason),
	"figure.weather":     method(weather),

	"season.field":   method(field),
	"season.offer":   method(offer),
	"season.course":  method(course),
	"season.peal":    method(peal),
	"season.suggest": method(suggest),
	"season.reach":   method(reach),
	"season.place":   method(place),
}

// Call runs a method on the JSON of its request, and returns that of a [worker.Reply].
func Call(ctx context.Context, name string, argument []byte) []byte {
	run, ok := methods[name]
	if !ok {
		return worker.Answer(nil, worker.NoMethod(name))
	}
	return worker.Answer(run(ctx, argument))
}

// method decodes for itself: by worker.With, each of these many would weigh on the program twice.
func method[Request, Result any](run func(context.Context, Request) (Result, error)) handler {
	return func(ctx context.Context, argument []byte) (any, error) {
		var request Request
		if err := json.Unmarshal(argument, &request); err != nil {
			return nil, err
		}
		return run(ctx, request)
	}
}
