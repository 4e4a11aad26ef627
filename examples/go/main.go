// This example is a Minpentai player written against the exported packages.
//
//	go run ./examples/go                  plays a seeded match and prints its record
//	go build -o settler ./examples/go
//	tabletope arena --game minpentai "./settler -bot"
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"log"
	"os"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/minpentai"
	"github.com/tabletope/tabletope/players"
)

func main() {
	asBot := flag.Bool("bot", false, "speak the JSON-lines protocol, for the arena or an online table")
	seed := flag.Uint64("seed", 1, "chooses the match")
	flag.Parse()
	var err error
	if *asBot {
		err = serve(context.Background(), os.Stdin, os.Stdout)
	} else {
		err = playMatch(context.Background(), *seed, os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// playMatch seats the settler as Cyan against the third rung.
func playMatch(ctx context.Context, seed uint64, out io.Writer) error {
	match, err := players.Match(ctx, minpentai.Definition(), nil, seed, game.Limits{}, newSettler, players.Level(minpentai.Name, 3))
	if err != nil {
		return err
	}
	return json.NewEncoder(out).Encode(match.Record())
}

// serve plays one game as a bot. A turn's view decodes into the game's own type.
func serve(ctx context.Context, in io.Reader, out io.Writer) error {
	var player game.Player
	for messages := json.NewDecoder(in); ; {
		var message struct {
			Type string
			Seed uint64
			View minpentai.View
		}
		err := messages.Decode(&message)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case message.Type == "start":
			player, err = newSettler(message.Seed)
		case message.Type == "turn":
			var action string
			if action, err = player.Act(ctx, message.View, game.Limits{}); err == nil {
				err = json.NewEncoder(out).Encode(map[string]string{"action": action})
			}
		}
		if err != nil {
			return err
		}
	}
}
