package surface

import (
	"fmt"
	"testing"
)

func TestLatticesHaveTheirPointsAndBonds(t *testing.T) {
	for _, tt := range []struct {
		name                string
		size, points, bonds int
	}{
		{Cubic, 2, 8, 12}, {Cubic, 5, 125, 300},
		{Diamond, 1, 10, 12}, {Diamond, 2, 75, 112}, {Diamond, 3, 248, 404}, {Diamond, 4, 577, 984},
		{Laves, 2, 66, 81}, {Laves, 3, 236, 309}, {Laves, 4, 562, 759},
	} {
		l, err := NewLattice(tt.name, tt.size)
		if err != nil {
			t.Fatal(err)
		}
		ends := 0
		for c := range Cell(l.Len()) {
			ends += len(l.Neighbours(c))
		}
		if l.Len() != tt.points || ends != 2*tt.bonds {
			t.Errorf("%s %d has %d points and %d ends of bonds, want %d and twice %d", tt.name, tt.size, l.Len(), ends, tt.points, tt.bonds)
		}
	}
}

func TestNeighboursInTheMiddleOfALattice(t *testing.T) {
	for name, want := range map[string]string{
		Diamond: "[[3 3 5] [3 5 3] [5 3 3] [5 5 5]]",
		Laves:   "[[3 4 5] [4 5 3] [5 3 4]]",
	} {
		l, _ := NewLattice(name, 2)
		var got []Point
		for c := range Cell(l.Len()) {
			for _, n := range l.Neighbours(c) {
				if l.Place(c) == (Point{4, 4, 4}) {
					got = append(got, l.Place(n))
				}
			}
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s: %v, want %s", name, got, want)
		}
	}
}

func TestLatticesThatDoNotExist(t *testing.T) {
	for name, size := range map[string]int{"quartz": 2, Cubic: 17, Diamond: 5, Laves: 0} {
		if _, err := NewLattice(name, size); err == nil {
			t.Errorf("%s %d was built", name, size)
		}
	}
}
