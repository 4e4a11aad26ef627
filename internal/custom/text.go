package custom

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tabletope/tabletope/surface"
)

// Prefix begins the name of every custom surface.
const Prefix = "custom:"

// maxBytes is ten times the longest canonical name.
const maxBytes = 1024

// String returns the edge's chart and side, as in "2n".
func (e Edge) String() string { return strconv.Itoa(e.Chart+1) + strings.ToLower(e.Side.String()) }

// String returns the surface's one canonical name, such as "custom:1n-1s.1ex1w" for a Klein
// bottle. A pair is two edges with "-" between them, or "x" if it is mirrored. Edges are in the
// order of their charts and then n, e, s, w. A chart that is in no pair comes last, as its number.
func (g Gluing) String() string {
	var parts []string
	for _, p := range g.sortedPairs() {
		joint := "-"
		if p.Mirrored {
			joint = "x"
		}
		parts = append(parts, p.A.String()+joint+p.B.String())
	}
	for chart := range g.Charts {
		if !slices.ContainsFunc(g.Pairs, func(p Pair) bool { return p.A.Chart == chart || p.B.Chart == chart }) {
			parts = append(parts, strconv.Itoa(chart+1))
		}
	}
	return Prefix + strings.Join(parts, ".")
}

// Parse reads what [Gluing.String] writes, as a person might type it: in any order and
// letter case, with spaces, and with commas for full stops. It puts the pairs in their canonical
// order. The charts may still be in pieces, which [NewBoard] refuses. Its error is a [*Fault].
func Parse(name string) (Gluing, error) {
	if len(name) > maxBytes {
		return Gluing{}, faultf("gluing_syntax", "a gluing may be at most %d bytes long", maxBytes)
	}
	rest, found := strings.CutPrefix(closeUp(strings.ToLower(width.Fold.String(name))), Prefix)
	if !found {
		return Gluing{}, faultf("gluing_syntax", "%.40q does not begin with %q", name, Prefix)
	}
	var g Gluing
	// A space between two pairs has gone by now, so nothing need stand between them.
	const separators = ".,;。、"
	for rest = strings.TrimLeft(rest, separators); rest != "" || g.Charts == 0; rest = strings.TrimLeft(rest, separators) {
		after, ok := g.readPart(rest)
		if !ok {
			return Gluing{}, faultf("gluing_syntax", `cannot read the gluing at %.12q: write pairs of edges, as in "custom:1n-1s.1ex1w"`, rest)
		}
		rest = after
	}
	if err := g.checkPairs(); err != nil {
		return Gluing{}, err
	}
	g.Pairs = g.sortedPairs()
	return g, nil
}

// closeUp takes the spaces out of a text, but keeps two numbers apart.
func closeUp(text string) (closed string) {
	for word := range strings.FieldsSeq(text) {
		if strings.TrimRight(closed, digits) != closed && strings.TrimLeft(word, digits) != word {
			closed += "."
		}
		closed += word
	}
	return closed
}

const digits = "0123456789"

// readPart adds the pair or the lone chart with which a text begins.
func (g *Gluing) readPart(text string) (rest string, ok bool) {
	a, rest, ok := g.readEdge(text)
	if !ok {
		return rest, rest != text
	}
	for _, joint := range []string{"-", "–", "x", "×"} {
		if after, found := strings.CutPrefix(rest, joint); found {
			b, after, ok := g.readEdge(after)
			g.Pairs = append(g.Pairs, Pair{a, b, joint == "x" || joint == "×"})
			return after, ok
		}
	}
	return rest, false
}

// readEdge also reads, and counts, a chart's number that no side follows. It is then not ok.
func (g *Gluing) readEdge(text string) (e Edge, rest string, ok bool) {
	rest = strings.TrimLeft(text, digits)
	number, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil || number == 0 {
		return e, text, false
	}
	g.Charts = max(g.Charts, number)
	for side := surface.N; side < surface.Dirs; side += 2 {
		if after, found := strings.CutPrefix(rest, strings.ToLower(side.String())); found {
			return Edge{number - 1, side}, after, true
		}
	}
	return e, rest, false
}

// Is reports whether a surface's name has the [Prefix].
func Is(name string) bool { return strings.HasPrefix(name, Prefix) }

// Canonical returns the canonical spelling of a name that [Parse] reads.
func Canonical(name string) (string, error) {
	g, err := Parse(name)
	if err != nil {
		return "", err
	}
	return g.String(), nil
}
