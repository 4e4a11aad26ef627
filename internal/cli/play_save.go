package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/games/tessera"
	"github.com/tabletope/tabletope/internal/pending"
)

func (t *table) save(file string) error {
	if file = cmp.Or(file, t.file, t.origin); file == "" {
		return errors.New("say where, as in: save game.json")
	}
	if err := t.saveAs(file); err != nil {
		return err
	}
	t.say("Saved in %s.", file)
	return nil
}

// saveAs writes the record and makes file the game's own. It overwrites no other game's.
func (t *table) saveAs(file string) error {
	info, err := os.Stat(file)
	if err == nil && info.Mode().IsRegular() && info.Size() > 0 && !sameFile(file, t.file) && !sameFile(file, t.origin) {
		return fmt.Errorf("%v already exists: choose another name, or remove it first", place{file: file})
	}
	text, err := json.Marshal(merged(t.game))
	if err != nil {
		return err
	}
	if err := pending.WriteFile(file, append(text, '\n')); err != nil {
		return fmt.Errorf("the game is not saved: %w", err)
	}
	t.file = file
	return nil
}

// merged returns a record as it is written: in Tessera, with its straight runs merged.
func merged(p *game.Playthrough) game.Record {
	record := p.Record()
	if record.Game == tessera.Name {
		inputs, _ := tessera.Inputs(record.Actions) // they have been played
		record.Actions = tessera.Actions(inputs)
	}
	return record
}
