package chess

// pair is a worth in centipawns with all the pieces on the board, and with none.
type pair struct{ early, late int32 }

func (a pair) plus(b pair) pair { return pair{a.early + b.early, a.late + b.late} }
func (a pair) times(n int) pair { return pair{a.early * int32(n), a.late * int32(n)} }
func (a pair) over(n int) pair  { return pair{a.early / int32(n), a.late / int32(n)} }

// worth is a pair in one word, so that both halves are added or multiplied at once.
type worth int64

func (a pair) packed() worth { return worth(a.late)<<32 + worth(a.early) }

func (w worth) early() int { return int(int32(w)) }
func (w worth) late() int  { return int((w + 1<<31) >> 32) }
