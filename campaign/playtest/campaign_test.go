package playtest_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/logic"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func build(tb testing.TB, seed int64, settings string) *campaign.Campaign {
	tb.Helper()
	p, _, err := params.Read(strings.NewReader(settings))
	require.NoError(tb, err)
	c, err := campaign.Build(tb.Context(), p, seed)
	require.NoError(tb, err)
	return c
}

// victim is a sound campaign to be damaged: a floor with stairs, a floor with
// a seal and two buttons, a lobby and a boss fight.
type victim struct {
	xmlhw.Campaign
	floor, locked, lobby, arena *xmlhw.Level
	// route is that of the floor with stairs.
	route playtest.Route
}

func newVictim(t *testing.T) *victim {
	t.Helper()
	c := build(t, 1, "levels=2\nlobbies=1\nlockFloors=1:2\nlevelOrder=1,2,L1,B1")
	require.Empty(t, c.Report.Findings)
	v := &victim{
		Campaign: xmlhw.Campaign{Index: c.Index(), Levels: map[xmlhw.LevelID]*xmlhw.Level{}},
		floor:    c.Slots[0].Level, locked: c.Slots[1].Level, lobby: c.Slots[2].Level, arena: c.Slots[3].Level,
		route: c.Slots[0].Report.Route,
	}
	for _, slot := range c.Slots {
		v.Levels[slot.ID] = slot.Level
	}
	return v
}

// ring encloses a point with objects a tile apart, whatever else is there.
func ring(add func(xmlhw.Path, xmlhw.Vec) xmlhw.ID, path xmlhw.Path, centre xmlhw.Vec) {
	for i := float32(-2); i < 2; i++ {
		for _, p := range []xmlhw.Vec{{X: i, Y: -2}, {X: 2, Y: i}, {X: -i, Y: 2}, {X: -2, Y: -i}} {
			add(path, centre.Plus(p.X, p.Y))
		}
	}
}

func drop[A xmlhw.Action](l *xmlhw.Level) { nodeOf[A](l).Action = &script.ScriptLink{} }

func byID(l *xmlhw.Level, id xmlhw.ID) *xmlhw.Node {
	return l.Nodes[slices.IndexFunc(l.Nodes, func(n *xmlhw.Node) bool { return n.ID == id })]
}

// button returns the trigger of a lock's first button.
func button(l *xmlhw.Level) *xmlhw.Node {
	change := nodeOf[*logic.ChangeVariable](l).ID
	return l.Nodes[slices.IndexFunc(l.Nodes, func(n *xmlhw.Node) bool { return slices.Contains(n.Links, xmlhw.Link{To: change}) })]
}

func exitShape(l *xmlhw.Level) *xmlhw.Node {
	return byID(l, first[*script.LevelExitArea](l).Shape.Static[0])
}

// breach removes one straight piece of the northernmost wall.
func breach(l *xmlhw.Level) {
	straight := slices.DeleteFunc(slices.Clone(l.Doodads), func(d xmlhw.Object) bool {
		return d.NeedSync || !strings.HasSuffix(string(d.Type), "_x_t_dn.xml") && !strings.HasSuffix(string(d.Type), "_h_8.xml")
	})
	piece := slices.MinFunc(straight, func(a, b xmlhw.Object) int { return cmp.Compare(a.Pos.Y, b.Pos.Y) })
	l.Doodads = slices.DeleteFunc(l.Doodads, func(d xmlhw.Object) bool { return d.ID == piece.ID })
}

// later runs an action some time after the level is loaded.
func later(l *xmlhw.Level, delay xmlhw.Millis, action xmlhw.Action) {
	script.OnEvent(l, xmlhw.Vec{}, script.LevelLoaded).After(delay, l.AddNode(xmlhw.Vec{}, action))
}

func switchOff(n *xmlhw.Node) xmlhw.Action {
	return &script.ToggleElement{State: script.Off, Element: xmlhw.ToNodes(n)}
}

func spawnRing(l *xmlhw.Level, path xmlhw.Path, delay xmlhw.Millis) {
	ring(func(path xmlhw.Path, at xmlhw.Vec) xmlhw.ID {
		later(l, delay, &script.SpawnObject{Type: path})
		l.Nodes[len(l.Nodes)-1].Pos = at
		return 0
	}, path, exitShape(l).Pos)
}

func field(l *xmlhw.Level, at xmlhw.Vec, side float32, damage int, buff xmlhw.Path) *xmlhw.Node {
	return (&sketch{Level: l}).field(at, side, damage, 100, buff)
}

// gamble makes a node fail to run its links one time in so many.
func gamble(l *xmlhw.Level, n *xmlhw.Node, times int) {
	works := l.AddNode(n.Pos, &script.ScriptLink{})
	ways := append(slices.Repeat([]*xmlhw.Node{works}, times-1), l.AddNode(n.Pos, &script.ScriptLink{}))
	works.Links, n.Links = n.Links, nil
	n.Then(l.AddNode(n.Pos, &script.Random{RunOne: true, Nodes: xmlhw.ToNodes(ways...)}))
}

const goldDoor = "items/door_g_gold_h_v2.xml"

// lockExit puts the floor's stairs behind its only door.
func (v *victim) lockExit() {
	v.floor.Items = nil
	ring(v.floor.AddItem, goldDoor, exitShape(v.floor).Pos)
}

func TestDamageGivesTheRightError(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(*victim)
		want   playtest.Code
	}{
		"missing floor wall": {func(v *victim) { breach(v.floor) }, playtest.Leak},
		"missing arena wall": {func(v *victim) { breach(v.arena) }, playtest.Leak},
		"missing lobby wall": {func(v *victim) { breach(v.lobby) }, playtest.Leak},
		"walled-in stairs":   {func(v *victim) { ring(v.floor.AddDoodad, wall, exitShape(v.floor).Pos) }, "no-way-out"},
		"exit off the map":   {func(v *victim) { exitShape(v.floor).Pos.X = -30 }, "no-way-out"},
		"exit switched off":  {func(v *victim) { nodeOf[*script.LevelExitArea](v.lobby).Off() }, "no-way-out"},
		"no exit":            {func(v *victim) { drop[*script.LevelExitArea](v.floor) }, "no-way-out"},
		"door with no key":   {(*victim).lockExit, "locked-in"},
		"key behind its door": {func(v *victim) {
			v.lockExit()
			v.floor.AddItem("items/key_gold.xml", exitShape(v.floor).Pos)
		}, "locked-in"},
		"key that can be wasted": {func(v *victim) {
			v.lockExit()
			v.floor.AddItem("items/key_gold.xml", v.route.Path[0])
			v.floor.AddItem(goldDoor, v.route.Path[0].Plus(0, 2))
		}, "stranded"},
		"seal with no trigger": {func(v *victim) { button(v.locked).Links = nil }, "sealed-in"},
		"button behind its seal": {func(v *victim) {
			byID(v.locked, button(v.locked).Action.(*script.AreaTrigger).Shape.Static[0]).Pos = exitShape(v.locked).Pos
		}, "sealed-in"},
		"button switched off": {func(v *victim) { button(v.locked).Off() }, "sealed-in"},
		"count one too high":  {func(v *victim) { first[*logic.Variable](v.locked).Value++ }, "sealed-in"},
		"count goes up":       {func(v *victim) { first[*logic.ChangeVariable](v.locked).Op = logic.Add }, "sealed-in"},
		"no boss":             {func(v *victim) { v.arena.Actors = nil }, "sealed-in"},
		"boss off the map":    {func(v *victim) { v.arena.Actors[0].Pos.X = -40 }, "sealed-in"},
		"boss stays immortal": {func(v *victim) {
			script.OnEvent(v.arena, xmlhw.Vec{}, script.Boss25).After(40*xmlhw.Second,
				v.arena.AddNode(xmlhw.Vec{}, &script.ToggleImmortality{Element: xmlhw.To(v.arena.Actors[0].ID)}))
			for _, n := range v.arena.Nodes {
				if a, ok := n.Action.(*script.ToggleImmortality); ok {
					a.State = script.On
				}
			}
		}, "sealed-in"},
		"towers round the stairs":        {func(v *victim) { ring(v.floor.AddActor, "actors/tower_static_frost.xml", exitShape(v.floor).Pos) }, "no-way-out"},
		"walls spawn round the stairs":   {func(v *victim) { spawnRing(v.floor, wall, 0) }, "sealed-in"},
		"walls spawn after a minute":     {func(v *victim) { spawnRing(v.floor, wall, 60*xmlhw.Second) }, "stranded"},
		"doors spawn round the stairs":   {func(v *victim) { v.floor.Items = nil; spawnRing(v.floor, goldDoor, 0) }, "locked-in"},
		"teleporter round the stairs":    {func(v *victim) { script.Exit(v.floor, exitShape(v.floor).Pos, 5, "0") }, "no-way-out"},
		"exit back under the arrival":    {func(v *victim) { script.Exit(v.locked, nodeOf[*script.LevelStart](v.locked).Pos, 1, "0") }, "no-game-end"},
		"exit back round a button":       {func(v *victim) { script.Exit(v.locked, button(v.locked).Pos, 3, "0") }, "no-game-end"},
		"button goes off after a second": {func(v *victim) { later(v.locked, xmlhw.Second, switchOff(button(v.locked))) }, "sealed-in"},
		"button goes off after an hour":  {func(v *victim) { later(v.locked, 3600*xmlhw.Second, switchOff(button(v.locked))) }, "stranded"},
		"button counts thrice": {func(v *victim) {
			first[*logic.ChangeVariable](v.locked).Value = 3
		}, "sealed-in"},
		"count is reset by time": {func(v *victim) {
			later(v.locked, 300*xmlhw.Second, &logic.ChangeVariable{Vars: first[*logic.ChangeVariable](v.locked).Vars, Value: 2})
		}, "stranded"},
		"button works by chance": {func(v *victim) { gamble(v.locked, button(v.locked), 7) }, "stranded"},
		"boss is removed":        {func(v *victim) { later(v.arena, 0, &script.DestroyObject{Objects: xmlhw.To(v.arena.Actors[0].ID)}) }, "sealed-in"},
		"boss turns immortal": {func(v *victim) {
			later(v.arena, 500*xmlhw.Second, &script.ToggleImmortality{Element: xmlhw.To(v.arena.Actors[0].ID)})
		}, "stranded"},
		"orb is for show":           {func(v *victim) { nodeOf[*script.GameEnd](v.arena).Times = 0 }, "no-way-out"},
		"death field on the stairs": {func(v *victim) { field(v.floor, exitShape(v.floor).Pos, 6, 9999, "") }, "deadly-field"},
		"stun field everywhere":     {func(v *victim) { field(v.lobby, xmlhw.Vec{}, 999, 0, "buffs/thief_stun_1.xml") }, "deadly-field"},
		"death after a second": {func(v *victim) {
			later(v.floor, xmlhw.Second, &script.ToggleElement{Element: xmlhw.ToNodes(field(v.floor, xmlhw.Vec{}, 999, 9999, "").Off())})
		}, "short-timer"},
		"exit shuts on hard": {func(v *victim) {
			off := v.floor.AddNode(xmlhw.Vec{}, switchOff(nodeOf[*script.LevelExitArea](v.floor)))
			later(v.floor, 0, &logic.DifficultyFilter{Hard: xmlhw.ToNodes(off)})
		}, "no-way-out"},
		"a monster's death shuts the exit": {func(v *victim) {
			script.OnDestroyed(v.floor, xmlhw.Vec{}, v.floor.Actors[0].ID).Then(v.floor.AddNode(xmlhw.Vec{}, switchOff(nodeOf[*script.LevelExitArea](v.floor))))
		}, "stranded"},
		"dangling link":    {func(v *victim) { button(v.locked).Links[0].To = 999_999 }, "dangling-id"},
		"dangling shape":   {func(v *victim) { first[*script.ShopArea](v.lobby).Shape = xmlhw.To(999_999) }, "dangling-id"},
		"link to a doodad": {func(v *victim) { button(v.locked).Links[0].To = v.locked.Doodads[0].ID }, "wrong-kind"},
		"shape is no shape": {func(v *victim) {
			first[*script.ShopArea](v.lobby).Shape = xmlhw.ToNodes(nodeOf[*script.LevelStart](v.lobby))
		}, "wrong-kind"},
		"repeated id": {func(v *victim) { v.floor.Actors[0].ID = v.floor.Doodads[0].ID }, "duplicate-id"},
		"unsynced seal": {func(v *victim) {
			for i := range v.arena.Doodads {
				v.arena.Doodads[i].NeedSync = false
			}
		}, "need-sync"},
		"block off the grid": {func(v *victim) { v.floor.Blocks[0].X += 10 }, "block-off-grid"},
		"tile variant":       {func(v *victim) { v.floor.Blocks[0].Layers[0].Tiles[399] = 9 }, "tile-variant"},
		"crashing monster":   {func(v *victim) { v.floor.Actors[0].Type = "actors/boss_knight/knight_guard_lich_1.xml" }, "crashing-asset"},
		"crashing wave": {func(v *victim) {
			first[*script.SpawnObject](v.arena).Type = "actors/boss_knight/knight_guard_lich_3.xml"
		}, "crashing-asset"},
		"timer of no period":  {func(v *victim) { first[*script.TimerTrigger](v.arena).Period = 0 }, "bad-parameter"},
		"no arrival":          {func(v *victim) { drop[*script.LevelStart](v.floor) }, "no-start"},
		"arrival in a wall":   {func(v *victim) { v.floor.AddDoodad(wall, v.route.Path[0].Plus(-0.5, -0.5)) }, "start-blocked"},
		"arrival in the void": {func(v *victim) { nodeOf[*script.LevelStart](v.floor).Pos.X = -30 }, playtest.Leak},
		"respawn off the map": {func(v *victim) { nodeOf[*script.Checkpoint](v.arena).Pos.Y = -30 }, "bad-respawn"},
		"loop without delay": {func(v *victim) {
			n := nodeOf[*script.RespawnPlayers](v.floor)
			n.Then(n)
		}, "zero-delay-loop"},
		"exit to nowhere":       {func(v *victim) { first[*script.LevelExitArea](v.floor).Level = "nowhere" }, "bad-exit"},
		"exit to unknown start": {func(v *victim) { first[*script.LevelExitArea](v.floor).StartID = 4 }, "bad-exit"},
		"exit leads back":       {func(v *victim) { first[*script.LevelExitArea](v.lobby).Level = "0" }, "no-game-end"},
		"no GameEnd":            {func(v *victim) { drop[*script.GameEnd](v.arena) }, "no-game-end"},
		"unlisted first level":  {func(v *victim) { v.Index.Start = "nowhere" }, "bad-index"},
		"missing level":         {func(v *victim) { delete(v.Levels, "1") }, "bad-index"},
		"level listed twice":    {func(v *victim) { v.Index.Acts = append(v.Index.Acts, v.Index.Acts...) }, "bad-index"},
		"side exit to a trap": {func(v *victim) {
			script.Exit(v.floor, v.route.Path[1], 1, "next")
			v.Levels["next"] = draw(corridor("@.")).Level
			v.Index.Acts[0].Levels = append(v.Index.Acts[0].Levels, xmlhw.Entry{ID: "next"})
		}, "dead-end"},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVictim(t)
			c.damage(v)
			report, err := playtest.Campaign(t.Context(), &v.Campaign, playtest.Options{})
			require.NoError(t, err)
			assert.False(t, report.Passed())
			assert.True(t, report.Findings.Errors().Has(c.want), report.Findings)
		})
	}
}

func TestUnknownWallsAreNeverPassed(t *testing.T) {
	v := newVictim(t)
	for i := range v.floor.Doodads {
		v.floor.Doodads[i].Type = "own/" + v.floor.Doodads[i].Type
	}
	report, err := playtest.Campaign(t.Context(), &v.Campaign, playtest.Options{})
	require.NoError(t, err)
	assert.False(t, report.Passed())
	assert.False(t, report.Levels[0].Walked)
	assert.Equal(t, []string{"warning not-walked", "warning unknown-asset"}, verdict(report.Findings))
}

func TestSkippedLevelIsAnOrphan(t *testing.T) {
	v := newVictim(t)
	first[*script.LevelExitArea](v.floor).Level = "lobby0"
	report, err := playtest.Campaign(t.Context(), &v.Campaign, playtest.Options{})
	require.NoError(t, err)
	assert.True(t, report.Passed())
	require.Len(t, report.Findings, 1)
	assert.Equal(t, `warning: level "1": the party never gets to this level; lead an exit here, or remove it [orphan-level]`, report.Findings[0].String())
}

func TestFilesGetTheVerdictOfTheirLevels(t *testing.T) {
	built := build(t, 7, "levels=2")
	read, err := xmlhw.ReadCampaign(t.Context(), built.FS())
	require.NoError(t, err)
	report, err := playtest.Campaign(t.Context(), read, playtest.Options{})
	require.NoError(t, err)
	assert.Equal(t, built.Report, report)
}

func TestAdventuresHaveNoFindingWithOrWithoutOlderAssets(t *testing.T) {
	p, err := params.ReadPreset("adventure")
	require.NoError(t, err)
	built, err := campaign.Build(t.Context(), p, 3)
	require.NoError(t, err)
	read, err := xmlhw.ReadCampaign(t.Context(), built.FS())
	require.NoError(t, err)
	for _, without := range []bool{false, true} {
		report, err := playtest.Campaign(t.Context(), read, playtest.Options{Files: built.FS(), WithoutOlder: without})
		require.NoError(t, err)
		assert.Empty(t, report.Findings)
		assert.True(t, report.Winnable)
	}
}

func TestRemakesCampaignPasses(t *testing.T) {
	folder := reference.Remake(t)
	c, err := xmlhw.ReadCampaign(t.Context(), folder)
	require.NoError(t, err)

	report, err := playtest.Campaign(t.Context(), c, playtest.Options{})
	require.NoError(t, err)
	assert.False(t, report.Levels[0].Walked, "the lobby has walls of its own")

	table, err := assets.Stock().WithFiles(t.Context(), folder, slices.Collect(maps.Values(c.Levels))...)
	require.NoError(t, err)
	report, err = playtest.Campaign(t.Context(), c, playtest.Options{Assets: table})
	require.NoError(t, err)
	assert.True(t, report.Passed(), report.Findings)
	assert.Equal(t, []int{204, 293}, []int{report.Levels[1].Monsters, report.Levels[2].Monsters})
	assert.Equal(t, []playtest.Deed{"kill", "take-item"}, []playtest.Deed{report.Levels[9].Route.Steps[0].Deed, report.Levels[9].Route.Steps[1].Deed})
}
