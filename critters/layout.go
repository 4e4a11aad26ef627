package critters

// A board is four bit planes, one for each corner of the even cut's blocks.
const (
	topLeft = iota
	topRight
	bottomLeft
	bottomRight
	planes
)

// vectorWords is the length of the widest vector that a kernel loads.
const vectorWords = 8

// layout says which bit holds a cell.
//
// Block column j is bit j/strips of strip j%strips, and a strip is the four
// planes in turn, each with a word for every block row. So the block below is in
// the next word and the block to the right in the next strip: the odd cut needs
// no shift, except where the last strip meets the first.
//
// A plane is padded to whole vectors, and then by one more, so that the odd cut
// may read past its last row. Padding is zero, which every display tick keeps.
type layout struct {
	width, height int
	strips        int
	stride        int // words a plane
}

func newLayout(width, height int) layout {
	return layout{
		width: width, height: height,
		strips: (width/2 + 63) / 64,
		stride: ((height/2+vectorWords-1)/vectorWords + 1) * vectorWords,
	}
}

// column returns the strip and the bit of a block column.
func (l *layout) column(j int) (strip int, bit uint) {
	q := uint32(j) / uint32(l.strips) // 32-bit division is the quicker
	return j - int(q)*l.strips, uint(q) & 63
}

// index returns the word of a strip that holds row y's cells in even columns, if
// side is 0, or in odd ones, if it is 1.
func (l *layout) index(strip, y, side int) int {
	return (strip*planes+(y&1)*2+side)*l.stride + y>>1
}

func (l *layout) contains(y, x int) bool {
	return uint(y) < uint(l.height) && uint(x) < uint(l.width)
}

func (b *Board) strip(s int) []uint64 {
	return b.words[s*planes*b.stride:][:planes*b.stride]
}
