// Package sweep lets a test that repeats one check over many boards or seeds take a fixed sample of them.
package sweep

import "os"

// Sampled reports whether TABLETOPE_TEST_SWEEP asks for a sample, as .ci/run does unless told otherwise.
func Sampled() bool { return os.Getenv("TABLETOPE_TEST_SWEEP") == "sample" }

// Of returns all that a test could sweep, or its sample.
func Of[T any](all, sample T) T {
	if Sampled() {
		return sample
	}
	return all
}
