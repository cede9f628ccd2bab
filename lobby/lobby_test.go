package lobby_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

var toFloor = objects.Brief{Out: objects.WayOut{Way: objects.BluePortal, Next: "floor"}}

func build(t require.TestingT, c lobby.Config) *objects.Floor {
	preset, ok := lobby.Stock(c.Preset)
	require.True(t, ok)
	f, err := lobby.Build(toFloor, &c, preset)
	require.NoError(t, err)
	return f
}

// eachPreset runs test on the default lobby in every stock preset.
func eachPreset(t *testing.T, test func(t *testing.T, c lobby.Config)) {
	for _, choice := range lobby.Catalog().Choices() {
		c := lobby.DefaultConfig()
		c.Preset = lobby.PresetID(choice.ID)
		t.Run(choice.ID, func(t *testing.T) { test(t, c) })
	}
}

func count(things []xmlhw.Object, path xmlhw.Path) (n int) {
	for _, thing := range things {
		if thing.Type == path {
			n++
		}
	}
	return n
}

func findings(t *testing.T, f *objects.Floor) playtest.Findings {
	report, err := playtest.Level(t.Context(), f.Level, playtest.Options{})
	require.NoError(t, err)
	return report.Findings
}

func TestStockLobbiesHaveNoFlawBareOrFull(t *testing.T) {
	eachPreset(t, func(t *testing.T, c lobby.Config) {
		assert.Empty(t, findings(t, build(t, lobby.Config{Preset: c.Preset})))
		c.Gold, c.Upgrades, c.Music = 5_000_000, lobby.Upgrades{1, 2, 3, 4, 5, 6, 7, 10_000}, "main"
		assert.Empty(t, findings(t, build(t, c)))
	})
}

func TestNothingLiesBeyondTheExit(t *testing.T) {
	eachPreset(t, func(t *testing.T, c lobby.Config) {
		c.Upgrades = lobby.Upgrades{1, 1, 1, 1, 1, 1, 1, 1}
		f := build(t, c)
		for p := range layout.Points(layout.Box(-2, -2, 4, 4)) {
			f.Level.AddDoodad("doodads/theme_bonus1/bonus1_pillar.xml", f.Goal.Plus(float32(p.X), float32(p.Y)))
		}
		found := findings(t, f)
		assert.True(t, found.Has("no-way-out"), found)
		assert.False(t, found.Has("unreachable-shop") || found.Has("unreachable-loot"), found)
	})
}

func TestStockLobbiesUseOnlyTheGamesAssets(t *testing.T) {
	known := strings.Fields(string(reference.Read(t, "game/known-assets.txt")))
	measured := floortest.Table[struct{ Assets map[xmlhw.Path]struct{} }](t, "colliders.json").Assets
	eachPreset(t, func(t *testing.T, c lobby.Config) {
		c.Upgrades = lobby.Upgrades{1, 1, 1, 1, 1, 1, 1, 1}
		l := build(t, c).Level
		for _, thing := range slices.Concat(l.Doodads, l.Items) {
			_, ok := measured[thing.Type]
			assert.True(t, ok && slices.Contains(known, string(thing.Type)), thing.Type)
		}
		for _, block := range l.Blocks {
			for _, layer := range block.Layers {
				assert.True(t, slices.Contains(known, string(layer.Tileset)), layer.Tileset)
			}
		}
	})
}

func TestShopsAreApartAndLit(t *testing.T) {
	eachPreset(t, func(t *testing.T, c lobby.Config) {
		f := build(t, c)
		counters, _ := floortest.Nodes[*script.CircleShape](f.Level.Nodes)
		places := []xmlhw.Vec{f.Start, f.Goal}
		for _, counter := range counters {
			places = append(places, counter.Pos.Plus(0, -0.5))
		}
		for i, a := range places {
			assert.True(t, slices.ContainsFunc(f.Level.Lighting.Lights, func(l xmlhw.Light) bool { return l.Pos == a }), "%v is unlit", a)
			for _, b := range places[:i] {
				assert.GreaterOrEqual(t, math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)), 4.0, "%v and %v", a, b)
			}
		}
	})
}

func TestGiftsAreExact(t *testing.T) {
	order := floortest.Table[struct{ LobbyUpgrades []string }](t, "items.json").LobbyUpgrades
	c := lobby.Config{Preset: "house", Gold: 23_500, Upgrades: lobby.Upgrades{3, 0, 1, 9, 2, 4, 7, 5}}
	items := build(t, c).Level.Items
	assert.Equal(t, 47, count(items, "items/valuable_diamond_red.xml"))
	for i, id := range order {
		assert.Equal(t, c.Upgrades[i], count(items, xmlhw.Path("items/"+id+".xml")), id)
	}
}

func TestStallsSellTheChosenColumnsInTheGamesOrder(t *testing.T) {
	l := build(t, lobby.Config{Preset: "house", Shops: []lobby.Column{"power", "off5", "def2", "off1", "off5"}}).Level
	_, shops := floortest.Nodes[*script.ShopArea](l.Nodes)
	var sold, art []string
	for _, shop := range shops {
		sold = append(sold, shop.Columns)
	}
	for _, d := range l.Doodads {
		if name, ok := strings.CutPrefix(string(d.Type), "doodads/special/vendor_"); ok {
			art = append(art, strings.TrimSuffix(name, ".xml"))
		}
	}
	assert.Equal(t, []string{"def2", "off1 off5", "power"}, sold)
	assert.Equal(t, []string{"defense", "speech_defense", "speech_level1", "offense", "speech_offense", "speech_level2", "power", "speech_power"}, art)
}

func TestThePartyIsRevivedOnceAndLeavesTogether(t *testing.T) {
	eachPreset(t, func(t *testing.T, c lobby.Config) {
		f := build(t, c)
		revivals, _ := floortest.Nodes[*script.RespawnPlayers](f.Level.Nodes)
		_, exits := floortest.Nodes[*script.LevelExitArea](f.Level.Nodes)
		require.Len(t, exits, 1)
		assert.Empty(t, exits[0].Shape.Static, "an exit with a shape would take the first to arrive")

		e := floortest.Play(t, f.Level, engine.Queued)
		e.MoveTo(f.Start.Plus(0, 5))
		e.MoveTo(f.Start)
		assert.Equal(t, 1, e.Runs(revivals[0].ID))
		_, left := e.Exited()
		assert.False(t, left)
		e.MoveTo(f.Goal)
		next, _ := e.Exited()
		assert.Equal(t, toFloor.Out.Next, next)
	})
}

func TestThePortalToAFightIsRed(t *testing.T) {
	preset, _ := lobby.Stock("house")
	f, err := lobby.Build(objects.Brief{Out: objects.WayOut{Way: objects.RedPortal, Next: "fight"}}, &lobby.Config{}, preset)
	require.NoError(t, err)
	assert.Equal(t, 1, count(f.Level.Doodads, "doodads/generic/exit_teleport_boss.xml"))
	assert.Zero(t, count(f.Level.Doodads, "doodads/generic/exit_teleport.xml"))
}

func TestBuildRefusesWhatItCannotMake(t *testing.T) {
	preset, _ := lobby.Stock("house")
	_, err := lobby.Build(toFloor, &lobby.Config{Gold: 1 << 30}, preset)
	assert.ErrorContains(t, err, "Gold")
	_, err = lobby.Build(objects.Brief{Out: objects.WayOut{Way: objects.Orb}}, &lobby.Config{}, preset)
	assert.ErrorContains(t, err, "level to lead to")
	unknown, ok := lobby.Stock("hovel")
	assert.False(t, ok)
	_, err = lobby.Build(toFloor, &lobby.Config{}, unknown)
	assert.ErrorContains(t, err, "needs a preset")
}

func BenchmarkBuild(b *testing.B) {
	for _, choice := range lobby.Catalog().Choices() {
		b.Run(choice.ID, func(b *testing.B) {
			c := lobby.DefaultConfig()
			c.Preset = lobby.PresetID(choice.ID)
			b.ReportAllocs()
			for b.Loop() {
				build(b, c)
			}
		})
	}
}

func TestALobbyPlaysItsOwnTrackUnlessToldOtherwise(t *testing.T) {
	own := map[lobby.PresetID]string{"house": "main", "sun-bazaar": "desert_village", "castle-bridge": "act1", "sky-shop": "custom_1"}
	eachPreset(t, func(t *testing.T, c lobby.Config) {
		for music, want := range map[objects.Track]string{"": own[c.Preset], "none": "none", "act3": "act3"} {
			c.Music = music
			_, tracks := floortest.Nodes[*script.PlayMusic](build(t, c).Level.Nodes)
			require.Len(t, tracks, 1)
			assert.True(t, strings.HasSuffix(string(tracks[0].Sound), ":"+want), tracks[0].Sound)
		}
	})
}
