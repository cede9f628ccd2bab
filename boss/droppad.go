package boss

import (
	"slices"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
)

// The pad's columns run between these rows, counted up from the south wall.
const padNear, padFar = 5, 14

// A bay is the part of a pad on which one sort of pickup lands.
type bay int

// Extra lives share the potions' bay.
const (
	healthBay bay = iota
	manaBay
	upgradeBay
	potionBay
)

var pickups = key.NewCatalog(catalog.Pickups()...)

func bayOf(item objects.ItemID) bay {
	switch pickup, _ := pickups.Find(string(item)); pickup.Group {
	case "Health":
		return healthBay
	case "Mana":
		return manaBay
	case "Upgrades":
		return upgradeBay
	}
	return potionBay
}

// A pad is the floor by the entrance on which drops land, each sort in its own
// bay. Anywhere else, the party does not find them.
type pad struct {
	bays [potionBay + 1][]layout.Point
	used [potionBay + 1]int
}

// padArea returns the tiles that the pad's slots touch.
func (s *positions) padArea() layout.Rect {
	return touching(layout.Pt(s.mid.X-4, s.size.Y-padFar)).Union(touching(layout.Pt(s.mid.X+3, s.size.Y-3)))
}

func newPad(s *positions, ground *layout.Grid) *pad {
	p := new(pad)
	add := func(bay bay, dx, up int) {
		slot := layout.Pt(s.mid.X+dx, s.size.Y-up)
		// A wreck on an anchor would bury the item.
		if ground.All(touching(slot), layout.Floor) && !slices.Contains(s.anchors[:], slot) {
			p.bays[bay] = append(p.bays[bay], slot)
		}
	}
	for column := range 2 {
		for up := padNear; up <= padFar; up++ {
			add(healthBay, column-4, up)
			add(manaBay, 3-column, up)
		}
	}
	for up := padNear; up <= padFar; up++ {
		add(upgradeBay, -1, up)
		add(upgradeBay, 0, up)
	}
	for up := padNear - 1; up >= 3; up-- {
		for _, dx := range [...]int{-1, 0, 1, -2, 2, -3, 3} {
			add(potionBay, dx, up)
		}
	}
	return p
}

// next returns the slot for one more of an item. A full bay starts again.
func (p *pad) next(item objects.ItemID) layout.Point {
	bay := bayOf(item)
	if len(p.bays[bay]) == 0 {
		bay = potionBay // the only one that bosses cannot cover
	}
	p.used[bay]++
	return p.bays[bay][(p.used[bay]-1)%len(p.bays[bay])]
}
