package boss

import (
	"context"
	"errors"
	"slices"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/draw"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// A Builder makes arenas. It must draw only from seed and be safe to call for
// several arenas at once.
type Builder interface {
	// Build returns the finished level, with its music, in brief.Theme.
	Build(ctx context.Context, brief objects.Brief, c *Config, seed rng.Seed) (*objects.Floor, error)
}

// Arenas is the stock [Builder]. It makes a walled rectangle that the party
// enters from the south, with the way out in a sealed alcove. Every tile that
// no pillar touches can be reached.
//
// Each part has a stream of its own. So an edit to the food, the floor pattern
// or one tier's monsters, say, moves nothing else.
type Arenas struct{}

// Build implements [Builder]. The floor has two rooms: the interior, which
// starts at tile (0, 0), and the alcove. If c is at fault the error is
// [key.Problems].
func (Arenas) Build(ctx context.Context, brief objects.Brief, c *Config, seed rng.Seed) (*objects.Floor, error) {
	a, err := newArena(brief, c, seed)
	if err != nil {
		return nil, err
	}
	if err := a.furnish(ctx); err != nil {
		return nil, err
	}
	if err := a.wire(ctx); err != nil {
		return nil, err
	}
	if err := c.Music.Play(a.Floor); err != nil {
		return nil, err
	}
	return a.Floor, nil
}

// Outline returns only the plan, rooms and bosses of the floor that
// [Arenas.Build] would, in a small part of the time. It cannot be played.
func (Arenas) Outline(brief objects.Brief, c *Config, seed rng.Seed) (*objects.Floor, error) {
	a, err := newArena(brief, c, seed)
	if err != nil {
		return nil, err
	}
	addActors(a.Level, a.bosses)
	return a.Floor, nil
}

// arena is one arena under construction.
type arena struct {
	*objects.Floor
	positions
	config *Config
	seed   rng.Seed
	alcove alcove
	// ground has the tiles of the interior that no wall, pillar or boss touches.
	ground *layout.Grid
	// obstacles are the tiles of the pillars and bosses.
	obstacles []layout.Rect
	// open removes the alcove's seal.
	open *xmlhw.Node
}

func newArena(brief objects.Brief, c *Config, seed rng.Seed) (*arena, error) {
	if brief.Theme == nil || brief.Bestiary == nil {
		return nil, errors.New("an arena's brief needs a theme and a bestiary")
	}
	// The theme is the brief's, so any name for it will do.
	ids := brief.Bestiary.Catalogs()
	ids[catalog.Themes] = key.NewCatalog(key.Choice{ID: string(c.Theme)})
	if err := c.faults(ids, brief.Bestiary).Err(); err != nil {
		return nil, err
	}
	var bosses []foe
	if c.Mode == BossFight {
		bosses = c.draw(brief.Bestiary, seed.Stream("bosses"))
	}
	size := layout.Pt(seed.Stream("width").Through(c.Width.Min, c.Width.Max), seed.Stream("height").Through(c.Height.Min, c.Height.Max))
	a := &arena{positions: arrange(size, bosses), config: c, seed: seed}
	a.spreadCrowd()

	r := seed.Stream("alcove")
	side := rng.Pick(r, []layout.Direction{layout.East, layout.West, layout.North})
	if side == layout.North && slices.ContainsFunc(bosses, isDragon) {
		side = rng.Pick(r, []layout.Direction{layout.East, layout.West})
	}
	a.alcove = newAlcove(size, side, brief.Theme.Style())
	a.Floor = objects.NewFloor(brief, a.alcove.plan(a.interior()))
	a.Rooms[0].Role = objects.Lair
	a.Rooms[1].Role, a.Rooms[1].Sealed = objects.Goal, true
	a.SetStart(corner(a.start()))
	return a, nil
}

// furnish adds all that does not depend on how the arena is won.
func (a *arena) furnish(ctx context.Context) error {
	pave(a.Level, a.Plan.Grid, a.interior(), a.Theme.Ground(), a.config.FloorPattern, a.seed)
	walls.Raise(a.Level, a.Plan.Grid, a.Theme, walls.Bare)
	seal := a.alcove.seal(a.Level, a.Theme)
	a.Barriers, a.Rooms[1].Site = append(a.Barriers, seal), a.alcove.goal
	a.open = a.Level.AddNode(corner(a.alcove.goal), &script.DestroyObject{Objects: draw.Ref(seal.Pieces)})
	a.PlaceGoal(a.alcove.goal)
	script.Arrive(a.Level, a.Start, 3, "")
	a.Reserve(a.entrance())
	if err := a.raiseCover(ctx); err != nil {
		return err
	}
	for _, b := range a.bosses {
		a.ground.Fill(b.tiles(), layout.Wall)
		a.obstruct(b.tiles())
	}
	a.strewFood()
	return nil
}

func (a *arena) obstruct(tiles layout.Rect) {
	a.obstacles = append(a.obstacles, tiles)
	a.Reserve(tiles)
}

// strewFood lays a few clusters of health and mana.
func (a *arena) strewFood() {
	const spread = 3
	free := a.ground.Copy(a.ground.Rect)
	free.Fill(a.entrance(), layout.Wall)
	for _, anchor := range a.anchors {
		free.Fill(touching(anchor), layout.Wall)
	}
	for cluster := range a.seed.Stream("food").Through(2, 4) {
		r := a.seed.Stream("food", cluster)
		centre := within(r, a.interior().Inset(2))
		for range int(r.Between(2, 5) * a.config.FoodMultiplier) {
			for range tries {
				if tile := within(r, near(centre, spread)); free.Passable(tile) {
					free.Set(tile, layout.Wall)
					a.Level.AddItem(a.Loot.DrawFood(r), objects.Middle(tile))
					break
				}
			}
		}
	}
}

// rig returns the means to wire waves, buffs, traps and drops into the arena.
func (a *arena) rig() *rig {
	r := &rig{
		Floor: a.Floor, multiplier: a.config.MonsterMultiplier,
		anchors: func() []layout.Point { return a.anchors[:] },
		plots:   newPlots(a.spareGround()),
		landing: newPad(&a.positions, a.ground).next,
		walls:   a.WallPool(&a.Rooms[0]).Around(a.obstacles...), trapStream: a.seed.Stream("traps"),
	}
	if a.config.BodyguardVariants {
		r.twins = twins
	}
	return r
}

// spareGround returns the tiles on which a tower is in nothing's way.
func (a *arena) spareGround() *layout.Grid {
	spare := a.ground.Copy(a.spawnable())
	spare.Fill(a.padArea().Union(near(a.start(), elbowRoom)), layout.Wall)
	for _, anchor := range a.anchors {
		spare.Fill(touching(anchor), layout.Wall)
	}
	return spare
}

// wire has the clock or the bosses' death open the alcove.
func (a *arena) wire(ctx context.Context) error {
	l, r := a.Level, a.rig()
	if a.config.Mode == SurvivalRound {
		return r.round(ctx, &a.config.Survival, a.open)
	}
	entered := once(func() *xmlhw.Node {
		strip := &script.RectangleShape{W: 3, H: 2, Types: script.Anyone}
		return script.OnEnter(l, l.AddNode(a.Start.Plus(0.5, 0), strip))
	})
	starts, err := r.encounter(ctx, &a.config.Encounter, a.bosses, entered.then)
	if err != nil {
		return err
	}
	starts[lastTier](a.open)
	picker := newPointPicker(&a.positions, a.ground, a.config.Spawn)
	for i, start := range starts {
		if start == nil {
			continue
		}
		// The stream's name is part of what a seed means.
		r.patterned(start, &a.config.Tiers[i].Wave, picker, a.seed.Stream("scatter", i))
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}
