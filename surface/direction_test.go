package surface

import "testing"

func TestTwistsAreTheSymmetriesOfASquare(t *testing.T) {
	// What each twist makes of up and of right. The web app relies on this numbering.
	want := [twists][2]Dir{{N, E}, {E, S}, {S, W}, {W, N}, {N, W}, {E, N}, {S, E}, {W, S}}
	for twist := range twists {
		up, right := twist.Apply(N), twist.Apply(E)
		if [2]Dir{up, right} != want[twist] || twist.Mirrors() != (right != up.rotate(2)) {
			t.Errorf("twist %d takes N and E to %v and %v, and Mirrors is %v", twist, up, right, twist.Mirrors())
		}
		// A symmetry is linear, so those two decide the rest.
		upX, upY := up.Offset()
		rightX, rightY := right.Offset()
		for d := range Dirs {
			dx, dy := d.Offset()
			if x, y := twist.Apply(d).Offset(); x != dx*rightX-dy*upX || y != dx*rightY-dy*upY {
				t.Errorf("twist %d takes %v to %v", twist, d, twist.Apply(d))
			}
		}
	}
}

func TestThenAppliesOneTwistAfterAnother(t *testing.T) {
	for first := range twists {
		for second := range twists {
			both := first.Then(second)
			for d := range Dirs {
				if want := second.Apply(first.Apply(d)); both >= twists || both.Apply(d) != want {
					t.Errorf("%d then %d is %d, which takes %v to %v, not %v", first, second, both, d, both.Apply(d), want)
				}
			}
		}
	}
}

func TestDirectionsRoundTripAsText(t *testing.T) {
	for d := range Dirs {
		text, _ := d.MarshalText()
		var again Dir
		if err := again.UnmarshalText(text); err != nil || again != d {
			t.Errorf("%s was read as %v (%v)", text, again, err)
		}
	}
	if err := new(Dir).UnmarshalText([]byte("ne")); err == nil {
		t.Error("ne was read as a direction")
	}
}
