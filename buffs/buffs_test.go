package buffs_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func Example() {
	var auras buffs.Auras
	if err := codecs.Auras().Parse("frost:monsters | bloodlust:both", &auras, nil); err != nil {
		panic(err)
	}
	fmt.Println(auras.Validate())

	theme, _ := walls.Stock("a")
	f := objects.NewFloor(objects.Brief{Theme: theme}, &layout.Plan{Grid: layout.NewGrid(layout.Box(0, 0, 40, 30))})
	for _, field := range auras.Fields(f) {
		fmt.Println(field.Action.(*script.DangerArea).Buff)
	}
	// Output:
	// bloodlust helps the monsters; aim it at players unless you mean that
	// buffs/frost.xml
	// buffs/bloodlust.xml
}

func ExampleChoices() {
	all := key.NewCatalog(buffs.Choices()...)
	for _, id := range []string{"bloodlust", "slime_poison", "enemy_spider_1", "thief_smoke"} {
		choice, _ := all.Find(id)
		fmt.Println(choice.Help)
	}
	// Output:
	// +50% speed, +50% damage dealt; lingers 2 s
	// -34% speed, -25% damage dealt, -6 health every 1.5 s, cannot kill; lingers 4.5 s
	// walks backward at 50% speed; lingers 1.5 s
	// stuns; lingers 5 s
}

func TestChoicesTellTheGamesNumbers(t *testing.T) {
	game := floortest.Table[struct {
		Buffs []struct {
			ID                                          buffs.ID
			Path                                        xmlhw.Path
			SpeedMul, DamageMul, Damage, ManaDrain      float64
			DurationMs, DamageEveryMs, ManaDrainEveryMs float64
			Helpful, Stun, NonLethal                    bool
		}
	}](t, "buffs.json").Buffs
	choices := buffs.Choices()
	require.Len(t, choices, len(game))
	for i, b := range game {
		says := func(want bool, format string, args ...any) {
			phrase := fmt.Sprintf(format, args...)
			assert.Equal(t, want, strings.Contains(choices[i].Help, phrase), "%s: %q in %q", b.ID, phrase, choices[i].Help)
		}
		assert.EqualValues(t, b.ID, choices[i].ID)
		assert.Equal(t, b.Path, b.ID.Path())
		says(true, "lingers %g s", b.DurationMs/1000)
		says(b.SpeedMul > 0 && b.SpeedMul != 1, "%+.0f%% speed", 100*b.SpeedMul-100)
		says(b.SpeedMul < 0, "backward at %.0f%%", -100*b.SpeedMul)
		says(b.DamageMul != 1, "%+.0f%% damage", 100*b.DamageMul-100)
		says(b.Damage != 0, "%+.0f health every %g s", -b.Damage, b.DamageEveryMs/1000)
		says(b.ManaDrain != 0, "%+.0f mana every %g s", -b.ManaDrain, b.ManaDrainEveryMs/1000)
		says(b.Stun, "stuns")
		says(b.NonLethal, "cannot kill")
		assert.Equal(t, b.Helpful, buffs.Auras{{b.ID, script.Enemies}}.Validate() != nil, b.ID)
		onPlayers := buffs.Auras{{b.ID, script.Players}}
		if b.Stun {
			assert.ErrorContains(t, onPlayers.Decorate(t.Context(), nil, nil), "stunned for ever")
		}
		assert.Equal(t, b.Damage > 0 && !b.NonLethal, onPlayers.Kills(75).Err() != nil, b.ID)

		_, added := floortest.Recipe{Planner: floortest.Rooms, Theme: "a"}.Decorate(t, buffs.Auras{{b.ID, script.Enemies}})
		_, fields := floortest.Nodes[*script.DangerArea](added)
		assert.Less(t, float64(fields[0].Every), b.DurationMs, "%s would lapse", b.ID)
	}
}

func TestAurasCoverTheFloorFromLoad(t *testing.T) {
	aura := rapid.Custom(func(t *rapid.T) buffs.Aura {
		return buffs.Aura{Buff: buffs.ID(rapid.SampledFrom(buffs.Choices()).Draw(t, "buff").ID), Target: script.Who(rapid.IntRange(1, 3).Draw(t, "target"))}
	}).Filter(func(a buffs.Aura) bool { return buffs.Auras{a}.Stuns() == nil })
	property.Check(t, func(t *rapid.T) {
		auras := buffs.Auras(rapid.SliceOfN(aura, 1, 6).Draw(t, "auras"))
		f, added := floortest.Draw(t).Decorate(t, auras)
		e := floortest.Play(t, f.Level, engine.Queued)
		nodes, fields := floortest.Nodes[*script.DangerArea](added)
		require.Len(t, fields, len(auras))
		require.LessOrEqual(t, len(added), len(auras)+3, "auras with one target share a shape")
		for i, field := range fields {
			shape := added[field.Shape.Static[0]-added[0].ID]
			require.True(t, floortest.Covers(shape, f))
			require.EqualValues(t, auras[i].Target, shape.Action.(*script.RectangleShape).Types)
			require.Equal(t, auras[i].Buff.Path(), field.Buff)
			require.Zero(t, field.Damage)
			require.True(t, e.Enabled(nodes[i].ID))
		}
	})
}

func TestNoAurasLeaveNoTrace(t *testing.T) { floortest.RequireNoTrace(t, buffs.Auras(nil)) }

func TestCodec(t *testing.T) {
	var auras buffs.Auras
	require.NoError(t, codecs.Auras().Parse("Frost || cripple:MONSTERS|test:both|", &auras, nil))
	assert.Equal(t, "frost:players|cripple:monsters|test:both", codecs.Auras().Format(auras))
	assert.Equal(t, []script.Who{1, 2, 3}, []script.Who{auras[0].Target, auras[1].Target, auras[2].Target})
	assert.ErrorContains(t, codecs.Auras().Parse("frots", &auras, nil), "did you mean frost?")
	assert.ErrorContains(t, codecs.Auras().Parse("frost:all", &auras, nil), "players, monsters, both")
	assert.ErrorContains(t, codecs.Auras().Parse(":both", &auras, nil), "has no buff")
	require.NoError(t, codecs.Auras().Parse("", &auras, nil))
	assert.Nil(t, auras)
}

func TestValidate(t *testing.T) {
	frost := buffs.Aura{Buff: "frost", Target: script.Players}
	assert.Empty(t, buffs.Auras{frost, {"frost", script.Enemies}, {"bloodlust", script.Players}}.Validate())
	assert.Equal(t, []string{"warning"}, floortest.Summary(t, buffs.Auras{frost, frost}.Validate()))
	for _, bad := range []buffs.Auras{{{"../frost", script.Players}}, {{"frost", 0}}, {{"frost", 4}}} {
		assert.Equal(t, []string{"error"}, floortest.Summary(t, bad.Validate()))
		assert.Error(t, bad.Decorate(t.Context(), nil, nil))
	}
}

func FuzzCodec(f *testing.F) {
	f.Add("frost:both|test")
	f.Fuzz(func(t *testing.T, text string) { floortest.RequireRoundTrip(t, codecs.Auras(), text, nil) })
}
