package walls

import (
	"math/bits"

	"github.com/hwgen/hwgen/internal/bitmap"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw"
)

// cover hides the rock under squares, whose sides double from one prop to the
// next. Covers are of one flat colour, so they may overlap. In reading order,
// each cell that is still bare gets the largest square that holds it, as far
// south and then east as that fits. It empties rock as it goes.
func cover(l *xmlhw.Level, rock bitmap.Bitmap, squares []Prop) {
	// fits holds the north-west corners of the squares in the rock, from those of side 2 up.
	fits := make([]bitmap.Bitmap, len(squares)-1)
	for size, smaller := 0, rock; size < len(fits); size++ {
		fits[size] = doubled(smaller, 1<<size)
		smaller = fits[size]
	}
	for y := rock.Area.Min.Y; y < rock.Area.Max.Y; y++ {
		for i, x := rock.Index(y), rock.Area.Min.X; x < rock.Area.Max.X; i, x = i+1, x+bitmap.WordCells {
			for rock.Words[i] != 0 {
				cell := layout.Pt(x+bits.TrailingZeros64(rock.Words[i]), y)
				size, square := largestSquare(fits, cell)
				squares[size].Place(l, square.Min)
				remove(&rock, layout.Rect{Min: layout.Pt(square.Min.X, y), Max: square.Max})
			}
		}
	}
}

// largestSquare returns the largest square of the rock that holds a cell.
func largestSquare(fits []bitmap.Bitmap, cell layout.Point) (size int, square layout.Rect) {
	corner := cell
	for size < len(fits) && fits[size].Has(cell) {
		size++
	}
	for ; size < len(fits); size++ {
		larger, ok := lastCorner(&fits[size], cell, 2<<size)
		if !ok {
			break
		}
		corner = larger
	}
	return size, layout.Box(corner.X, corner.Y, 1<<size, 1<<size)
}

// lastCorner returns the last, in reading order, of the corners whose squares hold a cell.
func lastCorner(corners *bitmap.Bitmap, cell layout.Point, side int) (layout.Point, bool) {
	// West of the area lies the end of the row before, where no square has room for its corner.
	west := cell.X - side + 1
	i, bit := corners.Index(cell.Y)+(west-corners.Area.Min.X)>>6, (west-corners.Area.Min.X)&63
	north, window := max(cell.Y-side+1, corners.Area.Min.Y), uint64(1)<<side-1
	for y := cell.Y; y >= north; y, i = y-1, i-corners.Stride {
		if row := corners.East(i, bit) & window; row != 0 {
			return layout.Pt(west+bits.Len64(row)-1, y), true
		}
	}
	return cell, false
}

// doubled takes the corners of the squares of some side, and returns those of
// the squares that four of them make.
func doubled(corners bitmap.Bitmap, side int) bitmap.Bitmap {
	larger, below := bitmap.New(corners.Area), side*corners.Stride
	for i := range len(corners.Words) - below - 1 {
		larger.Words[i] = corners.Words[i] & corners.East(i, side) & corners.Words[i+below] & corners.East(i+below, side)
	}
	return larger
}

// remove takes out an area less than 64 cells wide.
func remove(b *bitmap.Bitmap, area layout.Rect) {
	x := uint(area.Min.X - b.Area.Min.X)
	// The product is a row of the area, shifted across two words.
	next, here := bits.Mul64(1<<area.Dx()-1, 1<<(x%bitmap.WordCells))
	i := b.Index(area.Min.Y) + int(x/bitmap.WordCells)
	for range area.Dy() {
		b.Words[i] &^= here
		b.Words[i+1] &^= next
		i += b.Stride
	}
}
