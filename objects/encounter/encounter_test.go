package encounter_test

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/stagetest"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/encounter"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

const everyPart = "skeleton1,archer1,maggot,tower_nova1,tower_flower1,mb_skeleton"

// paced builds one floor with a budget of 12,000.
func paced(t testing.TB, seed int64, lines string, opts ...campaign.Option) *campaign.Slot {
	r := params.NewReader(params.Default())
	r.Set(strings.Fields("levels=1 lobbies=0 boss=0 pacing=1 pacing.firstThreat=12000 pacing.wealth=0.08 monsters0=" + everyPart + " " + lines)...)
	p, _, err := r.Resolve()
	require.NoError(t, err)
	c, err := campaign.Build(t.Context(), p, seed, opts...)
	require.NoError(t, err)
	require.Empty(t, c.Report.Findings)
	return c.Slots[0]
}

func within(room *objects.Room, things []xmlhw.Object) []xmlhw.Object {
	return slices.DeleteFunc(slices.Clone(things), func(o xmlhw.Object) bool { return !room.Holds(objects.TileOf(o.Pos)) })
}

func censusOf(s *campaign.Slot, room int) encounter.Census {
	return encounter.Count(&xmlhw.Level{Actors: within(&s.Rooms[room], s.Level.Actors), Items: within(&s.Rooms[room], s.Level.Items)}, nil)
}

func TestEveryLayoutSpendsItsBudgetWithinTheRules(t *testing.T) {
	for _, name := range []string{"rooms", "cave", "prefab", "scatter", "mission"} {
		for seed, theme := range []string{"a", "bonus1", "h", "e", "d", "g"} {
			t.Run(name+" "+theme, func(t *testing.T) {
				var floor *objects.Floor
				keep := objects.GateFunc(func(_ context.Context, f *objects.Floor) error { floor = f; return nil })
				s := paced(t, int64(seed), "secrets=2 layouts="+name+" themes="+theme, campaign.WithGate("keep", keep))
				assert.InEpsilon(t, 12_000, s.Census().Threat, 0.15)
				assert.InEpsilon(t, s.Budget.Gold, s.Census().Gold, 0.05)
				checkMonsters(t, floor)
				saves := slices.DeleteFunc(slices.Clone(s.Level.Items), func(o xmlhw.Object) bool { return o.Type != "items/trigger_button_save.xml" })
				require.Len(t, saves, 1)
				for _, b := range s.Barriers {
					assert.False(t, b.Kind == objects.Shutter && len(within(&s.Rooms[b.To], saves))+len(within(&s.Rooms[b.From], saves)) > 0)
				}
				fights := 0
				for i := range s.Rooms {
					fights += min(censusOf(s, i).Monsters, 1)
				}
				for i, room := range s.Rooms {
					has := censusOf(s, i)
					assert.LessOrEqual(t, has.Monsters, 60)
					assert.LessOrEqual(t, has.Threat, 2*12_000/min(fights, 8), "room %d", i)
					if room.Is(layout.Secret) {
						assert.Zero(t, has.Monsters)
						assert.Positive(t, has.Gold)
					}
				}
			})
		}
	}
}

func checkMonsters(t *testing.T, f *objects.Floor) {
	ground := walls.Standable(f.Plan.Grid)
	for i, actor := range f.Level.Actors {
		radius := f.Bestiary.Body(actor.Type).Radius
		assert.True(t, ground.All(objects.TilesNear(actor.Pos, radius), layout.Floor), "%v is in a wall", actor)
		assert.Greater(t, f.Distance(objects.TileOf(actor.Pos)), objects.SafeWalk, actor)
		for _, other := range f.Level.Actors[:i] {
			if least := radius + f.Bestiary.Body(other.Type).Radius; actor.Pos.SquaredDistance(other.Pos) < least*least {
				t.Errorf("%v is inside %v", actor, other)
			}
		}
	}
}

// spy returns the stock kinds, each of which reports the scenes where it is staged.
func spy(staged func(name string, s *encounter.Scene)) (opts []campaign.Option) {
	for _, kind := range encounter.StockKinds() {
		kind.Squads = slices.Clone(kind.Squads)
		form := kind.Squads[0].Formation
		kind.Squads[0].Formation = func(s *encounter.Scene, n int, pitch float32) iter.Seq[xmlhw.Vec] {
			staged(kind.Name, s)
			return form(s, n, pitch)
		}
		opts = append(opts, campaign.WithEncounter(kind))
	}
	return opts
}

func TestFightsAreVariedAndRiseToAClimaxAfterARest(t *testing.T) {
	const seeds = 30
	seen := map[string]bool{}
	var hardest, rested, early, late int
	for seed := range int64(seeds) {
		var climax layout.Rect
		s := paced(t, seed, "layouts=mission", spy(func(name string, scene *encounter.Scene) {
			if seen[name] = true; scene.Climax {
				climax = scene.Area
			}
		})...)
		most, peak := 0, slices.IndexFunc(s.Rooms, func(r objects.Room) bool { return !climax.Empty() && climax.In(r.Bounds) })
		require.NotEqual(t, -1, peak, "seed %d", seed)
		var fights []int
		for i := range s.Rooms {
			if threat := censusOf(s, i).Threat; threat > 0 && i != peak {
				most, fights = max(most, threat), append(fights, i)
			}
		}
		slices.SortFunc(fights, func(a, b int) int { return int(1000 * (s.Rooms[a].Difficulty - s.Rooms[b].Difficulty)) })
		early, late = early+censusOf(s, fights[0]).Threat, late+censusOf(s, fights[len(fights)-1]).Threat
		if censusOf(s, peak).Threat > most {
			hardest++
		}
		if slices.ContainsFunc(s.Plan.Passages, func(p layout.Passage) bool {
			return p.To == peak && censusOf(s, p.From).Threat == 0 || p.From == peak && censusOf(s, p.To).Threat == 0
		}) {
			rested++
		}
	}
	t.Logf("the climax is the hardest fight on %d of %d floors, and next to a quiet room on %d", hardest, seeds, rested)
	assert.Len(t, seen, len(encounter.StockKinds()), seen)
	assert.GreaterOrEqual(t, hardest, seeds*9/10)
	assert.GreaterOrEqual(t, rested, seeds*8/10)
	assert.Greater(t, 2*late, 3*early)
}

func TestTheRouteTakesNoShortcutThatOpensFromBehind(t *testing.T) {
	g, err := mission.Parse(strings.NewReader(`
		gate: start
		hall, yard: large
		well, closet: small
		crypt: goal
		gate - well
		gate - hall: bronze key in well
		hall - yard - closet
		gate - closet: switch in closet
		gate - crypt: silver key in closet`))
	require.NoError(t, err)
	const yard = 2
	planner := mission.Planner{Config: mission.DefaultConfig()}
	planner.Config.Graph = g
	for seed := range int64(5) {
		var climax layout.Rect
		s := paced(t, seed, "layouts=mission", append(spy(func(_ string, scene *encounter.Scene) {
			if scene.Climax {
				climax = scene.Area
			}
		}), campaign.WithPlanner("mission", planner))...)
		assert.True(t, climax.Overlaps(s.Rooms[yard].Bounds), "seed %d", seed)
	}
}

func TestArchersStandBehindTheMeleeFromEveryDoor(t *testing.T) {
	wall := encounter.StockKinds()[0]
	require.Equal(t, "shield wall", wall.Name)
	wall.Weight = func(s *encounter.Scene) int { return map[bool]int{false: 1000}[s.Passage] }
	populator := encounter.Populator{Budget: encounter.Budget{Threat: 6000}, Kinds: []encounter.Kind{wall}}
	behind, rooms := 0, 0
	for seed := range int64(8) {
		var floor *objects.Floor
		keep := objects.GateFunc(func(_ context.Context, f *objects.Floor) error { floor = f; return nil })
		paced(t, seed, "layouts=scatter scatter.loopChance=0 monsters0=skeleton1#2,archer2#1", campaign.WithFloorPopulator(populator), campaign.WithGate("keep", keep))
		for i := range floor.Rooms {
			steps := map[xmlhw.Path][]int{}
			for _, actor := range within(&floor.Rooms[i], floor.Level.Actors) {
				steps[actor.Type] = append(steps[actor.Type], floor.Distance(objects.TileOf(actor.Pos)))
			}
			if melee, archers := steps["actors/skeleton_1.xml"], steps["actors/archer_2.xml"]; len(melee) > 2 && len(archers) > 1 {
				if rooms++; slices.Min(melee) < slices.Min(archers) {
					behind++
				}
			}
		}
	}
	assert.Greater(t, rooms, 30)
	assert.GreaterOrEqual(t, behind, rooms*9/10)
}

func TestWhatStandsAlreadyCountsAgainstTheBudget(t *testing.T) {
	s := paced(t, 1, "bossFloor0=1|boss_knight")
	assert.InEpsilon(t, 12_000, s.Census().Threat, 0.15)
	for seed := range int64(6) {
		s := paced(t, seed, "layouts=mission pacing.firstThreat=3000")
		assert.InEpsilon(t, 3000, s.Census().Threat, 0.15, "no guardian is a miniboss")
	}
}

func TestOddPoolsAndBudgetsStayWithinTheCaps(t *testing.T) {
	for lines, most := range map[string]int{
		"monsters0=slime pacing.firstThreat=200000 layouts=scatter": 600,
		"monsters0=mb_eye": 3, "monsters0=tower_nova": 30, "monsters0=bat1#0": 300, "monsters0=tower_empty": 0,
		"monsterMultiplier=0": 0, "monsters0=skeleton1 maxSkeletons1=2 maxRoomCount=12": 2 * (12 + 2),
	} {
		n := len(paced(t, 3, lines).Level.Actors)
		assert.LessOrEqual(t, n, most, lines)
		assert.Equal(t, most > 0, n > 0, lines)
	}
}

func TestAKindThatCannotBeStagedIsRefused(t *testing.T) {
	ranks := encounter.Ranks(0.5)
	for want, squad := range map[string]encounter.Squad{
		"has the part":   {Part: "cook", Share: 1, Formation: ranks},
		"no formation":   {Part: "melee", Share: 1},
		"needs a share":  {Part: "melee", Formation: ranks},
		"from 3 to 2 mo": {Part: "melee", Share: 1, Least: 3, Most: 2, Formation: ranks},
	} {
		_, err := campaign.Extension(campaign.WithEncounter(encounter.Kind{Name: "mine", Squads: []encounter.Squad{squad}}))
		assert.ErrorContains(t, err, want)
	}
}

func TestAFormationMayBeEndlessAndOfferNonsense(t *testing.T) {
	lost := func(*encounter.Scene, int, float32) iter.Seq[xmlhw.Vec] {
		return func(yield func(xmlhw.Vec) bool) {
			for more := true; more; {
				more = yield(xmlhw.Vec{X: float32(math.NaN()), Y: 1e30})
			}
		}
	}
	kind := encounter.Kind{Name: "lost", Squads: []encounter.Squad{{Part: "walker", Share: 1, Formation: lost}}, Weight: func(*encounter.Scene) int { return 1000 }}
	assert.InEpsilon(t, 12_000, paced(t, 1, "", campaign.WithEncounter(kind)).Census().Threat, 0.15)
}

func TestPopulatorKeepsTheContract(t *testing.T) {
	assert.NoError(t, stagetest.FloorPopulator(t.Context(), encounter.Populator{Budget: encounter.Budget{Threat: 9000, Gold: 5000}, SideGold: 0.8, SavePoint: true}))
}

// Hordes and encounters fill the same floors.
func BenchmarkPopulate(b *testing.B) {
	for _, name := range []string{"mission", "rooms"} {
		for _, p := range []objects.FloorPopulator{
			objects.EachRoom{Populator: objects.Hordes{}},
			encounter.Populator{Budget: encounter.Budget{Threat: 12_000, Gold: 9000}, SideGold: 0.8},
		} {
			b.Run(fmt.Sprintf("%s/%T", name, p), func(b *testing.B) {
				settings, theme := params.Default(), paced(b, 1, "").Theme
				planner, _ := settings.Planner(params.LayoutID(name))
				brief := objects.Brief{Kind: objects.Dungeon, Theme: theme, Config: settings.Objects, Bestiary: objects.StockBestiary(), Pool: settings.Floors[1].Monsters, Out: objects.WayOut{Way: objects.Stairs}}
				r := rng.New(1)
				for b.Loop() {
					b.StopTimer()
					var f *objects.Floor
					for f == nil {
						if plan, err := planner.Plan(b.Context(), layout.Request{Size: layout.Pt(80, 60)}, r); err == nil {
							f, _ = objects.Furnish(b.Context(), brief, plan, objects.AsPlanned, r)
						}
					}
					b.StartTimer()
					require.NoError(b, p.PopulateFloor(b.Context(), f, r))
				}
			})
		}
	}
}
