package limit

// The largest counts in settings that several packages share.
const (
	// FloorSpewers bounds one row of traps over a whole floor.
	FloorSpewers = 2000
	// RoomSpewers bounds one row of traps in a room or an arena.
	RoomSpewers = 24
	// Horde bounds a species' cap. The game lags from about 400 monsters in a room.
	Horde = 2000
	// Multiplier bounds the factors of monsters, gold and food.
	Multiplier = 50
	// Pool is the most entries in a floor's pool of monsters.
	Pool = 200
	// Buttons is the most in a floor's lock.
	Buttons = 20
	// Copies bounds one row of drops. Each copy costs a script node.
	Copies = 64
	// MysteryButtons is the most in a campaign's pool.
	MysteryButtons = 9999
)

// Vendors is the number of vendors that a floor's shop picks from.
const Vendors = 4

// DiamondValue is the least step of a lobby's gold, which comes as red diamonds.
const DiamondValue = 500
