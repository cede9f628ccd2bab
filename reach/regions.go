package reach

import (
	"slices"
	"sort"

	"github.com/hwgen/hwgen/internal/disjoint"
	"github.com/hwgen/hwgen/internal/flood"
	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
)

// Labels holds the connected regions of a map, numbered from 0 in the reading
// order of their first cells. The zero value has none. It is a snapshot: later
// changes to the map do not show.
type Labels struct {
	bounds layout.Rect
	// runs are in reading order, and rows has where those of each row begin.
	runs   []run
	rows   []int
	joined disjoint.Sets
	sizes  []int
}

// A run is a stretch of passable cells in a row, counted from the map's west edge.
type run struct{ from, to, region int32 }

// Regions returns the connected regions of m's passable cells. The cost is
// linear in the map's area.
func Regions(m Map) *Labels {
	l := new(Labels)
	l.Compute(m)
	return l
}

// Compute makes l what [Regions] would return, reusing l's memory.
func (l *Labels) Compute(m Map) {
	l.findRuns(m)
	l.joined = l.joined.Reset(len(l.runs))
	for y := 1; y < l.bounds.Dy(); y++ {
		for above, below := l.rows[y-1], l.rows[y]; above < l.rows[y] && below < l.rows[y+1]; {
			a, b := l.runs[above], l.runs[below]
			if a.from < b.to && b.from < a.to {
				l.joined.Join(above, below)
			}
			if a.to < b.to {
				above++
			} else {
				below++
			}
		}
	}
	l.sizes = l.sizes[:0]
	for i := range l.runs {
		r, root := &l.runs[i], &l.runs[l.joined.Root(i)]
		if root.region == Unreached {
			root.region, l.sizes = int32(len(l.sizes)), append(l.sizes, 0)
		}
		r.region = root.region
		l.sizes[r.region] += int(r.to - r.from)
	}
}

func (l *Labels) findRuns(m Map) {
	const likely = 5 // runs in a row
	area := m.Bounds()
	if area.Empty() || uint(area.Dx()) > flood.MaxSide || uint(area.Dy()) > flood.MaxSide {
		area = layout.Rect{}
	}
	l.bounds, l.runs, l.rows = area, slices.Grow(l.runs[:0], likely*area.Dy()), slices.Grow(l.rows[:0], area.Dy()+1)
	grid, isGrid := m.(*layout.Grid)
	if !isGrid {
		grid = layout.NewGrid(area)
		for p := range layout.Points(area) {
			grid.Set(p, layout.Cell(m.Passable(p)))
		}
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		l.rows = append(l.rows, len(l.runs))
		for from, to := range geom.Runs(grid.Row(y)) {
			l.runs = append(l.runs, run{int32(from), int32(to), Unreached})
		}
	}
	l.rows = append(l.rows, len(l.runs))
}

// At returns the region that holds p, or [Unreached].
func (l *Labels) At(p layout.Point) int {
	if !p.In(l.bounds) {
		return Unreached
	}
	p = p.Sub(l.bounds.Min)
	row := l.runs[l.rows[p.Y]:l.rows[p.Y+1]]
	if i := sort.Search(len(row), func(i int) bool { return int(row[i].to) > p.X }); i < len(row) && int(row[i].from) <= p.X {
		return int(row[i].region)
	}
	return Unreached
}

// Count returns the number of regions.
func (l *Labels) Count() int { return len(l.sizes) }

// Size returns the number of cells in a region, or 0 if there is no such region.
func (l *Labels) Size(region int) int {
	if region < 0 || region >= len(l.sizes) {
		return 0
	}
	return l.sizes[region]
}

// Largest returns the first region of the greatest size, or [Unreached] if
// there are no regions.
func (l *Labels) Largest() int {
	if len(l.sizes) == 0 {
		return Unreached
	}
	return slices.Index(l.sizes, slices.Max(l.sizes))
}
