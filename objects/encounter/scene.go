package encounter

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/xmlhw"
)

// Scene is the place of one encounter, as the party sees it on coming in.
type Scene struct {
	// Area is the standable tiles of the room's bounds, or of the passage.
	Area layout.Rect
	// Facing is the way that the party faces.
	Facing layout.Direction
	// Focus is what it has come for: a prize, a key or a switch, or else a place
	// near the far wall. The room's gold lies round it.
	Focus xmlhw.Vec
	// Passage is set between rooms, Stakes if Focus is a prize, key or switch,
	// and Climax for the floor's hardest fight.
	Passage, Stakes, Climax bool
	// Leaders are where the first squad stands, once it is placed.
	Leaders []xmlhw.Vec
}

// Size returns the tiles from wall to wall across the party's view, and along it.
func (s *Scene) Size() (breadth, depth float32) {
	if s.Facing.Horizontal() {
		return float32(s.Area.Dy()), float32(s.Area.Dx())
	}
	return float32(s.Area.Dx()), float32(s.Area.Dy())
}

// At returns a place by fractions of the area: across from -1 at the party's
// left to 1 at its right, and deep from 0 at the near wall to 1 at the far one.
func (s *Scene) At(across, deep float32) xmlhw.Vec {
	breadth, depth := s.Size()
	return s.Step(heap.Middle(s.Area), across*breadth/2, (deep-0.5)*depth)
}

// Step returns the place so many tiles to the party's right of another, and so
// many farther from the party.
func (s *Scene) Step(from xmlhw.Vec, right, away float32) xmlhw.Vec {
	// Wrapping in float32() forbids fused multiply-adds, which round otherwise.
	r, a := s.Facing.Right().Step(), s.Facing.Step()
	return from.Plus(float32(right*float32(r.X))+float32(away*float32(a.X)), float32(right*float32(r.Y))+float32(away*float32(a.Y)))
}

// leaders returns Leaders, or else Focus.
func (s *Scene) leaders() []xmlhw.Vec {
	if len(s.Leaders) == 0 {
		return []xmlhw.Vec{s.Focus}
	}
	return s.Leaders
}
