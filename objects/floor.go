package objects

import (
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// Floor is a level under construction, with the blueprint that it is drawn from.
type Floor struct {
	Blueprint
	Level *xmlhw.Level
	// Buttons are those of the floor's [Lock].
	Buttons []script.Button

	crowd crowd
	// guardians are those within GuardianThreat, once one is drawn.
	guardians []Monster
}

// NewFloor returns an empty level on a plan that is already fitted to the
// brief's theme. Its rooms have no roles yet.
func NewFloor(brief Brief, plan *layout.Plan) *Floor {
	return &Floor{Blueprint: *newBlueprint(brief, plan), Level: xmlhw.NewLevel()}
}

// Furnish makes a floor of any connected plan, by [Fit], [CastRoles] and
// [Render]. It leaves the ground for [walls.Pave], the rooms for a [Populator]
// and the seal of the way out for [Floor.WireSeal].
func Furnish(ctx context.Context, brief Brief, plan *layout.Plan, digging Digging, r *rng.Rand) (*Floor, error) {
	b, err := Fit(ctx, brief, plan)
	if err != nil {
		return nil, err
	}
	b.Digging = digging
	if err := CastRoles(ctx, b, r); err != nil {
		return nil, err
	}
	return erect(b, r), ctx.Err()
}

// Render draws a blueprint: ground, walls, stairs, shop and goal, the barriers
// with their openers and scripts, and the prizes. Only the seal of the way out
// is left for [Floor.WireSeal].
func Render(ctx context.Context, b *Blueprint, seed rng.Seed) (*Floor, error) {
	f := erect(b, seed.Stream("guardians"))
	walls.Pave(f.Level, f.Plan, f.Theme.Ground(), seed.Derive("tiles"))
	return f, ctx.Err()
}

// erect draws all but the ground. The order decides every id, so it is part
// of what a seed means.
func erect(b *Blueprint, r *rng.Rand) *Floor {
	f := &Floor{Blueprint: *b, Level: xmlhw.NewLevel()}
	if entrance := f.RoomWith(Entrance); entrance >= 0 {
		f.PlaceFixture(&f.Rooms[entrance])
	}
	for i := range f.Rooms {
		for _, barrier := range f.Barriers {
			if barrier.To == i {
				f.PlaceBarrier(barrier)
			}
		}
		if f.Rooms[i].Role != Entrance {
			f.PlaceFixture(&f.Rooms[i])
		}
		if f.Rooms[i].Role == Shop {
			f.hangSigns(&f.Rooms[i])
		}
		for _, prize := range f.Rooms[i].Prizes {
			f.Level.AddItem(prize.Item, Middle(prize.Tile))
		}
	}
	for _, final := range []bool{true, false} {
		for _, barrier := range f.Barriers {
			if barrier.Final == final {
				f.PlaceOpeners(barrier, r)
			}
		}
	}
	f.placeTeleporters()
	// Growing a step at a time would copy them several times over.
	const actors, items = 12, 20 // as in a usual room
	f.Level.Actors = slices.Grow(f.Level.Actors, actors*len(f.Rooms))
	f.Level.Items = slices.Grow(f.Level.Items, items*len(f.Rooms))
	f.RaiseWalls(walls.Merged)
	return f
}

// PlaceFixture draws the stairs, goal or vendor of a room at its Site, and
// reserves their ground. [Render] does so for every room.
func (f *Floor) PlaceFixture(room *Room) {
	switch room.Role {
	case Entrance:
		f.placeEntrance(stairsSite(room.Site))
	case Exit:
		f.placeExit(stairsSite(room.Site))
	case Goal:
		f.PlaceGoal(room.Site)
	case Shop:
		f.placeShop(room)
	}
	f.Reserve(room.fixture())
}

// RaiseWalls draws the walls, with gaps for the stairs and the secret walls.
func (f *Floor) RaiseWalls(finish walls.Finish) {
	grid, gaps := f.Plan.Grid, f.plugs()
	if gaps != nil {
		grid = grid.Copy(grid.Rect)
		for _, plug := range gaps {
			grid.Fill(plug, layout.Wall)
		}
	}
	for i := range f.Rooms {
		if room := &f.Rooms[i]; room.Role == Entrance || room.Role == Exit {
			gaps = append(gaps, stairsSite(room.Site).gap())
		}
	}
	walls.Raise(f.Level, grid, f.Theme, finish, gaps...)
}
