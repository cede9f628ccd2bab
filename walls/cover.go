package walls

import (
	"math/bits"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw"
)

// cover tiles the rock with squares, whose sides double from one prop to the
// next. In reading order, each cell that is still bare gets the largest that
// fits. It empties rock as it goes.
func cover(l *xmlhw.Level, rock bitmap, squares []Prop) {
	// fits holds the north-west corners of the squares of each size in the rock.
	fits := make([]bitmap, len(squares)-1)
	for size, smaller := 0, rock; size < len(fits); size++ {
		fits[size] = doubled(smaller, 1<<size)
		smaller = fits[size]
	}
	for y := rock.area.Min.Y; y < rock.area.Max.Y; y++ {
		for i, x := rock.row(y), rock.area.Min.X; x < rock.area.Max.X; i, x = i+1, x+wordCells {
			for rock.words[i] != 0 {
				bit, size := bits.TrailingZeros64(rock.words[i]), 0
				for k := range fits {
					size += int(fits[k].words[i] >> (bit & 63) & 1)
				}
				// Any earlier square that is in the way crosses this row too.
				bare := bits.TrailingZeros64(^rock.east(i, bit))
				size = min(size, bits.Len(uint(bare))-1)
				squares[size].Place(l, layout.Pt(x+bit, y))
				rock.removeSquare(i, bit, 1<<size)
			}
		}
	}
}

// doubled takes the corners of the squares of some side, and returns those of
// the squares that four of them make.
func doubled(corners bitmap, side int) bitmap {
	larger, below := newBitmap(corners.area), side*corners.stride
	for i := range len(corners.words) - below - 1 {
		larger.words[i] = corners.words[i] & corners.east(i, side) & corners.words[i+below] & corners.east(i+below, side)
	}
	return larger
}

// removeSquare takes out the square whose corner is a bit of word i.
func (b *bitmap) removeSquare(i, bit, side int) {
	// The product is the row of the square, shifted across two words.
	next, here := bits.Mul64(1<<side-1, 1<<bit)
	for range side {
		b.words[i] &^= here
		b.words[i+1] &^= next
		i += b.stride
	}
}
