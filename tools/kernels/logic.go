package main

import "slices"

// node is a Boolean function of vectors: an input, or a gate on two nodes.
type node struct {
	gate gate
	x, y *node
}

type gate uint8

const (
	input gate = iota
	and
	andNot // x &^ y
	or
	xor
)

func (n *node) and(m *node) *node    { return &node{and, n, m} }
func (n *node) andNot(m *node) *node { return &node{andNot, n, m} }
func (n *node) or(m *node) *node     { return &node{or, n, m} }
func (n *node) xor(m *node) *node    { return &node{xor, n, m} }

// countUses adds one for n, and on the first visit one for each of its operands.
func (n *node) countUses(uses map[*node]int) {
	if uses[n]++; uses[n] == 1 && n.gate != input {
		n.x.countUses(uses)
		n.y.countUses(uses)
	}
}

// operands returns up to limit nodes from which n follows, looking through the
// gates whose results nothing else needs.
func (n *node) operands(limit int, uses map[*node]int) []*node {
	found := []*node{n.x, n.y}
	for i := 0; i < len(found); i++ {
		inner := found[i]
		if inner.gate == input || uses[inner] > 1 {
			continue
		}
		wider := slices.Delete(slices.Clone(found), i, i+1)
		for _, operand := range []*node{inner.x, inner.y} {
			if !slices.Contains(wider, operand) {
				wider = append(wider, operand)
			}
		}
		if len(wider) <= limit {
			found, i = wider, -1
		}
	}
	return found
}

// truthTable returns n as a function of three operands, in the form that
// VPTERNLOG takes: the first operand is the highest bit of a row's number.
func (n *node) truthTable(operands []*node) uint8 {
	if i := slices.Index(operands, n); i >= 0 {
		return [...]uint8{0xf0, 0xcc, 0xaa}[i]
	}
	x, y := n.x.truthTable(operands), n.y.truthTable(operands)
	return map[gate]uint8{and: x & y, andNot: x &^ y, or: x | y, xor: x ^ y}[n.gate]
}
