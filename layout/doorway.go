package layout

import (
	"cmp"
	"slices"
	"sync"

	"github.com/hwgen/hwgen/internal/geom"
)

// Doorway is a way from one room to another, as the grid has it.
type Doorway struct {
	From, To int
	// Span is a straight stretch of the way, two cells long or more, with wall
	// along both sides. Whatever stands across it bars the way. It is empty
	// where the rooms touch, or the way between them is shapeless.
	Span Rect
	// Heading leads through Span towards To.
	Heading Direction
}

// Reversed returns the doorway as seen from its other room.
func (d Doorway) Reversed() Doorway {
	return Doorway{From: d.To, To: d.From, Span: d.Span, Heading: d.Heading.Opposite()}
}

// Doorways surveys the grid for the ways between rooms. They are the true
// room graph, whatever was planned. Where corridors meet, the junction counts
// as part of one of its rooms, so that each doorway can be barred alone. The
// cost is linear in the grid's area.
func (p *Plan) Doorways() []Doorway {
	s := newSurvey(p)
	defer s.release()
	var doorways []Doorway
	doorways = slices.Grow(doorways, len(s.corridors))
	for _, openings := range s.corridors {
		if len(openings) < 2 {
			continue // a nook
		}
		hub := s.hub(openings)
		for i, o := range openings {
			if i != hub && o.room != openings[hub].room {
				doorways = append(doorways, Doorway{From: o.room, To: openings[hub].room, Span: o.span, Heading: o.out})
			}
		}
	}
	return append(doorways, s.touching...)
}

// A survey knows which room or corridor each floor cell is part of. A corridor
// is a connected stretch of floor outside all rooms.
type survey struct {
	*Plan
	// parts holds for each cell rock, a room's index plus 1, or a
	// corridor's index, negated, minus 1. A ring of wall frames the grid.
	parts     []int32
	stride    int
	corridors [][]opening
	touching  []Doorway
	// openings counts those of each room.
	openings []int
	todo     []Point
}

// surveys lends out their scratch memory.
var surveys = sync.Pool{New: func() any { return new(survey) }}

func (s *survey) release() {
	*s = survey{parts: s.parts[:0], todo: s.todo[:0]}
	surveys.Put(s)
}

// rock is the part of a wall cell, and of floor that is yet to be explored.
const rock = 0

// An opening is where a corridor meets a room.
type opening struct {
	room     int
	corridor int32 // as in parts
	// cells bounds the corridor's cells that touch the room.
	cells Rect
	span  Rect
	out   Direction
}

func (s *survey) index(p Point) int {
	return (p.Y-s.Grid.Rect.Min.Y+1)*s.stride + p.X - s.Grid.Rect.Min.X + 1
}

func newSurvey(p *Plan) *survey {
	s, area := surveys.Get().(*survey), p.Grid.Rect
	s.Plan, s.stride, s.openings, s.corridors = p, area.Dx()+2, make([]int, len(p.Rooms)), make([][]opening, 0, len(p.Passages))
	s.parts = append(s.parts, make([]int32, s.stride*(area.Dy()+2))...)
	for room := range slices.Backward(p.Rooms) { // of overlapping rooms the first wins
		s.claim(room)
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		parts := s.parts[s.index(Pt(area.Min.X, y)):]
		for from, to := range geom.Runs(p.Grid.Row(y)) {
			for x := from; x < to; x++ {
				switch part, east, south := parts[x], parts[x+1], parts[x+s.stride]; {
				case part == rock:
					s.corridors = append(s.corridors, s.explore(Pt(area.Min.X+x, y)))
				case part > 0 && (east != part || south != part):
					s.touch(part, east)
					s.touch(part, south)
				}
			}
		}
	}
	return s
}

// claim marks the [Plan.Cells] of a room.
func (s *survey) claim(room int) {
	shape := cmp.Or(s.Rooms[room].Shape, s.Grid)
	area := s.Rooms[room].Bounds.Intersect(s.Grid.Rect).Intersect(shape.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		first := Pt(area.Min.X, y)
		parts := s.parts[s.index(first):][:area.Dx()]
		floor, own := s.Grid.Cells[s.Grid.Index(first):][:len(parts)], shape.Cells[shape.Index(first):][:len(parts)]
		for x := range parts {
			if floor[x] && own[x] {
				parts[x] = int32(room + 1)
			}
		}
	}
}

// touch records that two parts are side by side, if they are different rooms.
func (s *survey) touch(a, b int32) {
	if a == b || b <= 0 {
		return
	}
	if d := (Doorway{From: int(min(a, b)) - 1, To: int(max(a, b)) - 1}); !slices.Contains(s.touching, d) {
		s.touching = append(s.touching, d)
	}
}

// explore marks the corridor that holds a cell, and returns its openings.
func (s *survey) explore(start Point) (openings []opening) {
	mark := int32(-len(s.corridors) - 1)
	s.parts[s.index(start)] = mark
	s.todo, openings = append(s.todo[:0], start), make([]opening, 0, 2)
	for i := 0; i != len(s.todo); i++ { // todo grows
		cell := s.todo[i]
		for way := range Direction(4) {
			next := cell.Add(way.Step())
			switch part := &s.parts[s.index(next)]; {
			case *part > 0:
				openings = widen(openings, opening{room: int(*part) - 1, corridor: mark, cells: Box(cell.X, cell.Y, 1, 1)})
			case *part == rock && s.Grid.Passable(next):
				*part, s.todo = mark, append(s.todo, next)
			}
		}
	}
	for i := range openings {
		s.openings[openings[i].room]++
		s.findSpan(&openings[i])
	}
	return openings
}

// widen adds an opening, merged with those of its room that it adjoins.
func widen(openings []opening, added opening) []opening {
	return append(slices.DeleteFunc(openings, func(o opening) bool {
		adjoins := o.room == added.room && o.cells.Inset(-1).Overlaps(added.cells)
		if adjoins {
			added.cells = added.cells.Union(o.cells)
		}
		return adjoins
	}), added)
}

// findSpan looks for a straight stretch of corridor that leads out of an opening.
func (s *survey) findSpan(o *opening) {
	own := int32(o.room + 1)
	for out := range Direction(4) {
		step, across := out.Step(), out.Right().Step()
		line := out.Opposite().Edge(o.cells)
		if !s.only(line.Sub(step), own, rock) {
			continue
		}
		var span Rect
		for ; ; line = line.Add(step) {
			left, right := out.Left().Edge(line).Sub(across), out.Right().Edge(line).Add(across)
			if s.only(left, rock) && s.only(right, rock) && s.only(line, o.corridor) {
				span = span.Union(line)
				continue
			}
			// The first lines may be part room, where its wall is curved.
			curved := span.Empty() && line.Overlaps(o.cells)
			if !curved || !s.only(left, own, rock) || !s.only(right, own, rock) || !s.only(line, own, rock, o.corridor) {
				break
			}
		}
		if length := span.Dx()*step.X + span.Dy()*step.Y; max(length, -length) >= 2 {
			o.span, o.out = span, out
			return
		}
	}
}

// only reports whether each cell of r belongs to one of the parts.
func (s *survey) only(r Rect, parts ...int32) bool {
	for p := range Points(r) {
		if !slices.Contains(parts, s.parts[s.index(p)]) {
			return false
		}
	}
	return true
}

// hub returns which of a corridor's openings is that of the room that it
// counts as part of: one that cannot be barred, or else that of the busiest room.
func (s *survey) hub(openings []opening) (hub int) {
	for i, o := range openings {
		if o.span.Empty() {
			return i
		}
		if s.openings[o.room] > s.openings[openings[hub].room] {
			hub = i
		}
	}
	return hub
}
