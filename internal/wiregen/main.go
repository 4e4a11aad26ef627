// Command wiregen writes the TypeScript types of the JSON that Go sends to the
// web app, one file a package, into the folder given.
package main

import (
	"log"
	"os"
	"path/filepath"
	"reflect"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/gomoku"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/games/season"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/api"
	"github.com/tabletope/tabletope/internal/bridge"
	"github.com/tabletope/tabletope/internal/bridge/arcade"
	"github.com/tabletope/tabletope/internal/bridge/automaton"
	"github.com/tabletope/tabletope/internal/bridge/worker"
	"github.com/tabletope/tabletope/internal/compose"
	"github.com/tabletope/tabletope/internal/diagram"
	"github.com/tabletope/tabletope/internal/everywhere"
	"github.com/tabletope/tabletope/internal/lab"
	"github.com/tabletope/tabletope/internal/review"
	"github.com/tabletope/tabletope/internal/topology"
	"github.com/tabletope/tabletope/internal/why"
	"github.com/tabletope/tabletope/surface"
	"github.com/tabletope/tabletope/tiling"
)

// roots are the types that the web app names. Those inside them follow.
var roots = []any{
	api.SessionRequest{}, api.CreateRequest{}, api.Failure{}, api.ClientMessage{}, api.ServerMessage{},
	api.RunRequest{}, api.RunReceipt{}, api.ScoreTable{}, api.Seasons{},
	api.ClassRequest{}, api.ClassCommand{}, api.Classes{},
	api.AccountStatus{}, api.SignInRequest{}, api.SignIn{}, api.Suggestions{},
	bridge.Request{}, bridge.Snapshot{}, bridge.Imported{},
	arcade.MatchRequest{}, arcade.PreviewRequest{}, arcade.SandboxRequest{}, arcade.Match{}, arcade.Film{}, arcade.Sandbox{},
	worker.Reply{}, automaton.Cells{},
	automaton.CardPieces{}, automaton.Setting{}, automaton.Edit{}, automaton.Run{}, automaton.Reshaping{},
	automaton.Cut{}, automaton.Tables{}, automaton.Specimen{}, automaton.Collision{}, automaton.Disturbance{},
	automaton.PriceCurve{}, automaton.Flow{}, automaton.Weather{}, automaton.Sample{},
	automaton.FieldRequest{}, automaton.Field{}, automaton.Offer{}, automaton.Course{}, automaton.Peal{},
	automaton.PlaceRequest{}, automaton.Placement{}, automaton.SiteRequest{},
	compose.Request{}, compose.Composition{},
	bridge.GoRequest{},
	bridge.PuzzleRequest{}, bridge.Verdict{},
	arcade.TesseraRequest{}, arcade.TesseraStep{}, arcade.TesseraFilm{}, arcade.TesseraTile{},
	diagram.Layout{}, diagram.Setup{},
	gomoku.View{},
	everywhere.Request{}, everywhere.Judgement{},
	lab.Request{}, lab.Frame{},
	minpentai.Preview{},
	review.Report{},
	season.View{}, season.Quote{},
	topology.Request{}, topology.Survey{},
	why.Explanation{},
}

// special holds the types whose JSON is not what their fields suggest.
var special = map[reflect.Type]string{
	reflect.TypeFor[game.Seat]():      "number | null",
	reflect.TypeFor[[]game.Seat]():    "number[]",
	reflect.TypeFor[[]byte]():         "string",
	reflect.TypeFor[game.Options]():   "Record<string, string | number>",
	reflect.TypeFor[surface.Dir]():    `"N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW"`,
	reflect.TypeFor[diagram.Ground](): `"points" | "squares" | "chequered"`,
	reflect.TypeFor[tessera.Mode]():   `"whole" | "front"`,
	reflect.TypeFor[tessera.Split]():  "-1 | 0 | 1",
	reflect.TypeFor[review.Grade]():   `"inaccuracy" | "mistake" | "blunder"`,
	reflect.TypeFor[tiling.Field]():   `"breathe" | "wave" | "ripple"`,
	reflect.TypeFor[season.Cells]():   "string",
	reflect.TypeFor[season.Player]():  "number",
	reflect.TypeFor[season.Tokens]():  "string",
	reflect.TypeFor[why.Kind](): `"five" | "line" | "block" | "alone" | "move" | "drop" | "castle" | "check" | "mate" | "guard" | ` +
		`"capture" | "atari" | "chain" | "score" | "territory"`,
	// The other kinds are of no piece.
	reflect.TypeFor[minpentai.Kind](): `"tower" | "glider" | "square" | "cracked"`,
}

// narrowed holds the fields that take fewer values than their types allow.
var narrowed = map[string]string{
	"automaton.Board.edge":          `"torus" | "frame"`,
	"automaton.Placement.direction": `"N" | "E" | "S" | "W"`,
	"automaton.Reshaping.edge":      `"torus" | "frame"`,
	"automaton.Setting.edge":        `"torus" | "frame"`,
	"automaton.Setting.scene":       `"empty" | "soup" | "moon" | "range"`,
	"automaton.Piece.kind":          `"sigil" | "glider" | "ram"`,
	"automaton.Piece.heading?":      `"north" | "east" | "south" | "west"`,
	"compose.Draft.toMove":          "0 | 1",
	"diagram.Chain.seat":            "0 | 1",
	"diagram.Count.owners":          "Array<0 | 1 | null>",
	"diagram.Goban.firstSeat":       "0 | 1",
	"diagram.Goban.toMove":          "0 | 1",
	"diagram.Goban.phase":           `"playing" | "marking" | "scored"`,
	"diagram.Man.seat":              "0 | 1",
	"diagram.Tableau.firstSeat":     "0 | 1",
	"diagram.Tableau.toMove":        "0 | 1",
	"diagram.Setup.toMove":          "0 | 1",
	"lab.Request.figure":            `"plain" | "fish" | "bulge" | "tangle"`,
	"minpentai.Event.kind":          `"cancel" | "bounce" | "clash" | "crack" | "break" | "destroy"`,
	"minpentai.Flight.seat":         "number",
	"minpentai.Mark.seat":           "number",
	"minpentai.Path.seat":           "number",
	"minpentai.Piece.seat":          "number",
	"minpentai.View.board":          `"standard" | "large" | "four"`,
	"minpentai.View.build":          `"free" | "one"`,
	"minpentai.View.rule":           `"diag" | "cost3" | "sight2" | "every8" | "wrap" | "swerve"`,
	"season.Event.verb":             `"plant" | "repair" | "glider" | "ram" | "post" | "claim" | "buy" | "sell"`,
	"season.Shot.direction":         `"N" | "E" | "S" | "W"`,
	"tessera.View.end?":             `"bitten" | "limit"`,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: wiregen FOLDER")
	}
	g := generator{}
	for _, root := range roots {
		g.declare(reflect.TypeOf(root))
	}
	for name, f := range g {
		if err := os.WriteFile(filepath.Join(os.Args[1], name+".ts"), []byte(f.String()), 0o644); err != nil {
			log.Fatal(err)
		}
	}
	if err := writeCards(filepath.Join(os.Args[1], "cards.json")); err != nil {
		log.Fatal(err)
	}
}
