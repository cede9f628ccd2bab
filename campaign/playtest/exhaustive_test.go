package playtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// A dungeon is six rooms of five by five tiles in two rows, and corridors between them.
const (
	dungeonRooms = 6
	pitch        = 10
)

var corridors = [][2]int{{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 3}, {1, 4}, {2, 5}}

// dungeon is a level, and the same as a graph for the exhaustive search. Its
// places are the rooms, and then the corridors.
type dungeon struct {
	*sketch
	t *rapid.T
	// dug marks the corridors that exist. Each may have a block or a tripwire.
	dug       [7]bool
	blocks    [7]xmlhw.ID
	doors     [7]bool
	tripwires [7]xmlhw.ID
	// Each place has things to step on, strike, take and kill.
	pads, switches, keys, monsters [dungeonRooms][]xmlhw.ID
	// used counts the spots of each room that hold something.
	used [dungeonRooms]int
	// starts has the room of each start id.
	starts map[int]int
	lucky  bool
	story  []string
}

func roomCentre(room int) xmlhw.Vec { return centre(3+room%3*pitch, 3+room/3*pitch) }

func corridorCentre(i int) xmlhw.Vec {
	a, b := roomCentre(corridors[i][0]), roomCentre(corridors[i][1])
	return xmlhw.Vec{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
}

func drawDungeon(t *rapid.T) *dungeon {
	d := &dungeon{t: t, starts: map[int]int{}}
	tiles := make([][]byte, pitch+7)
	for y := range tiles {
		tiles[y] = []byte(strings.Repeat("#", 2*pitch+7))
	}
	dig := func(a, b xmlhw.Vec, margin int) {
		for y := int(a.Y) - margin; y <= int(b.Y)+margin; y++ {
			for x := int(a.X) - margin; x <= int(b.X)+margin; x++ {
				tiles[y][x] = '.'
			}
		}
	}
	for room := range dungeonRooms {
		dig(roomCentre(room), roomCentre(room), 2)
	}
	for i, c := range corridors {
		if d.dug[i] = d.number(4) > 0; d.dug[i] {
			dig(roomCentre(c[0]), roomCentre(c[1]), 0)
		}
	}
	tiles[3][3] = '@'
	d.sketch = draw(maze(tiles).String())
	exit, at := d.spot(1 + d.number(dungeonRooms-1))
	d.pads[exit] = append(d.pads[exit], script.Exit(d.Level, at, 1, "next").ID-1)
	for range 2 + d.number(4) {
		d.addRig()
	}
	return d
}

func (d *dungeon) number(n int) int { return rapid.IntRange(0, n-1).Draw(d.t, "number") }

// spot returns a free corner of a room, or of the next that has one.
func (d *dungeon) spot(room int) (int, xmlhw.Vec) {
	for range dungeonRooms {
		if n := d.used[room]; n < 4 {
			d.used[room]++
			return room, roomCentre(room).Plus(float32(n%2*4-2), float32(n/2*4-2))
		}
		room = (room + 1) % dungeonRooms
	}
	d.t.Skip()
	return 0, xmlhw.Vec{}
}

func (d *dungeon) anySpot(what string) (int, xmlhw.Vec) {
	room, at := d.spot(d.number(dungeonRooms))
	d.story = append(d.story, fmt.Sprint(what, " in ", room))
	return room, at
}

// freeCorridor returns one with nothing in it, or -1.
func (d *dungeon) freeCorridor(what string) int {
	for i, first := 0, d.number(len(corridors)); i < len(corridors); i++ {
		if c := (first + i) % len(corridors); d.dug[c] && d.blocks[c] == 0 && d.tripwires[c] == 0 {
			d.story = append(d.story, fmt.Sprint(what, " in ", corridors[c]))
			return c
		}
	}
	return -1
}

// cause returns a trigger that the party can set off.
func (d *dungeon) cause() *xmlhw.Node {
	switch kind := d.number(5); kind {
	case 0:
		return d.guard()
	case 1:
		room, at := d.anySpot("wall button")
		button := d.AddSynced("doodads/special/trigger_button_wall.xml", at)
		d.switches[room] = append(d.switches[room], button)
		return d.onHit(button)
	case 2:
		if c := d.freeCorridor("tripwire"); c >= 0 {
			trigger := d.pad(corridorCentre(c))
			d.tripwires[c] = trigger.ID - 1
			return trigger
		}
	}
	room, at := d.anySpot("plate")
	trigger := d.pad(at)
	d.pads[room] = append(d.pads[room], trigger.ID-1)
	return trigger
}

func (d *dungeon) guard() *xmlhw.Node {
	room, at := d.anySpot("guard")
	death := d.guards(at)[0]
	d.monsters[room] = append(d.monsters[room], death.ID-1)
	return death
}

func (d *dungeon) addTeleporter() {
	room, at := d.anySpot("teleporter")
	to := d.number(dungeonRooms)
	trigger := d.teleporter(at, roomCentre(to))
	d.pads[room], d.starts[int(trigger.ID)-2] = append(d.pads[room], trigger.ID-1), to
	d.story = append(d.story, fmt.Sprint("to ", to))
}

func (d *dungeon) addRig() {
	kinds := []string{"door", "door", "seal", "all of", "cracked", "toggle", "ambush", "timed ambush", "runes", "one-way", "random", "armed", "teleporter"}
	kind := rapid.SampledFrom(kinds).Draw(d.t, "rig")
	c := d.freeCorridor(kind)
	if kind == "teleporter" || c < 0 {
		d.addTeleporter()
		return
	}
	at := corridorCentre(c)
	if kind == "door" {
		d.blocks[c], d.doors[c] = d.AddItem("items/door_a_bronze_h_v2.xml", at.Plus(0, 0.5)), true
		for range d.number(3) {
			room, at := d.anySpot("key")
			d.keys[room] = append(d.keys[room], d.AddItem("items/key_bronze.xml", at))
		}
		return
	}
	d.blocks[c] = d.AddSynced(wall, at.Plus(-0.5, -0.5))
	d.wire(kind, c, d.blocks[c])
}

func (d *dungeon) wire(kind string, corridor int, seal xmlhw.ID) {
	switch kind {
	case "seal":
		d.cause().Then(d.destroy(seal))
	case "all of":
		d.allOf([]*xmlhw.Node{d.cause(), d.cause(), d.cause(), d.cause()}[:2+d.number(3)], d.destroy(seal))
	case "cracked":
		d.crack(seal)
		for _, room := range corridors[corridor] {
			d.switches[room] = append(d.switches[room], seal)
		}
	case "toggle":
		d.cause().Then(d.physics(script.Flip, seal))
	case "ambush", "timed ambush":
		room, at := d.anySpot("its trigger")
		shape := script.Square(d.Level, at, 1)
		d.pads[room] = append(d.pads[room], shape.ID)
		d.ambush(shape, []xmlhw.ID{seal}, []*xmlhw.Node{d.guard(), d.guard()}, map[string]xmlhw.Millis{"timed ambush": 90 * xmlhw.Second}[kind])
	case "runes":
		first, a := d.anySpot("rune")
		second, b := d.anySpot("rune")
		reward := d.destroy(seal)
		d.runes(reward, a, b)
		d.pads[first] = append(d.pads[first], reward.ID+2)
		d.pads[second] = append(d.pads[second], reward.ID+4)
	case "one-way":
		d.onLoad().Then(d.physics(script.Off, seal))
		d.cause().Limit(1).Then(d.physics(script.On, seal))
	case "random":
		d.lucky = true
		d.cause().Then(d.add(&script.Random{RunOne: true, Nodes: xmlhw.ToNodes(d.destroy(seal), d.add(&script.ScriptLink{}))}))
	case "armed":
		open := d.destroy(seal).Off()
		d.cause().Then(d.toggle(script.On, open))
		d.cause().Limit(1).Then(open)
	}
}

// position is a state of the exhaustive search.
type position struct {
	game        *engine.Engine
	place, keys int
}

// moves returns each thing that the party can do next.
func (d *dungeon) moves(p position) (moves []func(*position)) {
	do := func(move func(*position)) { moves = append(moves, move) }
	if wait, pending := p.game.Next(); pending {
		do(func(p *position) { p.game.Advance(wait) })
	}
	for _, room := range d.inSight(p) {
		for _, monster := range d.monsters[room] {
			do(func(p *position) { p.game.Kill(monster) })
		}
	}
	if p.place >= dungeonRooms {
		for _, room := range corridors[p.place-dungeonRooms] {
			do(func(p *position) { p.place = room })
		}
		return moves
	}
	for _, shape := range d.pads[p.place] {
		do(func(p *position) { p.game.Cross(shape, true) })
	}
	for _, object := range d.switches[p.place] {
		do(func(p *position) { p.game.Hit(object) })
	}
	for _, key := range d.keys[p.place] {
		if !p.game.Destroyed(key) {
			do(func(p *position) { p.game.Take(key); p.keys++ })
		}
	}
	for c, ends := range corridors {
		switch side := slices.Index(ends[:], p.place); {
		case side < 0 || !d.dug[c]:
		case d.tripwires[c] != 0:
			do(func(p *position) { p.place = dungeonRooms + c; p.game.Cross(d.tripwires[c], true) })
		case d.blocks[c] == 0 || !p.game.Solid(d.blocks[c]):
			do(func(p *position) { p.place = ends[1-side] })
		case d.doors[c] && p.keys > 0:
			do(func(p *position) { p.game.Take(d.blocks[c]); p.keys-- })
		}
	}
	return moves
}

// inSight returns the rooms that no wall parts from the party.
func (d *dungeon) inSight(p position) []int {
	rooms := []int{p.place}
	if p.place >= dungeonRooms {
		rooms = slices.Clone(corridors[p.place-dungeonRooms][:])
	}
	for i := 0; i < len(rooms); i++ {
		for c, ends := range corridors {
			side := slices.Index(ends[:], rooms[i])
			if side >= 0 && d.dug[c] && (d.blocks[c] == 0 || !p.game.Solid(d.blocks[c])) && !slices.Contains(rooms, ends[1-side]) {
				rooms = append(rooms, ends[1-side])
			}
		}
	}
	return rooms
}

// exhaust visits every state. It reports whether the exit can be reached from
// the first, and from all.
func (d *dungeon) exhaust() (first, all bool) {
	wired := *d.Level
	wired.Doodads = slices.DeleteFunc(slices.Clone(d.Doodads), func(o xmlhw.Object) bool { return !o.NeedSync })
	game, err := engine.Load(&wired, engine.Options{})
	require.NoError(d.t, err)
	keyOf := func(p position) string { return string(p.game.AppendKey([]byte{byte(p.place), byte(p.keys)})) }
	states := []position{{game: game}}
	index, into := map[string]int{keyOf(states[0]): 0}, map[int][]int{}
	var winning []int
	for i := 0; i < len(states); i++ {
		if len(states) > 1500 {
			d.t.Skip()
		}
		for _, move := range d.moves(states[i]) {
			for face, rolled := 0, false; face == 0 || face == 1 && rolled; face++ {
				next := states[i]
				next.game = next.game.Fork(nil)
				next.game.Roll = func(int) int { rolled = true; return face }
				if move(&next); d.follow(&next) {
					winning = append(winning, i)
					continue
				}
				j, known := index[keyOf(next)]
				if !known {
					j, index[keyOf(next)], states = len(states), len(states), append(states, next)
				}
				into[j] = append(into[j], i)
			}
		}
	}
	wins := make([]bool, len(states))
	for i := 0; i < len(winning); i++ {
		if !wins[winning[i]] {
			wins[winning[i]], winning = true, append(winning, into[winning[i]]...)
		}
	}
	return wins[0], !slices.Contains(wins, false)
}

// follow takes a teleporter that has run, and reports whether the exit has.
func (d *dungeon) follow(p *position) (won bool) {
	for _, run := range p.game.Log() {
		switch a := run.Node.Action.(type) {
		case *script.LevelExit:
			p.place = d.starts[a.StartID]
		case *script.LevelExitArea:
			won = true
		}
	}
	return won
}

func TestVerdictsAgreeWithAnExhaustiveSearch(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		d := drawDungeon(t)
		winnable, safe := d.exhaust()
		report, err := playtest.Level(t.Context(), d.Level, playtest.Options{ID: "here"})
		require.NoError(t, err)
		story := fmt.Sprint(d.dug, " exit ", report.Exits[0].Pos, "; ", strings.Join(d.story, "; "), report.Findings)
		require.True(t, report.Walked, story)
		require.Equal(t, safe, report.Passed(), story)
		require.Equal(t, winnable && !safe, report.Findings.Has("stranded"), story)
		if !d.lucky {
			require.Equal(t, winnable, report.Winnable, story)
		}
	})
}

// The exhaustive search gave these verdicts, on levels that a short run is unlikely to draw.
func TestRareLevels(t *testing.T) {
	for name, c := range map[string]struct {
		seed int
		safe bool
	}{
		"one thing is forgotten":          {2028203, false},
		"two things are forgotten":        {2006962046, false},
		"a door is opened from behind":    {14667851, false},
		"a guard is past two teleporters": {1400141246, true},
	} {
		d := rapid.Custom(drawDungeon).Example(c.seed)
		report := judge(t, d.Level, playtest.Options{ID: "here"})
		assert.True(t, report.Winnable, name)
		assert.Equal(t, c.safe, report.Passed(), "%s: %v", name, d.story)
	}
}
