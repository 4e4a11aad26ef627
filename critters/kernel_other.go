package critters

func vectorKernels() []kernel { return nil }
