package train

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/tabletope/tabletope/game"
)

// The rules' version is taken from games of at most versionPlies, until they add up to versionWork.
const versionPlies, versionWork = 400, 2000

// rulesVersion is a hash of what the rules do: the legal actions, positions and
// results of seeded games. Nobody has to remember to raise it.
func (g ground) rulesVersion() (string, error) {
	var random game.SplitMix64
	var seen []byte
	for n, work := 0, 0; work < versionWork; n++ {
		p, err := g.after(nil)
		if err != nil {
			return "", err
		}
		choose := func(legal []string) string { return legal[random.Below(len(legal))] }
		if n%2 == 1 {
			choose = habit(random.Uint64())
		}
		for ply := 0; ply < versionPlies && p.Turn().Result == nil; ply, work = ply+1, work+1 {
			legal := slices.Sorted(slices.Values(moverView(p).(game.Lister).LegalActions()))
			for _, action := range legal {
				seen = append(append(seen, action...), ' ')
			}
			if err := p.Apply(choose(legal)); err != nil {
				return "", err
			}
		}
		seen = []byte(digest(fmt.Appendln(seen, p.Position(), p.Turn().Result)))
	}
	return shortDigest(seen), nil
}

// habit returns a player with fixed likings. It soon goes round in circles, and
// so meets the rules of repetition and ko, as a random one seldom does.
func habit(seed uint64) func(legal []string) string {
	liking := func(action string) uint64 {
		random := game.SplitMix64(seed + uint64(crc32.ChecksumIEEE([]byte(action))))
		return random.Uint64()
	}
	return func(legal []string) string {
		return slices.MaxFunc(legal, func(a, b string) int { return cmp.Compare(liking(a), liking(b)) })
	}
}
