package objects_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/internal/engine"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func TestSealFallsOnTheLastPressInAnyOrder(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		brief := dungeonBrief(rapid.SampledFrom([]walls.ThemeID{"g", "h", "bonus5"}).Draw(t, "theme"), "eye")
		brief.Out.Way = objects.BluePortal
		brief.Lock = objects.Lock{Buttons: rapid.IntRange(1, limit.Buttons).Draw(t, "buttons"), Disguised: rapid.Bool().Draw(t, "disguised")}
		look := script.Plate{Doodad: "doodads/special/boss_door_button.xml"}
		if brief.Lock.Disguised {
			look = objects.MysteryPlate()
		}
		f := populated(t, brief, classicRooms, rapid.Int64().Draw(t, "seed"))
		var plates, wall []xmlhw.Object
		for _, d := range f.Level.Doodads {
			if d.Type == look.Doodad {
				plates = append(plates, d)
			} else if d.NeedSync {
				wall = append(wall, d)
			}
		}
		require.Len(t, plates, brief.Lock.Buttons)
		require.NotEmpty(t, wall)

		game, err := engine.Load(f.Level, engine.Options{Order: rapid.SampledFrom([]engine.Order{engine.DepthFirst, engine.Queued}).Draw(t, "order")})
		require.NoError(t, err)
		var want []string
		for i, plate := range rapid.Permutation(plates).Draw(t, "presses") {
			for range 2 { // a second step on a plate counts for nothing
				game.MoveTo(plate.Pos.Plus(0.5, 0.5))
				game.MoveTo(f.Goal.Plus(0, -1000))
			}
			left := len(plates) - i - 1
			for _, piece := range wall {
				require.Equal(t, left == 0, game.Destroyed(piece.ID))
			}
			want = append(want, []string{"The way out is open", "1 button remains", fmt.Sprint(left, " buttons remain")}[min(left, 2)])
			require.Equal(t, want, game.Announced())
		}
	})
}
