package dressing

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/decor"
)

// A scheme is one way to dress a room, from a few kinds of prop.
type scheme struct {
	// motif hangs between the torches: the first in the middle, and the rest
	// in pairs outwards.
	motif []Purpose
	// growth hangs in patches, with no order.
	growth []Purpose
	// foot lies in clumps at the foot of walls. Nil means the passages' own.
	foot   []Purpose
	layout []arrangement
	// stores are heaped in the corners.
	stores []Purpose
	// litter lies in patches, each round one of the first.
	litter []Purpose
	// least is the shortest side of a room that it suits.
	least int
}

type (
	of     = []Purpose
	laidAs = []arrangement
)

// The schemes of built places.
var (
	hall    = &scheme{motif: of{decor.Banner, decor.Pilaster, decor.Shield}, layout: laidAs{aisle, colonnade(decor.Pillar, decor.Statue), corners(decor.Statue), lining(decor.Pillar), backRow(decor.Vase)}, least: 8}
	court   = &scheme{motif: of{decor.Window, decor.Banner, decor.Pilaster}, layout: laidAs{throne, colonnade(decor.Statue), lining(decor.Pillar), corners(decor.Vase), frontRow(decor.Screen)}, least: 7}
	gallery = &scheme{motif: of{decor.Painting, decor.Painting, decor.Pilaster}, layout: laidAs{aisle, colonnade(decor.Statue), lining(decor.Statue), corners(decor.Vase), frontRow(decor.Lectern)}, least: 5}
	parlour = &scheme{motif: of{decor.Panel, decor.Painting, decor.Pilaster}, layout: laidAs{centrepiece(decor.Carpet), seating(decor.Table), backRow(decor.Screen, decor.Chair), corners(decor.Plant), frontRow(decor.Desk)}}
	library = &scheme{motif: of{decor.Bookshelf}, layout: laidAs{seating(decor.Desk), lining(decor.Lectern), frontRow(decor.Desk)}, foot: of{decor.Papers}, litter: of{decor.Papers, decor.Papers}}
	study   = &scheme{motif: of{decor.Panel, decor.Bookshelf, decor.Ladder}, layout: laidAs{shrine(decor.Lectern), backRow(decor.Desk), corners(decor.Lectern), frontRow(decor.Desk)}, foot: of{decor.Papers}, litter: of{decor.Papers, decor.Papers}}
	mess    = &scheme{motif: of{decor.Banner, decor.Shield, decor.Pilaster}, layout: laidAs{seating(decor.Table), backRow(decor.Table, decor.Basket)}, stores: of{decor.Barrel}, litter: of{decor.Bones, decor.Bones}, least: 5}
	armoury = &scheme{motif: of{decor.Shield, decor.Weapon, decor.Banner}, layout: laidAs{backRow(decor.Workbench), colonnade(decor.Statue), frontRow(decor.Workbench, decor.Crate)}, stores: of{decor.Crate}, litter: of{decor.Arms, decor.Arms}}
	store   = &scheme{motif: of{decor.Ladder, decor.Pilaster}, layout: laidAs{backRow(decor.Basket), frontRow(decor.Cart, decor.Basket), stacks(decor.Crate, decor.Barrel)}, stores: of{decor.Barrel, decor.Crate}}
	chapel  = &scheme{motif: of{decor.Banner, decor.Banner, decor.Pilaster}, layout: laidAs{shrine(decor.Statue), backRow(decor.Lectern), lining(decor.Pillar), corners(decor.Statue), frontRow(decor.Vase)}, least: 7}
	cells   = &scheme{motif: of{decor.Grate, decor.Chains, decor.Chains}, layout: laidAs{lining(decor.Bars), backRow(decor.Mat), frontRow(decor.Mat)}, foot: of{decor.Bones, decor.Skeleton, decor.Bones, decor.Blood}, litter: of{decor.Blood, decor.Bones, decor.Blood}}
	torture = &scheme{motif: of{decor.Weapon, decor.Chains, decor.Chains}, layout: laidAs{bloodyAltar, backRow(decor.Workbench), lining(decor.Pillar)}, foot: of{decor.Skeleton, decor.Bones}, litter: of{decor.Skeleton, decor.Blood, decor.Bones, decor.Arms}}
	cistern = &scheme{motif: of{decor.Grate, decor.Pilaster}, layout: laidAs{corners(decor.Pump), colonnade(decor.Pillar)}, foot: of{decor.Weed}, stores: of{decor.Barrel}, litter: of{decor.Slime, decor.Weed}, least: 6}
	ruin    = &scheme{growth: of{decor.Ivy}, layout: laidAs{colonnade(decor.Block, decor.Statue), outcrops(decor.Statue)}, foot: of{decor.Weed, decor.Pebbles}, stores: of{decor.Plant}, litter: of{decor.Rubble, decor.Weed, decor.Pebbles}}
	tomb    = &scheme{motif: of{decor.Painting, decor.Pilaster}, layout: laidAs{shrine(decor.Block), backRow(decor.Vase), lining(decor.Statue)}, foot: of{decor.Tuft}, stores: of{decor.Vase}, litter: of{decor.Skeleton, decor.Bones, decor.Pebbles}}
	temple  = &scheme{motif: of{decor.Banner, decor.Pilaster, decor.Painting}, layout: laidAs{colonnade(decor.Pillar, decor.Statue), lining(decor.Statue), frontRow(decor.Vase)}, foot: of{decor.Tuft}, stores: of{decor.Vase}, litter: of{decor.Pebbles, decor.Pebbles}, least: 7}

	landing  = &scheme{motif: of{decor.Banner, decor.Shield}, layout: laidAs{approach, colonnade(decor.Pillar, decor.Statue), lining(decor.Pillar), frontRow(decor.Vase)}, stores: of{decor.Vase, decor.Barrel}}
	market   = &scheme{motif: of{decor.Bookshelf, decor.Banner}, layout: laidAs{stall, backRow(decor.Desk, decor.Basket), frontRow(decor.Table, decor.Crate)}, stores: of{decor.Crate, decor.Barrel, decor.Vase}}
	treasury = &scheme{motif: of{decor.Shield, decor.Banner, decor.Pilaster}, layout: laidAs{shrine(decor.Statue), centrepiece(decor.Carpet), corners(decor.Statue), frontRow(decor.Vase)}, stores: of{decor.Vase}}
	sanctum  = &scheme{motif: of{decor.Banner, decor.Pilaster}, layout: laidAs{halo, colonnade(decor.Pillar, decor.Statue), corners(decor.Statue), lining(decor.Pillar)}}
	lists    = &scheme{motif: of{decor.Banner, decor.Shield, decor.Weapon, decor.Pilaster}, layout: laidAs{centrepiece(decor.Roundel, decor.Altar), corners(decor.Statue), lining(decor.Statue), backRow(decor.Statue), frontRow(decor.Statue)}, litter: of{decor.Skeleton, decor.Blood, decor.Bones, decor.Arms}}

	corridor = &scheme{motif: of{decor.Pilaster}}
	tunnel   = &scheme{growth: of{decor.Ivy, decor.Chains}, foot: of{decor.Weed, decor.Pebbles}, litter: of{decor.Bones, decor.Bones, decor.Weed, decor.Pebbles}}
)

// The schemes of caves.
var (
	grove    = &scheme{growth: of{decor.Ivy, decor.Leaves}, layout: laidAs{stacks(decor.Plant)}, foot: of{decor.Tuft}, stores: of{decor.Plant}, litter: of{decor.Tuft, decor.Tuft}}
	den      = &scheme{growth: of{decor.Cleft}, layout: laidAs{outcrops(decor.Pillar)}, foot: of{decor.Tuft, decor.Bones}, stores: of{decor.Plant}, litter: of{decor.Slime, decor.Bones, decor.Bones}}
	geode    = &scheme{growth: of{decor.Cleft, decor.Ivy}, layout: laidAs{outcrops(decor.Mineral)}, foot: of{decor.Tuft}, stores: of{decor.Mineral}, litter: of{decor.Rubble, decor.Shard}}
	glacier  = &scheme{growth: of{decor.Cleft, decor.Leaves}, layout: laidAs{outcrops(decor.Crystal)}, foot: of{decor.Shard, decor.Tuft}, stores: of{decor.Spire}, litter: of{decor.Rubble, decor.Shard}}
	camp     = &scheme{growth: of{decor.Chains, decor.Cleft}, layout: laidAs{seating(decor.Table), backRow(decor.Cart, decor.Basket), frontRow(decor.Mat)}, foot: of{decor.Tuft}, stores: of{decor.Crate, decor.Barrel}, litter: of{decor.Mat, decor.Arms, decor.Bones}}
	henge    = &scheme{growth: of{decor.Ivy, decor.Leaves}, layout: laidAs{shrine(decor.Block), lining(decor.Block)}, foot: of{decor.Tuft}, stores: of{decor.Vase, decor.Plant}, litter: of{decor.Rubble, decor.Tuft}, least: 7}
	boneyard = &scheme{growth: of{decor.Cleft, decor.Chains}, layout: laidAs{outcrops(decor.Pillar)}, foot: of{decor.Skeleton, decor.Bones, decor.Bones}, litter: of{decor.Skeleton, decor.Bones, decor.Blood, decor.Arms}}

	mouth  = &scheme{growth: of{decor.Ivy, decor.Leaves}, layout: laidAs{approach, outcrops(decor.Pillar)}, foot: of{decor.Tuft}, litter: of{decor.Tuft, decor.Tuft}}
	bazaar = &scheme{growth: of{decor.Ivy}, layout: laidAs{stall}, foot: of{decor.Tuft}, stores: of{decor.Crate, decor.Barrel, decor.Vase}}
	hoard  = &scheme{growth: of{decor.Cleft}, layout: laidAs{centrepiece(decor.Altar), corners(decor.Mineral)}, foot: of{decor.Skeleton, decor.Bones}, stores: of{decor.Vase}}
	grotto = &scheme{growth: of{decor.Ivy, decor.Leaves}, layout: laidAs{halo, corners(decor.Mineral)}, foot: of{decor.Tuft, decor.Shard}}
	pit    = &scheme{growth: of{decor.Ivy, decor.Cleft, decor.Leaves}, layout: laidAs{centrepiece(decor.Altar), corners(decor.Mineral)}, foot: of{decor.Tuft, decor.Tuft, decor.Bones}, litter: of{decor.Skeleton, decor.Bones, decor.Tuft, decor.Blood}}
)

// A setting is the schemes of a family of themes.
type setting struct {
	// deck is dealt to the rooms that have no other use.
	deck                                                   []*scheme
	stairs, shop, vault, goal, arena, hub, danger, passage *scheme
	// wild places have no passages to speak of, and carpeted ones have carpets.
	wild, carpeted bool
}

func built(carpeted bool, passage *scheme, deck ...*scheme) *setting {
	return &setting{deck: deck, stairs: landing, shop: market, vault: treasury, goal: sanctum, arena: lists, hub: deck[0], danger: torture, passage: passage, carpeted: carpeted}
}

func wild(deck ...*scheme) *setting {
	return &setting{deck: deck, stairs: mouth, shop: bazaar, vault: hoard, goal: grotto, arena: pit, hub: henge, danger: boneyard, passage: mouth, wild: true}
}

var (
	castle   = built(true, corridor, hall, court, mess, armoury, store, chapel, gallery, library)
	settings = map[family]*setting{
		'a': built(false, tunnel, hall, cells, cells, cistern, ruin, store, mess, armoury),
		'b': built(true, corridor, hall, armoury, armoury, mess, store, court, chapel, cells),
		'c': built(true, corridor, hall, library, library, study, gallery, chapel, store, ruin),
		'd': built(true, corridor, hall, court, gallery, parlour, parlour, library, chapel, mess),
		'e': wild(grove, grove, den, geode, camp, henge, boneyard),
		'f': wild(glacier, glacier, grove, den, camp, henge, boneyard),
		'g': built(false, tunnel, temple, tomb, ruin, store, library, chapel, cells),
		'h': wild(grove, den, camp, henge, boneyard),
		'i': built(false, corridor, temple, tomb, court, gallery, library, chapel),
	}
)

// schemeFor returns the scheme that a room's use calls for, or nil.
func (s *setting) schemeFor(kind objects.Kind, room *objects.Room) *scheme {
	switch {
	case room.Role == objects.Goal:
		return s.goal
	case kind == objects.Arena:
		return s.arena
	case hasStairs(room):
		return s.stairs
	case room.Role == objects.Shop:
		return s.shop
	case room.Role == objects.Vault || room.Is(layout.Vault):
		return s.vault
	case room.Is(layout.Hub):
		return s.hub
	case room.Is(layout.Ambush):
		return s.danger
	}
	return nil
}
