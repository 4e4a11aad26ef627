package game_test

import (
	"fmt"
	"testing"

	"github.com/tabletope/tabletope/game"
)

func ExampleSplitMix64() {
	random := game.SplitMix64(0)
	fmt.Printf("%x\n", random.Uint64())
	// Output: e220a8397b1dcdaf
}

func TestSplitMix64KnownValues(t *testing.T) {
	for seed, outputs := range map[game.SplitMix64][]uint64{
		0:       {0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F},
		1:       {10451216379200822465},
		1234567: {6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431, 16408922859458223821},
	} {
		random := seed
		for i, want := range outputs {
			if got := random.Uint64(); got != want {
				t.Errorf("seed %d, output %d = %d, want %d", seed, i, got, want)
			}
		}
	}
	date := game.SplitMix64(20261016)
	if got := date.Uint64() >> 11; got != 2229105324272358 {
		t.Errorf("the top 53 bits from seed 20261016 = %d", got)
	}
}

func TestBelowIsOneOutputModuloN(t *testing.T) {
	random := game.SplitMix64(1234567)
	for i, want := range []int{317, 973, 423, 431, 821} {
		if got := random.Below(1000); got != want {
			t.Errorf("choice %d = %d, want %d", i, got, want)
		}
	}
}
