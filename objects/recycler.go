package objects

import (
	"sync"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/xmlhw"
)

// Recycler passes the memory of discarded floors to the new ones whose [Brief]
// names it. They come out the same, only sooner. The zero value is ready, and
// is safe for concurrent use. A nil Recycler keeps nothing.
type Recycler struct{ spares sync.Pool }

// spare is the bulk of a floor's memory.
type spare struct {
	level *xmlhw.Level
	walk  *reach.Field
}

// Discard empties f and takes its memory, on the terms of [xmlhw.Level.Reset].
func (r *Recycler) Discard(f *Floor) {
	if r != nil && f.Level != nil && f.walk != nil {
		r.spares.Put(&spare{f.Level, f.walk})
	}
	*f = Floor{}
}

// blank returns an empty level, and a field that reaches nothing.
func (r *Recycler) blank() (*xmlhw.Level, *reach.Field) {
	if r != nil {
		if s, ok := r.spares.Get().(*spare); ok {
			s.level.Reset()
			s.walk.Compute(&layout.Grid{})
			return s.level, s.walk
		}
	}
	return xmlhw.NewLevel(), new(reach.Field)
}
