package rooms

import (
	"iter"

	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
)

// bucketSide is a little over the usual room, so a query meets few buckets.
const bucketSide = 32

// index finds the rectangles that overlap another, in time that does not
// grow with the map.
type index struct {
	buckets layout.Point
	first   []int32 // by bucket: 1 + its newest entry, or 0
	entries []entry
	// all holds every rectangle once, and ids their ids.
	all []geom.Quad
	ids []int32
}

// fewEnoughToScan is the number of rectangles up to which buckets cost more
// than they save.
const fewEnoughToScan = 48

type entry struct {
	rect layout.Rect
	id   int32
	next int32 // as in first
}

func newIndex(size layout.Point, expected int) *index {
	buckets := size.Div(bucketSide).Add(layout.Pt(1, 1))
	return &index{
		buckets: buckets, first: make([]int32, buckets.X*buckets.Y), entries: make([]entry, 0, 3*expected),
		all: make([]geom.Quad, 0, 2*expected), ids: make([]int32, 0, 2*expected),
	}
}

func (ix *index) reset() {
	clear(ix.first)
	ix.entries, ix.all, ix.ids = ix.entries[:0], ix.all[:0], ix.ids[:0]
}

// bucket returns the bucket of p, or the nearest if p is off the map.
func (ix *index) bucket(p layout.Point) layout.Point {
	return layout.Pt(min(max(p.X, 0)/bucketSide, ix.buckets.X-1), min(max(p.Y, 0)/bucketSide, ix.buckets.Y-1))
}

func (ix *index) span(r layout.Rect) layout.Rect {
	one := layout.Pt(1, 1)
	return layout.Rect{Min: ix.bucket(r.Min), Max: ix.bucket(r.Max.Sub(one)).Add(one)}
}

func (ix *index) add(r layout.Rect, id int) {
	if r.Empty() {
		return
	}
	ix.all, ix.ids = append(ix.all, geom.Pack(r.Min.X, r.Min.Y, -r.Max.X, -r.Max.Y)), append(ix.ids, int32(id))
	for b := range layout.Points(ix.span(r)) {
		first := &ix.first[b.Y*ix.buckets.X+b.X]
		ix.entries = append(ix.entries, entry{rect: r, id: int32(id), next: *first})
		*first = int32(len(ix.entries))
	}
}

// meets reports whether r overlaps a rectangle whose id is neither a nor b.
func (ix *index) meets(r layout.Rect, a, b int) bool {
	if len(ix.all) <= fewEnoughToScan {
		// r overlaps what begins before it ends and ends after it begins.
		limits := geom.Pack(r.Max.X-1, r.Max.Y-1, -r.Min.X-1, -r.Min.Y-1)
		for i, p := range ix.all {
			if limits.Reaches(p) && int(ix.ids[i]) != a && int(ix.ids[i]) != b {
				return !r.Empty()
			}
		}
		return false
	}
	span := ix.span(r)
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for _, next := range ix.first[y*ix.buckets.X:][span.Min.X:max(span.Min.X, span.Max.X)] {
			for next != 0 {
				e := &ix.entries[next-1]
				if e.rect.Overlaps(r) && int(e.id) != a && int(e.id) != b {
					return true
				}
				next = e.next
			}
		}
	}
	return false
}

// nobody is an id that no rectangle has.
const nobody = -1

// overlapping yields, once, each id above after whose rectangle overlaps r.
func (ix *index) overlapping(r layout.Rect, after int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for b := range layout.Points(ix.span(r)) {
			for next := ix.first[b.Y*ix.buckets.X+b.X]; next != 0; next = ix.entries[next-1].next {
				e := &ix.entries[next-1]
				if int(e.id) <= after {
					break // ids are added in rising order, and the newest comes first
				}
				if both := e.rect.Intersect(r); !both.Empty() && ix.bucket(both.Min) == b && !yield(int(e.id)) {
					return
				}
			}
		}
	}
}
