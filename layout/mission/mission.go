// Package mission plans floors that have something to work out. It takes a
// [Graph] of rooms, locks and keys, and lays out a map that has exactly that
// graph. The graph is the caller's, or is nested from [Pattern] values.
package mission

import (
	"context"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
)

// Planner is the [layout.Planner] of missions.
type Planner struct {
	Config Config
}

// Plan returns a map with its mission attached. It ignores the requested size.
// Its work is bounded by a count, so the result never depends on the machine.
func (p Planner) Plan(ctx context.Context, _ layout.Request, r *rng.Rand) (*layout.Plan, error) {
	const attempts = 100
	c := &p.Config
	if err := c.Validate().Err(); err != nil {
		return nil, fmt.Errorf("mission: %w", err)
	}
	attempt := func() (*layout.Plan, error) { return c.planOwn(ctx, r) }
	if c.Graph != nil {
		efforts := effortsFor(c.Graph)
		attempt = func() (*layout.Plan, error) {
			defer func() { efforts = efforts[min(len(efforts), 1):] }()
			return c.planGraph(ctx, r, efforts)
		}
	}
	plan, err := layout.Retry(attempts, func() (*layout.Plan, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		return attempt()
	})
	if err != nil {
		return nil, fmt.Errorf("mission: %w", err)
	}
	return plan, nil
}

// mostSnugRooms is the size up to which a snug search often succeeds.
const mostSnugRooms = 30

func effortFor(rooms int) effort {
	if rooms > mostSnugRooms {
		return roomy
	}
	return snug
}

// effortsFor returns the searches that are worth making for a user's graph. A
// large one gets fewer for each crossroads, which makes them less likely to succeed.
func effortsFor(g *Graph) []effort {
	if len(g.Rooms) > mostSnugRooms {
		const fewest = 2
		efforts := slices.Repeat([]effort{roomy, loose, roomy}, 3)
		crossroads := slices.DeleteFunc(g.doorways(), func(n int) bool { return n < busiest })
		return efforts[:max(len(efforts)-2*len(crossroads), fewest)]
	}
	return slices.Concat(slices.Repeat([]effort{snug}, 4), slices.Repeat([]effort{bending}, 4), slices.Repeat([]effort{roomy, loose}, 4))
}

// planGraph lays out the user's mission with the first of the efforts, or in
// tiers if none is left.
func (c *Config) planGraph(ctx context.Context, r *rng.Rand, efforts []effort) (*layout.Plan, error) {
	s, err := c.Graph.solve()
	if err != nil {
		return nil, err
	}
	g := *c.Graph
	g.Rooms = slices.Clone(g.Rooms) // plans share the user's
	p, err := c.newPlacer(&g, r)
	if err != nil {
		return nil, err
	}
	if len(efforts) > 0 {
		err = p.arrange(ctx, efforts[0])
	} else {
		err = p.stack()
	}
	if err != nil {
		return nil, err
	}
	p.squeeze()
	return p.plan(newTour(c.Graph, s))
}

// planOwn makes up a mission and lays it out.
func (c *Config) planOwn(ctx context.Context, r *rng.Rand) (*layout.Plan, error) {
	d, err := c.compose(r.Through(c.MinRooms, c.MaxRooms)-c.Secrets, r)
	if err != nil {
		return nil, err
	}
	p, err := c.newPlacer(&d.Graph, r)
	if err != nil {
		return nil, err
	}
	if err := p.arrange(ctx, effortFor(len(d.Rooms))); err != nil {
		return nil, err
	}
	if p.sprawling {
		p.squeeze()
	}
	var hosts []int
	for room := range d.Rooms {
		if !d.reserved(room) {
			hosts = append(hosts, room)
		}
	}
	rng.Shuffle(r, hosts)
	for range c.Secrets {
		if err := p.hide(hosts); err != nil {
			return nil, err
		}
		host := d.Links[len(d.Links)-1].From
		hosts = append(slices.DeleteFunc(hosts, func(room int) bool { return room == host }), host)
	}
	s, err := d.playable()
	if err != nil {
		return nil, fmt.Errorf("the patterns %q: %w", d.Patterns, err)
	}
	d.polish(c.Colors, s)
	return p.plan(newTour(&d.Graph, s))
}
