package encounter

import (
	"errors"
	"fmt"
	"slices"
)

// Kind is a way to stage a fight. It is used where the floor's pool and the
// room's budget can fill all its squads.
type Kind struct {
	Name string
	// Squads are placed in order. The first are the [Scene.Leaders] of the rest.
	Squads []Squad
	// Weight returns how well it suits a scene, where 0 is not at all. Nil
	// means 2 in any room, and 0 in a passage.
	Weight func(*Scene) int
}

// Squad is some monsters of one actor. Squads take different species if they can.
type Squad struct {
	Part Part
	// Share is its part of the encounter's threat, against the other squads'.
	Share int
	// Least and Most bound its size. They default to 1 and to no limit.
	Least, Most int
	Formation   Formation
}

// Part is what a monster does in a fight, judged by its numbers. One may be able
// to play several.
//
//   - "melee" walks up to the party, and "ranged" walks and shoots.
//   - "walker" is either, and "kin" a walker of the leaders' species if there is one.
//   - "swarm" is the weaker half of the pool's walkers, and "elite" the strongest third.
//   - "champion" is a walker with 400 health or more. It plays no other part but "anyone".
//   - "tower" stays where it is, and a "spawner" makes monsters too.
//   - "anyone" is any monster that attacks.
//   - "cover" is no monster, but breakables to shelter behind. It takes no share.
type Part string

const (
	meleePart    Part = "melee"
	rangedPart   Part = "ranged"
	swarmPart    Part = "swarm"
	elitePart    Part = "elite"
	championPart Part = "champion"
	towerPart    Part = "tower"
	spawnerPart  Part = "spawner"
	walkerPart   Part = "walker"
	kinPart      Part = "kin"
	anyonePart   Part = "anyone"
	coverPart    Part = "cover"
)

var parts = [...]Part{meleePart, rangedPart, swarmPart, elitePart, championPart, towerPart, spawnerPart, walkerPart, kinPart, anyonePart, coverPart}

// Check reports what keeps k from being staged.
func (k Kind) Check() error {
	const mostShare = 1000
	if k.Name == "" || len(k.Squads) == 0 {
		return errors.New("it needs a name and a squad")
	}
	for i, s := range k.Squads {
		switch {
		case !slices.Contains(parts[:], s.Part):
			return fmt.Errorf("squad %d has the part %q; use one of %v", i, s.Part, parts)
		case s.Formation == nil:
			return fmt.Errorf("squad %d has no formation", i)
		case s.Part != coverPart && (s.Share < 1 || s.Share > mostShare):
			return fmt.Errorf("squad %d needs a share from 1 to %d", i, mostShare)
		case s.Least < 0 || s.Least > maxRoomMonsters || s.Most < 0 || s.Most > 0 && s.Most < s.Least:
			return fmt.Errorf("squad %d cannot have from %d to %d monsters", i, s.Least, s.Most)
		}
	}
	return nil
}

func (k *Kind) weight(s *Scene) int {
	const heaviest = 1000
	if k.Weight == nil {
		return inRooms(0, 0)(s)
	}
	return min(max(k.Weight(s), 0), heaviest)
}

// inRooms returns the usual weight, for rooms of at least this size.
func inRooms(breadth, depth float32) func(*Scene) int {
	return func(s *Scene) int {
		b, d := s.Size()
		return when(!s.Passage && b >= breadth && d >= depth, 2)
	}
}

func when(condition bool, n int) int {
	if condition {
		return n
	}
	return 0
}

// StockKinds returns the kinds of encounter that a [Populator] has by default.
func StockKinds() []Kind { return slices.Clone(stockKinds) }

var (
	corners = Packs(Spot{-0.65, 0.8}, Spot{0.65, 0.8}, Spot{-0.65, 0.3}, Spot{0.65, 0.3})
	middle  = Packs(Spot{0, 0.5})
)

var stockKinds = []Kind{
	{"shield wall", []Squad{
		{Part: meleePart, Share: 60, Least: 3, Formation: Ranks(0.42)},
		{Part: rangedPart, Share: 40, Least: 2, Formation: Ranks(0.8)},
	}, func(s *Scene) int { return 2 * inRooms(0, 7)(s) }},
	{"phalanx", []Squad{
		{Part: elitePart, Share: 35, Most: 4, Formation: Posts(0.8)},
		{Part: meleePart, Share: 65, Least: 4, Formation: Ranks(0.45)},
	}, nil},
	{"wedge", []Squad{
		{Part: elitePart, Share: 25, Most: 1, Formation: Packs(Spot{0, 0.3})},
		{Part: walkerPart, Share: 75, Least: 5, Formation: wedge},
	}, inRooms(7, 8)},
	{"crossfire", []Squad{
		{Part: rangedPart, Share: 55, Least: 4, Formation: files(0.8)},
		{Part: meleePart, Share: 45, Least: 2, Formation: Packs(Spot{0, 0.6})},
	}, inRooms(10, 0)},
	{"pincer", []Squad{
		{Part: meleePart, Share: 35, Least: 2, Formation: Packs(Spot{-0.6, 0.35})},
		{Part: meleePart, Share: 35, Least: 2, Formation: Packs(Spot{0.6, 0.35})},
		{Part: walkerPart, Share: 30, Formation: Ranks(0.82)},
	}, inRooms(11, 0)},
	{"swarm", []Squad{
		{Part: elitePart, Share: 35, Most: 6, Formation: Posts(0.82)},
		{Part: swarmPart, Share: 65, Least: 12, Formation: Packs(Spot{-0.5, 0.55}, Spot{0.5, 0.55}, Spot{0, 0.35})},
	}, inRooms(9, 7)},
	{"pickets", []Squad{
		{Part: rangedPart, Share: 30, Least: 2, Most: 6, Formation: Posts(0.85)},
		{Part: walkerPart, Share: 70, Least: 4, Formation: lattice},
	}, inRooms(9, 8)},
	{"coven", []Squad{
		{Part: elitePart, Share: 20, Most: 1, Formation: Packs(Spot{0, 0.55})},
		{Part: rangedPart, Share: 45, Least: 4, Most: 8, Formation: Ring(2)},
		{Part: walkerPart, Share: 35, Least: 3, Formation: Ring(3.75)},
	}, inRooms(9, 9)},
	{"battery", []Squad{
		{Part: towerPart, Share: 55, Most: 3, Formation: Posts(0.75)},
		{Part: coverPart, Formation: screen},
		{Part: walkerPart, Share: 45, Least: 2, Formation: Ranks(0.3)},
	}, func(s *Scene) int { return 2 * inRooms(7, 8)(s) }},
	{"turrets", []Squad{
		{Part: towerPart, Share: 55, Least: 2, Most: 4, Formation: corners},
		{Part: walkerPart, Share: 45, Least: 2, Formation: middle},
	}, inRooms(11, 8)},
	{"nest", []Squad{
		{Part: spawnerPart, Share: 35, Most: 2, Formation: Posts(0.65)},
		{Part: kinPart, Share: 35, Least: 3, Formation: Ring(2.25)},
		{Part: walkerPart, Share: 30, Formation: Ranks(0.25)},
	}, func(s *Scene) int { return 2 * inRooms(7, 7)(s) }},
	{"hatchery", []Squad{
		{Part: spawnerPart, Share: 55, Least: 2, Most: 4, Formation: corners},
		{Part: walkerPart, Share: 45, Least: 2, Formation: middle},
	}, inRooms(11, 8)},
	{"honour guard", []Squad{
		{Part: elitePart, Share: 55, Least: 3, Most: 8, Formation: Ring(2.5)},
		{Part: walkerPart, Share: 45, Least: 2, Formation: corners},
	}, func(s *Scene) int { return when(s.Stakes, 8) }},
	{"court", []Squad{
		{Part: championPart, Share: 75, Most: 1, Formation: Packs(Spot{0, 0.72})},
		{Part: kinPart, Share: 15, Least: 2, Formation: files(0.5)},
		{Part: walkerPart, Share: 10, Formation: Ring(2.25)},
	}, func(s *Scene) int { return when(s.Climax, 200) + when(s.Stakes, 2) }},
	{"patrol", []Squad{
		{Part: elitePart, Share: 40, Most: 1, Formation: Packs(Spot{0, 0.2})},
		{Part: walkerPart, Share: 60, Least: 2, Most: 8, Formation: column},
	}, func(s *Scene) int { return when(s.Passage, 2) }},
}

// The kinds of last resort, which spend what the others cannot.
var (
	warband = Kind{Name: "warband", Squads: []Squad{
		{Part: walkerPart, Share: 50, Formation: Ranks(0.75)},
		{Part: walkerPart, Share: 50, Formation: Ranks(0.4)},
	}}
	champions  = Kind{Name: "champions", Squads: []Squad{{Part: championPart, Share: 1, Formation: Posts(0.6)}}}
	stragglers = Kind{Name: "stragglers", Squads: []Squad{{Part: anyonePart, Share: 1, Formation: lattice}}}
)
