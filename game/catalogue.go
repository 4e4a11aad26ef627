package game

import "strings"

// Catalogue lists the games that a host offers.
type Catalogue []*Definition

// Find returns the game with the given name.
func (c Catalogue) Find(name string) (*Definition, error) {
	names := make([]string, len(c))
	for i, d := range c {
		if d.Name == name {
			return d, nil
		}
		names[i] = d.Name
	}
	return nil, Refuse("unknown_game", "there is no game %.40q; the games are %s", name, strings.Join(names, ", "))
}

// Replay plays a record through its game's rules. The [Refusal] of an illegal
// action carries that action's index.
func (c Catalogue) Replay(record Record) (*Playthrough, error) {
	definition, err := c.Find(record.Game)
	if err != nil {
		return nil, err
	}
	p, err := definition.New(record.Options, record.Seed)
	if err != nil {
		return nil, err
	}
	p.record.Meta = record.Meta.clone()
	for i, action := range record.Actions {
		if err := p.Apply(action); err != nil {
			return nil, atIndex(i, err)
		}
	}
	// The rules' own result outranks whatever the file claims.
	if record.Ending != nil && p.Turn().Result == nil {
		if err := p.End(*record.Ending); err != nil {
			return nil, err
		}
	}
	return p, nil
}
