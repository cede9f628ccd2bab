// Package walls dresses a bare grid in Hammerwatch's art: it fits a plan to
// the way the game's walls collide, matches a wall piece to each wall cell,
// and lays the floor tiles.
//
// Only doodads collide. A missing wall piece is a hole into a walkable void.
package walls

import (
	"io/fs"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw"
)

// A Theme is the art of one kind of place. [Kit] is the usual way to make one.
type Theme interface {
	// Style says how the wall pieces collide.
	Style() Style
	// Prop returns the doodad that serves as a piece, or the zero Prop if
	// the theme has none. Every wall piece and both stairs are required.
	Prop(Piece) Prop
	// Ground returns the floor's tilesets.
	Ground() Ground
}

// Supplier is the optional interface of a [Theme], or any other stage, that
// brings asset files of its own. They are copied into campaigns that use it,
// and the playtest reads their colliders.
type Supplier interface {
	// Assets holds the files under the paths that levels name them by.
	Assets() fs.FS
}

// Style is the way that a theme's wall pieces collide.
type Style uint8

const (
	// Tall walls also block the [Overhang] rows south of them.
	Tall Style = iota
	// Flat walls block exactly their own cell.
	Flat
	// Fence walls block one edge of their cell, and hold only around rock
	// that is at least two cells thick.
	Fence
)

// Overhang is the number of floor rows that a [Tall] wall hides and blocks.
const Overhang = 2

// Overhang returns the number of floor rows that s blocks south of a wall.
func (s Style) Overhang() int {
	if s == Tall {
		return Overhang
	}
	return 0
}

// String returns the style's name in lower case.
func (s Style) String() string { return [...]string{"tall", "flat", "fence"}[min(s, Fence)] }

// Prop is a doodad and where it stands, counted from its cell's north-west corner.
type Prop struct {
	Path   xmlhw.Path
	Offset xmlhw.Vec
}

// At returns the position of the prop that belongs to a cell.
func (p Prop) At(cell layout.Point) xmlhw.Vec {
	return xmlhw.At(cell.X, cell.Y).Plus(p.Offset.X, p.Offset.Y)
}

// Place adds the prop for a cell to l. The zero Prop adds nothing.
func (p Prop) Place(l *xmlhw.Level, cell layout.Point) {
	if p.Path != "" {
		l.AddDoodad(p.Path, p.At(cell))
	}
}

// Tileset is a kind of floor tile and the number of variants it has.
type Tileset struct {
	Path     xmlhw.Path
	Variants int
}

// Ground is the floor art of a theme.
type Ground struct {
	// Layers cover the whole floor.
	Layers []Tileset
	// Patches are laid over some rooms and passages, one to each.
	Patches []Tileset
}

// Kit is a [Theme] given as plain data.
type Kit struct {
	Walls Style
	Props [PieceCount]Prop
	Tiles Ground
}

// Copy returns a theme's art as a Kit, to serve as the start of another.
func Copy(t Theme) *Kit {
	kit := &Kit{Walls: t.Style(), Tiles: t.Ground()}
	for piece := range PieceCount {
		kit.Props[piece] = t.Prop(piece)
	}
	return kit
}

// Style implements [Theme].
func (k *Kit) Style() Style { return k.Walls }

// Prop implements [Theme].
func (k *Kit) Prop(p Piece) Prop { return k.Props[p] }

// Ground implements [Theme].
func (k *Kit) Ground() Ground { return k.Tiles }
