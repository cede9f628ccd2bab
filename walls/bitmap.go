package walls

import (
	"github.com/hwgen/hwgen/internal/lanes"
	"github.com/hwgen/hwgen/layout"
)

// bitmap is a set of the cells of an area, one bit to a cell and 64 to a word.
// Clear bits frame the area, so that looking at a neighbour needs no test for
// the edge.
type bitmap struct {
	words  []uint64
	stride int
	area   layout.Rect
}

// wordCells is the number of cells in a word.
const wordCells = 64

func newBitmap(area layout.Rect) bitmap {
	stride := area.Dx()/wordCells + 1
	return bitmap{words: make([]uint64, (area.Dy()+2)*stride+2), stride: stride, area: area}
}

// row returns the index of the first word of row y.
func (b *bitmap) row(y int) int { return 1 + (y-b.area.Min.Y+1)*b.stride }

// split returns the floor cells and the wall cells of g.
func split(g *layout.Grid) (floor, wall bitmap) {
	floor, wall = newBitmap(g.Rect), newBitmap(g.Rect)
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		cells := lanes.Bytes(g.Row(y))
		for i := floor.row(y); len(cells) > 0; i++ {
			n := min(len(cells), wordCells)
			word := lanes.Bits(cells[:n])
			floor.words[i], wall.words[i], cells = word, ^word&(1<<n-1), cells[n:]
		}
	}
	return floor, wall
}

// remove takes a cell of the area out of the set.
func (b *bitmap) remove(p layout.Point) {
	x := p.X - b.area.Min.X
	b.words[b.row(p.Y)+x/wordCells] &^= 1 << (x % wordCells)
}

// east returns the cells that lie n east of those of word i, for n below 64.
func (b *bitmap) east(i, n int) uint64 { return b.words[i]>>(n&63) | b.words[i+1]<<1<<(^n&63) }

// west returns the cells that lie one west of those of word i.
func (b *bitmap) west(i int) uint64 { return b.words[i]<<1 | b.words[i-1]>>63 }
