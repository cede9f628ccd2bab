package boss_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
)

// drawText returns a value that a syntax describes, with its numbers kept
// small enough to be quick.
func drawText(t *rapid.T, s key.Syntax) string {
	var parts []string
	switch s.Kind {
	case "int":
		return fmt.Sprint(rapid.IntRange(int(s.Min), int(min(s.Max, s.Min+50))).Draw(t, "int"))
	case "float":
		return fmt.Sprint(float32(min(s.Max, 2)) * float32(rapid.IntRange(0, 8).Draw(t, "eighths")) / 8)
	case "flag":
		return fmt.Sprint(rapid.Bool().Draw(t, "flag"))
	case "choice":
		return rapid.SampledFrom(append(catalogs()[s.Catalog].Choices(), s.Choices...)).Draw(t, "id").ID
	case "list":
		for range rapid.IntRange(0, 3).Draw(t, "items") {
			parts = append(parts, drawText(t, *s.Item))
		}
	case "record":
		for _, field := range s.Fields {
			parts = append(parts, drawText(t, field.Syntax))
		}
	}
	return strings.Join(parts, s.Separator)
}

func drawSquads(t *rapid.T) (squads []boss.Squad) {
	monsters := rapid.SampledFrom(catalogs()[catalog.WaveMonsters].Choices())
	for _, monster := range rapid.SliceOfN(monsters, 0, 3).Draw(t, "monsters") {
		squads = append(squads, boss.Squad{
			Monster: objects.MonsterID(monster.ID), Count: rapid.IntRange(-1, 40).Draw(t, "count"),
			Mode: rapid.SampledFrom([]boss.Pattern{"anchors", "random", "ring", "gaussian", "symmetric"}).Draw(t, "mode"),
		})
	}
	return squads
}

// drawConfig makes a random edit to every key, and keeps those that are valid.
func drawConfig(t *rapid.T) *boss.Config {
	c := bare(t, "")
	try := func(edit func(*boss.Config) error) {
		if edited := c.Clone(); edit(&edited) == nil && validate(&edited).Err() == nil {
			c = &edited
		}
	}
	for _, k := range rapid.Permutation(arenaKeys).Draw(t, "keys") {
		if k.Name == "Count" && rapid.Bool().Draw(t, "alone") {
			continue
		}
		try(func(c *boss.Config) error { return k.Parse(drawText(t, k.Syntax), c, catalogs()) })
	}
	// A wave's lists must agree with one another, which random text seldom does.
	for i := range c.Tiers {
		try(func(c *boss.Config) error {
			c.Tiers[i].Wave = boss.Wave{Interval: xmlhw.Second, Squads: drawSquads(t)}
			return nil
		})
	}
	return c
}

func TestWhatValidateAcceptsBuildsASoundArena(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		c, seed := drawConfig(t), rng.Seed(rapid.Int64().Draw(t, "seed"))
		require.Equal(t, c, rewritten(t, arenaKeys, c, boss.DefaultConfig()))
		f := build(t, c, seed)
		requireSound(t, f)
		require.Equal(t, f.Level, build(t, c, seed).Level)
		for _, order := range orders {
			g := play(t, f.Level, order)
			require.False(t, g.open())
			for _, b := range bossesOf(f.Level) {
				for try := 0; !g.Kill(b.ID); try++ {
					require.Less(t, try, len(c.Invuln))
					g.Advance(60 * xmlhw.Second)
				}
			}
			if c.Mode == boss.SurvivalRound {
				g.Advance(xmlhw.Millis(c.Survival.Clock.Seconds) * xmlhw.Second)
			}
			require.True(t, g.open())
		}
	})
}
