package objects_test

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/rooms"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/original"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// reachOf returns how far an actor's colliders extend along an axis, in tiles.
func reachOf(actor xmlhw.Path) (tiles float64) {
	for _, shape := range assets.Stock().Lookup(actor).Shapes {
		lo, hi := shape.Bounds()
		tiles = max(tiles, float64(max(-lo.X, -lo.Y, hi.X, hi.Y))/assets.TilePixels)
	}
	return tiles
}

func TestNoMonsterStandsInsideAnother(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		recipe := floortest.Draw(t)
		species := rapid.SliceOfN(rapid.SampledFrom(objects.StockRoster().Species()), 2, 2).Draw(t, "species")
		brief := dungeonBrief(recipe.Theme, species[0].ID, species[1].ID)
		brief.Config.MonsterMultiplier = rapid.SampledFrom([]float32{1, 3}).Draw(t, "multiplier")
		actors := populated(t, brief, recipe.Planner, recipe.Seed).Level.Actors
		radii := make([]float64, len(actors))
		for i, a := range actors {
			radii[i] = reachOf(a.Type)
			for j, b := range actors[:i] {
				if dx, dy := float64(a.Pos.X-b.Pos.X), float64(a.Pos.Y-b.Pos.Y); math.Abs(dx) < 4 && math.Hypot(dx, dy) < radii[i]+radii[j] {
					t.Fatalf("%v stands inside %v", a, b)
				}
			}
		}
	})
}

// shutByWrecks returns what the playtest finds only once each monster with a
// solid wreck is made a doodad.
func shutByWrecks(t require.TestingT, l *xmlhw.Level) []playtest.Finding {
	bare, table := *l, assets.Stock()
	bare.Actors = nil
	before, err := playtest.Level(context.Background(), &bare, playtest.Options{})
	require.NoError(t, err)
	for _, actor := range l.Actors {
		if asset := table.Lookup(actor.Type); len(asset.Wreck) > 0 {
			path := xmlhw.Path("doodads/" + strings.TrimPrefix(string(actor.Type), "actors/"))
			if table.Lookup(path) == nil {
				table = table.With(assets.Asset{Path: path, Shapes: asset.Shapes})
			}
			bare.AddDoodad(path, actor.Pos)
		}
	}
	after, err := playtest.Level(context.Background(), &bare, playtest.Options{Assets: table})
	require.NoError(t, err)
	vital := []playtest.Code{"keyless-door", "unreachable-shop", "unreachable-trigger"}
	return slices.DeleteFunc(after.Findings, func(f playtest.Finding) bool {
		return before.Findings.Has(f.Code) || f.Severity != key.Error && !slices.Contains(vital, f.Code)
	})
}

func TestWrecksShutNothingOff(t *testing.T) {
	for _, pool := range [][]objects.MonsterID{{"tower_static_frost"}, {"tower_static_frost", "bat1"}, {"maggot#0", "wisp1#0", "bat1#0"}} {
		for seed := range int64(12) {
			brief := dungeonBrief([]walls.ThemeID{"a", "h", "bonus1"}[seed%3], pool...)
			brief.Out.Way, brief.Lock.Buttons, brief.Config.MonsterMultiplier = objects.Orb, 3, 3
			require.Empty(t, shutByWrecks(t, populated(t, brief, classicRooms, seed).Level), "standard %v %d", pool, seed)

			r, java := rng.New(seed), original.Generator{}
			f, err := layout.Retry(100, func() (*objects.Floor, error) {
				plan, err := rooms.Original{Config: rooms.DefaultConfig()}.Plan(t.Context(), layout.Request{Size: layout.Pt(80, 60)}, r)
				require.NoError(t, err)
				return java.Furnish(t.Context(), brief, plan, r)
			})
			require.NoError(t, err)
			walls.Pave(f.Level, f.Plan, f.Theme.Ground(), 0)
			f.WireSeal(nil, "")
			require.Empty(t, shutByWrecks(t, f.Level), "original %v %d", pool, seed)
		}
	}
}
