package walls

import (
	"slices"

	"github.com/hwgen/hwgen/internal/bytewise"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
)

// Canvas lays floor tiles. It makes only the blocks and layers that hold one.
type Canvas struct {
	level  *xmlhw.Level
	salt   uint64
	depth  int                  // how many layers a block is likely to get
	blocks map[layout.Point]int // by centre: the index in level.Blocks
}

// NewCanvas returns a canvas that paints on l. The seed and what is painted
// decide the variants; it draws from no stream.
func NewCanvas(l *xmlhw.Level, seed rng.Seed) *Canvas {
	c := &Canvas{level: l, salt: uint64(seed), depth: 2, blocks: make(map[layout.Point]int, 32)}
	for i, b := range l.Blocks {
		c.blocks[layout.Pt(b.X, b.Y)] = i
	}
	return c
}

// Paint lays a tileset on the floor cells of g. Use [layout.Grid.Sub] to
// paint a part.
func (c *Canvas) Paint(tileset Tileset, g *layout.Grid) {
	const side = xmlhw.BlockSide
	for x := xmlhw.BlockOf(g.Rect.Min.X); x-side/2 < g.Rect.Max.X; x += side {
		for y := xmlhw.BlockOf(g.Rect.Min.Y); y-side/2 < g.Rect.Max.Y; y += side {
			c.paintBlock(layout.Pt(x, y), tileset, g)
		}
	}
}

// paintBlock gives a variant to each floor cell of g that lies in one block.
func (c *Canvas) paintBlock(centre layout.Point, tileset Tileset, g *layout.Grid) {
	const side = xmlhw.BlockSide
	block := layout.Box(centre.X-side/2, centre.Y-side/2, side, side)
	part := block.Intersect(g.Rect)
	if part.Empty() {
		return
	}
	cells, corner := bytewise.Bytes(g.Cells[g.Index(part.Min):]), part.Min.Sub(block.Min)
	var tiles []byte // from the part's corner on, once there is floor
	for i := 0; i < part.Dx(); i += bytewise.Width {
		inside, cell, tile := bytewise.First(part.Dx()-i), i, i
		for y := part.Min.Y; y < part.Max.Y; y, cell, tile = y+1, cell+g.Stride, tile+side {
			floor := (bytewise.LoadUpTo(cells, cell) & inside) * 0xFF
			if floor == 0 {
				continue
			}
			if tiles == nil {
				tiles = c.layer(centre, tileset.Path).Tiles[corner.Y*side+corner.X:]
			}
			picks := c.picks(part.Min.X+i, y, tileset.Variants)
			bytewise.StoreUpTo(tiles, tile, picks&floor|bytewise.LoadUpTo(tiles, tile)&^floor)
		}
	}
}

// picks returns the variants of the eight tiles from (x, y) eastwards.
func (c *Canvas) picks(x, y, variants int) uint64 {
	const evenBytes = 0x00FF00FF00FF00FF
	hash := (c.salt + uint64(x)*0x9E3779B97F4A7C15) ^ uint64(y)*0xC2B2AE3D27D4EB4F
	hash = (hash ^ hash>>32) * 0xBF58476D1CE4E5B9
	hash ^= hash >> 29
	// Each random byte is scaled to the number of variants.
	even, odd := (hash&evenBytes)*uint64(variants), (hash>>8&evenBytes)*uint64(variants)
	return (even>>8&evenBytes | odd&^evenBytes) + bytewise.Ones
}

func (c *Canvas) layer(centre layout.Point, tileset xmlhw.Path) *xmlhw.Layer {
	i, ok := c.blocks[centre]
	if !ok {
		i = len(c.level.Blocks)
		c.blocks[centre] = i
		c.level.Blocks = append(c.level.Blocks, xmlhw.Block{X: centre.X, Y: centre.Y, Layers: make([]xmlhw.Layer, 0, c.depth)})
	}
	block := &c.level.Blocks[i]
	for j := range block.Layers {
		if block.Layers[j].Tileset == tileset {
			return &block.Layers[j]
		}
	}
	block.Layers = append(block.Layers, xmlhw.Layer{Tileset: tileset})
	return &block.Layers[len(block.Layers)-1]
}

// Pave lays a theme's ground on a plan's floor. Each room and passage gets
// one of the patches, or none.
func Pave(l *xmlhw.Level, plan *layout.Plan, ground Ground, seed rng.Seed) {
	l.Blocks = slices.Grow(l.Blocks, (plan.Grid.Rect.Dx()/xmlhw.BlockSide+1)*(plan.Grid.Rect.Dy()/xmlhw.BlockSide+1))
	canvas := NewCanvas(l, seed)
	canvas.depth = len(ground.Layers) + len(ground.Patches)
	for _, tileset := range ground.Layers {
		canvas.Paint(tileset, plan.Grid)
	}
	if len(ground.Patches) == 0 {
		return
	}
	r := seed.Stream("patches")
	unpatched := plan.Grid.Copy(plan.Grid.Rect)
	patch := func(choice int, area layout.Rect) {
		if choice < len(ground.Patches) {
			canvas.Paint(ground.Patches[choice], unpatched.Sub(area))
		}
		unpatched.Fill(area, layout.Wall)
	}
	for _, room := range plan.Rooms {
		if !plan.Grid.All(room.Bounds, layout.Floor) {
			roundOff(unpatched, room.Bounds)
		}
		patch(r.Through(0, len(ground.Patches)), room.Bounds)
	}
	for _, passage := range plan.Passages {
		choice := r.Through(0, len(ground.Patches))
		for _, leg := range passage.Legs {
			patch(choice, leg.Floor)
		}
	}
}

// roundOff clears what lies in area but outside the ellipse that fills it. A
// square patch would look wrong in a room that is not square.
func roundOff(g *layout.Grid, area layout.Rect) {
	w, h := int64(area.Dx()), int64(area.Dy())
	for p := range layout.Points(area) {
		// Doubled, the offsets from the centre are whole.
		dx, dy := int64(2*p.X+1-area.Min.X-area.Max.X), int64(2*p.Y+1-area.Min.Y-area.Max.Y)
		if dx*dx*h*h+dy*dy*w*w > w*w*h*h {
			g.Set(p, layout.Wall)
		}
	}
}
