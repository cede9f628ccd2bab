package params

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/cave"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/layout/prefab"
	"github.com/hwgen/hwgen/layout/scatter"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// Validate returns every error and warning about p, each naming its key as a
// file spells it. Settings with no error can be built.
func (p *Params) Validate(ext ...Extension) key.Problems {
	return p.validate(vocabularyOf(ext))
}

// review gathers the problems of some settings.
type review struct {
	*Params
	*vocabulary
	// health is that of the sturdiest class.
	health int
	// emptied returns the shop columns that have nothing to sell.
	emptied  func() []string
	problems key.Problems
}

func (p *Params) validate(v *vocabulary) key.Problems {
	r := review{Params: p, vocabulary: v, health: p.Player.MostHealth(), emptied: sync.OnceValue(p.Player.EmptyColumns)}
	for _, s := range allSeries {
		if n := s.len(p); n > s.limit {
			r.problems.Errorf(s.countKey, "use fewer", "%d is above the limit of %d", n, s.limit)
			return r.problems
		}
	}
	r.campaign()
	r.layouts()
	r.problems.Add("pieces.", p.Pieces.Validate())
	for i := range p.Floors {
		r.floor(i)
	}
	for i := range p.Mystery {
		r.add("mysteryButton"+Index, i, p.Mystery[i].Validate(v.ids))
	}
	for i := range p.Lobbies {
		r.lobby(i)
	}
	for i := range p.Fights {
		r.fight(i)
	}
	r.problems.Add("", p.Player.Validate())
	r.pluginValues()
	if r.problems.Err() == nil {
		r.problems.Add("", r.checkWork())
	}
	if r.problems.Err() == nil {
		r.choices()
	}
	return r.problems
}

// add adds the problems of a part, with a pattern at index i before their keys.
func (r *review) add(pattern string, i int, part key.Problems) {
	if len(part) > 0 {
		r.problems.Add(nameAt(pattern, i), part)
	}
}

// blame adds err, unless it is nil, as a problem with a pattern at index i.
func (r *review) blame(pattern string, i int, err error) {
	if err != nil {
		r.problems = append(r.problems, key.Blame(nameAt(pattern, i), err))
	}
}

// blamed reports whether there is already a problem with the named key.
func (r *review) blamed(name string) bool {
	return slices.ContainsFunc(r.problems, func(p key.Problem) bool { return p.Key == name })
}

func (r *review) campaign() {
	for _, keys := range []key.Set[Params]{campaignKeys, mapKeys, installKeys} {
		r.problems.Add("", keys.Check(r.Params, r.ids))
	}
	r.problems.Add("", r.Objects.Validate(r.bestiary))
	r.problems.Add("", r.Pacing.Validate())
	switch {
	case r.Boss && len(r.Fights) == 0:
		r.problems.Errorf(fightSeries.countKey, "add a fight, or set boss=0", "fights are on, but there are none")
	case len(r.Floors) == 0 && !r.Boss:
		r.problems.Errorf(floorSeries.countKey, "add a floor, or set boss=1", "with no floors and no fights there is nothing to play")
	}
	r.blame(orderKey.Name, 0, r.checkOrder())
}

func (p *Params) uses(id LayoutID) bool {
	for i := range p.Floors {
		if p.Floors[i].Layout == id {
			return true
		}
	}
	return false
}

// layouts checks the ranges of every layout, and the rest of those in use.
func (r *review) layouts() {
	sized := !r.blamed("mapWidth") && !r.blamed("mapHeight")
	if sized && r.uses(RoomsLayout) {
		r.problems.Add("", r.Rooms.Validate(layout.Pt(r.MapWidth, r.MapHeight)))
	} else {
		r.problems.Add("", r.Rooms.Keys().Check(&r.Rooms, nil))
	}
	r.problems.Add("cave.", checkLayout(r.uses(CaveLayout), &r.Cave, caveKeys))
	r.problems.Add("prefab.", checkLayout(r.uses(PrefabLayout), &r.Prefab, prefabKeys))
	r.problems.Add("scatter.", checkLayout(r.uses(ScatterLayout), &r.Scatter, scatterKeys))
	r.problems.Add("mission.", checkLayout(r.uses(MissionLayout), &r.Mission, missionKeys))

	if sized && (r.uses(RoomsLayout) || r.uses(CaveLayout)) {
		for i, side := range [...]int{r.MapWidth, r.MapHeight} {
			if side%xmlhw.BlockSide != 0 {
				r.problems.Warnf(mapKeys[i].Name, "use a multiple of 20", "%d leaves part of a 20 by 20 block of floor tiles unused", side)
			}
		}
	}
	if r.uses(CaveLayout) && (r.Cave.InitialProbability == 1 || r.Cave.AliveThreshold == 0 && r.Cave.Iterations > 0) {
		r.problems.Errorf("cave.aliveThreshold", "raise it, or lower cave.initialProbability", "the cave would be solid rock")
	}
	if r.Generator == Original && r.uses(RoomsLayout) {
		r.originalRooms()
	}
}

// originalRooms checks what only the original generator cannot do.
func (r *review) originalRooms() {
	const stairsRoom, mostJoined = 7, 40
	if r.Rooms.MaxRoomSize == stairsRoom && r.Rooms.MinRoomSize < stairsRoom {
		r.problems.Errorf("maxRoomSize", "use 8 or more, or "+useStandard, "the original generator's rooms stay below it, and stairs need 7")
	}
	if r.Rooms.MinRoomCount > mostJoined {
		r.problems.Warnf("minRoomCount", useStandard, "the original generator often fails to join more than %d rooms", mostJoined)
	}
}

const useStandard = "set generator=standard"

// layoutConfig is the config C of a layout that needs nothing else to be validated.
type layoutConfig[C any] interface {
	*C
	Validate() key.Problems
}

// Every build checks these, so they are fetched once.
var (
	caveKeys    = new(cave.Config).Keys()
	prefabKeys  = new(prefab.Config).Keys()
	scatterKeys = new(scatter.Config).Keys()
	missionKeys = new(mission.Config).Keys()
)

func checkLayout[C any, P layoutConfig[C]](used bool, c P, keys key.Set[C]) key.Problems {
	if used {
		return c.Validate()
	}
	return keys.Check(c, nil)
}

func (r *review) lobby(i int) {
	r.add("lobby"+Index, i, r.Lobbies[i].Validate(r.ids))
	r.add("lobby"+Index, i, r.Lobbies[i].SoldOut(r.emptied()))
}

// fight checks a fight, but warns only if it is played.
func (r *review) fight(i int) {
	fight := &r.Fights[i]
	problems := fight.Validate(r.ids, r.bestiary)
	if twin := slices.IndexFunc(r.Fights[:i], func(c boss.Config) bool { return sameLoneBoss(&c, fight) }); twin >= 0 {
		problems.Warnf("Pool", "give one of them another boss", "fight %d also has only %s", twin, fight.Pool[0])
	}
	if r.Boss {
		problems = append(problems, fight.Kills(r.health)...)
	} else {
		problems = slices.DeleteFunc(problems, func(p key.Problem) bool { return p.Severity != key.Error })
	}
	r.add("boss"+Index, i, problems)
}

func sameLoneBoss(a, b *boss.Config) bool {
	lone := func(c *boss.Config) bool {
		return c.Mode == boss.BossFight && c.Selection == "random" && len(c.Pool) == 1
	}
	return lone(a) && lone(b) && a.Pool[0] == b.Pool[0] && a.Count == b.Count
}

func (r *review) pluginValues() {
	for _, s := range r.plugins {
		r.problems.Add("", s.Check(r.Plugins))
	}
	if len(r.Plugins) == 0 {
		return
	}
	unclaimed := maps.Clone(r.Plugins)
	for _, declared := range r.pluginKeys() {
		delete(unclaimed, strings.ToLower(declared.Name))
	}
	for _, name := range slices.Sorted(maps.Keys(unclaimed)) {
		r.problems.Warnf(name, "add its plugin, and spell the key in lower case", "no plugin declares this key, so it is ignored")
	}
}
