package original

import (
	"slices"

	"github.com/hwgen/hwgen/internal/draw"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// extras rolls for the shop, the vault, the locked room and the key.
func (a *attempt) extras() {
	if i := a.roll(a.Config.ShopChance, func(room *objects.Room, _ int) bool { return room.Role == "" }); i >= 0 {
		a.openShop(&a.Rooms[i])
	}
	if i := a.roll(a.Config.VaultChance, func(room *objects.Room, degree int) bool { return room.Role == "" && degree == 1 }); i >= 0 {
		a.lock(i)
		a.fill(&a.Rooms[i], objects.Vault)
	}
	if i := a.roll(a.Config.LockChance, func(room *objects.Room, degree int) bool {
		return degree == 1 && room.Door == "" && (room.Role == "" || room.Role == objects.Shop)
	}); i >= 0 {
		a.lock(i)
	}
	if i := a.roll(a.Config.KeyChance, func(room *objects.Room, _ int) bool { return room.Public() }); i >= 0 {
		a.dropKey(i)
	}
}

// roll draws a chance and, if it succeeds, returns the first room that
// qualifies. Otherwise it returns -1.
func (a *attempt) roll(chance float32, qualifies func(room *objects.Room, degree int) bool) int {
	if !a.r.Chance(chance) {
		return -1
	}
	degree := make([]int, len(a.Rooms))
	for _, p := range a.Plan.Passages {
		degree[p.From]++
		degree[p.To]++
	}
	for i := range a.Rooms {
		if qualifies(&a.Rooms[i], degree[i]) {
			return i
		}
	}
	return -1
}

func (a *attempt) openShop(room *objects.Room) {
	room.Role, room.Site, room.Vendor = objects.Shop, room.Centre(), a.r.IntN(limit.Vendors)
	first := len(a.Level.Nodes)
	a.PlaceFixture(room)
	for _, n := range a.Level.Nodes[first:] {
		if counter, ok := n.Action.(*script.RectangleShape); ok {
			counter.W, counter.H = 1, 1 // as small as the Java generator's
		}
	}
	a.fill(room, objects.Shop)
}

// lock hangs a door where a dead end's passage begins, which is mostly its far end.
func (a *attempt) lock(deadEnd int) {
	way := a.Plan.Passages[slices.IndexFunc(a.Plan.Passages, func(p layout.Passage) bool { return p.From == deadEnd || p.To == deadEnd })]
	a.metal = a.r.IntN(len(metals))
	door := &objects.Barrier{Kind: objects.Door, Metal: metals[a.metal], Optional: true, Holds: true}
	door.From, door.To, door.Heading = way.From+way.To-deadEnd, deadEnd, way.Legs[0].Heading
	door.Span = door.Heading.Opposite().Edge(way.Legs[0].Floor)
	switch door.Heading {
	case layout.North:
		door.Span = door.Span.Sub(layout.Pt(0, 1))
	case layout.South:
		door.Span = door.Span.Add(layout.Pt(0, 2))
	}
	if door.Heading.Horizontal() {
		door.Pieces = draw.DoorAcrossColumn(a.Level, a.Theme.Style(), door.Metal, door.Span, 0)
	} else {
		door.Pieces = draw.DoorAcrossRow(a.Level, a.Theme.Style(), door.Metal, door.Span)
	}
	if way.From == deadEnd {
		door.Heading = door.Heading.Opposite()
	}
	room := &a.Rooms[deadEnd]
	a.Barriers, room.Door, room.Optional = append(a.Barriers, door), door.Metal, true
	a.addPrize(room)
}

// dropKey lays a key of the latest door's metal, even if that was on another floor.
func (a *attempt) dropKey(room int) {
	at := a.anywhere(&a.Rooms[room])
	a.Level.AddItem(metals[a.metal].Key(), at)
	a.targets = append(a.targets, at)
	if n := len(a.Barriers); n > 0 && a.Barriers[n-1].Kind == objects.Door {
		a.Barriers[n-1].Openers = []objects.Opener{{Kind: objects.Key, Room: room, Tile: objects.TileOf(at)}}
	}
}

func (a *attempt) addPrize(room *objects.Room) {
	at := a.anywhere(room)
	prize := objects.Prize{Item: a.Loot.DrawPrize(a.r), Tile: objects.TileOf(at)}
	a.Level.AddItem(prize.Item, at)
	room.Prizes = append(room.Prizes, prize)
}

func (a *attempt) anywhere(room *objects.Room) xmlhw.Vec {
	return heap.Inner(room.Bounds, 0, 2, 0).Draw(a.r)
}
