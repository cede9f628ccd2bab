package tweak_test

import (
	"encoding/xml"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/tweak"
)

// with returns the stock game changed by settings such as "knight.cost.dmg1=5".
func with(tb testing.TB, settings ...string) tweak.Config {
	tb.Helper()
	var c tweak.Config
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		require.NoError(tb, c.Set(tweak.Prefix+name, text))
	}
	return c
}

func changes(c tweak.Config) map[string]string { return maps.Collect(c.Changes(tweak.Config{})) }

// values returns the values of keys with spaces between, and "~" before an inexact one.
func values(c tweak.Config, names ...string) string {
	texts := make([]string, len(names))
	for i, name := range names {
		text, exact := c.Get(tweak.Prefix + name)
		if texts[i] = text; !exact {
			texts[i] = "~" + text
		}
	}
	return strings.Join(texts, " ")
}

func TestSetReadsAsMeant(t *testing.T) {
	for setting, want := range map[string]string{
		"Knight.Param.MAX-HEALTH= +80":          "80",
		"knight.param.charge-dist=3,5":          "3.5",
		"knight.param.charge-dist=12.345678":    "12.345678",
		"knight.param.charge-dist=1e-7":         "0.0000001",
		"knight.param.charge-dist=-0":           "0",
		"knight.remove.heal=yes":                "1",
		"knight.param.sword-arc-gfx=5":          "5",
		"knight.cost.heal=-999999":              "-999999",
		"general.hard.EnemyHealthAll=2.5000000": "2.5",
	} {
		name, _, _ := strings.Cut(setting, "=")
		assert.Equal(t, want, values(with(t, setting), name), setting)
	}
}

func TestSetRefuses(t *testing.T) {
	for setting, want := range map[string]string{
		"knight.param.max-health=55.9":        "not a whole number",
		"knight.param.max-health=0":           "out of range",
		"knight.effect.mana-1.max-mana=0":     "out of range",
		"knight.cost.heal=1000000":            "out of range",
		"knight.param.charge-dist=Infinity":   "not a number",
		"knight.param.charge-dist=9 tiles":    "not a number",
		"knight.param.charge-dist=1e10":       "out of range",
		"knight.param.heal=2":                 "neither on nor off",
		"knight.param.sword-arc-gfx=6":        "use one of 0, 1, 2, 3, 4, 5",
		"general.easy.moneybase=-1e-60":       "out of range",
		"scale.all=0":                         "out of range",
		"shop.policy=cheap":                   "use one of stock, free, removed",
		"knight.tiers.health=6":               "from 0 to 5",
		"knight.costcurve.health=add:5":       "lacks a field",
		"knight.costcurve.health=add:5:x":     "step:",
		"knight.param.max-helth=1":            "did you mean player.knight.param.max-health?",
		"kinght.cost.dmg1=1":                  "did you mean player.knight.cost.dmg1?",
		"scale.damge=2":                       "did you mean player.scale.damage?",
		"knight.effect.dmg1.lvl=3":            "no such key",
		"knight.effect.arc1.sword-arc-gfx=0":  "no such key",
		"knight.curve.heal.heal-amount=add:1": "no such key",
	} {
		name, text, _ := strings.Cut(tweak.Prefix+setting, "=")
		var c tweak.Config
		err := c.Set(name, text)
		var problem key.Problem
		require.ErrorAs(t, err, &problem, setting)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, name, problem.Key)
		assert.Zero(t, c, setting)
	}
	assert.ErrorContains(t, new(tweak.Config).Set("levels", "3"), "no such key")
	assert.ErrorContains(t, new(tweak.Config).Set("player.skills", "3"), "neither on nor off")
}

func TestImportReportsWhatItDid(t *testing.T) {
	for _, tc := range []struct {
		name, text, value string
		severity          key.Severity
	}{
		{"thief.param.max-health", "55.9", "55", key.Warning},
		{"thief.param.chain-range", "9 tiles", "9", key.Warning},
		{"thief.param.chain", "1.000000", "1", key.Warning},
		{"thief.param.max-mana", "lots", "40", key.Warning},
		{"thief.cost.dmg1", "1=2", "800", key.Warning},
		{"thief.cost.nothing", "1", "~", key.Warning},
		{"thief.param.max-health", "0.5", "40", key.Error},
		{"thief.param.chain-range", "1e999", "8", key.Error},
		{"thief.param.chain", "0.5", "0", key.Error},
		{"scale.all", "2x", "1", key.Error},
	} {
		var c tweak.Config
		problems := c.Import(tweak.Prefix+tc.name, tc.text)
		require.Len(t, problems, 1, tc)
		assert.Equal(t, tc.severity, problems[0].Severity, tc)
		assert.Equal(t, tc.value, values(c, tc.name), tc)
	}
}

func TestCopiesAreIndependent(t *testing.T) {
	original := with(t, "knight.cost.dmg1=1", "knight.cost.dmg2=2")
	changed := original
	require.NoError(t, changed.Set("player.knight.cost.dmg1", "800"))
	assert.Equal(t, "1 2", values(original, "knight.cost.dmg1", "knight.cost.dmg2"))
	assert.Equal(t, with(t, "knight.cost.dmg2=2"), changed)
}

func TestChangesRestoresWhatBaseAlters(t *testing.T) {
	got := maps.Collect(with(t, "thief.cost.dmg1=5").Changes(tweak.DefaultConfig()))
	assert.Equal(t, map[string]string{"player.shared.remove.life": "0", "player.thief.cost.dmg1": "5"}, got)
}

// spelling draws a text that a syntax allows.
func spelling(t *rapid.T, s key.Syntax) string {
	switch s.Kind {
	case "choice":
		return rapid.SampledFrom(s.Choices).Draw(t, "choice").ID
	case "record":
		var fields []string
		for _, f := range s.Fields {
			fields = append(fields, spelling(t, f.Syntax))
		}
		return strings.Join(fields, s.Separator)
	case "float":
		return fmt.Sprint(rapid.Float64Range(s.Min, s.Max).Draw(t, "float"))
	case "int":
		return fmt.Sprint(rapid.IntRange(int(s.Min), int(s.Max)).Draw(t, "int"))
	}
	return fmt.Sprint(rapid.Bool().Draw(t, "flag"))
}

// checkSound checks that c survives being written and read, and that its
// files are XML with plain numbers and no dangling requirement.
func checkSound(t require.TestingT, c tweak.Config) {
	var reread tweak.Config
	for name, text := range c.Changes(tweak.Config{}) {
		require.NoError(t, reread.Set(name, text))
	}
	require.Equal(t, c, reread)
	for _, path := range c.Files() {
		var file struct {
			Upgrades []struct {
				ID  string `xml:"id,attr"`
				Req string `xml:"req,attr"`
			} `xml:"upgrades>dictionary"`
		}
		require.NoError(t, xml.Unmarshal(c.File(path), &file))
		sold := map[string]bool{"": true}
		for _, u := range file.Upgrades {
			require.True(t, sold[u.Req], "%s requires %s", u.ID, u.Req)
			sold[u.ID] = true
		}
		for _, odd := range []string{"e+", "e-0", "NaN", "Inf", ">-0<"} {
			require.NotContains(t, string(c.File(path)), odd)
		}
	}
}

func TestAnySettingsAreSound(t *testing.T) {
	keys := rapid.OneOf(rapid.SampledFrom(tweak.Keys()), rapid.SampledFrom(tweak.Knobs()))
	property.Check(t, func(t *rapid.T) {
		var c tweak.Config
		for _, k := range rapid.SliceOfN(keys, 1, 6).Draw(t, "keys") {
			require.NoError(t, c.Set(k.Name, spelling(t, k.Syntax)))
		}
		checkSound(t, c)
		// An exact reading is a value that can be set, and that changes nothing.
		k := keys.Draw(t, "read")
		if text, exact := c.Get(k.Name); exact && k.Role != "skill" && k.Role != "tiers" {
			again := c
			require.NoError(t, again.Set(k.Name, text))
			require.Equal(t, c, again)
		}
	})
}

func FuzzImport(f *testing.F) {
	f.Add("player.thief.param.chain-range", "9 tiles")
	f.Add("player.priest.param.aura-buff", "2")
	f.Add("player.knight.curve.health.max-health", "mul:75:1e9")
	f.Add("player.scale.all", "0,01")
	f.Fuzz(func(t *testing.T, name, text string) {
		var c tweak.Config
		if c.Import(name, text).Err() != nil {
			require.Zero(t, c)
		}
		c.Get(name)
		for _, problem := range c.Validate() {
			require.NotEmpty(t, problem.Remedy)
		}
		checkSound(t, c)
	})
}

func BenchmarkDefault(b *testing.B) {
	c := tweak.DefaultConfig()
	for name, run := range map[string]func(){
		"Validate":     func() { _ = c.Validate() },
		"File":         func() { c.File("tweak/shared.xml") },
		"EmptyColumns": func() { c.EmptyColumns() },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run()
			}
		})
	}
}
