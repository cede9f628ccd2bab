package piece

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/dressing"
	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/xmlhw"
)

// An orientation is one of the eight ways to lay a picture down. Its rows and
// columns are swapped first, and then it is mirrored and flipped.
type orientation uint8

const (
	mirrored orientation = 1 << iota // east for west
	flipped                          // north for south
	swapped

	orientationCount = 8
)

// orientationTags mark a room's origin, and say how its piece lies.
var orientationTags = [orientationCount]layout.Tag{
	"as drawn", "mirrored", "flipped", "turned round", "swapped", "turned right", "turned left", "swapped back",
}

// orientations returns the forms that the piece allows and its walls bear.
func (p *Piece) orientations() (forms []*form) {
	for o := range orientation(orientationCount) {
		isMirrorImage := o == mirrored || o == flipped || o == swapped || o == swapped|mirrored|flipped
		if isMirrorImage && !p.mirrors || o > mirrored && !p.turns {
			continue
		}
		if f, err := newForm(p, o); err == nil && (o <= mirrored || f.check() == nil) {
			forms = append(forms, f)
		}
	}
	return forms
}

// size returns that of a picture once it is laid down.
func (o orientation) size(drawn layout.Point) layout.Point {
	if o&swapped != 0 {
		return layout.Pt(drawn.Y, drawn.X)
	}
	return drawn
}

// source returns the cell of the picture that lands on a cell of a form of some size.
func (o orientation) source(cell, size layout.Point) layout.Point {
	if o&mirrored != 0 {
		cell.X = size.X - 1 - cell.X
	}
	if o&flipped != 0 {
		cell.Y = size.Y - 1 - cell.Y
	}
	return o.size(cell)
}

func (o orientation) shift(v xmlhw.Vec) xmlhw.Vec {
	if o&swapped != 0 {
		v.X, v.Y = v.Y, v.X
	}
	if o&mirrored != 0 {
		v.X = -v.X
	}
	if o&flipped != 0 {
		v.Y = -v.Y
	}
	return v
}

// purpose returns what looks like a prop once that is laid down.
func (o orientation) purpose(drawn dressing.Purpose) dressing.Purpose {
	var facing xmlhw.Vec
	switch {
	case drawn == decor.Carpet && o&swapped != 0:
		return decor.Runner
	case drawn == decor.Runner && o&swapped != 0:
		return decor.Carpet
	case drawn == decor.ChairEast:
		facing.X = 1
	case drawn == decor.ChairWest:
		facing.X = -1
	case drawn == decor.Chair:
		facing.Y = 1
	default:
		return drawn
	}
	return [...]dressing.Purpose{decor.ChairWest, decor.Chair, decor.ChairEast}[1+int(o.shift(facing).X)]
}
