package mission_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
)

func plan(t require.TestingT, c mission.Config, seed int) (*layout.Plan, *mission.Graph) {
	p, err := mission.Planner{Config: c}.Plan(context.Background(), layout.Request{}, rng.Seed(seed).Stream("layout"))
	require.NoError(t, err, "seed %d", seed)
	g, ok := layout.Attached[*mission.Graph](p)
	require.True(t, ok)
	return p, g
}

func pair(a, b int) [2]int { return [2]int{min(a, b), max(a, b)} }

// requireFaithful checks that the fitted map has exactly the graph's doorways.
func requireFaithful(t require.TestingT, p *layout.Plan, g *mission.Graph, style walls.Style) {
	var want, got [][2]int
	teleports := 0
	for _, l := range g.Links {
		if l.Teleport {
			teleports++
		} else {
			want = append(want, pair(l.From, l.To))
		}
	}
	fitted := walls.Fit(p, style)
	for _, d := range fitted.Doorways() {
		require.False(t, d.Span.Empty(), "%v has no span in\n%v", d, fitted.Grid)
		got = append(got, pair(d.From, d.To))
	}
	byRooms := func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }
	require.Equal(t, slices.SortedFunc(slices.Values(want), byRooms), slices.SortedFunc(slices.Values(got), byRooms), "%v", fitted.Grid)
	require.LessOrEqual(t, reach.Regions(p.Grid).Count(), 1+teleports)
	for i, room := range fitted.Rooms {
		require.False(t, slices.ContainsFunc(fitted.Rooms[:i], func(r layout.Room) bool { return r.Bounds.Overlaps(room.Bounds) }))
		require.Equal(t, room.Shape.String(), fitted.Grid.Sub(room.Bounds).String(), "fitting wore away a room's rock: %v", room.Tags)
	}
	for _, passage := range p.Passages {
		if !passage.Teleport {
			requireLegs(t, p, passage)
		}
	}
}

// requireLegs checks that a passage's legs lead from one room to the other.
func requireLegs(t require.TestingT, p *layout.Plan, passage layout.Passage) {
	first, last := passage.Legs[0], passage.Legs[len(passage.Legs)-1]
	out := first.Heading.Opposite().Edge(first.Floor).Sub(first.Heading.Step())
	require.True(t, p.Rooms[passage.From].Shape.All(out, layout.Floor))
	require.True(t, p.Rooms[passage.To].Shape.All(last.Heading.Edge(last.Floor).Add(last.Heading.Step()), layout.Floor))
	width := out.Dx() * out.Dy()
	if passage.Lock.Kind != locks.Secret {
		require.Contains(t, []int{2, 3}, width)
		return
	}
	require.Len(t, passage.Legs, 1)
	require.True(t, width == 2 || width == 1 && first.Heading == layout.North)
	along := first.Heading.Right().Step()
	require.True(t, p.Rooms[passage.From].Shape.All(out.Add(along).Union(out.Sub(along)), layout.Floor), "a secret lies in a straight wall")
}

var styles = []walls.Style{walls.Tall, walls.Flat, walls.Fence}

func withGraph(g *mission.Graph) mission.Config {
	c := mission.DefaultConfig()
	c.Graph = g
	return c
}

// fits reports whether a room has this much floor somewhere, under wall if asked.
func fits(p *layout.Plan, room, w, h int, underWall bool) bool {
	for at := range p.Cells(room) {
		if p.Rooms[room].Shape.All(layout.Box(at.X, at.Y, w, h), layout.Floor) && (!underWall || p.Grid.All(layout.Box(at.X, at.Y-1, w, 1), layout.Wall)) {
			return true
		}
	}
	return false
}

// requireSpace checks that rooms can hold what the mission puts in them.
func requireSpace(t require.TestingT, p *layout.Plan, g *mission.Graph) {
	for room, hint := range map[int]layout.Hint{g.Start: layout.Start, g.Goal: layout.Goal} {
		require.Equal(t, hint, p.Rooms[room].Hint)
		require.True(t, fits(p, room, 6, 3, true) && fits(p, room, 4, 4, false), "stairs")
	}
	for _, l := range g.Links {
		side := 5
		if l.Lock.Kind == locks.Guard || l.Lock.Kind == locks.Sequence {
			side = 7
		}
		for _, room := range l.Lock.Openers {
			require.True(t, fits(p, room, side, side, false), "opener")
		}
	}
	for i, room := range p.Rooms {
		require.True(t, !room.Is(layout.Ambush) || fits(p, i, 9, 9, false), "ambush")
		require.True(t, room.Difficulty > 0 && room.Difficulty <= 1)
	}
}

func solve(t require.TestingT, p *layout.Plan, g *mission.Graph) *locks.Solution {
	bare := locks.Graph{Rooms: len(p.Rooms), Start: g.Start, Goal: g.Goal}
	for _, passage := range p.Passages {
		bare.Links = append(bare.Links, locks.Link{From: passage.From, To: passage.To, Lock: passage.Lock})
	}
	s, err := bare.Solve()
	require.NoError(t, err)
	return s
}

func TestOwnMissionsKeepTheRules(t *testing.T) {
	for seed := range 300 {
		c := mission.DefaultConfig()
		if seed%10 == 0 {
			c.MinRooms, c.MaxRooms, c.Secrets = 8+seed/6, 8+seed/6, 1+seed/60
		}
		p, g := plan(t, c, seed)
		requireFaithful(t, p, g, styles[seed%3])
		requireSpace(t, p, g)
		require.True(t, c.MinRooms <= len(p.Rooms) && len(p.Rooms) <= c.MaxRooms)
		require.Equal(t, []int{g.Start, g.Goal}, []int{p.CriticalPath[0], p.CriticalPath[len(p.CriticalPath)-1]})

		s, tagged := solve(t, p, g), map[layout.Tag]int{}
		require.NotContains(t, s.Stage, locks.Never)
		for i, room := range p.Rooms {
			for _, tag := range room.Tags {
				tagged[tag]++
			}
			require.False(t, room.Is(layout.Shop) && s.Optional[i])
		}
		require.Equal(t, []int{1, c.Secrets}, []int{tagged[layout.Shop], tagged[layout.Secret]})

		loops, toGoal, colors := 0, 0, map[locks.Color]bool{}
		for i, passage := range p.Passages {
			if passage.Lock.Kind == locks.Sequence {
				shares := func(other layout.Passage) bool { return slices.Contains(other.Lock.Openers, passage.Lock.Openers[0]) }
				require.False(t, slices.ContainsFunc(p.Passages[:i], shares), "runes need their room's floor")
			}
			require.LessOrEqual(t, s.Stage[passage.From], s.Stage[passage.To])
			require.NotContains(t, passage.Lock.Openers, g.Goal)
			if kind := passage.Lock.Kind; kind == locks.Key || kind == locks.Switch {
				require.NotContains(t, passage.Lock.Openers, passage.From, "there is nothing to work out")
			}
			require.False(t, colors[passage.Lock.Color], "each color is used once")
			colors[passage.Lock.Color] = passage.Lock.Kind == locks.Key
			if passage.Loop {
				loops++
			}
			if passage.From == g.Goal || passage.To == g.Goal {
				toGoal++
			}
		}
		require.Equal(t, []int{len(p.Passages) - len(p.Rooms) + 1, 1}, []int{loops, toGoal})
		require.Positive(t, loops)
	}
}

// outline describes a graph in a way that numbering and names do not change.
func outline(p *layout.Plan, g *mission.Graph, s *locks.Solution) string {
	var links []string
	busy := doorways(g)
	for _, l := range p.Passages {
		links = append(links, fmt.Sprint(l.Lock.Kind, s.Stage[l.From], s.Stage[l.To], busy[l.From]+busy[l.To]))
	}
	slices.Sort(links)
	return fmt.Sprint(links)
}

// onFoot reports whether corridors join the two ends of a passage.
func onFoot(p *layout.Plan, ends layout.Passage) bool {
	walk := locks.Graph{Rooms: len(p.Rooms), Start: ends.From}
	for _, link := range p.Passages {
		if !link.Teleport {
			walk.Links = append(walk.Links, locks.Link{From: link.From, To: link.To})
		}
	}
	return slices.Contains(walk.Before(), ends.To)
}

func TestOwnMissionsAreRichAndVaried(t *testing.T) {
	const floors = 300
	var inTurn, keyed, rooms, plain, passages, short int
	graphs, patterns, tags := map[string]int{}, map[string]int{}, map[layout.Tag]int{}
	for seed := range floors {
		p, g := plan(t, mission.DefaultConfig(), seed)
		s := solve(t, p, g)
		graphs[outline(p, g, s)]++
		for _, link := range p.Passages {
			assert.False(t, link.Teleport && onFoot(p, link), "seed %d: a teleporter skips the walk", seed)
		}
		if s.Stage[g.Goal] >= 2 {
			inTurn++
		}
		if slices.ContainsFunc(p.Passages, func(l layout.Passage) bool { return l.Lock.Kind == locks.Key && !p.Rooms[l.To].Is(layout.Vault) }) {
			keyed++
		}
		for _, name := range g.Patterns {
			patterns[name]++
		}
		for _, room := range p.Rooms {
			tags[room.Tags[len(room.Tags)-1]]++
			if rooms++; room.Shape.All(room.Bounds, layout.Floor) {
				plain++
			}
		}
		for _, l := range p.Passages {
			if passages++; len(l.Legs) == 1 && max(l.Legs[0].Floor.Dx(), l.Legs[0].Floor.Dy()) <= 9 {
				short++
			}
		}
	}
	t.Logf("of %d floors %d have barriers in turn and %d a key door, in %d graphs; %d of %d rooms are plain, %d of %d passages short; %v",
		floors, inTurn, keyed, len(graphs), plain, rooms, short, passages, patterns)
	assert.Greater(t, inTurn, floors*95/100)
	assert.Greater(t, keyed, floors*70/100)
	assert.Less(t, plain, rooms/4)
	assert.Greater(t, short, passages*85/100)
	assert.LessOrEqual(t, slices.Max(slices.Collect(maps.Values(graphs))), floors/100)
	assert.Len(t, patterns, len(mission.StockPatterns()))
	assert.Len(t, tags, 14, "every shape is used")
}

func TestLargeGraphsAreLaidOutFaithfully(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		seed := rapid.Int().Draw(t, "seed")
		g := rapid.SampledFrom(families).Draw(t, "family").graph(rng.Seed(seed).Stream("graph"))
		hideDeadEnds(g)
		p, _ := plan(t, withGraph(g), seed)
		requireFaithful(t, p, g, rapid.SampledFrom(styles).Draw(t, "style"))
		requireSpace(t, p, g)
	})
}

// Only a map in tiers has so many bent corridors.
func TestLargeGraphsSeldomHangInTiers(t *testing.T) {
	const seeds = 40
	for _, f := range families {
		if f.name == "nested" {
			continue
		}
		tiered := 0
		for seed := range seeds {
			g := f.graph(rng.Seed(seed).Stream("graph"))
			hideDeadEnds(g)
			p, _ := plan(t, withGraph(g), seed)
			if bent := slices.DeleteFunc(p.Passages, func(l layout.Passage) bool { return len(l.Legs) == 1 }); 3*len(bent) > len(g.Links) {
				tiered++
			}
		}
		assert.LessOrEqual(t, tiered, seeds/20, f.name)
	}
}

func TestTheLargestOwnMissionsAreLaidOutFaithfully(t *testing.T) {
	c := mission.DefaultConfig()
	c.MinRooms, c.MaxRooms, c.Secrets = 130, 200, 20
	for seed, style := range styles {
		p, g := plan(t, c, seed)
		requireFaithful(t, p, g, style)
		requireSpace(t, p, g)
	}
}

func TestAssignIsAskedForDoorsOnAllSidesInATightLoop(t *testing.T) {
	c := withGraph(parse(t, "gate: start\ncrypt: goal\na, b, c\ngate - a - b - c - gate\nb - crypt"))
	var asked []mission.Need
	c.Assign = func(_ *mission.Graph, needs []mission.Need, _ *rng.Rand) {
		asked = slices.DeleteFunc(needs, func(n mission.Need) bool { return !n.AllSides })
	}
	plan(t, c, 1)
	require.Len(t, asked, 2)
	shape := mission.Shape{Cells: layout.Draw(slices.Repeat([]string{"......."}, 7)...)}
	assert.True(t, shape.Fits(asked[0]))
	for _, side := range []layout.Direction{layout.East, layout.South, layout.West} {
		shape.Doors = append(shape.Doors, mission.Door{Floor: side.Edge(shape.Cells.Rect), Side: side})
	}
	assert.False(t, shape.Fits(asked[0]))
}

func TestSmallGraphsAreLaidOutOrRefused(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, 8).Draw(t, "rooms")
		g := &mission.Graph{Goal: n - 1}
		for room := range n {
			g.Add(fmt.Sprint(room))
			for other := range room {
				switch way := rapid.IntRange(0, 3).Draw(t, "way"); {
				case way < 2:
					g.Join(other, room)
				case other == room-1:
					g.Teleport(other, room)
				}
			}
		}
		if err := g.Validate(); err != nil {
			require.ErrorContains(t, err, "cannot be laid flat")
			require.GreaterOrEqual(t, len(g.Links), 9, "every smaller graph is planar")
			return
		}
		p, _ := plan(t, withGraph(g), n)
		requireFaithful(t, p, g, walls.Tall)
		requireSpace(t, p, g)
	})
}

type drawn mission.Shape

func (d drawn) Shape(mission.Need, *rng.Rand) mission.Shape { return mission.Shape(d) }

func TestARoomBringsItsOwnShape(t *testing.T) {
	shrine := drawn{
		Cells:   layout.Draw("##...##", ".......", ".......", ".......", ".......", "......."),
		Doors:   []mission.Door{{Floor: layout.Box(2, 0, 3, 1), Side: layout.North}, {Floor: layout.Box(6, 2, 1, 2), Side: layout.East}},
		Markers: []layout.Marker{{At: layout.Pt(3, 4), Tag: "altar"}}, Tags: []layout.Tag{"shrine"}, Kept: true,
	}
	const library, well = 4, 3
	g := parse(t, crypt(t))
	g.Rooms[library].Shaper = shrine
	for seed := range 20 {
		p, _ := plan(t, withGraph(g), seed)
		requireFaithful(t, p, g, walls.Tall)
		room := p.Rooms[library]
		assert.True(t, room.Kept && room.Is("shrine"))
		assert.Equal(t, shrine.Cells.String(), room.Shape.String())
		assert.Equal(t, []layout.Point{room.Bounds.Min.Add(layout.Pt(3, 4))}, room.Marked("altar"))
		assert.True(t, p.Grid.All(layout.South.Edge(room.Bounds.Inset(-1)), layout.Wall) && p.Grid.All(layout.West.Edge(room.Bounds.Inset(-1)), layout.Wall))
	}
	g.Rooms[well].Shaper = shrine
	_, err := mission.Planner{Config: withGraph(g)}.Plan(t.Context(), layout.Request{}, rng.New(1))
	require.ErrorContains(t, err, `room "well": its shape has space for 2 of its 3 doorways`)
}

func TestConfigIsChecked(t *testing.T) {
	for want, change := range map[string]func(*mission.Config){
		"more than the most rooms": func(c *mission.Config) { c.MinRooms = 17 },
		"leave too few":            func(c *mission.Config) { c.Secrets = 6 },
		"has not been read":        func(c *mission.Config) { c.File = "crypt.txt" },
		"no Build function":        func(c *mission.Config) { c.Patterns = make([]mission.Pattern, 1) },
		`unknown color "silver"`:   func(c *mission.Config) { c.Graph, c.Colors = parse(t, crypt(t)), []locks.Color{"red"} },
		"names room 1":             func(c *mission.Config) { c.Graph = &mission.Graph{Rooms: make([]mission.Room, 1), Goal: 1} },
	} {
		c := mission.DefaultConfig()
		change(&c)
		_, err := mission.Planner{Config: c}.Plan(t.Context(), layout.Request{}, rng.New(1))
		assert.ErrorContains(t, err, want)
	}
}

func TestAFaultyPatternIsAnError(t *testing.T) {
	for _, test := range []struct {
		want  string
		fault func(d *mission.Draft, room int)
	}{
		{`the pattern "mine": the graph names room 99`, func(d *mission.Draft, room int) { d.Join(room, 99) }},
		{`the pattern "mine": the graph names room -1`, func(d *mission.Draft, room int) { d.Way(-1, room) }},
		{`the pattern "mine": the graph names room 99`, func(d *mission.Draft, room int) { d.Bar(room, d.Add("cell"), d.Key(99)) }},
		{`can never reach "cell"`, func(d *mission.Draft, _ int) { d.Add("cell") }},
	} {
		for _, extra := range []bool{false, true} {
			mine := mission.Pattern{Name: "mine", Extra: extra, Build: func(d *mission.Draft, from, to int) {
				hall := d.Add("hall")
				d.Join(from, hall, to)
				test.fault(d, hall)
			}}
			c := mission.DefaultConfig()
			c.MinRooms, c.MaxRooms = 40, 40
			c.Patterns = slices.Insert(mission.StockPatterns()[:2], 2, mine)
			_, err := mission.Planner{Config: c}.Plan(t.Context(), layout.Request{}, rng.New(1))
			assert.ErrorContains(t, err, test.want, "extra: %v", extra)
		}
	}
}

func TestPlanIsRepeatableAndStops(t *testing.T) {
	for _, c := range []mission.Config{mission.DefaultConfig(), withGraph(families[2].graph(rng.New(1)))} {
		first, _ := plan(t, c, 7)
		second, _ := plan(t, c, 7)
		assert.Equal(t, first, second)
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		_, err := mission.Planner{Config: c}.Plan(ctx, layout.Request{}, rng.New(1))
		assert.ErrorIs(t, err, context.Canceled)
	}
}

func BenchmarkGraphOf60Rooms(b *testing.B) {
	for _, f := range families {
		b.Run(f.name, func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				plan(b, withGraph(f.graph(rng.Seed(seed).Stream("graph"))), seed)
			}
		})
	}
}

func BenchmarkOwnMission(b *testing.B) {
	planner, r := mission.Planner{Config: mission.DefaultConfig()}, rng.New(1)
	for b.Loop() {
		if _, err := planner.Plan(b.Context(), layout.Request{}, r); err != nil {
			b.Fatal(err)
		}
	}
}
