package params

import (
	"math"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/mystery"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
)

// Each setting has a range, but their products decide the size of the files,
// which must stay small enough to be packed and read again. It is estimated in
// objects: a wall piece, a monster or an item.
const (
	objectBytes     = 200
	maxLevelWork    = limit.FileSize / objectBytes
	maxCampaignWork = limit.CampaignSize / objectBytes

	nodeWork = 3 // a script node
	// The cells that one object stands for: in solid rock, among rooms, in a
	// map that is grown round its rooms, and in a cave.
	rockCells, roomCells, grownCells, caveCells = 128, 5, 4, 2

	// maxCells bounds the memory of the floors' grids, which hardly shows in the files.
	maxCells = 16 * layout.MaxSide * layout.MaxSide
)

// share is the work that one key is most to blame for.
type share struct {
	pattern string
	work    int64
}

// tally adds up the work of levels.
type tally struct {
	total int64
	// heaviest is the largest share of the heaviest level, which has this index and work.
	heaviest share
	index    int
	work     int64
}

func (t *tally) addLevel(index int, shares ...share) {
	var work int64
	var largest share
	for _, s := range shares {
		if work += s.work; s.work > largest.work {
			largest = s
		}
	}
	if t.total += work; work > t.work {
		t.heaviest, t.index, t.work = largest, index, work
	}
}

// checkWork refuses settings, each in range, that together ask for too much.
func (r *review) checkWork() (problems key.Problems) {
	var t tally
	var cells int64
	for i := range r.Floors {
		f := &r.Floors[i]
		terrain, rooms, area := r.terrainWork(f)
		cells += area
		amounts := &r.Objects
		t.addLevel(i, terrain,
			share{"monsterMultiplier", scale(rooms*r.usualHorde(f.Monsters), amounts.MonsterMultiplier)},
			share{"goldMultiplier", scale(rooms*25, amounts.GoldMultiplier)},
			share{"foodMultiplier", scale(rooms*5, amounts.FoodMultiplier)},
			share{"mysteryFloor" + Index, nodeWork * (r.picksNodes(f.Mystery.Plates) + r.picksNodes(f.Mystery.Lock))},
			share{"trap" + Index, nodeWork * spewers(f.Traps)},
			share{"timer" + Index, nodeWork * when(f.Timer.Enabled && f.Timer.Countdown, int64(f.Timer.Seconds))},
			share{"bossFloor" + Index, nodeWork * when(f.Boss.Enabled, tierNodes(&f.Boss.Encounter, 0))},
		)
	}
	for i, l := range r.Lobbies {
		var upgrades int64
		for _, n := range l.Upgrades {
			upgrades += int64(n)
		}
		t.addLevel(i, share{"lobby" + Index + "Gold", int64(l.Gold / limit.DiamondValue)}, share{"lobby" + Index + "Upgrades", upgrades})
	}
	for i := range r.count(objects.Arena) {
		c := &r.Fights[i]
		nodes := tierNodes(&c.Encounter, c.Spawn.BatchSize)
		if c.Mode == boss.SurvivalRound {
			nodes = roundNodes(&c.Survival)
		}
		t.addLevel(i, share{"boss" + Index + "Width", int64(c.Width.Max * c.Height.Max / roomCells)}, share{"boss" + Index + "Spawn", nodeWork * nodes})
	}

	if name := nameAt(t.heaviest.pattern, t.index); t.work > maxLevelWork {
		problems.Errorf(name, "lower it, or the sizes and counts that it multiplies",
			"a level's file would have about %d MiB, and the limit is %d", t.work*objectBytes>>20, limit.FileSize>>20)
	} else if t.total > maxCampaignWork {
		problems.Errorf(name, "lower it, or use fewer levels",
			"the %d levels would have about %d MiB, and the limit is %d", len(r.Order), t.total*objectBytes>>20, limit.CampaignSize>>20)
	} else if cells > maxCells {
		problems.Errorf(name, "lower it, or use fewer floors", "the %d floors would have %d tiles, and the limit is %d", len(r.Floors), cells, maxCells)
	}
	return problems
}

// terrainWork returns the work of a floor's rock and walls, and how many rooms and cells it has.
func (p *Params) terrainWork(f *Floor) (terrain share, rooms, cells int64) {
	const cellsPerChamber = 340
	grown := func(name string, rooms, cellsPerRoom int) (share, int64, int64) {
		cells := min(int64(rooms)*int64(cellsPerRoom), layout.MaxSide*layout.MaxSide)
		return share{name, cells / grownCells}, int64(rooms), cells
	}
	cells = int64(p.MapWidth * p.MapHeight)
	rooms, walls := cells/cellsPerChamber, cells/caveCells
	switch f.Layout {
	case PrefabLayout:
		return grown("prefab.roomCount", max(p.Prefab.RoomCount, 10), p.cellsPerPrefab())
	case ScatterLayout:
		side := p.Scatter.RoomSize/5 + p.Scatter.Padding
		return grown("scatter.roomCount", p.Scatter.RoomCount, side*side)
	case MissionLayout:
		const cellsPerRoom = 700
		if own, err := p.Mission.With(f.Mission); f.Mission != "" && err == nil {
			return grown(missionKey.Name, len(own.Graph.Rooms), cellsPerRoom)
		}
		if p.Mission.Graph != nil {
			return grown("mission.file", len(p.Mission.Graph.Rooms), cellsPerRoom)
		}
		return grown("mission.maxRooms", p.Mission.MaxRooms, cellsPerRoom)
	case RoomsLayout:
		rooms = min(int64(p.Rooms.MaxRoomCount), cells/int64(p.Rooms.MinRoomSize*p.Rooms.MinRoomSize))
		// Passages overlap, so their walls grow with the root of the number of rooms.
		passages := 3 * float64(p.MapWidth+p.MapHeight) * math.Sqrt(float64(rooms))
		if walls = min(cells/roomCells, int64(passages)); p.Generator == Original {
			walls = cells + cells/20 // it covers each cell of rock
		}
	}
	return share{"mapWidth", cells/rockCells + walls}, rooms, cells
}

// cellsPerPrefab returns the map that one prefab takes, with its scale and the gaps round it.
func (p *Params) cellsPerPrefab() int {
	const stock, spread = 1000, 8
	cells := stock
	if p.Prefab.Set != nil {
		for _, prefab := range p.Prefab.Set.Prefabs() {
			cells = max(cells, spread*prefab.Size.X*prefab.Size.Y)
		}
	}
	return cells
}

// usualHorde returns the mean size of a horde from a pool, which is 60% of its cap.
func (r *review) usualHorde(pool []objects.MonsterID) int64 {
	caps := 0
	for _, id := range pool {
		species, _ := r.bestiary.Lookup(id)
		caps += r.Objects.Cap(species)
	}
	return int64(caps * 3 / 5 / len(pool))
}

// picksNodes returns the script nodes of some draws, if each is the largest button.
func (p *Params) picksNodes(picks mystery.Picks) int64 {
	var most int64
	for _, i := range picks.Buttons {
		b := &p.Mystery[i]
		nodes := copies(b.Loot) + 3*spewers(b.Traps)
		for _, squad := range b.Monsters {
			nodes += int64(squad.Count)
		}
		most = max(most, nodes)
	}
	return int64(picks.Count) * most
}

// anchorNodes is the script nodes of monsters that come from the anchors.
const anchorNodes = 12

func tierNodes(e *boss.Encounter, batch int) (nodes int64) {
	for i := range e.Tiers {
		tier := &e.Tiers[i]
		nodes += copies(tier.Drops) + 3*spewers(tier.Traps)
		for _, squad := range tier.Wave.Squads {
			nodes += max(anchorNodes, when(squad.Mode != "anchors", int64(batch)))
		}
	}
	return nodes
}

func roundNodes(s *boss.Survival) int64 {
	return int64(s.Clock.Seconds + anchorNodes*len(s.Waves) + limit.Copies*len(s.Drops) + 3*limit.RoomSpewers*len(s.Traps))
}

func copies(drops objects.Drops) (n int64) {
	for _, d := range drops {
		n += int64(d.Count)
	}
	return n
}

func spewers(traps objects.Traps) (n int64) {
	for _, t := range traps {
		n += int64(t.Count)
	}
	return n
}

func scale(n int64, by float32) int64 { return int64(float64(n) * float64(by)) }

func when(on bool, n int64) int64 {
	if !on {
		return 0
	}
	return n
}
