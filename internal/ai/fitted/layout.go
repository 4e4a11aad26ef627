package fitted

// Term is the index of a weight. A table of weights is known by its first.
type Term int

// None is the parent of a weight that has none.
const None Term = -1

// Layout hands out the terms of an evaluation.
type Layout struct {
	Weights []Weight
}

// One adds a weight.
func (l *Layout) One(parent Term, slack int) Term {
	l.Weights = append(l.Weights, Weight{parent, slack})
	return Term(len(l.Weights) - 1)
}

// Table adds n weights that take after nothing.
func (l *Layout) Table(n, slack int) Term {
	return l.Under(n, slack, func(Term) Term { return None })
}

// Under adds n weights, each of which takes after the parent given for its place in the table.
func (l *Layout) Under(n, slack int, parent func(i Term) Term) Term {
	first := Term(len(l.Weights))
	for i := range Term(n) {
		l.One(parent(i), slack)
	}
	return first
}

// Split adds a row of weights for each of the rows in a table of parents.
func (l *Layout) Split(parents Term, rows, width, slack int) Term {
	return l.Under(rows*width, slack, func(i Term) Term { return parents + i/Term(width) })
}

// Curves adds rows in which each weight takes after the one before it.
func (l *Layout) Curves(rows, width, slack int) Term {
	first := Term(len(l.Weights))
	return l.Under(rows*width, slack, func(i Term) Term {
		if i%Term(width) == 0 {
			return None
		}
		return first + i - 1
	})
}

// Turns adds two copies of a table of n weights: for the side that waits, and then for the side to move.
func (l *Layout) Turns(table Term, n, slack int) Term {
	return l.Under(2*n, slack, func(i Term) Term { return table + i%Term(n) })
}

// Judged is a Layout in which a term may have a worth before it is corrected.
type Judged[Worth any] struct {
	Layout
	worths []Worth
}

// Given adds a table of such terms.
func (j *Judged[Worth]) Given(slack int, worths ...Worth) Term {
	j.worths = append(j.Worths(), worths...)
	return j.Table(len(worths), slack)
}

// Worths returns a new list of every term's worth. It is zero where none was given.
func (j *Judged[Worth]) Worths() []Worth {
	all := make([]Worth, len(j.Weights))
	copy(all, j.worths)
	return all
}

// At returns the term at a place in a table.
func (table Term) At(i int) Term { return table + Term(i) }

// In returns the term at a place in one of a table's rows, or the row's last.
func (table Term) In(row, width, i int) Term { return table + Term(row*width+min(i, width-1)) }

// Bit is an index for a table of two.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
