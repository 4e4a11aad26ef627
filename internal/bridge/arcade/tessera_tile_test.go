package arcade

import (
	"math"
	"testing"

	"github.com/tabletope/tabletope/tiling"
)

func TestBlendOfPosesIsTheTileAtAnySplits(t *testing.T) {
	tile := tesseraTile()
	shift := func(poses [2][]float64, split float64, i int) float64 {
		if split < 0 {
			return (poses[0][i] - tile.Square[i]) * -split / tiling.MaxSplit
		}
		return (poses[1][i] - tile.Square[i]) * split / tiling.MaxSplit
	}
	splits := []float64{-0.25, -0.1, 0, 0.03, 0.25}
	for _, left := range splits {
		for _, right := range splits {
			want := poseAt(left, right)
			if len(want) != len(tile.Square) {
				t.Fatalf("splits %v and %v: %d coordinates, want %d", left, right, len(want), len(tile.Square))
			}
			for i := range want {
				got := tile.Square[i] + shift(tile.Left, left, i) + shift(tile.Right, right, i)
				if math.Abs(got-want[i]) > 3.0/tiling.Grain {
					t.Errorf("splits %v and %v: coordinate %d = %v, want %v", left, right, i, got, want[i])
				}
			}
		}
	}
}

func TestPoseIsAClosedCellOfBentWalls(t *testing.T) {
	pose := poseAt(0.25, -0.1)
	area := 0.0
	for i := 0; i+3 < len(pose); i += 2 {
		area += (pose[i]*pose[i+3] - pose[i+2]*pose[i+1]) / 2
	}
	if math.Abs(area-1) > 1e-3 {
		t.Errorf("area = %v, want 1", area)
	}
	// A quarter of the way along the bottom: sin 45° × (c₂ sin 90° + c₃ sin 135°).
	want := 0.1815/math.Sqrt2 + 0.0715/2
	if square := poseAt(0, 0); square[4] != 0.25 || math.Abs(square[5]-want) > 1.0/tiling.Grain {
		t.Errorf("point = %v, want [0.25 %v]", square[4:6], want)
	}
}
