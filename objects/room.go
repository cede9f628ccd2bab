package objects

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// Role is what a room is for.
type Role string

// A room has no role until it is cast.
const (
	Entrance Role = "entrance"
	// Exit has the stairs down. Goal has the orb or a portal, and no monsters.
	Exit  Role = "exit"
	Goal  Role = "goal"
	Shop  Role = "shop"
	Vault Role = "vault"
	Lair  Role = "lair"
	// Kept is left empty by the stock stages, for a plugin to fill.
	Kept Role = "kept"
)

var allRoles = []Role{Entrance, Exit, Goal, Shop, Vault, Lair, Kept}

// Room is a room of the plan and its part in the level.
type Room struct {
	layout.Room
	Role Role
	// Site is the tile of the room's stairs, orb, portal or vendor. That of
	// stairs lies under the west end of the six tiles of wall that they take.
	Site layout.Point
	// Vendor picks who keeps a shop, from 0 to 3.
	Vendor int
	// Prizes are the items that reward whoever gets in.
	Prizes []Prize

	// Door is the metal of the door that leads in, if any.
	Door assets.Metal
	// Sealed is set if it lies behind the wall that a lock or a boss opens.
	Sealed bool
	// Optional is set if it lies behind a barrier that may never open.
	Optional bool
	// Stage counts the rounds of opening barriers that come before the party
	// can enter it. [Blueprint.Solve] sets it, and Optional.
	Stage int
}

// Prize is an item on a tile.
type Prize struct {
	Item xmlhw.Path
	Tile layout.Point
}

// Public reports whether the party can count on entering the room before the
// way out opens.
func (r *Room) Public() bool { return !r.Optional && !r.Sealed }

// Hostile reports whether traps and waves may use the room. The party arrives
// blind in the entrance and stands still in the shop.
func (r *Room) Hostile() bool {
	return r.Role != Entrance && r.Role != Shop && r.Role != Kept && !r.Sealed
}

// Centre returns the middle of the part of the room's bounds that is clear of
// the overhang.
func (r *Room) Centre() layout.Point {
	return r.Bounds.Min.Add(r.Bounds.Size().Sub(layout.Pt(1, 1)).Div(2)).Add(layout.Pt(0, walls.Overhang/2))
}

// fixture returns the tiles that the room's stairs, goal or vendor need.
func (r *Room) fixture() layout.Rect {
	switch r.Role {
	case Entrance, Exit:
		return stairsSite(r.Site).front()
	case Goal, Shop:
		return around(r.Site)
	}
	return layout.Rect{}
}
