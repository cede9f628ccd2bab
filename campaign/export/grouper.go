package export

import (
	"cmp"
	"slices"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// grouper sorts what a level holds into groups.
type grouper struct {
	table *assets.Table
	// slot and ground are nil unless hwgen built the level.
	slot   *campaign.Slot
	ground *Map

	groups []Group
	index  map[class]int
	// types saves working out the class of each of many like objects.
	types map[xmlhw.Path]*objectType
}

// class is what the things of a group have in common.
type class struct {
	kind      Kind
	name, aim string
	asset     xmlhw.Path
	metal     assets.Metal
	gold      int
	to        xmlhw.LevelID
	spawned   bool
}

// objectType is what one asset file is. Its kind is empty for plain scenery.
type objectType struct {
	class
	// facts is nil if the file is unknown.
	facts *assets.Asset
	// obstacle is true if it is one wherever the middle of its colliders is on the floor.
	obstacle bool
	middle   Point
}

func (c *grouper) group(s class) *Group {
	i, ok := c.index[s]
	if !ok {
		i, c.index[s] = len(c.groups), len(c.groups)
		g := Group{Kind: s.kind, Name: cmp.Or(s.name, string(s.kind)), Asset: s.asset, Metal: s.metal, Gold: s.gold, Aim: s.aim, To: s.to, Spawned: s.spawned}
		g.Color = g.color()
		c.groups = append(c.groups, g)
	}
	return &c.groups[i]
}

func (c *grouper) add(s class, at xmlhw.Vec) {
	if sane(at) {
		g := c.group(s)
		g.Points = append(g.Points, pointOf(at))
	}
}

func (c *grouper) addBox(s class, b Box) {
	g := c.group(s)
	g.Boxes = append(g.Boxes, b)
}

func (c *grouper) addLevel(l *xmlhw.Level) {
	c.index, c.types = map[class]int{}, map[xmlhw.Path]*objectType{}
	removable := c.addScript(l.Nodes)
	for _, d := range l.Doodads {
		if sane(d.Pos) {
			c.addDoodad(d, removable)
		}
	}
	for _, a := range l.Actors {
		c.addObject(c.typeOf(a.Type, assets.Actor), a.Pos)
	}
	for _, item := range l.Items {
		c.addObject(c.typeOf(item.Type, assets.Item), item.Pos)
	}
	for _, p := range l.Prefabs {
		c.add(class{kind: thing.Prefab, name: nameOf(p.Type), asset: p.Type}, p.Pos)
	}
}

func (c *grouper) addObject(t *objectType, at xmlhw.Vec) {
	switch {
	case t.kind == "" || !sane(at):
	case t.kind == thing.Door:
		c.addBox(t.class, footprint(t.facts, at))
	case c.slot != nil && c.slot.Out.Way == objects.Orb && at == c.slot.Goal:
		// The orb is an item, but counts as the goal alone.
	default:
		c.add(t.class, at)
	}
}

func (c *grouper) addDoodad(d xmlhw.Object, removable map[xmlhw.ID]bool) {
	t := c.typeOf(d.Type, assets.Doodad)
	switch {
	case t.kind != "":
		s := t.class
		if s.kind == thing.Button && c.slot != nil && !c.inLock(d.Pos) {
			s.kind, s.name = thing.Plate, "mystery plate"
		}
		c.add(s, middleOfArt(t.facts, d.Pos))
	// Only a theme that brings its own art has seals that the table does not know.
	case removable[d.ID] && (t.facts != nil && t.facts.Blocks() || t.facts == nil && c.slot != nil):
		kind := Kind(thing.Seal)
		if c.slot != nil {
			kind = barrierKinds[cmp.Or(barrierOf(c.slot, d.ID), &objects.Barrier{Kind: objects.Seal}).Kind]
		}
		c.addBox(class{kind: kind}, footprint(t.facts, d.Pos))
	case t.obstacle && c.ground != nil:
		if tile := objects.TileOf(d.Pos.Plus(t.middle[0], t.middle[1])); c.ground.At(tile.X, tile.Y) == Floor {
			c.addBox(class{kind: thing.Obstacle, name: t.name, asset: d.Type}, footprint(t.facts, d.Pos))
		}
	}
}

// inLock reports whether the plate at a position opens a barrier.
func (c *grouper) inLock(at xmlhw.Vec) bool {
	return slices.ContainsFunc(c.slot.Barriers, func(b *objects.Barrier) bool {
		return slices.ContainsFunc(b.Openers, func(o objects.Opener) bool { return o.Tile == objects.TileOf(at) })
	})
}

// addScript adds what nodes place, and returns the objects that they can take away.
func (c *grouper) addScript(nodes []*xmlhw.Node) map[xmlhw.ID]bool {
	removable, shapes := map[xmlhw.ID]bool{}, map[xmlhw.ID]xmlhw.Vec{}
	type area struct {
		class
		shape xmlhw.Ref
	}
	var areas []area
	remove := func(ref xmlhw.Ref) {
		for _, id := range ref.Static {
			removable[id] = true
		}
	}
	for _, n := range nodes {
		action, _ := script.Decode(n.Action) // The playtest reports a malformed node.
		switch a := action.(type) {
		case *script.RectangleShape, *script.CircleShape:
			shapes[n.ID] = n.Pos
		case *script.LevelStart:
			if c.slot == nil || a.StartID == 0 { // the others are where teleporters land
				c.add(class{kind: thing.Start}, n.Pos)
			}
		case *script.ShopArea:
			areas = append(areas, area{class{kind: thing.Shop, name: shopName(a.Columns)}, a.Shape})
		case *script.LevelExitArea:
			if c.slot == nil {
				areas = append(areas, area{class{kind: thing.Goal, name: "exit", to: a.Level}, a.Shape})
			}
		case *script.ProjectileSpewer:
			c.add(trapClass(a.Projectile, a.Aim), n.Pos)
		case *script.ProjectileShooter:
			c.add(trapClass(a.Projectile, a.Aim), n.Pos)
		case *script.SpawnObject:
			t := *c.typeOf(a.Type, guessKind(a.Type))
			t.spawned = true
			c.addObject(&t, n.Pos)
		case *script.DestroyObject:
			remove(a.Objects)
		case *script.TogglePhysics:
			remove(a.Doodad)
		}
	}
	for _, a := range areas {
		for _, id := range a.shape.Static {
			if at, ok := shapes[id]; ok {
				c.add(a.class, at)
			}
		}
	}
	return removable
}

// addEnd marks the end of the route as a goal if no exit area lies there, as
// when an orb or a trigger ends the level.
func (c *grouper) addEnd(route playtest.Route) {
	const near = 3
	if len(route.Path) == 0 {
		return
	}
	end := route.Path[len(route.Path)-1]
	atEnd := func(p Point) bool { return max(p[0]-end.X, end.X-p[0], p[1]-end.Y, end.Y-p[1]) <= near }
	if !slices.ContainsFunc(c.groups, func(g Group) bool { return g.Kind == thing.Goal && slices.ContainsFunc(g.Points, atEnd) }) {
		c.add(class{kind: thing.Goal}, end)
	}
}

// finish returns the groups in drawing order, with each barrier's pieces joined.
func (c *grouper) finish() []Group {
	ordered := slices.Grow([]Group(nil), len(c.groups))
	for _, kind := range kindOrder {
		for i := range c.groups {
			if g := &c.groups[i]; g.Kind == kind {
				if kind == thing.Door || kind == thing.Seal || kind == thing.Secret || kind == thing.Shutter {
					g.Boxes = joinAlong(0, joinAlong(1, g.Boxes))
				}
				ordered = append(ordered, *g)
			}
		}
	}
	return ordered
}

// joinAlong joins the boxes that touch in a line along an axis: 0 for x, 1 for y.
func joinAlong(axis int, boxes []Box) []Box {
	const slack = 0.02 // for rounding
	across, length, breadth := 1-axis, axis+2, 3-axis
	slices.SortFunc(boxes, func(a, b Box) int {
		return cmp.Or(cmp.Compare(a[across], b[across]), cmp.Compare(a[breadth], b[breadth]), cmp.Compare(a[axis], b[axis]))
	})
	joined := boxes[:0]
	for _, b := range boxes {
		if n := len(joined); n > 0 {
			if last := &joined[n-1]; last[across] == b[across] && last[breadth] == b[breadth] && b[axis] <= last[axis]+last[length]+slack {
				last[length] = max(last[length], rounded(b[axis]+b[length]-last[axis]))
				continue
			}
		}
		joined = append(joined, b)
	}
	return joined
}

// typeOf returns what a file is. An unknown one is taken to be of the given kind.
func (c *grouper) typeOf(file xmlhw.Path, kind assets.Kind) *objectType {
	t := c.types[file]
	if t == nil {
		t = &objectType{facts: c.table.Lookup(file)}
		a := cmp.Or(t.facts, &assets.Asset{Path: file, Kind: kind})
		t.class = classOf(a)
		t.obstacle, t.middle = a.Blocks() && !isFixture(t.name), footprint(a, xmlhw.Vec{}).Centre()
		c.types[file] = t
	}
	return t
}
