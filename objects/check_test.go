package objects_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// The rooms of [uncast]. The first three lie from west to east, and side south of hall.
const porch, hall, shrine, side = 0, 1, 2, 3

func uncast(t *testing.T) *objects.Blueprint {
	plan := &layout.Plan{Grid: layout.NewGrid(layout.Box(0, 0, 70, 50)), Headroom: true}
	for _, room := range []layout.Rect{layout.Box(4, 4, 14, 14), layout.Box(28, 4, 14, 14), layout.Box(52, 4, 14, 14), layout.Box(28, 30, 14, 14)} {
		plan.Grid.Fill(room, layout.Floor)
		plan.Rooms = append(plan.Rooms, layout.Room{Bounds: room})
	}
	plan.Grid.Fill(layout.Box(18, 10, 34, 5), layout.Floor)
	plan.Grid.Fill(layout.Box(34, 18, 3, 12), layout.Floor)
	brief := dungeonBrief("a", "skeleton1")
	brief.Out.Way = objects.Stairs
	b, err := objects.Fit(t.Context(), brief, plan)
	require.NoError(t, err)
	return b
}

func cast(t *testing.T) *objects.Blueprint {
	b, r := uncast(t), rng.New(1)
	require.NoError(t, cmp.Or(b.Assign(porch, objects.Entrance, r), b.Assign(shrine, objects.Exit, r), b.Solve()))
	return b
}

func into(b *objects.Blueprint, room int) layout.Doorway {
	return b.Doorways()[slices.IndexFunc(b.Doorways(), func(d layout.Doorway) bool { return d.To == room })]
}

// lock puts a door before one room, and its key in another.
func lock(b *objects.Blueprint, room, keyRoom int) error {
	door, err := b.Bar(into(b, room), objects.Door)
	if err != nil {
		return err
	}
	return b.AddOpener(door, objects.Key, keyRoom, rng.New(1))
}

func second[T any](_ T, err error) error { return err }

func TestACastersMistakesAreNamed(t *testing.T) {
	r := rng.New(1)
	tunnel := func(b *objects.Blueprint, area layout.Rect) {
		b.Plan.Grid.Fill(area, layout.Floor)
		b.Refit()
	}
	for want, misuse := range map[string]func(*objects.Blueprint) error{
		"there is no room -1":      func(b *objects.Blueprint) error { return b.Assign(b.RoomWith(objects.Vault), objects.Shop, r) },
		"there is no room 4":       func(b *objects.Blueprint) error { return lock(b, shrine, 4) },
		"there is no room 9":       func(b *objects.Blueprint) error { return b.AddTeleporters(porch, 9) },
		"room 1 to itself":         func(b *objects.Blueprint) error { return b.AddTeleporters(hall, hall) },
		"no kind of barrier":       func(b *objects.Blueprint) error { return second(b.Bar(into(b, side), "gate")) },
		"barred already":           func(b *objects.Blueprint) error { return cmp.Or(lock(b, side, hall), lock(b, side, hall)) },
		"a door has no opener":     func(b *objects.Blueprint) error { return second(b.Bar(into(b, side), objects.Door)) },
		"cannot be opened":         func(b *objects.Blueprint) error { return lock(b, side, side) },
		"not one that":             func(b *objects.Blueprint) error { return b.AddOpener(nil, objects.Key, hall, r) },
		"has 1 and 2":              func(b *objects.Blueprint) error { return b.Assign(side, objects.Goal, r) },
		"has 0 and 0":              func(*objects.Blueprint) error { return uncast(t).Solve() },
		"assigned before the exit": func(*objects.Blueprint) error { return uncast(t).Assign(shrine, objects.Exit, r) },
		"a Goal and not an Exit": func(b *objects.Blueprint) error {
			b.Out.Way = objects.Orb
			return b.Assign(shrine, objects.Exit, r)
		},
		`the role "valt"; use one of`: func(b *objects.Blueprint) error {
			return cmp.Or(b.Assign(side, "valt", r), b.Solve())
		},
		"role shop but no site": func(b *objects.Blueprint) error {
			b.Rooms[side].Role = objects.Shop
			return b.Solve()
		},
		"locks lack their barriers": func(b *objects.Blueprint) error {
			b.Plan.Mission, b.Plan.Passages = true, []layout.Passage{{From: hall, To: side, Lock: locks.Lock{Kind: locks.Secret}}}
			return b.Solve()
		},
		"it has no seal": func(b *objects.Blueprint) error {
			b.Lock.Buttons = 1
			return b.Solve()
		},
		`takes no "lever"`: func(b *objects.Blueprint) error {
			seal, _ := b.Bar(into(b, side), objects.Seal)
			return b.AddOpener(seal, "lever", hall, r)
		},
		`secret wall takes no "plate"`: func(b *objects.Blueprint) error {
			wall, _ := b.Bar(into(b, side), objects.SecretWall)
			return b.HideOpeners(wall, 1, r)
		},
		`no "iron" door`: func(b *objects.Blueprint) error {
			err := lock(b, side, hall)
			b.Barriers[0].Metal = "iron"
			return err
		},
		"lacks its walls": func(b *objects.Blueprint) error {
			old := into(b, side)
			tunnel(b, layout.Box(37, 21, 6, 6))
			return second(b.Bar(old, objects.Door))
		},
		"leads round a barrier": func(b *objects.Blueprint) error {
			err := cmp.Or(lock(b, side, hall), b.Solve())
			tunnel(b, layout.Box(28, 18, 3, 12))
			return err
		},
	} {
		b := cast(t)
		assert.ErrorContains(t, cmp.Or(misuse(b), b.Solve()), want)
	}
	assert.PanicsWithError(t, "there is no room 4; the blueprint has 4, counted from 0", func() { cast(t).Dig(4, objects.Annex{}, r) })
	assert.Panics(t, func() { cast(t).Dig(side, objects.Annex{Size: layout.Pt(-5, 9)}, r) })
}

func TestSolveForgetsADoorThatWasTakenAway(t *testing.T) {
	b := cast(t)
	require.NoError(t, cmp.Or(lock(b, side, hall), b.Solve()))
	require.Equal(t, assets.Bronze, b.Rooms[side].Door)
	b.Barriers = nil
	require.NoError(t, b.Solve())
	assert.Empty(t, b.Rooms[side].Door)
}

func TestAnAnnexNeverLeadsRoundADoorUnseen(t *testing.T) {
	refused := 0
	for seed := range int64(60) {
		b := uncast(t)
		// A spur of the shrine runs north of the hall, where an annex's corridor may cross it.
		b.Plan.Grid = b.Plan.Grid.Copy(layout.Box(0, -30, 70, 80))
		b.Plan.Grid.Fill(layout.Box(30, -4, 30, 3), layout.Floor)
		b.Plan.Grid.Fill(layout.Box(57, -4, 3, 8), layout.Floor)
		b.Refit()
		r := rng.New(seed)
		require.NoError(t, cmp.Or(b.Assign(porch, objects.Entrance, r), b.Assign(side, objects.Exit, r), lock(b, shrine, porch)))
		b.Dig(hall, objects.Annex{Headings: []layout.Direction{layout.North}}, r)
		if err := b.Solve(); err != nil {
			require.ErrorContains(t, err, "leads round")
			refused++
		} else {
			require.True(t, b.Barriers[0].Holds)
		}
	}
	assert.Positive(t, refused)
}

func TestARoomThatCannotTakeARoleKeepsItsOwn(t *testing.T) {
	b := cast(t)
	b.Reserve(b.Rooms[side].Bounds)
	require.Error(t, b.Assign(side, objects.Shop, rng.New(1)))
	assert.Empty(t, b.Rooms[side].Role)
}

func TestBeforeKnowsADoorwayByItsRooms(t *testing.T) {
	b := cast(t)
	assert.Equal(t, []int{porch}, b.Before(layout.Doorway{From: porch, To: hall}))
	assert.Empty(t, b.Before(layout.Doorway{From: porch, To: side}))
}

func TestLateTeleportersKeepTheirGround(t *testing.T) {
	b := cast(t)
	require.NoError(t, b.AddTeleporters(hall, side))
	for _, teleporter := range b.Teleporters {
		assert.False(t, b.Open(teleporter.Portal))
		assert.Zero(t, b.Distance(teleporter.Arrival))
	}
}
