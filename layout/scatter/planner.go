package scatter

import (
	"context"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
)

// Planner is the [layout.Planner] of scattered rooms.
type Planner struct {
	Config Config
}

// Plan returns a dungeon's geometry without furnishing it. The map grows from
// the number of rooms, so the request's size is ignored.
func (p Planner) Plan(ctx context.Context, _ layout.Request, r *rng.Rand) (*layout.Plan, error) {
	if err := p.Config.Validate().Err(); err != nil {
		return nil, err
	}
	d, err := retry(func(int) (*Dungeon, error) { return arrange(ctx, p.Config, r, nil) })
	if err != nil {
		return nil, err
	}
	d.Params.Config = p.Config
	return d.Plan(), nil
}

// Plan returns d's geometry, which shares d's grid. Each room is tagged with
// its role, size and shape. The scale is 2 if walls between rooms may be under
// four cells thick or corridors one cell wide.
func (d *Dungeon) Plan() *layout.Plan {
	plan := &layout.Plan{
		Grid:         d.Grid,
		Rooms:        make([]layout.Room, len(d.Rooms)),
		Passages:     make([]layout.Passage, len(d.Edges)),
		CriticalPath: d.CriticalPath,
		Scale:        1,
	}
	if d.Params.Padding < 4 || d.Params.CorridorWidth < 3 {
		plan.Scale = 2
	}
	for i, room := range d.Rooms {
		shape := layout.NewGrid(room.Bounds)
		for y := room.Bounds.Min.Y; y < room.Bounds.Max.Y; y++ {
			shape.Fill(room.row(y), layout.Floor)
		}
		plan.Rooms[i] = layout.Room{
			Bounds: room.Bounds, Shape: shape, Hint: room.Role.hint(), Difficulty: room.Difficulty,
			Tags: []layout.Tag{layout.Tag(room.Role), layout.Tag(room.Size), layout.Tag(room.Shape)},
		}
	}
	for i, edge := range d.Edges {
		plan.Passages[i] = edge.Passage
	}
	return plan
}

func (r Role) hint() layout.Hint {
	switch r {
	case entranceRoom:
		return layout.Start
	case bossRoom:
		return layout.Goal
	case treasureRoom:
		return layout.Treasure
	default:
		return layout.AnyUse
	}
}
