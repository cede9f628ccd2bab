// Package thing names the kinds of thing on a map, for the code that describes
// maps and the code that draws them.
package thing

// The kinds of thing, in drawing order.
const (
	// Obstacle is scenery that blocks the floor, such as a pillar.
	Obstacle = "obstacle"
	// Prefab is a copy of a prefab file, whose contents are not described.
	Prefab    = "prefab"
	Breakable = "breakable"
	Money     = "money"
	// Pickup is any other item, such as food or a potion.
	Pickup  = "pickup"
	Chest   = "chest"
	Monster = "monster"
	Spawner = "spawner"
	Trap    = "trap"
	// Plate is a mystery plate that is no part of the floor's lock.
	Plate = "plate"
	// Seal is a wall that the script removes.
	Seal = "seal"
	// Secret is a wall that breaks when struck, and Shutter the posts of an ambush.
	Secret     = "secret"
	Shutter    = "shutter"
	Door       = "door"
	Teleporter = "teleporter"
	Boss       = "boss"
	Shop       = "shop"
	Button     = "button"
	Key        = "key"
	Start      = "start"
	// Goal is a way out: stairs, a portal or the orb.
	Goal = "goal"
)
