package playtest

import (
	"cmp"
	"context"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Map is a level as the players' feet know it.
type Map struct {
	// Min and Max are the corners of a rectangle that holds every area and solid.
	Min, Max xmlhw.Vec
	// Areas are where a player's centre can be. They do not overlap. The body
	// reaches [assets.PlayerRadius] pixels further.
	Areas []Area
	// Solids are the objects that block the way.
	Solids []Solid
}

// Area is a rectangle of walkable ground, in tiles.
type Area struct {
	Min, Max xmlhw.Vec
	Access   Access
}

// Access is how the party gets to an [Area].
type Access uint8

// The kinds of access.
const (
	// Open ground is reached from the arrival point with every barrier shut.
	Open Access = iota
	// Barred ground lies behind or under a door or seal.
	Barred
	// CutOff ground is enclosed floor that nothing leads to.
	CutOff
)

// Solid is a placed object that blocks the way.
type Solid struct {
	// Asset has the shapes, in pixels from Pos, and a door's role and metal.
	Asset *assets.Asset
	Pos   xmlhw.Vec
	// Seal is true if the script can remove it.
	Seal bool
}

// Survey returns a level's geometry, without its monsters, for drawing. If the party can get into the
// void round the map, only the parts of that with floor are areas. Survey fails if ctx ends, or the
// level is too large or too damaged to walk.
func Survey(ctx context.Context, level *xmlhw.Level, opts Options) (*Map, error) {
	x := begin(ctx, level, opts, premise{bare: true})
	defer x.end()
	if !x.checkStructure() {
		return nil, cmp.Or(ctx.Err(), x.unfit)
	}
	if err := x.survey(); err != nil {
		return nil, err
	}
	m := &Map{Solids: x.solids()}
	m.Min, m.Max = x.terrain.Bounds()
	open := x.flood(nil, (*piece).absentAtFirst)
	for cell := range x.terrain.Cells() {
		area := Area{Min: cell.Min, Max: cell.Max}
		switch {
		case x.terrain.Zones[cell.Zone].Outside && !x.onFloor(area):
			continue
		case open[cell.Zone]:
			area.Access = Open
		case x.reach[cell.Zone]:
			area.Access = Barred
		case x.cutOff(cell.Zone):
			area.Access = CutOff
		default:
			continue
		}
		m.Areas = append(m.Areas, area)
	}
	return m, nil
}

func (x *space) onFloor(r Area) bool {
	return x.ground.Has(terrain.PixelAt(r.Min.Plus((r.Max.X-r.Min.X)/2, (r.Max.Y-r.Min.Y)/2)))
}

func (x *space) solids() []Solid {
	var solids []Solid
	for t := range x.firstNode {
		if o, k := x.object(t), x.kinds[t]; k.asset.Blocks() {
			solids = append(solids, Solid{Asset: k.asset, Pos: o.Pos, Seal: k.asset.Role != assets.Door && x.marks[t]&removable != 0})
		}
	}
	return solids
}
