package objects_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/xmlhw"
)

func TestAFloorNeedsNoRecyclerToBeDiscarded(t *testing.T) {
	f := populated(t, dungeonBrief("a", "bat1"), classicRooms, 1)
	f.Recycler.Discard(f)
	require.Nil(t, f.Level)
}

func TestARecycledFloorStartsBlank(t *testing.T) {
	brief := dungeonBrief("a", "bat1")
	brief.Recycler = new(objects.Recycler)
	old := populated(t, brief, classicRooms, 1)
	start, plan := objects.TileOf(old.Start), old.Plan
	brief.Recycler.Discard(old)
	brief.Recycler.Discard(old)

	first, second := objects.NewFloor(brief, plan), objects.NewFloor(brief, &layout.Plan{Grid: plan.Grid})
	require.NotSame(t, first.Level, second.Level, "a floor discarded twice was handed out twice")
	require.Equal(t, xmlhw.NewLevel().AppendXML(nil), first.Level.AppendXML(nil))
	require.Equal(t, reach.Unreached, first.Distance(start))
}
