package playtest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// hall draws a level of five rows, with things in the middle one. A seal or a
// door there stands in a wall.
func hall(row string) string {
	side := strings.Map(func(c rune) rune {
		if strings.ContainsRune("=#BSG", c) {
			return '#'
		}
		return '.'
	}, row)
	edge := strings.Repeat("#", len(row)+2)
	return edge + "\n#" + strings.Join([]string{side, side, row, side, side}, "#\n#") + "#\n" + edge
}

type scene struct {
	picture string
	change  func(*sketch)
	// want is the findings, and "lost" after them if the level cannot be won.
	want string
}

func (c scene) check(t *testing.T, opts playtest.Options) {
	s := draw(c.picture)
	if opts.ID = "here"; c.change != nil {
		c.change(s)
	}
	report := judge(t, s.Level, opts)
	got := verdict(report.Findings)
	if !report.Winnable {
		got = append(got, "lost")
	}
	assert.Equal(t, c.want, strings.Join(got, ", "), report.Findings)
	assert.Equal(t, report.Passed(), len(report.Route.Path) > 0)
}

func checkScenes(t *testing.T, scenes map[string]scene) {
	for name, c := range scenes {
		t.Run(name, func(t *testing.T) { c.check(t, playtest.Options{}) })
	}
}

func TestHandMadeRigsPassWithNoFinding(t *testing.T) {
	for name, c := range map[string]scene{
		"cracked wall": {picture: hall("c..=..@>"), change: func(s *sketch) { s.crack(s.seals[0]) }},
		"statue": {picture: hall("@......=.>"), change: func(s *sketch) {
			statue := s.AddSynced("actors/boss_knight/statue_1.xml", centre(4, 3))
			s.onHit(statue).Limit(1).Then(s.destroy(statue, s.seals[0]))
		}},
		"lever and sinking post": {picture: hall("@......=.>"), change: func(s *sketch) {
			seal := &s.Doodads[slices.IndexFunc(s.Doodads, func(d xmlhw.Object) bool { return d.ID == s.seals[0] })]
			seal.Type, seal.Pos = post, centre(8, 3)
			s.onHit(s.AddSynced("doodads/special/trigger_button_lever.xml", centre(4, 3))).Then(s.physics(script.Flip, s.seals...))
		}},
		"kill everything": {picture: hall("@......=.>"), change: func(s *sketch) {
			var places []xmlhw.Vec
			for i := range 25 {
				places = append(places, centre(2+i%5, 1+i/5))
			}
			s.allOf(s.guards(places...), s.open)
		}},
		"one trigger on many monsters": {picture: hall("@" + strings.Repeat("m", 25) + "=.>"), change: func(s *sketch) {
			var ids []xmlhw.ID
			for _, a := range s.Actors {
				ids = append(ids, a.ID)
			}
			s.add(&script.ObjectEventTrigger{Event: script.Destroyed, Object: xmlhw.To(ids...)}).Then(s.add(&script.Counter{Count: 25, Execute: xmlhw.ToNodes(s.open)}))
		}},
		"ambush of spawned monsters": {picture: hall("@.=.......=.>"), change: func(s *sketch) {
			var spawns, deaths []*xmlhw.Node
			for i := range 20 {
				spawn := s.AddNode(centre(5+i%5, 1+i/5), &script.SpawnObject{Type: "actors/bat_1.xml"}).Limit(1)
				spawns = append(spawns, spawn)
				deaths = append(deaths, s.add(&script.ObjectEventTrigger{Event: script.Destroyed, Object: xmlhw.Ref{Dynamic: []xmlhw.ID{spawn.ID}}}))
			}
			s.ambush(script.Square(s.Level, centre(7, 3), 3), s.seals, deaths, 90*xmlhw.Second).Then(spawns...)
		}},
		"ordered runes": {picture: hall("c.=......@>"), change: func(s *sketch) {
			s.runes(s.open, centre(5, 1), centre(8, 4), centre(8, 1), centre(5, 4))
		}},
		"teleporter pair": {picture: hall("@....#.....>"), change: func(s *sketch) {
			s.teleporter(centre(4, 3), centre(10, 3))
			s.teleporter(centre(8, 3), centre(2, 3))
		}},
		"falling block in the way": {picture: corridor("@.......>"), change: func(s *sketch) { s.fallingBlock(centre(5, 1)) }},
		"falling block in a room":  {picture: hall("@.......>"), change: func(s *sketch) { s.fallingBlock(centre(5, 3)) }},
		"timed spikes":             {picture: corridor("@.......>"), change: func(s *sketch) { s.timedSpikes(centre(5, 1), 10); s.timedSpikes(centre(7, 1), 9999) }},
		"switched spikes": {picture: corridor("@.......>"), change: func(s *sketch) {
			s.pad(centre(2, 1)).Then(s.toggle(script.Off, s.field(centre(6, 1), 2, 9999, 100, "")))
		}},
	} {
		t.Run(name, func(t *testing.T) { c.check(t, playtest.Options{MustHold: func(xmlhw.ID) bool { return true }}) })
	}
}

func TestThePartyMayDoThingsInAnyOrder(t *testing.T) {
	ambush := func(guard int, reopen xmlhw.Millis) func(*sketch) {
		return func(s *sketch) {
			s.ambush(script.Square(s.Level, centre(8, 3), 5), s.seals, s.guards(centre(guard, 3)), reopen)
		}
	}
	oneWay := func(s *sketch) { s.teleporter(centre(4, 3), centre(7, 3)) }
	checkScenes(t, map[string]scene{
		"guard inside":              {hall("@..=.......=.>"), ambush(8, 0), ""},
		"guard outside":             {hall("@..=.......=.>"), ambush(2, 0), "error stranded"},
		"guard outside, but a time": {hall("@..=.......=.>"), ambush(2, 90*xmlhw.Second), ""},
		"cleared from the doorway": {hall("@..=.......=.>"), func(s *sketch) {
			ambush(8, 0)(s)
			s.Nodes[len(s.Nodes)-1].Off() // It disarms the trigger.
		}, "error stranded"},
		"key before a one-way teleporter":      {hall("b@...#..B.>"), oneWay, "error stranded"},
		"two keys before it":                   {hall("b@b..#..B.>"), oneWay, "error stranded"},
		"key after it":                         {hall(".@...#.bB.>"), oneWay, ""},
		"key that the teleporter's door takes": {hall("b@B..#....>"), oneWay, ""},
		"key in the way of it":                 {corridor("@b...#..B.>"), func(s *sketch) { s.teleporter(centre(4, 1), centre(7, 1)) }, ""},
		"plate before it":                      {hall("!@...#..=.>"), oneWay, "error stranded"},
		"tripwire before it":                   {corridor("@!...#..=.>"), func(s *sketch) { s.teleporter(centre(4, 1), centre(7, 1)) }, ""},
		"plate pressed twice": {hall("@.......=.>"), func(s *sketch) {
			left := xmlhw.ToNodes(s.add(&logic.Variable{Value: 2}))
			s.pad(centre(3, 3)).Then(s.add(&logic.ChangeVariable{Vars: left, Op: logic.Subtract, Value: 1}))
			s.pad(centre(6, 3)).Then(s.add(&logic.CheckVariable{Vars: left, Value: 1, OnTrue: xmlhw.ToNodes(s.open)}))
		}, "error stranded"},
		"tripwire that seals the way": {corridor("@.....>"), func(s *sketch) {
			s.pad(centre(3, 1)).Then(s.AddNode(xmlhw.At(5, 1), &script.SpawnObject{Type: wall}))
		}, "error sealed-in, lost"},
		"teleporter across the way": {corridor("@.....>"), func(s *sketch) { s.teleporter(centre(4, 1), centre(1, 1)) }, "error no-way-out, lost"},
		"spawned door": {corridor("@.....>"), func(s *sketch) {
			s.onLoad().Then(s.AddNode(centre(4, 1).Plus(0, 0.5), &script.SpawnObject{Type: "items/door_a_gold_h_v2.xml"}))
		}, "error locked-in, lost"},
		"spawned door and its key": {corridor("@g....>"), func(s *sketch) {
			s.onLoad().Then(s.AddNode(centre(4, 1).Plus(0, 0.5), &script.SpawnObject{Type: "items/door_a_gold_h_v2.xml"}))
		}, ""},
		"tower": {corridor("@.....>"), func(s *sketch) { s.AddActor("actors/tower_nova_1.xml", centre(4, 1)) }, "error no-way-out, warning unreachable-trigger, lost"},
		"spawned tower": {corridor("@.....>"), func(s *sketch) {
			s.onLoad().Then(s.AddNode(centre(4, 1), &script.SpawnObject{Type: "actors/tower_nova_1.xml"}))
		}, "error sealed-in, lost"},
		"monster enters": {hall("@.......=.>"), func(s *sketch) {
			s.add(&script.AreaTrigger{Types: script.Enemies, Shape: xmlhw.ToNodes(script.Square(s.Level, centre(6, 3), 2))}).Then(s.open)
			s.pad(centre(3, 3)).Then(s.AddNode(centre(6, 3), &script.SpawnObject{Type: "actors/bat_1.xml"}))
		}, ""},
		"monster leaves by dying": {hall("@....m..=.>"), func(s *sketch) {
			s.add(&script.AreaTrigger{Event: script.Leave, Types: script.Enemies, Shape: xmlhw.ToNodes(script.Square(s.Level, centre(6, 3), 2))}).Then(s.open)
		}, ""},
		"plate that must be held": {hall("@.......=.>"), func(s *sketch) {
			shape := script.Square(s.Level, centre(4, 3), 1)
			script.OnEnter(s.Level, shape).Then(s.physics(script.Off, s.seals...))
			s.add(&script.AreaTrigger{Event: script.Leave, Types: script.Players, Shape: xmlhw.ToNodes(shape)}).Then(s.physics(script.On, s.seals...))
		}, "error sealed-in, lost"},
	})
}

func TestThePartyMayDawdle(t *testing.T) {
	const far = "@...................=..>"
	gate := func(open xmlhw.Millis, plates ...int) func(*sketch) {
		return func(s *sketch) {
			var triggers []*xmlhw.Node
			for _, x := range plates {
				triggers = append(triggers, s.pad(centre(x, 1)))
			}
			s.timedGate(open, triggers...)
		}
	}
	timer := func(after xmlhw.Millis, damage int) func(*sketch) {
		return func(s *sketch) {
			s.onLoad().After(after, s.toggle(script.On, s.field(centre(20, 1), 100, damage, xmlhw.Second, "").Off()))
		}
	}
	long := corridor("@" + strings.Repeat(".", 39) + ">")
	checkScenes(t, map[string]scene{
		"gate in time":          {hall(far), gate(6*xmlhw.Second, 2), ""},
		"gate too far":          {hall(far), gate(4*xmlhw.Second, 2), "error sealed-in, lost"},
		"gate that opens once":  {hall(far), func(s *sketch) { s.timedGate(20*xmlhw.Second, s.pad(centre(2, 1)).Limit(1)) }, "error stranded"},
		"key behind a gate":     {hall(">B@...=...b"), gate(9*xmlhw.Second, 5), "error stranded"},
		"gate with two plates":  {hall(">B@...=...b"), gate(9*xmlhw.Second, 5, 10), ""},
		"button that times out": {hall("@!.=>"), func(s *sketch) { s.onLoad().After(xmlhw.Second, s.toggle(script.Off, s.buttons[0].Press)) }, "error stranded"},
		"and cannot be reached": {hall("@.........!.=>"), func(s *sketch) { s.onLoad().After(xmlhw.Second, s.toggle(script.Off, s.buttons[0].Press)) }, "error sealed-in, lost"},
		"boss turns immortal": {hall("@.K.=>"), func(s *sketch) {
			s.onLoad().After(60*xmlhw.Second, s.add(&script.ToggleImmortality{Element: xmlhw.To(s.boss)}))
		}, "error stranded"},
		"timer with time enough": {long, timer(11*xmlhw.Second, 9999), ""},
		"timer that runs out":    {long, timer(2*xmlhw.Second, 1), "warning short-timer"},
		"timer that kills":       {long, timer(2*xmlhw.Second, 40), "error short-timer, lost"},
		"field that kills":       {long, func(s *sketch) { s.field(centre(20, 1), 2, 9999, 100, "") }, "error deadly-field, lost"},
		"field that hurts":       {long, func(s *sketch) { s.field(centre(20, 1), 2, 10, 100, "") }, ""},
		"field that stuns":       {long, func(s *sketch) { s.field(centre(20, 1), 100, 0, 500, "buffs/thief_stun_3.xml") }, "error deadly-field, lost"},
		"stun that wears off":    {long, func(s *sketch) { s.field(centre(20, 1), 100, 0, 5000, "buffs/thief_stun_3.xml") }, ""},
	})
}

func TestEveryBranchIsPlayed(t *testing.T) {
	random := func(times int) func(*sketch) {
		return func(s *sketch) {
			ways := xmlhw.ToNodes(s.open, s.open, s.open, s.open, s.add(&script.ScriptLink{}))
			s.pad(centre(3, 3)).Limit(times).Then(s.add(&script.Random{RunOne: true, Nodes: ways}))
		}
	}
	checkScenes(t, map[string]scene{
		"one roll":   {hall("@....=>"), random(1), "error stranded, lost"},
		"many rolls": {hall("@....=>"), random(xmlhw.Unlimited), ""},
		"two on easy": {hall("@....=>"), func(s *sketch) {
			open := xmlhw.ToNodes(s.open)
			notEasy := xmlhw.ToNodes(s.add(&logic.DifficultyFilter{Medium: open, Hard: open}))
			s.onLoad().Then(s.add(&logic.PlayerCount{One: open, Two: notEasy, Three: open, Four: open}))
		}, "error sealed-in, lost"},
	})
}

func TestShortcuts(t *testing.T) {
	loop := func(length int) string {
		wall, floor := strings.Repeat("#", length), strings.Repeat(".", length)
		return "####" + wall + "\n#@b" + floor + "#\n#B#" + wall[1:] + ".#\n#>." + floor + "#\n####" + wall
	}
	scene{loop(3), nil, "warning door-bypassed"}.check(t, playtest.Options{})
	scene{loop(15), nil, ""}.check(t, playtest.Options{})
	scene{loop(15), nil, "warning door-bypassed"}.check(t, playtest.Options{MustHold: func(xmlhw.ID) bool { return true }})
}

func TestARouteOpensAShortcutThatPays(t *testing.T) {
	s := draw(`
		######################
		#>.B.@...............#
		#####=##############.#
		###!b................#
		######################`)
	var deeds []playtest.Deed
	route := judge(t, s.Level, playtest.Options{}).Route
	for _, step := range route.Steps {
		deeds = append(deeds, step.Deed)
	}
	assert.Equal(t, []playtest.Deed{"take-key", "press-button", "open-door", "leave"}, deeds)
	assert.Less(t, route.Length, float32(44))
}

func TestWithoutOlderAssets(t *testing.T) {
	const cracked = "doodads/theme_bonus1/bonus1_deteriorate.xml"
	outerWall := scene{corridor("@..>"), func(s *sketch) { s.Doodads[2].Type = cracked }, ""}
	lever := scene{hall("@....=>"), func(s *sketch) {
		s.onHit(s.AddSynced("doodads/special/trigger_lever.xml", centre(3, 3))).Then(s.open)
	}, ""}
	outerWall.check(t, playtest.Options{})
	lever.check(t, playtest.Options{})
	lever.want = "error sealed-in, lost"
	lever.check(t, playtest.Options{WithoutOlder: true})
	s := draw(outerWall.picture)
	outerWall.change(s)
	assert.Equal(t, []string{"error leak"}, verdict(judge(t, s.Level, playtest.Options{WithoutOlder: true}).Findings))
}

func TestPrefabsAreExpanded(t *testing.T) {
	plug, gate, nest := draw("#"), draw("!.="), xmlhw.NewLevel()
	nest.Prefabs = []xmlhw.Prefab{{Type: "plug.xml", Pos: xmlhw.At(1, 0)}}
	endless := &xmlhw.Level{Prefabs: []xmlhw.Prefab{{Type: "endless.xml"}}}
	var prefabs []assets.Asset
	for path, content := range map[xmlhw.Path]*xmlhw.Level{"plug.xml": plug.Level, "gate.xml": gate.Level, "nest.xml": nest, "endless.xml": endless} {
		prefabs = append(prefabs, assets.Asset{Path: path, Kind: assets.Prefab, Content: content})
	}
	for path, want := range map[xmlhw.Path][2]string{
		"plug.xml":    {"error no-way-out, warning unreachable-trigger, lost", "error sealed-in, lost"},
		"nest.xml":    {"error no-way-out, warning unreachable-trigger, lost", "error sealed-in, lost"},
		"gate.xml":    {},
		"endless.xml": {"error too-large, lost", "error too-large, lost"},
	} {
		opts := playtest.Options{Assets: assets.Stock().With(prefabs...)}
		scene{corridor("@......>"), func(s *sketch) { s.Prefabs = []xmlhw.Prefab{{Type: path, Pos: xmlhw.At(3, 1)}} }, want[0]}.check(t, opts)
		scene{corridor("@......>"), func(s *sketch) { s.onLoad().Then(s.AddNode(xmlhw.At(3, 1), &script.SpawnObject{Type: path})) }, want[1]}.check(t, opts)
	}
}

// busyFloor has a hall with 15 locked rooms, 20 plates that open the way out, and 5
// ambushes in a row before it. The party has one key, and each room has another.
func busyFloor(reopen xmlhw.Millis) *sketch {
	const rooms, ambushes = 15, 5
	pad := func(row string) string { return row + strings.Repeat("#", 6*rooms+10*ambushes+6-len(row)) }
	band := func(row string) string {
		return pad(strings.Repeat("#.....", rooms) + strings.Repeat(row, ambushes) + "#..")
	}
	s := draw(strings.Join([]string{
		pad(""), pad(strings.Repeat("#b...!", rooms)), pad(strings.Repeat("#.....", rooms)), pad(strings.Repeat("###B##", rooms)),
		pad("#" + strings.Repeat(".", 6*rooms-1) + band("##.......#")[6*rooms:6*rooms+10*ambushes]),
		pad("#@b.!.!.!.!.!" + strings.Repeat(".", 6*rooms-13+10*ambushes) + "=.>"),
		pad("#" + strings.Repeat(".", 6*rooms-1) + band("##.......#")[6*rooms:6*rooms+10*ambushes]),
		pad(""),
	}, "\n"))
	for i := range ambushes {
		x := 6*rooms + 10*i
		shutters := []xmlhw.ID{s.AddSynced(wall, xmlhw.At(x+1, 5)), s.AddSynced(wall, xmlhw.At(x+9, 5))}
		deaths := s.guards(centre(x+3, 4), centre(x+3, 6), centre(x+7, 4), centre(x+7, 6), centre(x+5, 5), centre(x+6, 5))
		s.ambush(script.Square(s.Level, centre(x+5, 5), 3), shutters, deaths, reopen)
	}
	return s
}

func TestIndependentRigsAreExploredSeparately(t *testing.T) {
	for _, reopen := range []xmlhw.Millis{0, 90 * xmlhw.Second} {
		report := judge(t, busyFloor(reopen).Level, playtest.Options{})
		require.Empty(t, report.Findings)
		assert.Len(t, report.Route.Steps, 20+15+15+1, "plates, doors, keys and the exit")
	}
}

func BenchmarkBusyFloor(b *testing.B) {
	level := busyFloor(0).Level
	for b.Loop() {
		_, err := playtest.Level(b.Context(), level, playtest.Options{})
		require.NoError(b, err)
	}
}

func TestAMonsterIsKilledFromWhereverNoWallPartsIt(t *testing.T) {
	// The party cannot walk past the teleporter, which sends it back.
	const room = `
		#################
		##########......#
		##########......#
		#>.=.@..........#
		##########......#
		##########......#
		#################`
	beyond := func(guard xmlhw.Vec, more func(*sketch)) func(*sketch) {
		return func(s *sketch) {
			s.teleporter(centre(8, 3), centre(5, 3))
			s.guards(guard)[0].Then(s.open)
			more(s)
		}
	}
	for name, c := range map[string]struct {
		change   func(*sketch)
		winnable bool
	}{
		"past a teleporter": {beyond(centre(12, 3), func(*sketch) {}), true},
		"among runes":       {beyond(centre(12, 3), func(s *sketch) { s.runes(s.open, centre(11, 1), centre(14, 5)) }), true},
		"behind a wall":     {beyond(centre(12, 3), func(s *sketch) { s.AddDoodad(wall, xmlhw.At(9, 3)) }), false},
		"behind teleporters that are out of reach": {beyond(centre(15, 3), func(s *sketch) {
			for y := 1; y <= 5; y++ {
				s.AddDoodad(wall, xmlhw.At(13, y))
			}
			s.teleporter(centre(11, 1), centre(15, 1))
			s.teleporter(centre(15, 5), centre(11, 5))
		}), false},
	} {
		s := draw(room)
		c.change(s)
		report := judge(t, s.Level, playtest.Options{ID: "here"})
		assert.Equal(t, c.winnable, report.Winnable, "%s: %v", name, report.Findings)
		assert.Equal(t, c.winnable, report.Passed(), "%s: %v", name, report.Findings)
	}
}
