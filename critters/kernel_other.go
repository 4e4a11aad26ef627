//go:build !amd64 || purego

package critters

func vectorKernels() []kernel { return nil }
