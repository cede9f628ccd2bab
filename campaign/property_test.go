package campaign_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/internal/paramstest"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/mystery"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/original"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/tweak"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// exhausted reports whether err is the one failure that valid settings may have.
func exhausted(err error) bool {
	failed, ok := errors.AsType[*campaign.LevelError](err)
	return ok && failed.Attempts > 0
}

// drawn builds settings that a property drew or edited. It skips the case if
// the edit made them invalid or no floor can be found.
func drawn(t *rapid.T, p params.Params, seed int64, opts ...campaign.Option) *campaign.Campaign {
	if p.Validate().Err() != nil {
		t.Skip()
	}
	c, err := campaign.Build(context.Background(), p, seed, opts...)
	if exhausted(err) {
		t.Skip()
	}
	require.NoError(t, err)
	return c
}

func withFloors(settings *rapid.Generator[params.Params]) *rapid.Generator[params.Params] {
	return settings.Filter(func(p params.Params) bool { return len(p.Floors) > 0 })
}

func sameXML(t *rapid.T, want, got *xmlhw.Level, what string) {
	if !bytes.Equal(want.AppendXML(nil), got.AppendXML(nil)) {
		t.Fatalf("%s changed", what)
	}
}

func TestTheSameBytesAtAnyGOMAXPROCS(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	property.Check(t, func(t *rapid.T) {
		p, seed := paramstest.Furnished().Draw(t, "settings"), rapid.Int64().Draw(t, "seed")
		before := p.Clone()
		runtime.GOMAXPROCS(1)
		alone := digest(t, drawn(t, p, seed))
		runtime.GOMAXPROCS(5)
		require.Equal(t, alone, digest(t, drawn(t, p, seed)))
		require.Equal(t, before, p, "Build changed its settings")
	})
}

func TestReadingThenWritingALevelGivesTheSameBytes(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		c := drawn(t, paramstest.Furnished().Draw(t, "settings"), rapid.Int64().Draw(t, "seed"))
		slot := c.Slots[rapid.IntRange(0, len(c.Slots)-1).Draw(t, "slot")]
		written, err := fs.ReadFile(c.FS(), slot.File)
		require.NoError(t, err)
		read, err := xmlhw.ReadLevel(bytes.NewReader(written))
		require.NoError(t, err)
		require.True(t, bytes.Equal(written, read.AppendXML(nil)))
	})
}

func TestAmountsMoveNoWall(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p, seed := withFloors(paramstest.Under(params.Standard)).Draw(t, "settings"), rapid.Int64().Draw(t, "seed")
		for i := range p.Floors {
			p.Floors[i].Mystery = mystery.Config{} // plates are doodads, and keep clear of loot
			p.Floors[i].Signs = nil                // as do signposts
		}
		q := p.Clone()
		q.Objects.MonsterMultiplier = rapid.Float32Range(0, 3).Draw(t, "monsters")
		q.Objects.GoldMultiplier = rapid.Float32Range(0, 3).Draw(t, "gold")
		q.Objects.FoodMultiplier = rapid.Float32Range(0, 3).Draw(t, "food")
		q.Objects.Caps = map[objects.MonsterID]int{"tower_nova": rapid.IntRange(0, 300).Draw(t, "cap")}
		for i := range q.Floors {
			q.Floors[i].Monsters = []objects.MonsterID{"tower_nova", "slime"}
		}
		before, after := drawn(t, p, seed), drawn(t, q, seed)
		for i, slot := range before.Slots {
			if slot.Kind == objects.Dungeon && p.Floors[slot.Index].Layout == params.MissionLayout {
				// Some of its plates are there for the monsters' sake.
				require.Equal(t, slot.Plan.Grid, after.Slots[i].Plan.Grid, slot.File)
				continue
			}
			require.True(t, slices.Equal(slot.Level.Doodads, after.Slots[i].Level.Doodads), slot.File)
		}
	})
}

func TestAFloorsSettingsChangeThatFloorAlone(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p, seed := withFloors(paramstest.Under(params.Standard)).Draw(t, "settings"), rapid.Int64().Draw(t, "seed")
		q, edited := p.Clone(), rapid.IntRange(0, len(p.Floors)-1).Draw(t, "floor")
		reroll := rapid.Bool().Draw(t, "only reroll")
		if reroll {
			q.Floors[edited].Reroll ^= 1
		} else {
			q.Floors[edited] = paramstest.Floor(&q).Draw(t, "new floor")
		}
		before, after := drawn(t, p, seed), drawn(t, q, seed)
		for i, slot := range before.Slots {
			if slot.Kind != objects.Dungeon || slot.Index != edited {
				sameXML(t, slot.Level, after.Slots[i].Level, slot.File)
			} else if reroll {
				require.False(t, slices.Equal(slot.Level.Doodads, after.Slots[i].Level.Doodads), "the floor was not rolled again")
			}
		}
	})
}

// streamSpy notes the state of each stream that a floor's stages are handed.
type streamSpy struct {
	mu     sync.Mutex
	states []string
}

func (s *streamSpy) note(what string, r *rng.Rand) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.states = append(s.states, fmt.Sprint(what, *r))
}

// watch builds p, and returns the campaign and the states in a fixed order.
func watch(t *rapid.T, p params.Params, seed int64) (*campaign.Campaign, []string) {
	var spy streamSpy
	opts := []campaign.Option{campaign.WithPopulator(objects.PopulatorFunc(
		func(ctx context.Context, f *objects.Floor, room *objects.Room, r *rng.Rand) error {
			spy.note(fmt.Sprint("floor ", f.Index, room.Bounds), r)
			if p.Generator == params.Original {
				return original.Populate(ctx, f, room, r)
			}
			return objects.Hordes{}.Populate(ctx, f, room, r)
		}))}
	if p.Generator == params.Standard {
		stock, _ := p.Planner(params.RoomsLayout)
		opts = append(opts, campaign.WithPlanner(params.RoomsLayout, layout.PlannerFunc(
			func(ctx context.Context, req layout.Request, r *rng.Rand) (*layout.Plan, error) {
				spy.note("plan", r)
				return stock.Plan(ctx, req, r)
			})))
	}
	c := drawn(t, p, seed, opts...)
	slices.Sort(spy.states)
	return c, spy.states
}

// withoutGoal returns a floor less its orb or portal, with its stairs leading nowhere.
func withoutGoal(s *campaign.Slot) *xmlhw.Level {
	l := *s.Level
	isGoal := func(o xmlhw.Object) bool {
		return strings.Contains(string(o.Type), "exit_teleport") || strings.Contains(string(o.Type), "crystal_purple")
	}
	first := xmlhw.ID(-10) // of the goal's three ids
	for _, o := range slices.Concat(l.Doodads, l.Items) {
		if isGoal(o) {
			first = o.ID
		}
	}
	l.Doodads, l.Items = slices.DeleteFunc(slices.Clone(l.Doodads), isGoal), slices.DeleteFunc(slices.Clone(l.Items), isGoal)
	l.Nodes = slices.DeleteFunc(slices.Clone(l.Nodes), func(n *xmlhw.Node) bool { return n.ID == first+1 || n.ID == first+2 })
	for i, n := range l.Nodes {
		if exit, ok := n.Action.(*script.LevelExitArea); ok {
			node := *n
			node.Action, l.Nodes[i] = &script.LevelExitArea{Shape: exit.Shape}, &node
		}
	}
	return &l
}

func TestNothingOutsideTheFloorLoopDrawsFromTheDungeon(t *testing.T) {
	for _, generator := range []params.Generator{params.Standard, params.Original} {
		t.Run(string(generator), func(t *testing.T) {
			property.Check(t, func(t *rapid.T) {
				p, seed := withFloors(paramstest.Under(generator)).Draw(t, "settings"), rapid.Int64().Draw(t, "seed")
				fillShops(&p)
				q := p.Clone()
				q.Lobbies = rapid.SliceOfN(paramstest.Lobby(), 0, 3).Draw(t, "lobbies")
				q.Fights, q.Boss = rapid.SliceOfN(paramstest.Fight(), 1, 2).Draw(t, "fights"), rapid.Bool().Draw(t, "boss")
				q.Player = tweak.Config{}
				q.FitOrder()
				paramstest.Shuffle(t, &q)

				before, streamsBefore := watch(t, p, seed)
				after, streamsAfter := watch(t, q, seed)
				require.NotEmpty(t, streamsBefore)
				require.Equal(t, streamsBefore, streamsAfter)
				for i, floor := range dungeons(before) {
					sameXML(t, withoutGoal(floor), withoutGoal(dungeons(after)[i]), floor.File)
				}
			})
		})
	}
}

func TestEditingAFightChangesNoOtherLevel(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p, seed := paramstest.Params().Draw(t, "settings"), rapid.Int64().Draw(t, "seed")
		p.Fights, p.Boss = []boss.Config{paramstest.Fight().Draw(t, "first"), paramstest.Fight().Draw(t, "second")}, true
		p.FitOrder()
		q, edited := p.Clone(), rapid.IntRange(0, 1).Draw(t, "edited")
		q.Fights[edited] = paramstest.Fight().Draw(t, "new fight")
		before, after := drawn(t, p, seed), drawn(t, q, seed)
		for i, slot := range before.Slots {
			if slot.Kind != objects.Arena || slot.Index != edited {
				sameXML(t, slot.Level, after.Slots[i].Level, slot.File)
			}
		}
	})
}

func TestDecoratorsAndTweaksOnlyAppend(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		on, seed := withFloors(paramstest.Params()).Draw(t, "settings"), rapid.Int64().Draw(t, "seed")
		fillShops(&on)
		off := on.Clone()
		off.Player = tweak.Config{}
		for i, f := range on.Floors {
			plain := params.NewFloor(f.Theme, f.Monsters...)
			plain.Layout, plain.Reroll, plain.Lock, plain.Boss = f.Layout, f.Reroll, f.Lock, f.Boss
			plain.Mission, plain.Pieces = f.Mission, f.Pieces
			on.Floors[i].Signs = nil // a floor without ground for one is rolled again
			off.Floors[i] = plain
		}
		bare, streamsOff := watch(t, off, seed)
		decorated, streamsOn := watch(t, on, seed)
		require.Equal(t, streamsOff, streamsOn)
		for i, slot := range bare.Slots {
			was, is := slot.Level, *decorated.Slots[i].Level
			is.Doodads, is.Actors = is.Doodads[:len(was.Doodads)], is.Actors[:len(was.Actors)]
			is.Items, is.Nodes = is.Items[:len(was.Items)], is.Nodes[:len(was.Nodes)]
			sameXML(t, was, &is, slot.File)
		}
		_, err := fs.Stat(bare.FS(), "tweak")
		require.ErrorIs(t, err, fs.ErrNotExist)
	})
}

// fillShops replaces a balance that empties a column of the shops, which is
// the one way in which a balance reaches a level.
func fillShops(p *params.Params) {
	if len(p.Player.EmptyColumns()) > 0 {
		p.Player = tweak.DefaultConfig()
	}
}
