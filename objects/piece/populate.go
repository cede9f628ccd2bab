package piece

import (
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
)

// Populate adds the monsters and loot of a floor's pieces, in the amounts of
// its multipliers, and reserves their rooms. Monsters come from its pool.
func Populate(ctx context.Context, f *objects.Floor) error {
	for _, p := range placements(&f.Blueprint) {
		g := garrison{Floor: f, placement: p, r: p.seed.Stream("monsters")}
		g.populate()
		for _, b := range p.blocks {
			p.addLoot(f, b)
		}
		f.Reserve(p.tiles.Rect.Add(p.origin))
	}
	return ctx.Err()
}

// scaled returns a count times a multiplier, rounded up or down by chance.
func scaled(count int, by float32, r *rng.Rand) int {
	return int(float32(float32(count)*by) + r.Float32())
}

func (p *placement) addLoot(f *objects.Floor, b block) {
	if !b.has.any(loot | keySlot) {
		return
	}
	const consolation, mostInHeap = 4, 24
	r := p.seed.Stream("loot", b.Min.X, b.Min.Y)
	rich := f.Rooms[p.indices[max(p.roomOf(b.Min), 0)]].Optional
	for t := range p.chosen(b.char) {
		count, by := t.Count, f.Config.GoldMultiplier
		draw := func() xmlhw.Path { return f.Loot.DrawTreasure(f.Index, r) }
		switch {
		case t.kind == keySlot: // if the floor had no key for it
			count = consolation
		case t.kind == food:
			by, draw = f.Config.FoodMultiplier, func() xmlhw.Path { return f.Loot.DrawFood(r) }
		case t.kind == breakable:
			count, by, draw = 1, min(by, 1), func() xmlhw.Path { return f.Loot.DrawBreakable(r) }
		case t.kind != gold:
			continue
		case rich:
			draw = func() xmlhw.Path { return f.Loot.DrawVault(f.Index, r) }
		}
		for cell := range layout.Points(b.Rect) {
			tile := cell.Add(p.origin)
			if !r.Chance(t.Chance) || t.kind == keySlot && !f.Open(tile) {
				continue
			}
			n := min(scaled(count, by, r), mostInHeap)
			for range n {
				f.Level.AddItem(draw(), jitter(objects.Middle(tile), min(n, 3), r))
			}
		}
	}
}

// A garrison is the monsters of one piece.
type garrison struct {
	*objects.Floor
	*placement
	r *rng.Rand
	// bodies are those of all actors in the piece so far.
	bodies []body
}

type body struct {
	at     xmlhw.Vec
	radius float32
}

func (g *garrison) populate() {
	if !g.has.any(monsters) {
		return
	}
	for _, a := range g.Level.Actors {
		if objects.TileOf(a.Pos).Sub(g.origin).In(g.tiles.Rect) {
			g.bodies = append(g.bodies, body{a.Pos, g.Bestiary.Body(a.Type).Radius})
		}
	}
	type post struct {
		actor xmlhw.Path
		cell  layout.Point
		more  int
	}
	var posts []post
	roll := g.muster(&g.Brief, g.r)
	for b := range g.with(monsters) {
		for t := range g.chosen(b.char) {
			actor := roll.actor(t.Text)
			if !t.kind.any(monsters) || actor == "" || t.kind == miniboss && g.has.any(seal) {
				continue
			}
			for cell := range layout.Points(b.Rect) {
				n := scaled(t.Count, g.Config.MonsterMultiplier, g.r)
				switch {
				case !g.r.Chance(t.Chance) || n == 0:
				case t.kind == rooted: // its ground is kept clear, and no other is
					g.add(actor, cell)
				case g.stands(actor, cell):
					posts = append(posts, post{actor, cell, n - 1})
				case g.Open(cell.Add(g.origin)): // or else a guardian has taken its place
					posts = append(posts, post{actor, cell, n})
				}
			}
		}
	}
	for _, p := range posts {
		turn := orientation(g.r.IntN(orientationCount)) // or all would queue the same way
		for i := 0; i < len(nearby) && p.more > 0; i++ {
			if cell := p.cell.Add(turn.source(nearby[i], layout.Pt(1, 1))); g.roomOf(cell) == g.roomOf(p.cell) && g.bare(cell) && g.stands(p.actor, cell) {
				p.more--
			}
		}
	}
}

// nearby leads to the cells within two of a post, the nearest first.
var nearby = func() []layout.Point {
	steps := slices.Collect(layout.Points(layout.Box(-2, -2, 5, 5)))
	slices.SortStableFunc(steps, func(a, b layout.Point) int { return a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y })
	return steps
}()

// bare reports whether a cell holds nothing that a monster would stand in.
func (g *garrison) bare(cell layout.Point) bool {
	for t := range g.at(cell).things {
		if t.sample.Solid || t.sample.Item || t.kind.any(fixed|breakable|hazards|saved) {
			return false
		}
	}
	return true
}

// stands puts a walker on a cell if it has space there, and reports whether it did.
func (g *garrison) stands(actor xmlhw.Path, cell layout.Point) bool {
	const slack = 0.125
	radius := g.Bestiary.Body(actor).Radius
	under := objects.TilesNear(objects.Middle(cell), max(radius-slack, 0))
	return g.Open(cell.Add(g.origin)) && g.clear.All(under, layout.Floor) && !g.pits.cornerIn(under) && g.add(actor, cell)
}

// add puts an actor on a cell, unless that is too near another or the arrival.
func (g *garrison) add(actor xmlhw.Path, cell layout.Point) bool {
	tile := cell.Add(g.origin)
	added := body{objects.Middle(tile), g.Bestiary.Body(actor).Radius}
	if steps := g.Distance(tile); steps >= 0 && steps <= objects.SafeWalk || slices.ContainsFunc(g.bodies, added.overlaps) {
		return false
	}
	g.bodies = append(g.bodies, added)
	g.Level.AddActor(actor, added.at)
	return true
}

func (b body) overlaps(other body) bool {
	apart := b.radius + other.radius
	return b.at.SquaredDistance(other.at) < apart*apart
}
