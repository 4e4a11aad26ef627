package game

// SplitMix64 is the only source of chance in any game's rules. Its value is the
// generator's whole state, so SplitMix64(seed) starts one and a copy forks it.
// A pointer to it is a [math/rand/v2.Source].
type SplitMix64 uint64

// Uint64 returns the next output.
func (s *SplitMix64) Uint64() uint64 {
	*s += 0x9E3779B97F4A7C15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// Below returns the next output modulo n, which must be positive. It rejects
// no output, so a choice always costs exactly one and is easy to reproduce in
// any language.
func (s *SplitMix64) Below(n int) int { return int(s.Uint64() % uint64(n)) }
