// Package geom has the small pieces of plane geometry that planners and stages share.
package geom

import (
	"image"
	"iter"
	"slices"
)

// Outline yields the cells along the edges of r, row by row.
func Outline(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			step := max(r.Dx()-1, 1)
			if y == r.Min.Y || y == r.Max.Y-1 {
				step = 1
			}
			for x := r.Min.X; x < r.Max.X; x += step {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Runs yields where each stretch of true cells in a row begins and ends.
func Runs[Cell ~bool](row []Cell) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := next(row, 0, true); from < len(row); {
			to := next(row, from, false)
			if !yield(from, to) {
				return
			}
			from = next(row, to, true)
		}
	}
}

// next returns the index of the first c from i on, or else the length.
func next[Cell ~bool](row []Cell, i int, c Cell) int {
	if n := slices.Index(row[i:], c); n >= 0 {
		return i + n
	}
	return len(row)
}
