package playtest_test

import (
	"bytes"
	"context"
	"math"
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

// corridor draws a level of one row.
func corridor(row string) string {
	edge := strings.Repeat("#", len(row)+2)
	return edge + "\n#" + row + "#\n" + edge
}

// judge tests a level as it was built and as it reads back from its file.
func judge(t *testing.T, level *xmlhw.Level, opts playtest.Options) *playtest.LevelReport {
	t.Helper()
	before := level.AppendXML(nil)
	report, err := playtest.Level(t.Context(), level, opts)
	require.NoError(t, err)
	require.Equal(t, before, level.AppendXML(nil))
	if read, err := xmlhw.ReadLevel(bytes.NewReader(before)); err == nil {
		again, err := playtest.Level(t.Context(), read, opts)
		require.NoError(t, err)
		require.Equal(t, report, again)
	}
	return report
}

func TestRoutes(t *testing.T) {
	for name, c := range map[string]struct {
		row    string
		change func(*sketch)
		steps  string
		length float32
	}{
		"exit":            {row: "@...>", steps: "take the exit at 5,1", length: 4},
		"orb":             {row: "O..@", steps: "take the orb at 1,1", length: 3},
		"key and door":    {row: "s.@.SS.>", steps: "take the silver key at 1,1; open the silver door at 6,1; take the exit at 8,1", length: 9},
		"side door":       {row: "c.B.b.@.g.G.>", steps: "take the gold key at 9,1; open the gold door at 11,1; take the exit at 13,1", length: 6},
		"spare key":       {row: "g...@g.G.>", steps: "take the gold key at 6,1; open the gold door at 8,1; take the exit at 10,1", length: 5},
		"two buttons":     {row: "!..@!.=.>", steps: "step on the plate at 5,1; step on the plate at 1,1, which opens the seal at 7,1; take the exit at 9,1", length: 13},
		"boss and button": {row: "@K.!=O", steps: "kill the knight at 2,1; step on the plate at 4,1, which opens the seal at 5,1; take the orb at 6,1", length: 5},
		"survival": {row: "@.=.>", steps: "wait 90 s, which opens the seal at 3,1; take the exit at 5,1", length: 4, change: func(s *sketch) {
			clock := script.OnEvent(s.Level, xmlhw.Vec{}, script.LevelLoaded).After(90*xmlhw.Second, s.open)
			script.Countdown(s.Level, clock, 120, nil)
			s.add(&script.TimerTrigger{Period: 1}).Then(s.add(&script.SpawnObject{Type: "actors/bat_1.xml"}))
		}},
		"invulnerable boss": {row: "@K=>", steps: "fight the knight at 2,1; wait 30 s; kill the knight at 2,1, which opens the seal at 3,1; take the exit at 4,1", length: 3, change: func(s *sketch) {
			script.OnEvent(s.Level, xmlhw.Vec{}, script.Boss50).
				Then(s.add(&script.ToggleImmortality{State: script.On, Element: xmlhw.To(s.boss)})).
				After(30*xmlhw.Second, s.add(&script.ToggleImmortality{State: script.Off, Element: xmlhw.To(s.boss)}))
		}},
		"spawned key": {row: ".@!.B.>", steps: "step on the plate at 3,1; take the bronze key at 1,1; open the bronze door at 5,1; take the exit at 7,1", length: 9, change: func(s *sketch) {
			s.buttons[0].Press.Then(s.AddNode(xmlhw.Vec{X: 1.5, Y: 1.5}, &script.SpawnObject{Type: "items/key_bronze.xml"}))
		}},
		"waiting exit": {row: "@..", steps: "take the exit at 3,1", length: 2, change: func(s *sketch) {
			pad := script.Square(s.Level, xmlhw.Vec{X: 3.5, Y: 1.5}, 1)
			s.add(&script.AllPlayersAreaTrigger{Shape: xmlhw.ToNodes(pad)}).Then(s.add(&script.LevelExitArea{Level: "next"}))
		}},
		"secret wall": {row: "@.=.>", steps: "strike the wall at 3,1, which gives way; take the exit at 5,1", length: 4, change: func(s *sketch) {
			s.add(&script.ObjectEventTrigger{Event: script.Hit, Object: xmlhw.To(s.seals...)}).Then(s.open)
		}},
		"named boss": {row: "@K=>", steps: "kill Krilith at 2,1, which opens the seal at 3,1; take the exit at 4,1", length: 3, change: func(s *sketch) {
			s.Actors[0].Type = "actors/boss_krilith/boss_krilith.xml"
		}},
		"watched monster and barrel": {row: "@m.c.=>", steps: "kill the bat at 2,1; break the barrel at 4,1, which opens the seal at 6,1; take the exit at 7,1", length: 6, change: func(s *sketch) {
			s.Items[0].Type = "items/breakable_barrel_v2.xml"
			gone := func(o xmlhw.Object) script.Signal { return script.When(script.OnDestroyed(s.Level, o.Pos, o.ID)) }
			script.AllOf(s.Level, xmlhw.Vec{}, []script.Signal{gone(s.Actors[0]), gone(s.Items[0])}, nil)(s.open)
		}},
		"teleport": {row: "@!#..>", steps: "take the teleporter at 2,1; take the exit at 6,1", length: 3, change: func(s *sketch) {
			s.AddNode(xmlhw.Vec{X: 4.5, Y: 1.5}, &script.LevelStart{StartID: 1})
			s.buttons[0].Press.Then(s.add(&script.LevelExit{Level: "here", StartID: 1}))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := draw(corridor(c.row))
			if c.change != nil {
				c.change(s)
			}
			report := judge(t, s.Level, playtest.Options{ID: "here"})
			assert.Empty(t, report.Findings)
			assert.True(t, report.Passed())
			var steps []string
			for _, step := range report.Route.Steps {
				steps = append(steps, step.String())
			}
			assert.Equal(t, c.steps, strings.Join(steps, "; "))
			assert.InDelta(t, c.length, report.Route.Length, 0.4)
		})
	}
}

func TestFindings(t *testing.T) {
	const plain = "#####\n#@.>#\n#####"
	for name, c := range map[string]struct {
		picture string
		change  func(*sketch)
		want    string
	}{
		"gap in the wall":          {picture: "## ##\n#@.>#\n#####", want: "error leak"},
		"gap into a sealed void":   {picture: "#####\n#   #\n#   #\n## ##\n#@.>#\n#####", want: "error leak"},
		"gap behind a door":        {picture: "#######\n#>@bB..\n#######", want: "error leak"},
		"bare tile":                {picture: "#####\n#@..#\n#. .#\n#..>#\n#####", want: "warning hole"},
		"walled corridor":          {picture: corridor("@.#.>"), want: "error no-way-out, warning unreachable-trigger"},
		"no exit":                  {picture: corridor("@.."), want: "error no-way-out"},
		"no arrival":               {picture: corridor("..>"), want: "error no-start, warning no-revival"},
		"no key":                   {picture: corridor("@.B.>"), want: "error locked-in"},
		"wrong key":                {picture: corridor("@sB.>"), want: "error locked-in"},
		"key behind its door":      {picture: corridor("@.Bb>"), want: "error locked-in"},
		"one key for two doors":    {picture: corridor("@bB.B.>"), want: "error locked-in"},
		"key can be wasted":        {picture: corridor("c.B.@b.B.>"), want: "error stranded"},
		"wasted key is paid back":  {picture: corridor("b.B.@b.B.>")},
		"keyless side door":        {picture: corridor("c.B.@>"), want: "warning keyless-door"},
		"side key behind its door": {picture: corridor("b.B.@>"), want: "warning keyless-door"},
		"door in the open":         {picture: "######\n#@bB.#\n#...>#\n######", want: "warning door-bypassed"},
		"seal too short":           {picture: "######\n#@!=.#\n#...>#\n######", want: "warning seal-bypassed"},
		"seal with no trigger":     {picture: corridor("@.=.>"), want: "error sealed-in"},
		"button behind its seal":   {picture: corridor("@!=!>"), want: "error sealed-in"},
		"boss behind its seal":     {picture: corridor("@.=.K>"), want: "error sealed-in"},
		"side seal never opens":    {picture: corridor("c.=.@>"), want: "warning stuck-seal"},
		"cut-off room": {
			picture: "########\n#@#m...#\n#.#.$..#\n#>#..c.#\n########",
			want:    "warning unreachable-area, warning unreachable-loot, warning unreachable-monster, warning unreachable-shop",
		},
		"exit through the seal": {corridor("@!=>"), func(s *sketch) {
			shape(s, s.exit).W = 5
		}, "warning seal-bypassed"},
		"button too many": {corridor("@!!=>"), func(s *sketch) { first[*logic.Variable](s.Level).Value++ }, "error sealed-in"},
		"check before change": {corridor("@!!=>"), func(s *sketch) {
			slices.Reverse(s.buttons[0].Press.Links)
			slices.Reverse(s.buttons[1].Press.Links)
		}, "error sealed-in"},
		"works only depth-first": {corridor("@!.=>"), func(s *sketch) {
			press := s.buttons[0].Press
			press.Links = nil
			press.Then(s.add(&script.ScriptLink{}).Then(script.Toggles(s.Level, script.On, s.open)...), s.open.Off())
		}, "error sealed-in"},
		"works only alone": {corridor("@.=>"), func(s *sketch) {
			s.arrival.Trigger.Then(s.add(&logic.PlayerCount{One: xmlhw.ToNodes(s.open)}))
		}, "error sealed-in"},
		"boss stays immortal": {corridor("@K=>"), func(s *sketch) {
			script.OnEvent(s.Level, xmlhw.Vec{}, script.Boss25).Then(s.add(&script.ToggleImmortality{Element: xmlhw.To(s.boss)}))
		}, "error sealed-in"},
		"no real boss":        {corridor("@K=>"), func(s *sketch) { s.Actors[0].Type = "actors/boss_knight/archer_1.xml" }, "error sealed-in"},
		"spent trigger":       {corridor("@!=>"), func(s *sketch) { s.buttons[0].Press.Times = 0 }, "error sealed-in"},
		"exit switched off":   {plain, func(s *sketch) { s.exit.Off() }, "error no-way-out"},
		"exit for monsters":   {plain, func(s *sketch) { shape(s, s.exit).Types = script.Enemies }, "error no-way-out"},
		"button shuts exit":   {corridor("!@>"), func(s *sketch) { s.buttons[0].Press.Then(script.Toggles(s.Level, script.Off, s.exit)...) }, "error stranded"},
		"blinking exit":       {plain, func(s *sketch) { blink(s, s.exit.Off()) }, ""},
		"exit stops blinking": {plain, func(s *sketch) { blink(s, s.exit).Limit(5) }, "error stranded"},
		"exit shuts while a timer runs": {plain, func(s *sketch) {
			shut := script.Toggles(s.Level, script.Off, s.exit)[0]
			s.arrival.Trigger.After(xmlhw.Second, shut)
			s.add(&script.TimerTrigger{Period: 5 * xmlhw.Second}).Then(shut)
		}, "error stranded"},
		"delay behind a door while a timer runs": {corridor("@bB.!=>"), func(s *sketch) {
			s.buttons[0].Press.Links = nil
			s.buttons[0].Press.After(xmlhw.Second, s.open)
			s.add(&script.TimerTrigger{Period: 100}).Then(script.Toggles(s.Level, script.On, s.exit)...)
		}, ""},
		"endless stream of watched monsters": {corridor("@..=>"), func(s *sketch) {
			spawn := s.AddNode(xmlhw.Vec{X: 2.5, Y: 1.5}, &script.SpawnObject{Type: "actors/bat_1.xml"})
			s.add(&script.TimerTrigger{Period: xmlhw.Second}).Then(spawn)
			s.add(&script.ObjectEventTrigger{Event: script.Destroyed, Object: xmlhw.Ref{Dynamic: []xmlhw.ID{spawn.ID}}}).Then(s.open)
		}, ""},
		"revival that nothing runs": {plain, func(s *sketch) { s.arrival.Trigger.Links = nil }, "warning no-revival"},
		"monster among the doodads": {plain, func(s *sketch) { s.AddDoodad("actors/bat_1.xml", xmlhw.At(2, 1)) }, "warning wrong-kind"},
		"key for a tileset":         {plain, func(s *sketch) { s.Blocks[0].Layers[0].Tileset = "items/key_gold.xml" }, "warning wrong-kind"},
		"wall falls behind": {corridor("!.@>"), func(s *sketch) {
			s.buttons[0].Press.Then(s.AddNode(xmlhw.At(2, 1), &script.SpawnObject{Type: wall}))
		}, "error stranded"},
		"arrival in a wall":   {plain, func(s *sketch) { s.Nodes[0].Pos.Y-- }, "error start-blocked"},
		"revival off the map": {plain, func(s *sketch) { s.arrival.Respawn.Pos.X = -50 }, "error bad-respawn"},
		"revival in a wall":   {plain, func(s *sketch) { s.arrival.Respawn.Pos.Y-- }, "warning bad-respawn"},
		"zero-delay loop": {plain, func(s *sketch) {
			loop := s.add(&script.ScriptLink{})
			s.arrival.Trigger.Then(loop.Then(loop))
		}, "error zero-delay-loop"},
		"loop that ends itself": {plain, func(s *sketch) {
			loop := s.add(&script.ScriptLink{}).Limit(5)
			s.arrival.Trigger.Then(loop.Then(loop))
		}, ""},
		"event that raises itself": {plain, func(s *sketch) {
			script.OnEvent(s.Level, xmlhw.Vec{}, script.LevelLoaded).Then(script.OnEvent(s.Level, xmlhw.Vec{}, script.LevelLoaded))
		}, "error zero-delay-loop"},
		"light repeats an id": {plain, func(s *sketch) { s.NextID = 0; s.AddLight(xmlhw.Vec{}) }, "error duplicate-id"},
		"large id repeats":    {plain, func(s *sketch) { s.Doodads[0].ID, s.Doodads[1].ID = 150_000, 150_000 }, "error duplicate-id"},
		"destroys nothing":    {plain, func(s *sketch) { s.add(&script.DestroyObject{Objects: xmlhw.To(9999)}) }, "warning dangling-id"},
		"empty array": {plain, func(s *sketch) {
			s.exit.Extra = []xmlhw.Value{{Kind: xmlhw.IntArray, Name: "ids"}}
		}, "error empty-int-arr"},
		"missing parameter":          {plain, func(s *sketch) { s.add(&xmlhw.Raw{Type: "GameEnd"}) }, "error bad-parameter"},
		"unknown state":              {plain, func(s *sketch) { first[*script.ToggleElement](s.Level).State = 3 }, "error bad-parameter"},
		"unknown node":               {plain, func(s *sketch) { s.add(&xmlhw.Raw{Type: "Weather"}) }, "warning unknown-node"},
		"unknown ornament":           {corridor("....@>"), func(s *sketch) { s.AddDoodad("doodads/vase.xml", xmlhw.At(1, 1)) }, "warning unknown-asset"},
		"unknown thing in the way":   {corridor("@.....>"), func(s *sketch) { s.AddDoodad("doodads/vase.xml", xmlhw.At(4, 1)) }, "warning not-walked, warning unknown-asset"},
		"unknown orb":                {corridor("@.O"), func(s *sketch) { s.Items[0].Type = "items/orb.xml" }, "warning not-walked, warning unknown-asset"},
		"unknown prefab":             {plain, func(s *sketch) { s.Prefabs = []xmlhw.Prefab{{Type: "prefabs/room.xml"}} }, "warning not-walked, warning unknown-asset"},
		"prefab that blocks nothing": {plain, func(s *sketch) { s.Prefabs = []xmlhw.Prefab{{Type: "prefabs/upgrade_random.xml"}} }, ""},
		"blank node":                 {plain, func(s *sketch) { s.add(&script.ObjectEventTrigger{}); s.add(&xmlhw.Raw{Type: "SpawnObject"}) }, "warning blank-node"},
		"gold and upgrades":          {plain, func(s *sketch) { s.add(&xmlhw.Raw{Type: "ChangeMoney"}); s.add(&xmlhw.Raw{Type: "ChangeUpgrades"}) }, ""},
		"unknown wall":               {plain, func(s *sketch) { s.Doodads[2].Type = "doodads/ice.xml" }, "warning not-walked, warning unknown-asset"},
		"crashing spewer": {plain, func(s *sketch) {
			s.add(&script.ProjectileSpewer{Projectile: "projectiles/sorcerer_ice_orb.xml", Every: 100})
		}, "error crashing-asset"},
		"far coordinate": {plain, func(s *sketch) { s.Doodads[0].Pos.X = 1e9 }, "error too-large"},
		"not a number":   {plain, func(s *sketch) { s.Nodes[0].Pos.Y = float32(math.NaN()) }, "error too-large"},
		"heap of doors": {plain, func(s *sketch) {
			for range 100 {
				s.put('B', xmlhw.At(2, 1))
			}
		}, "error too-large"},
		"vast map": {plain, func(s *sketch) { s.AddDoodad(wall, xmlhw.At(90_000, 90_000)) }, "error too-large"},
	} {
		t.Run(name, func(t *testing.T) {
			s := draw(c.picture)
			if c.change != nil {
				c.change(s)
			}
			report, err := playtest.Level(t.Context(), s.Level, playtest.Options{})
			require.NoError(t, err)
			assert.Equal(t, c.want, strings.Join(verdict(report.Findings), ", "), report.Findings)
			assert.Equal(t, !strings.Contains(c.want, "error") && !strings.Contains(c.want, "not-walked"), report.Passed())
		})
	}
}

// blink adds a timer that switches a node on and off.
func blink(s *sketch, n *xmlhw.Node) *xmlhw.Node {
	return s.add(&script.TimerTrigger{Period: xmlhw.Second}).Then(script.Toggles(s.Level, script.Flip, n)...)
}

// first returns the level's first action of a type.
func first[A xmlhw.Action](l *xmlhw.Level) A { return nodeOf[A](l).Action.(A) }

func nodeOf[A xmlhw.Action](l *xmlhw.Level) *xmlhw.Node {
	return l.Nodes[slices.IndexFunc(l.Nodes, func(n *xmlhw.Node) bool { _, ok := n.Action.(A); return ok })]
}

// shape returns the square of an exit, which is the node before it.
func shape(s *sketch, exit *xmlhw.Node) *script.RectangleShape {
	return s.Nodes[slices.Index(s.Nodes, exit)-1].Action.(*script.RectangleShape)
}

func TestFindingsSayWhere(t *testing.T) {
	for picture, want := range map[string]string{
		"#########\n#@.....>#\n###### ##": `error: level "x": at 6,1: the party can walk off the map; close the gap with a wall piece [leak]`,
		corridor("c.S.@.B.>"):             `error: level "x": at 7,1: a door bars the way out and no key for it can be had (items/door_a_bronze_h_v2.xml, id 19); put its key on the near side [locked-in]`,
		corridor("c.B.@b.B.>"):            `error: level "x": at 3,1: a party that spends a key on this bronze door has none for the way out (items/door_a_bronze_h_v2.xml, id 14); add a key, or make this door another metal [stranded]`,
	} {
		report := judge(t, draw(picture).Level, playtest.Options{ID: "x"})
		assert.Equal(t, want, report.Findings[0].String())
		assert.Equal(t, strings.Contains(want, "leak"), len(report.Route.Steps) > 0)
	}
}

func TestPlayerFitsGapsOverSevenPixels(t *testing.T) {
	for gap, passes := range map[float32]bool{6: false, 8: true} {
		table := assets.Stock().With(assets.Asset{Path: "post.xml", Shapes: []assets.Shape{assets.Box(0, gap, 4, 16)}})
		s := draw(corridor("@..>"))
		s.AddDoodad("post.xml", xmlhw.At(3, 1))
		assert.Equal(t, passes, judge(t, s.Level, playtest.Options{Assets: table}).Passed(), gap)
	}
}

func TestCountsWhatIsWithinReach(t *testing.T) {
	s := draw(corridor("mc#@mcbBc>"))
	s.AddNode(xmlhw.Vec{X: 5.5, Y: 1.5}, &script.SpawnObject{Type: "actors/bat_1.xml"}).Limit(7)
	report := judge(t, s.Level, playtest.Options{})
	assert.Equal(t, []int{8, 10}, []int{report.Monsters, report.Gold})
}

func TestFindingsAreFoldedAndCapped(t *testing.T) {
	s := draw(corridor("@>"))
	for range 1000 {
		s.exit.Links = append(s.exit.Links, xmlhw.Link{To: -5})
	}
	findings := judge(t, s.Level, playtest.Options{}).Findings
	require.Len(t, findings, 1)
	assert.Equal(t, 999, findings[0].More)

	for range 50 {
		s.add(&script.ScriptLink{}).Links = s.exit.Links[:1]
	}
	findings = judge(t, s.Level, playtest.Options{}).Findings
	require.Len(t, findings, 20)
	assert.Equal(t, 31, findings[19].More)
}

func TestEndlessChoicesAreNotPassed(t *testing.T) {
	// Each cell has a door, and a key behind it that opens a door of the other metal.
	const cells = 40
	report, err := playtest.Level(t.Context(), draw(strings.Join([]string{
		strings.Repeat("##", cells) + "#####",
		strings.Repeat("#s#b", cells/2) + "#####",
		strings.Repeat("#.", cells) + "#####",
		strings.Repeat("#B#S", cells/2) + "#####",
		"#@bs." + strings.Repeat("..", cells-2) + "G.>#",
		strings.Repeat("##", cells) + "#####",
	}, "\n")).Level, playtest.Options{})
	require.NoError(t, err)
	assert.False(t, report.Passed())
	assert.Equal(t, []string{"warning not-walked"}, verdict(report.Findings))
}

func TestSurvey(t *testing.T) {
	m, err := playtest.Survey(t.Context(), draw("############\n#@B.=>#....#\n#######....#\n      ######").Level, playtest.Options{})
	require.NoError(t, err)
	access := func(x, y float32) string {
		for _, a := range m.Areas {
			if a.Min.X <= x && x < a.Max.X && a.Min.Y <= y && y < a.Max.Y {
				return [...]string{playtest.Open: "open", playtest.Barred: "barred", playtest.CutOff: "cut off"}[a.Access]
			}
		}
		return "none"
	}
	assert.Equal(t, []string{"open", "barred", "barred", "none", "cut off", "none"},
		[]string{access(1.5, 1.5), access(2.5, 1.5), access(5.5, 1.5), access(6.5, 1.5), access(8, 2), access(1, 3.5)})
	seals := slices.DeleteFunc(slices.Clone(m.Solids), func(s playtest.Solid) bool { return !s.Seal })
	assert.Equal(t, []playtest.Solid{{Asset: assets.Stock().Lookup(wall), Pos: xmlhw.At(4, 1), Seal: true}}, seals)
	assert.Len(t, m.Solids, 31)

	far := draw(corridor("@>"))
	far.AddDoodad(wall, xmlhw.At(90_000, 90_000))
	_, err = playtest.Survey(t.Context(), far.Level, playtest.Options{})
	require.ErrorContains(t, err, "too large")
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	level := draw(corridor("@>")).Level
	_, err := playtest.Level(ctx, level, playtest.Options{})
	require.ErrorIs(t, err, context.Canceled)
	_, err = playtest.Survey(ctx, level, playtest.Options{})
	require.ErrorIs(t, err, context.Canceled)
	_, err = playtest.Campaign(ctx, &xmlhw.Campaign{}, playtest.Options{})
	require.ErrorIs(t, err, context.Canceled)
}

func FuzzLevel(f *testing.F) {
	f.Add(draw(corridor("c.B.@b!K=>O")).AppendXML(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		if level, err := xmlhw.ReadLevel(bytes.NewReader(data)); err == nil {
			report, err := playtest.Level(t.Context(), level, playtest.Options{ID: "next"})
			require.NoError(t, err)
			require.True(t, len(report.Route.Steps) > 0 || len(report.Findings) > 0 || len(report.Route.Path) > 0)
		}
	})
}

func TestAFaultIsFoundInAnObjectOfAKnownKind(t *testing.T) {
	for want, spoil := range map[string]func(*xmlhw.Object){
		"error too-large":      func(o *xmlhw.Object) { o.Pos.X = float32(math.NaN()) },
		"error empty-int-arr":  func(o *xmlhw.Object) { o.More = &xmlhw.More{Extra: []xmlhw.Value{{Kind: xmlhw.IntArray, Name: "ids"}}} },
		"error crashing-asset": func(o *xmlhw.Object) { o.Type = "actors/boss_knight/knight_guard_lich_1.xml" },
	} {
		s := draw(corridor("@mm>"))
		spoil(&s.Actors[1])
		// The playtest remembers kinds from one level to the next.
		for range 3 {
			report, err := playtest.Level(t.Context(), s.Level, playtest.Options{})
			require.NoError(t, err)
			assert.Equal(t, []string{want}, verdict(report.Findings))
		}
	}
}
