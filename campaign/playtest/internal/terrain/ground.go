package terrain

import (
	"image"
	"iter"
	"math/bits"

	"github.com/hwgen/hwgen/internal/lanes"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Ground is the set of a terrain's tiles that look like floor. Tiles block
// nothing, so it serves only to tell the map from the void within it.
type Ground struct {
	terrain *Terrain
	// area is in tiles. It holds any block that overlaps the terrain.
	area image.Rectangle
	// near is floor and the tiles beside it, into which some walls let a player.
	floor, near bitmap
}

// Reset empties the ground and fits it to a built terrain.
func (g *Ground) Reset(t *Terrain) {
	g.terrain, g.area = t, tilesOf(t.bounds).Inset(-xmlhw.BlockSide)
	g.floor.reset(g.area.Dx(), g.area.Dy())
}

func tilesOf(b box) image.Rectangle {
	return image.Rect(int(b.x0>>tileShift), int(b.y0>>tileShift), int((b.x1-1)>>tileShift)+1, int((b.y1-1)>>tileShift)+1)
}

// AddTiles adds the tiles of a block, whose first is at (x, y).
func (g *Ground) AddTiles(x, y int, tiles *xmlhw.Channel) {
	const side = xmlhw.BlockSide
	x, y = x-g.area.Min.X, y-g.area.Min.Y
	if x < 0 || y < 0 || x > g.area.Dx()-side || y > g.area.Dy()-side {
		return
	}
	eight := func(at int) uint64 { return lanes.Pack(lanes.NonZero(lanes.Load(tiles[:], at))) }
	for i := range side {
		row := i * side
		set := eight(row) | eight(row+8)<<8 | eight(row+side-8)<<(side-8)
		words := g.floor.row(y + i)[x>>6:]
		if words[0] |= set << (x & 63); x&63 > 64-side {
			words[1] |= set >> (64 - x&63)
		}
	}
}

// AddArt adds the tiles under art that extends so many pixels from p.
func (g *Ground) AddArt(p Pixel, art image.Rectangle) {
	lo, hi := Pixel{p.X + int32(art.Min.X), p.Y + int32(art.Min.Y)}, Pixel{p.X + int32(art.Max.X) - 1, p.Y + int32(art.Max.Y) - 1}
	if r := tilesOf(sampleAt(lo).union(sampleAt(hi))).Intersect(g.area).Sub(g.area.Min); !r.Empty() {
		g.floor.fill(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y)
	}
}

// Has reports whether p lies on floor.
func (g *Ground) Has(p Pixel) bool {
	tile := tilesOf(sampleAt(p)).Min
	return tile.In(g.area) && g.floor.at(tile.X-g.area.Min.X, tile.Y-g.area.Min.Y)
}

// Astray returns a spot of the given zones that is in the void round the map,
// or more than a tile from any floor. A level with no floor at all has only
// the former.
func (g *Ground) Astray(zones []bool) (Spot, bool) {
	hasFloor := g.spread()
	for i, c := range g.terrain.cells {
		if !zones[c.zone] {
			continue
		}
		if g.terrain.Zones[c.zone].Outside {
			return g.terrain.SpotIn(c.zone), true
		}
		r := tilesOf(c.box).Sub(g.area.Min)
		if x, y, ok := g.near.gap(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y); ok && hasFloor {
			return Spot{c.nearest(g.centre(x, y)), c.zone, int32(i)}, true
		}
	}
	return Spot{}, false
}

// spread works out near, and reports whether there is any floor.
func (g *Ground) spread() bool {
	g.near.reset(g.area.Dx(), g.area.Dy())
	var all uint64
	for y := range g.area.Dy() {
		row, north, same, south := g.floor.row(y), g.near.row(max(y-1, 0)), g.near.row(y), g.near.row(min(y+1, g.area.Dy()-1))
		for w := range row {
			west, east := beside(row, w)
			wide := west | row[w] | east
			north[w], same[w], south[w], all = north[w]|wide, same[w]|wide, south[w]|wide, all|wide
		}
	}
	return all != 0
}

func (g *Ground) centre(x, y int) Pixel {
	const side = assets.TilePixels
	return Pixel{int32(x+g.area.Min.X)*side + side/2, int32(y+g.area.Min.Y)*side + side/2}
}

// Holes yields the centre of each bare tile with floor on all four sides.
func (g *Ground) Holes() iter.Seq[Pixel] {
	return func(yield func(Pixel) bool) {
		for y := 1; y < g.area.Dy()-1; y++ {
			north, row, south := g.floor.row(y-1), g.floor.row(y), g.floor.row(y+1)
			for w := range row {
				west, east := beside(row, w)
				for holes := north[w] & south[w] & west & east &^ row[w]; holes != 0; holes &= holes - 1 {
					if !yield(g.centre(w<<6+bits.TrailingZeros64(holes), y)) {
						return
					}
				}
			}
		}
	}
}

// Patch is the part of a zone that lies on floor.
type Patch struct {
	// Tiles is its area.
	Tiles float32
	// Middle is the centre of its largest cell.
	Middle  Pixel
	largest int64
}

// Patches returns the patch of each zone, leaving those of the skipped zones
// and of the void round the map empty. It reuses the memory of patches.
func (g *Ground) Patches(patches []Patch, skip []bool) []Patch {
	patches = Zeroed(patches, len(g.terrain.Zones))
	for _, c := range g.terrain.cells {
		if skip[c.zone] || g.terrain.Zones[c.zone].Outside || !g.Has(c.centre()) {
			continue
		}
		p := &patches[c.zone]
		if p.Tiles += float32(c.area()) / (tileSamples * tileSamples); c.area() > p.largest {
			p.largest, p.Middle = c.area(), c.centre()
		}
	}
	return patches
}
