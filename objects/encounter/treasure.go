package encounter

import (
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
)

// itemRadius is the space that an item needs round it, in tiles.
const itemRadius = 0.3

// money is the game's coins and diamonds, the dearest first.
var money = [...]struct {
	item xmlhw.Path
	gold int
}{
	{"items/valuable_diamond_red.xml", 500}, {"items/valuable_diamond.xml", 250},
	{"items/valuable_diamond_small_red.xml", 100}, {"items/valuable_diamond_small.xml", 50},
	{"items/valuable_9.xml", 42}, {"items/valuable_8.xml", 27}, {"items/valuable_6.xml", 25}, {"items/valuable_5.xml", 13},
	{"items/valuable_3.xml", 10}, {"items/valuable_7.xml", 5}, {"items/valuable_4.xml", 3}, {"items/valuable_1.xml", 1},
}

// spendGold lays the floor's treasure, food and gifts.
func (d *director) spendGold(ctx context.Context) error {
	var route, side []*site
	var routeHas, sideHas int
	for i := range d.rooms {
		s := &d.rooms[i]
		routeHas, sideHas = routeHas+when(s.onRoute, s.has.Gold), sideHas+when(!s.onRoute, s.has.Gold)
		switch {
		case !s.filled() || s.tiles == 0 || s.room.Role == objects.Entrance || s.room.Role == objects.Shop || s.room.Role == objects.Goal:
		case s.onRoute:
			route = append(route, s)
		default:
			side = append(side, s)
		}
	}
	// Small rooms pass on what they cannot hold, and the side rooms to the route.
	bySize := func(a, b *site) int { return a.tiles - b.tiles }
	slices.SortStableFunc(side, bySize)
	slices.SortStableFunc(route, bySize)
	sideDue := min(int(float32(d.Budget.Gold)*d.SideGold), d.Budget.Gold-routeHas) - sideHas
	if len(route) == 0 {
		sideDue = d.Budget.Gold - d.has.Gold
	}
	gifts := d.gifts(side)
	if err := d.reward(ctx, side, sideDue, gifts); err != nil {
		return err
	}
	if err := d.reward(ctx, route, d.Budget.Gold-d.has.Gold, nil); err != nil {
		return err
	}
	d.stockStores()
	return ctx.Err()
}

// reward shares so much gold among some rooms, and gives them their food and gifts.
func (d *director) reward(ctx context.Context, rooms []*site, gold int, gifts map[*site]xmlhw.Path) error {
	weight := 0
	for _, s := range rooms {
		weight += s.allure()
	}
	for _, s := range rooms {
		if err := ctx.Err(); err != nil {
			return err
		}
		placer := d.f.NewPlacer()
		if s.is(layout.Secret) && len(s.ways) == 1 {
			placer = d.f.NewNookPlacer(s.room)
		}
		if gift, ok := gifts[s]; ok {
			s.pile(placer, s.Focus, 1, func(int) xmlhw.Path { return gift })
		}
		laid := d.hoard(s, placer, scaled(gold, s.allure(), weight))
		gold, weight, d.has.Gold = gold-laid, weight-s.allure(), d.has.Gold+laid
		d.feed(s, placer)
	}
	return nil
}

// allure is a room's claim on the gold.
func (s *site) allure() int {
	switch {
	case s.treasury():
		return 6
	case len(s.ways) == 1 || s.Climax || s.is(layout.Danger):
		return 3
	}
	return 1
}

// treasury reports whether a room is a vault, a trial or a secret.
func (s *site) treasury() bool { return s.room.Role == objects.Vault || len(s.room.Prizes) > 0 }

// gifts gives each secret an upgrade, the hardest of the other side rooms an extra
// life, and the remaining treasuries a potion.
func (d *director) gifts(side []*site) map[*site]xmlhw.Path {
	gifts := make(map[*site]xmlhw.Path, len(side))
	var hardest *site
	for _, s := range side {
		switch {
		case s.is(layout.Secret):
			gifts[s] = rng.Pick(d.r, upgrades).Path()
			continue
		case s.treasury():
			gifts[s] = rng.Pick(d.r, potions).Path()
		}
		if hardest == nil || s.has.Threat > hardest.has.Threat {
			hardest = s
		}
	}
	if hardest != nil {
		gifts[hardest] = "items/powerup_1up.xml"
	}
	return gifts
}

var (
	upgrades = []objects.ItemID{"upgrade_damage", "upgrade_defense", "upgrade_health", "upgrade_mana"}
	potions  = []objects.ItemID{"potion_1", "potion_2", "potion_3"}
)

// hoard lays about so much gold round a room's focus, the dearest pieces in the
// middle, and returns how much it laid.
func (d *director) hoard(s *site, placer *objects.Placer, gold int) (laid int) {
	if gold <= 0 {
		return 0
	}
	const fewest, most, goldToAPiece, dearest = 5, 36, 40, 500
	pieces := min(max(min(fewest+gold/goldToAPiece, most, 1+s.tiles/5), 3*gold/(2*dearest)), s.tiles, mostPlaces)
	s.pile(placer, s.clearing(placer, s.Focus), pieces, func(placed int) xmlhw.Path {
		// Each piece is worth up to twice its share of what is left, so they dwindle outwards.
		item, value := d.coin(s, min(2*(gold-laid)/(pieces-placed), gold-laid))
		laid += value
		return item
	})
	return laid
}

// coin returns the dearest money worth no more than so much gold, or "", and its
// worth. Where a plugin has tables of treasure, it draws from those.
func (d *director) coin(s *site, gold int) (item xmlhw.Path, value int) {
	switch loot := &d.f.Loot; {
	case gold <= 0:
	case s.treasury() && len(loot.Vault) > 0:
		item = loot.DrawVault(d.f.Index, d.r)
	case len(loot.Treasure) > 0:
		item = loot.DrawTreasure(d.f.Index, d.r)
	default:
		for _, m := range money {
			if m.gold <= gold {
				return m.item, m.gold
			}
		}
	}
	return item, worth(item)
}

// clearing returns a place where a pile stays in one piece: the one that is wanted
// if it can, and else one towards the back of the room.
func (s *site) clearing(placer *objects.Placer, wanted xmlhw.Vec) xmlhw.Vec {
	for _, radius := range [...]float32{1.3, 0.8} {
		for _, at := range [...]xmlhw.Vec{wanted, s.At(0, 0.8), s.At(-0.55, 0.78), s.At(0.55, 0.78), s.At(-0.6, 0.5), s.At(0.6, 0.5), s.At(0, 0.5)} {
			if s.holds(at) && placer.Fits(at, radius) {
				return at
			}
		}
	}
	return wanted
}

// pile lays up to n items as near a place as they fit. It asks for each in turn,
// with the number laid so far, and stops at "".
func (s *site) pile(placer *objects.Placer, centre xmlhw.Vec, n int, next func(placed int) xmlhw.Path) {
	const rings = 14
	placed := 0
	for at := range heap.Honeycomb(centre, cratePitch, rings) {
		if placed >= n {
			return
		}
		if !s.holds(at) || !placer.Fits(at, itemRadius) {
			continue
		}
		item := next(placed)
		if item == "" {
			return
		}
		placer.Lay(item, at, itemRadius)
		placed++
	}
}

// feed lays food in a far corner, in proportion to the room's fight. The room of
// rest has a meal for the fight to come.
func (d *director) feed(s *site, placer *objects.Placer) {
	// A meal restores a point of health for so much threat, and half as much mana.
	const threatToAPoint, mostServings = 30, 7
	threat, at := s.has.Threat, s.At(rng.Pick(d.r, []float32{-0.7, 0.7}), 0.85)
	if s.rest {
		threat, at = d.Budget.Threat/3, s.At(0, 0.5)
	}
	health := int(float32(threat/threatToAPoint) * d.f.Config.FoodMultiplier)
	serving, meal := 10, [...]xmlhw.Path{"items/health_1.xml", "items/health_1.xml", "items/mana_1.xml"}
	if health > mostServings*serving*2/3 {
		serving, meal = 25, [...]xmlhw.Path{"items/health_2.xml", "items/health_2.xml", "items/mana_2.xml"}
	}
	servings := min((health*3/2+serving/2)/serving, mostPlaces)
	if servings == 0 {
		return
	}
	s.pile(placer, s.clearing(placer, at), servings, func(placed int) xmlhw.Path {
		if len(d.f.Loot.Food) > 0 {
			return d.f.Loot.DrawFood(d.r)
		}
		return meal[placed%len(meal)]
	})
}

// stockStores stacks a few breakables in a corner of the entrance and of the shop.
func (d *director) stockStores() {
	for i := range d.rooms {
		if s := &d.rooms[i]; s.filled() && (s.room.Role == objects.Entrance || s.room.Role == objects.Shop) {
			n, corner := int(float32(d.r.Through(3, 6))*d.f.Config.GoldMultiplier), s.At(rng.Pick(d.r, []float32{-0.85, 0.85}), 0.85)
			s.pile(d.f.NewPlacer(), corner, n, func(int) xmlhw.Path { return d.f.Loot.DrawBreakable(d.r) })
		}
	}
}
