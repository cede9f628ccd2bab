// Package decor names the purposes of the stock props, as the files of set
// pieces spell them.
package decor

// Things that stand on the floor and are solid.
const (
	Pillar = "pillar"
	// Block is a carved stone, half again as wide as a pillar.
	Block  = "block"
	Statue = "statue"
	Throne = "throne"
	Table  = "table"
	// Desk has books on it, and Workbench tools.
	Desk      = "desk"
	Workbench = "workbench"
	// Chair faces south, and the other two the way that they are named.
	Chair     = "chair"
	ChairEast = "chair-east"
	ChairWest = "chair-west"
	Lectern   = "lectern"
	Screen    = "screen"
	Barrel    = "barrel"
	Crate     = "crate"
	Vase      = "vase"
	Basket    = "basket"
	Cart      = "cart"
	Plant     = "plant"
	// Crystal is a great one, and Mineral a small one. Both glow.
	Crystal  = "crystal"
	Mineral  = "mineral"
	Spire    = "spire"
	Boulder  = "boulder"
	Pump     = "pump"
	Signpost = "signpost"
	// Bars run east to west, and let shots pass.
	Bars = "bars"
)

// Things that lie flat and are walked over.
const (
	// Altar is a dais, and Gore the blood that fits on it.
	Altar   = "altar"
	Gore    = "gore"
	Circle  = "circle"
	Roundel = "roundel"
	// Carpet lies east to west, and Runner north to south.
	Carpet = "carpet"
	Runner = "runner"
	Rug    = "rug"
	Mat    = "mat"
	// Plinth goes under a statue, Frame round a plate and Mound under a spawner.
	Plinth   = "plinth"
	Frame    = "frame"
	Mound    = "mound"
	Skeleton = "skeleton"
	Bones    = "bones"
	// Arms are dropped weapons.
	Arms    = "arms"
	Blood   = "blood"
	Smear   = "smear"
	Rubble  = "rubble"
	Pebbles = "pebbles"
	Slime   = "slime"
	Papers  = "papers"
	Weed    = "weed"
	Shard   = "shard"
	// Tuft belongs at the foot of a wall.
	Tuft = "tuft"
)

// Things that hang on a north wall. Low walls take only torches.
const (
	Torch     = "torch"
	ColdTorch = "cold-torch"
	Banner    = "banner"
	Shield    = "shield"
	Weapon    = "weapon"
	Painting  = "painting"
	Bookshelf = "bookshelf"
	Pilaster  = "pilaster"
	Panel     = "panel"
	Window    = "window"
	Ladder    = "ladder"
	Chains    = "chains"
	Grate     = "grate"
	Ivy       = "ivy"
	Cleft     = "cleft"
	Leaves    = "leaves"
	// Arch spans two tiles of an opening in the wall's row.
	Arch = "arch"
)

// The parts of a pit. A ledge stands on the floor at the rim, and is named for
// the side that the pit is on.
const (
	LedgeNorth = "ledge-north"
	LedgeSouth = "ledge-south"
	LedgeWest  = "ledge-west"
	LedgeEast  = "ledge-east"
	// LedgeCorner fills the north-west quarter of its tile.
	LedgeCorner = "ledge-corner"
	// Bridge runs east to west, between its two ends. Only its rails are solid.
	Bridge     = "bridge"
	BridgeWest = "bridge-west"
	BridgeEast = "bridge-east"
)
