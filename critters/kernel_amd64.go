//go:build !purego

package critters

import "golang.org/x/sys/cpu"

// vectorKernels returns the assembly, written by tools/kernels, that both the
// processor and the operating system support.
func vectorKernels() (usable []kernel) {
	if cpu.X86.HasAVX2 {
		usable = append(usable, kernel{
			"avx2",
			passes{crittersEvenAVX2, crittersOddAVX2, crittersSeamAVX2},
			passes{generalEvenAVX2, generalOddAVX2, generalSeamAVX2},
		})
	}
	if cpu.X86.HasAVX512F {
		usable = append(usable, kernel{
			"avx512",
			passes{crittersEvenAVX512, crittersOddAVX512, crittersSeamAVX512},
			passes{generalEvenAVX512, generalOddAVX512, generalSeamAVX512},
		})
	}
	return usable
}
