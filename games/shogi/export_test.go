package shogi

// BuildBoard is NewBoard without its cache.
var BuildBoard = buildBoard
