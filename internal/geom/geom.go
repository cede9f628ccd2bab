// Package geom has the small pieces of plane geometry that planners and stages share.
package geom

import (
	"image"
	"iter"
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
