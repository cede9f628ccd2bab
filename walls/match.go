package walls

import (
	"math/bits"
	"slices"

	"github.com/hwgen/hwgen/internal/bitmap"
	"github.com/hwgen/hwgen/internal/bytewise"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw"
)

// Finish is how much of the rock [Raise] dresses.
type Finish uint8

const (
	// Merged hides solid rock under few, large covers.
	Merged Finish = iota
	// Bare uses no covers, which show as stray squares on a thin band of wall.
	Bare
	// Classic is the Java generator's: one cover to a cell, and no piece for
	// a wall cell that stands alone.
	Classic
)

// Raise adds to l the wall piece of every wall cell of g that is beside floor,
// and the covers over the rock behind. Cells inside the gaps get neither, so
// that stairs can take their place. Floor on g's edge is left open.
func Raise(l *xmlhw.Level, g *layout.Grid, theme Theme, finish Finish, gaps ...layout.Rect) {
	if g.Rect.Empty() {
		return
	}
	kit := Copy(theme)
	if finish != Classic {
		kit.Props[0] = kit.Props[CapSouth]
	}
	// rock starts as the cells that get art, and ends as those to cover.
	floor, rock := split(g)
	for _, gap := range gaps {
		for p := range layout.Points(gap.Intersect(g.Rect)) {
			rock.Remove(p)
		}
	}
	likely := min(g.Rect.Dx()*g.Rect.Dy()/5, 1<<14)
	if finish == Classic {
		likely = g.Rect.Dx() * g.Rect.Dy()
	}
	l.Doodads = slices.Grow(l.Doodads, likely)
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		for i, x := floor.Index(y), g.Rect.Min.X; x < g.Rect.Max.X; i, x = i+1, x+bitmap.WordCells {
			above, below := i-floor.Stride, i+floor.Stride
			n, e, s, w := floor.Words[above], floor.East(i, 1), floor.Words[below], floor.West(i)
			se := floor.East(below, 1)
			byFloor := n | e | s | w | se | floor.West(below) | floor.West(above) | floor.East(above, 1)
			for todo := rock.Words[i] & byFloor; todo != 0; todo &= todo - 1 {
				bit := bits.TrailingZeros64(todo) & 63
				open := Piece(n>>bit&1)*north | Piece(e>>bit&1)*east | Piece(s>>bit&1)*south | Piece(w>>bit&1)*west
				kit.Props[Cross&^open].Place(l, layout.Pt(x+bit, y))
			}
			rock.Words[i] &^= e | s | se
		}
	}
	if finish != Bare && kit.Props[Cover1].Path != "" {
		largest := Cover1
		for finish == Merged && largest < Cover16 && kit.Props[largest+1].Path != "" {
			largest++
		}
		cover(l, rock, kit.Props[Cover1:largest+1])
	}
}

// split returns the floor cells and the wall cells of g.
func split(g *layout.Grid) (floor, wall bitmap.Bitmap) {
	floor, wall = bitmap.New(g.Rect), bitmap.New(g.Rect)
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		cells := bytewise.Bytes(g.Row(y))
		for i := floor.Index(y); len(cells) > 0; i++ {
			n := min(len(cells), bitmap.WordCells)
			word := bytewise.Bits(cells[:n])
			floor.Words[i], wall.Words[i], cells = word, ^word&(1<<n-1), cells[n:]
		}
	}
	return floor, wall
}
