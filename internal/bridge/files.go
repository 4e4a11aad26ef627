package bridge

import (
	"bytes"
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/tabletope/tabletope/game"
	"github.com/tabletope/tabletope/internal/kifu"
)

// maxListed also bounds the work of opening a file, which is read again for each game chosen.
const maxListed = 1000

// Imported is one game of a file, and the list of them all.
type Imported struct {
	// Snapshot is nil if the game was refused, and then Error says why.
	Snapshot *Snapshot     `json:"snapshot"`
	Error    *game.Refusal `json:"error"`
	// Game is that of the record, if one could be read, even if this program lacks that game.
	Game string `json:"game"`
	// Move is the move refused and Number its number, as the file writes them.
	Number string `json:"number"`
	Move   string `json:"move"`
	// CutShort is set if the file plays on after the rules have ended the game.
	CutShort bool `json:"cutShort"`
	// Index counts from 0. Games lists the first 1,000, and More is set if others follow.
	Index int      `json:"index"`
	Games []Listed `json:"games"`
	More  bool     `json:"more"`
}

// Listed tells one game of a file from the others.
type Listed struct {
	Names []string `json:"names"`
	Date  string   `json:"date"`
}

// read takes a file's name, the index of the game wanted and the file's bytes, parted by NULs.
func (b *Bridge) read(ctx context.Context, argument []byte) (Imported, error) {
	name, rest, _ := bytes.Cut(argument, []byte{0})
	number, content, _ := bytes.Cut(rest, []byte{0})
	index, err := strconv.Atoi(string(number))
	if err != nil {
		return Imported{}, err
	}
	imported := Imported{Index: index}
	for entry := range kifu.List(bytes.NewReader(content), kifu.Source{Name: string(name)}) {
		if err := ctx.Err(); err != nil {
			return Imported{}, err
		}
		if imported.More = len(imported.Games) == maxListed; imported.More {
			break
		}
		if len(imported.Games) == index {
			imported.load(b.games, entry)
		}
		imported.Games = append(imported.Games, listed(entry.Meta))
	}
	if index < 0 || index >= len(imported.Games) {
		return Imported{}, game.Refuse("no_record", "the file has no game %d", index+1)
	}
	return imported, nil
}

func (imported *Imported) load(games game.Catalogue, entry kifu.Entry) {
	found, err := entry.Load()
	var p *game.Playthrough
	if err == nil {
		p, err = games.Replay(found.Record)
	}
	imported.Game, imported.Error, imported.CutShort = found.Record.Game, game.AsRefusal(err), found.CutShort
	switch refused, isMove := errors.AsType[*kifu.MoveError](err); {
	case err == nil:
		imported.Snapshot = new(snapshotOf(p))
	case isMove:
		imported.Number, imported.Move = refused.Number, refused.Written
	case imported.Error.Index != nil && *imported.Error.Index < len(found.Record.Actions):
		imported.Number, imported.Move = strconv.Itoa(*imported.Error.Index+1), found.Record.Actions[*imported.Error.Index]
	}
}

func listed(meta *game.Meta) Listed {
	if meta == nil {
		meta = &game.Meta{}
	}
	return Listed{Names: append([]string{}, meta.Names...), Date: meta.Date}
}

func write(p *game.Playthrough, format string) (string, error) {
	var text strings.Builder
	err := kifu.Write(&text, kifu.Format(format), p)
	return text.String(), err
}
